import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;

class Desk {
    private OpenAIClient client;

    Response ask(ResponseCreateParams params) {
        return ask(params, 0);
    }

    private Response ask(ResponseCreateParams params, int n) {
        try {
            return client.responses().create(params); // expect: warning
        } catch (OpenAIException e) {
            if (n >= 3) throw e;
            return ask(params);
        }
    }
}
