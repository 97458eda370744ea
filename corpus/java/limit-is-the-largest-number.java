import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;

class Desk {
    private static final int MOST = Integer.MAX_VALUE;

    Response ask(OpenAIClient client, ResponseCreateParams params) {
        for (int n = 0; n < MOST; n++) {
            try {
                return client.responses().create(params); // expect: warning
            } catch (OpenAIException e) {
                e.printStackTrace();
            }
        }
        return null;
    }
}
