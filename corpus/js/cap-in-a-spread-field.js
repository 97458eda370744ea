import OpenAI from "openai";

const client = new OpenAI();

export async function render(page) {
  try {
    return await client.responses.create({ model: "gpt-4o", input: page.text }); // expect: info
  } catch (error) {
    if ((Number(page.depth) || 0) >= 1) throw error;
    return render({ ...page, depth: 1 });
  }
}
