import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;

class Desk {
    Response ask(OpenAIClient client, ResponseCreateParams params) {
        again:
        while (true) {
            for (int n = 0; n < 3; n++) {
                try {
                    return client.responses().create(params); // expect: warning
                } catch (OpenAIException e) {
                    continue again;
                }
            }
            return null;
        }
    }
}
