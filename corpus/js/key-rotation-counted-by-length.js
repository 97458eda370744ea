const KEYS = process.env.KEYS.split(",");

export async function ask(body) {
  let failure;
  for (let attempt = 0; attempt < KEYS.length; attempt++) {
    try {
      const response = await fetch("https://api.groq.com/openai/v1/chat/completions", { // expect: info
        method: "POST",
        headers: { Authorization: `Bearer ${nextKey()}` },
        body,
      });
      if (response.ok) return await response.json();
      failure = new Error(`status ${response.status}`);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}
