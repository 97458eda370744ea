package com.example.desk;

import dev.langchain4j.model.openai.OpenAiChatModel;

class Recursion {
    private final OpenAiChatModel model = OpenAiChatModel.builder().modelName("gpt-4o").build();

    String bottomless(String prompt) {
        try {
            return model.chat(prompt); // expect: warning "no cap and no backoff"
        } catch (RuntimeException e) {
            return bottomless(prompt);
        }
    }

    String bounded(String prompt) {
        return bounded(prompt, 3);
    }

    String bounded(String prompt, int left) {
        try {
            return model.chat(prompt); // expect: info
        } catch (RuntimeException e) {
            if (left == 0) throw e;
            return bounded(prompt, left - 1);
        }
    }

    String overload(String prompt) {
        try {
            return model.chat(prompt);
        } catch (RuntimeException e) {
            return overload(prompt, e);
        }
    }

    String overload(String prompt, RuntimeException cause) {
        return "No answer to " + prompt + ": " + cause.getMessage();
    }
}
