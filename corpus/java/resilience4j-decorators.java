import com.openai.client.OpenAIClient;
import io.github.resilience4j.decorators.Decorators;
import io.github.resilience4j.retry.*;

class Writer {
    OpenAIClient client;
    Retry retry = Retry.of("writer", RetryConfig.custom().maxAttempts(3).waitDuration(Duration.ofSeconds(2)).build());

    ChatCompletion write(ChatCompletionCreateParams params) {
        return Decorators.ofSupplier(() -> client.chat().completions().create(params)).withRetry(retry).get(); // expect: info
    }
}
