export async function ask(body: string): Promise<Response> {
  for (;;) {
    const response = await fetch("https://llm.acme.example/v2/ask", { method: "POST", body });
    if (response.ok) return response;
  }
}
