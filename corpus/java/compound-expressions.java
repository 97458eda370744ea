import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;
import com.openai.errors.RateLimitException;

class Desk {
    private OpenAIClient client;

    Response eitherEndsIt(ResponseCreateParams params) throws InterruptedException {
        for (int n = 1; ; n++) {
            try {
                return client.responses().create(params); // expect: info
            } catch (OpenAIException e) {
                if (!(e instanceof RateLimitException && n < 3)) throw e;
                Thread.sleep((long) (1 << 3) * 250);
            }
        }
    }

    Response onlyBothEndIt(ResponseCreateParams params) {
        for (int n = 1; ; n++) {
            try {
                return client.responses().create(params); // expect: warning
            } catch (OpenAIException e) {
                if (!(e instanceof RateLimitException || n < 3)) throw e;
            }
        }
    }
}
