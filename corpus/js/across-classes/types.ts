export interface LanguageModel {
  generate(prompt: string): Promise<string>;
}

export interface IdSource {
  generate(prefix: string): Promise<string>;
}
