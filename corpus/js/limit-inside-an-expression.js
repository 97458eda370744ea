import OpenAI from "openai";

const openai = new OpenAI();

export function title(input, left = 2) {
  return openai.responses // expect: info "up to 3 attempts"
    .create({ input })
    .catch((error) => (left > 0 ? title(input, left - 1) : Promise.reject(error)));
}

export async function summary(input, failures = 0) {
  try {
    return await openai.responses.create({ input }); // expect: info "up to 4 attempts"
  } catch {
    return failures >= 3 ? null : summary(input, failures + 1);
  }
}

export async function tags(input, left = 1) {
  try {
    return await openai.responses.create({ input }); // expect: info "up to 2 attempts"
  } catch {
    return left > 0 && tags(input, left - 1);
  }
}

// The count is handed on unchanged.
export async function slug(input, left = 2) {
  try {
    return await openai.responses.create({ input }); // expect: warning
  } catch {
    return left > 0 ? slug(input, left) : null;
  }
}

// The test chooses an argument, not whether to call.
export async function caption(input, left = 2) {
  try {
    return await openai.responses.create({ input }); // expect: warning
  } catch {
    return report(left > 0 ? "soon" : "late", caption(input, left - 1));
  }
}

export function outline(input, left = 2) {
  return openai.responses // expect: sound
    .create({ input })
    .catch((error) => (left ? sleep(Math.random() * 900).then(() => outline(input, left - 1)) : error));
}

const surrender = (error) => {
  throw new Error("no answer", { cause: error });
};

export async function digest(input) {
  for (let n = 1; ; n++) {
    try {
      return await openai.responses.create({ input }); // expect: info "up to 5 attempts"
    } catch (error) {
      if (n === 5) surrender(error);
    }
  }
}
