import OpenAI from "openai";

const client = new OpenAI();

export async function relay(reader, request, out) {
  let last;
  while (true) {
    let { done, value } = await reader.read();
    if (done) {
      const calls = JSON.parse(last.calls);
      if (calls.length > 0) {
        for (const call of calls) {
          try {
            const output = await client.responses.create(call);
            request.input.push(output);
          } catch (error) {
            request.input.push("the tool failed");
          }
        }
        let attempt = 0;
        let errorFlag = true;
        let res;
        do {
          attempt++;
          res = await nextTurn(request);
          if (res.status == 200) {
            errorFlag = false;
            break;
          }
        } while (attempt <= 3);
        if (errorFlag) return out.close();
        reader = res.body.getReader();
        continue;
      }
      return out.close();
    }
    last = value;
  }
}
