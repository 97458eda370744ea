import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;

class Desk {
    Response ask(OpenAIClient client, ResponseCreateParams params) {
        int n = 0;
        while (n < 3) {
            try {
                return client.responses().create(params); // expect: warning
            } catch (OpenAIException e) {
                n = n++;
            }
        }
        return null;
    }
}
