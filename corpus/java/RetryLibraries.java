package com.example.desk;

import com.anthropic.client.AnthropicClient;
import com.anthropic.models.messages.Message;
import com.anthropic.models.messages.MessageCreateParams;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import io.github.resilience4j.core.IntervalFunction;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.time.Duration;

class RetryLibraries {
    private AnthropicClient claude;

    Message resilience4jDefaults(MessageCreateParams params) {
        Retry retry = Retry.ofDefaults("claude");
        return retry.executeSupplier(() -> claude.messages().create(params)); // expect: info "up to 3 attempts"
    }

    Message resilience4jGrowing(MessageCreateParams params) {
        RetryConfig config = RetryConfig.custom()
                .maxAttempts(5)
                .intervalFunction(IntervalFunction.ofExponentialBackoff())
                .build();
        Retry retry = Retry.of("claude", config);
        return retry.executeSupplier(() -> claude.messages().create(params)); // expect: sound
    }

    Message failsafeForEver(MessageCreateParams params) {
        RetryPolicy<Message> policy = RetryPolicy.<Message>builder().withMaxRetries(-1).build();
        return Failsafe.with(policy).get(() -> claude.messages().create(params)); // expect: warning "no cap and no backoff"
    }

    Message failsafeGrowing(MessageCreateParams params) {
        RetryPolicy<Message> policy = RetryPolicy.<Message>builder()
                .withBackoff(Duration.ofSeconds(1), Duration.ofSeconds(30))
                .build();
        return Failsafe.with(policy).get(() -> claude.messages().create(params)); // expect: sound
    }
}
