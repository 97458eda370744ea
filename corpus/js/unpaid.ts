import { BedrockRuntimeClient, ConverseCommand } from "@aws-sdk/client-bedrock-runtime";
import { PutObjectCommand, S3Client } from "@aws-sdk/client-s3";
import { invoke } from "@tauri-apps/api/core";
import ollama from "ollama";
import twilio from "twilio";

const bedrock = new BedrockRuntimeClient({});
const s3 = new S3Client({});
const sms = twilio();

export async function converse(modelId: string, messages: []) {
  while (true) {
    try {
      return await bedrock.send(new ConverseCommand({ modelId, messages })); // expect: warning "no cap and no backoff"
    } catch {}
  }
}

export async function upload(Key: string, Body: string) {
  while (true) {
    try {
      return await s3.send(new PutObjectCommand({ Bucket: "replies", Key, Body }));
    } catch {}
  }
}

export async function text(to: string, body: string) {
  while (true) {
    try {
      return await sms.messages.create({ to, from: "+15005550006", body });
    } catch {}
  }
}

export async function save(path: string) {
  while (true) {
    try {
      return await invoke("save", { path });
    } catch {}
  }
}

export async function local(messages: []) {
  while (true) {
    try {
      return await ollama.chat({ model: "llama3", messages });
    } catch {}
  }
}
