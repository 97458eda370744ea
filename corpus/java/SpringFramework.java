package com.example.desk;

import org.springframework.ai.chat.model.ChatModel;
import org.springframework.resilience.annotation.Retryable;

class SpringFramework {
    private ChatModel model;

    @Retryable
    public String defaults(String text) {
        return model.call(text); // expect: info "up to 4 attempts"
    }

    @Retryable(maxRetries = 5, delay = 200, multiplier = 2)
    public String growing(String text) {
        return model.call(text); // expect: sound
    }

    @Deprecated
    public String once(String text) {
        return model.call(text);
    }
}
