import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;
import java.time.Duration;

class Desk {
    Response ask(OpenAIClient client, ResponseCreateParams params) throws InterruptedException {
        Duration span = Duration.ofSeconds(1);
        for (int n = 0; n < 4; n++) {
            try {
                return client.responses().create(params); // expect: sound
            } catch (OpenAIException e) {
                Thread.sleep(span.toMillis());
                span = span.multipliedBy(2);
            }
        }
        return null;
    }
}
