import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;
import java.util.*;

class Desk {
    Response ask(OpenAIClient client, ResponseCreateParams params) throws InterruptedException {
        Deque<Long> spans = new ArrayDeque<>(List.of(500L, 2000L, 8000L));
        while (true) {
            try {
                return client.responses().create(params); // expect: sound
            } catch (OpenAIException e) {
                if (spans.isEmpty()) throw e;
                Thread.sleep(spans.poll());
            }
        }
    }
}
