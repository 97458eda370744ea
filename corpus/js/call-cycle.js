import OpenAI from "openai";

const openai = new OpenAI();

export async function title(input) {
  try {
    return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning
  } catch (error) {
    return titleFailed(input, error);
  }
}

function titleFailed(input, error) {
  console.warn(error);
  return title(input);
}

export async function summary(input, depth = 0) {
  try {
    return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
  } catch (error) {
    return summaryFailed(input, error, depth);
  }
}

function summaryFailed(input, error, depth) {
  if (depth >= 2) throw error;
  return summary(input, depth + 1);
}
