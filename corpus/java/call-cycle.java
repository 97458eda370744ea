import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;

class Desk {
    private OpenAIClient client;

    Response title(ResponseCreateParams params) {
        try {
            return client.responses().create(params); // expect: warning
        } catch (OpenAIException e) {
            return titleFailed(params, e);
        }
    }

    private Response titleFailed(ResponseCreateParams params, OpenAIException cause) {
        cause.printStackTrace();
        return title(params);
    }

    Response summary(ResponseCreateParams params, int depth) {
        try {
            return client.responses().create(params); // expect: info
        } catch (OpenAIException e) {
            return summaryFailed(params, e, depth);
        }
    }

    private Response summaryFailed(ResponseCreateParams params, OpenAIException cause, int depth) {
        if (depth >= 2) throw cause;
        return summary(params, depth + 1);
    }
}
