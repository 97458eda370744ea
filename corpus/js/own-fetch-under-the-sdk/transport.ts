export function fetchWithin(tries: number) {
  return async (url: string, init: RequestInit) => {
    for (let attempt = 1; ; attempt++) {
      const reply = await fetch(url, init);
      if (reply.ok || attempt >= tries) return reply;
    }
  };
}
