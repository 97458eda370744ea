import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;

class Desk {
    private OpenAIClient client;

    private ResponseCreateParams askUser(String text) {
        return ResponseCreateParams.builder().model("gpt-4o").input(text).build();
    }

    private boolean shouldRetry(int attempts) { return true; }

    private void exponentialBackoff(int attempt) { System.err.println("attempt " + attempt); }

    Response ollamaFallback(String text) {
        for (int attempts = 0; ; attempts++) {
            try {
                return client.responses().create(askUser(text)); // expect: warning
            } catch (OpenAIException e) {
                if (!shouldRetry(attempts)) throw e;
            }
        }
    }

    Response retryForever(ResponseCreateParams params) {
        for (int page = 0; page < 3; page++) {
            try {
                return client.responses().create(params); // expect: info "up to 3 attempts"
            } catch (OpenAIException e) {
                exponentialBackoff(page);
            }
        }
        return null;
    }
}
