import OpenAI from "openai"

const openai = new OpenAI()
const SNIPPET = `while (true) { try { await openai.responses.create({}) } catch {} }`

/* while (true) {
     try { return await openai.responses.create({ model: "gpt-4o" }) } catch {}
   } */

export async function templates(rows) {
  const input = `Rows: ${rows.map((row) => `{ ${row.name} \` ${{ a: "}" }.a}`).join("}")} // end`
  while (true) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }) // expect: warning "no cap and no backoff"
    } catch {}
  }
}

export async function regexAndDivision(text, size) {
  const half = size / 2, input = text.replace(/["'`{(]|[/]\//g, "").slice(0, half / 1)
  if (half) /[}']/.test(input) && console.log(SNIPPET)
  for (let n = 0; n < 3; n++)
    try {
      return await openai.responses.create({ model: "gpt-4o", input }) // expect: info "up to 3 attempts"
    } catch {}
}

export async function noSemicolons(messages) {
  let n = 0
  while (n < 4) {
    try {
      return await openai // expect: info "up to 4 attempts"
        .chat
        ?.completions
        .create({ model: "gpt-4o", messages })
    } catch (error) {
      console.log(error.continue, { while: 1, break: 2 })
      ++n
    }
  }
}
