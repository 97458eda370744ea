import { ChatGPTAPI } from "chatgpt";
import pRetry from "p-retry";

export class Reviewer {
  private api: ChatGPTAPI | null = new ChatGPTAPI({ apiKey: "key" });

  review(diff: string) {
    return pRetry(() => this.api!.sendMessage(diff), { retries: 4 }); // expect: sound
  }
}
