const BASE = "https://api.jina.ai/v1";

async function stubbornFetch(url: string, init: RequestInit) {
  for (let attempt = 0; attempt < 4; attempt++) {
    try {
      return await fetch(url, init);
    } catch (error) {
      console.warn(error);
    }
  }
}

export function embed(input: string[]) {
  return stubbornFetch(`${BASE}/embeddings`, { method: "POST", body: JSON.stringify({ model: "m", input }) }); // expect: info
}
