import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;
import java.util.concurrent.atomic.AtomicInteger;

class Desk {
    Response ask(OpenAIClient client, ResponseCreateParams params) {
        AtomicInteger n = new AtomicInteger();
        while (true) {
            try {
                return client.responses().create(params); // expect: info
            } catch (OpenAIException e) {
                if (n.incrementAndGet() >= 3) throw e;
            }
        }
    }

    Response askAndOnlyRead(OpenAIClient client, ResponseCreateParams params) {
        AtomicInteger n = new AtomicInteger();
        while (true) {
            try {
                return client.responses().create(params); // expect: warning
            } catch (OpenAIException e) {
                if (n.get() >= 3) throw e;
            }
        }
    }
}
