export * from "./complete";
export { default as vectorOf } from "./embed";
