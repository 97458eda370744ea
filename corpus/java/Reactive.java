package com.example.desk;

import java.time.Duration;
import org.springframework.ai.chat.model.ChatModel;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

class Reactive {
    private ChatModel model;

    Mono<String> endless(String text) {
        return Mono.fromCallable(() -> model.call(text)).retry(); // expect: warning "no cap and no backoff"
    }

    Mono<String> counted(String text) {
        return Mono.fromCallable(() -> model.call(text)).retry(2); // expect: info "up to 3 attempts"
    }

    Mono<String> growing(String text) {
        return Mono.fromCallable(() -> model.call(text)).retryWhen(Retry.backoff(3, Duration.ofSeconds(1))); // expect: sound
    }

    Mono<Integer> nothingPaid(String text) {
        return Mono.fromCallable(() -> Integer.parseInt(text)).retry();
    }
}
