import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;

class Desk {
    private OpenAIClient client;

    private static void review(OpenAIException cause, int n) {
        if (n >= 4) throw new IllegalStateException("no answer", cause);
    }

    private static void mention(OpenAIException cause, int n) {
        if (cause == null) throw new IllegalArgumentException("nothing to mention");
        if (n >= 4) System.err.println("still failing: " + cause);
    }

    Response title(ResponseCreateParams params) {
        for (int n = 1; ; n++) {
            try {
                return client.responses().create(params); // expect: info
            } catch (OpenAIException e) {
                review(e, n);
            }
        }
    }

    Response summary(ResponseCreateParams params) {
        for (int n = 1; ; n++) {
            try {
                return client.responses().create(params); // expect: warning
            } catch (OpenAIException e) {
                mention(e, n);
            }
        }
    }
}
