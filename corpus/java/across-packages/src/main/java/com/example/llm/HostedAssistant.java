package com.example.llm;

import com.openai.client.OpenAIClient;
import com.openai.client.okhttp.OpenAIOkHttpClient;
import com.openai.models.responses.ResponseCreateParams;

public class HostedAssistant implements Assistant {
    private final OpenAIClient client = OpenAIOkHttpClient.fromEnv();

    @Override
    public String answer(String question) {
        var params = ResponseCreateParams.builder().model("gpt-4o").input(question).build();
        return client.responses().create(params).toString();
    }
}
