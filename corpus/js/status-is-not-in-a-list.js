export async function ask(body) {
  for (;;) {
    const reply = await fetch("https://api.openai.com/v1/chat/completions", { method: "POST", body }); // expect: warning
    if (![429, 500, 503].includes(reply.status)) return reply.json();
  }
}
