import com.openai.client.OpenAIClientAsync;
import com.openai.models.responses.*;
import java.util.concurrent.CompletableFuture;

class Desk {
    private OpenAIClientAsync client;

    CompletableFuture<Response> ask(ResponseCreateParams params) {
        return client.responses().create(params).exceptionallyCompose(e -> ask(params)); // expect: warning
    }
}
