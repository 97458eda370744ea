package com.example.desk;

import org.springframework.ai.chat.client.ChatClient;
import org.springframework.retry.annotation.Backoff;
import org.springframework.retry.annotation.Retryable;
import org.springframework.retry.support.RetryTemplate;
import org.springframework.stereotype.Service;

@Service
class SpringRetry {
    private final RetryTemplate plain = new RetryTemplate();
    private final RetryTemplate endless = RetryTemplate.builder().infiniteRetry().fixedBackoff(500).build();
    private ChatClient chat;

    @Retryable
    public String defaults(String text) {
        return chat.prompt().user(text).call().content(); // expect: info "up to 3 attempts"
    }

    @Retryable(retryFor = {RuntimeException.class}, maxAttempts = 5, backoff = @Backoff(delay = 500, multiplier = 2))
    public String growing(String text) {
        return chat.prompt().user(text).call().content(); // expect: sound
    }

    @Retryable(maxAttempts = Integer.MAX_VALUE, backoff = @Backoff(delay = 500))
    public String unlimited(String text) {
        return chat.prompt().user(text).call().content(); // expect: warning "no cap and no backoff"
    }

    public String template(String text) {
        return plain.execute(context -> chat.prompt().user(text).call().content()); // expect: info "up to 3 attempts"
    }

    public String endlessTemplate(String text) {
        return endless.execute(context -> chat.prompt().user(text).call().content()); // expect: warning "no cap and no backoff"
    }

    @Retryable
    public int nothingPaid(String text) {
        return Integer.parseInt(text);
    }
}
