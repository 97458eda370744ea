import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;
import com.openai.errors.RateLimitException;

class Desk {
    private OpenAIClient client;

    Response towards(ResponseCreateParams params) {
        for (int left = 3; ; left--) {
            try {
                return client.responses().create(params); // expect: info
            } catch (OpenAIException e) {
                if (left <= 1) throw e;
            }
        }
    }

    Response away(ResponseCreateParams params) {
        for (int left = 3; ; left++) {
            try {
                return client.responses().create(params); // expect: warning
            } catch (OpenAIException e) {
                if (left <= 1) throw e;
            }
        }
    }

    Response limitKeepsPace(ResponseCreateParams params) {
        int most = 3;
        for (int made = 0; made < most; made++) {
            try {
                return client.responses().create(params); // expect: warning
            } catch (RateLimitException e) {
                most++;
            }
        }
        return null;
    }
}
