export default abstract class Session {
  abstract sendMessage(text: string): Promise<string>;
}
