import OpenAI from "openai";

const openai = new OpenAI();

class Purse {
  private receipts = 0;

  constructor(private coins: number) {}

  pay(): void {
    this.coins--;
  }

  stamp(): void {
    this.receipts++;
  }

  get empty(): boolean {
    return this.coins <= 0;
  }
}

export async function title(input: string) {
  const purse = new Purse(4);
  while (!purse.empty) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: info
    } catch {
      purse.pay();
    }
  }
}

export async function stepsAnotherField(input: string) {
  const purse = new Purse(4);
  while (!purse.empty) {
    try {
      return await openai.responses.create({ model: "gpt-4o", input }); // expect: warning
    } catch {
      purse.stamp();
    }
  }
}
