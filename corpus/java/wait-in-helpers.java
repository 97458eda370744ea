import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;

class Desk {
    private OpenAIClient client;

    private static void idle(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void settle(int level) { idle(Math.min(30_000, 250L << level)); }

    private void recover(Exception cause, int level) {
        cause.printStackTrace();
        settle(level);
    }

    Response title(ResponseCreateParams params) {
        for (int n = 0; n < 5; n++) {
            try {
                return client.responses().create(params); // expect: sound
            } catch (OpenAIException e) {
                recover(e, n);
            }
        }
        return null;
    }

    Response summary(ResponseCreateParams params) {
        for (int n = 0; n < 5; n++) {
            try {
                return client.responses().create(params); // expect: info "up to 5 attempts"
            } catch (OpenAIException e) {
                recover(e, 2);
            }
        }
        return null;
    }
}
