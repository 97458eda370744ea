package com.example.desk;

import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.chat.completions.ChatCompletion;
import com.openai.models.chat.completions.ChatCompletionCreateParams;
import java.util.List;
import java.util.concurrent.TimeUnit;

class Loops {
    private static final int MAX_ATTEMPTS = 3;
    private OpenAIClient client;

    ChatCompletion endless(ChatCompletionCreateParams params) throws InterruptedException {
        while (true) {
            try {
                return client.chat().completions().create(params); // expect: warning "no cap and no backoff"
            } catch (OpenAIException | IllegalStateException e) {
                Thread.sleep(1000);
            }
        }
    }

    ChatCompletion counted(ChatCompletionCreateParams params) {
        int attempt = 0;
        do {
            try {
                return client.chat().completions().create(params); // expect: info
            } catch (OpenAIException e) {
                attempt++;
            }
        } while (attempt < MAX_ATTEMPTS);
        throw new IllegalStateException("no answer");
    }

    ChatCompletion sound(ChatCompletionCreateParams params) throws InterruptedException {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            try {
                return client.chat().completions().create(params); // expect: sound
            } catch (OpenAIException e) {
                TimeUnit.SECONDS.sleep(1L << attempt);
            }
        }
        throw new IllegalStateException("no answer");
    }

    void batch(List<ChatCompletionCreateParams> all) {
        for (ChatCompletionCreateParams params : all) {
            try {
                System.out.println(client.chat().completions().create(params));
            } catch (OpenAIException e) {
                e.printStackTrace();
            }
        }
    }
}
