import type Session from "./session";

interface Sessions {
  writer: Session;
}

export async function draft(options: { sessions: Sessions }, text: string) {
  const { sessions } = options;
  for (let attempt = 0; attempt < 3; attempt++) {
    try {
      return await sessions.writer.sendMessage(text); // expect: info
    } catch (error) {
      console.warn(error);
    }
  }
}
