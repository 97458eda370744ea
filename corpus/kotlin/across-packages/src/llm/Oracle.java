package com.example.llm;

import dev.langchain4j.model.openai.OpenAiChatModel;

public class Oracle {
    private final OpenAiChatModel model = OpenAiChatModel.builder().modelName("gpt-4o").build();

    public String consult(String question) {
        return model.chat(question);
    }
}
