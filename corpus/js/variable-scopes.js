import OpenAI from "openai";

const openai = new OpenAI();

export async function title(input, sinks) {
  for (let i = 0; i < 3; i++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info "up to 3 attempts"
    } catch (error) {
      for (let i = 0; i < sinks.length; i++) sinks[i].write(error.message);
    }
  }
}

export async function summary(input) {
  let n = 0;
  while (n < 3) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning
    } catch (error) {
      let n = error.status;
      n += 1;
      console.warn(n);
    }
  }
}

// A `var` belongs to the function, so both loops share one.
export async function tags(input) {
  for (var i = 0; i < 5; i++) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning
    } catch (error) {
      for (var i = 0; i < 2; i++) console.warn(error);
    }
  }
}
