import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;
import java.time.Instant;

class Desk {
    private OpenAIClient client;

    Response startedOnce(ResponseCreateParams params) {
        long began = System.currentTimeMillis();
        while (true) {
            try {
                return client.responses().create(params); // expect: info
            } catch (OpenAIException e) {
                if (System.currentTimeMillis() - began > 60_000) throw e;
            }
        }
    }

    Response startedAgain(ResponseCreateParams params) {
        while (true) {
            long began = System.currentTimeMillis();
            try {
                return client.responses().create(params); // expect: warning
            } catch (OpenAIException e) {
                if (System.currentTimeMillis() - began > 60_000) throw e;
            }
        }
    }

    private Response insist(ResponseCreateParams params, Instant end) {
        while (true) {
            try {
                return client.responses().create(params); // expect: info
            } catch (OpenAIException e) {
                if (Instant.now().isAfter(end)) throw e;
            }
        }
    }

    Response endedByTheCaller(ResponseCreateParams params) {
        return insist(params, Instant.now().plusSeconds(60));
    }
}
