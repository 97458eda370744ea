import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;

class Desk {
    private OpenAIClient client;
    private int n;

    Response title(ResponseCreateParams params) {
        int n = 0;
        while (n < 3) {
            try {
                return client.responses().create(params); // expect: info "up to 3 attempts"
            } catch (OpenAIException e) {
                this.n = 0;
                n++;
            }
        }
        return null;
    }

    Response summary(ResponseCreateParams params) {
        int n = 0;
        while (n < 3) {
            try {
                return client.responses().create(params); // expect: warning
            } catch (OpenAIException e) {
                this.n++;
            }
        }
        return null;
    }

    Response tags(ResponseCreateParams params) {
        while (n < 3) {
            try {
                return client.responses().create(params); // expect: info
            } catch (OpenAIException e) {
                this.n++;
            }
        }
        return null;
    }
}
