export async function ask(body) {
  for (let attempt = 0; attempt < 4; attempt++) {
    const key = getNextKey();
    try {
      const response = await fetch("https://api.groq.com/openai/v1/chat/completions", { // expect: info
        method: "POST",
        headers: { Authorization: `Bearer ${key}` },
        body,
      });
      if (response.ok) return await response.json();
    } catch (error) {
      console.warn(error);
    }
  }
}
