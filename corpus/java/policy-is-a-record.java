import com.openai.client.OpenAIClient;
import com.openai.errors.OpenAIException;
import com.openai.models.responses.*;

record Plan(int most, long unit) {
    boolean allows(int n) { return n < most; }

    long span(int n) { return unit * (1L << n); }
}

class Desk {
    private final Plan plan = new Plan(4, 250);

    Response ask(OpenAIClient client, ResponseCreateParams params) throws InterruptedException {
        for (int n = 0; plan.allows(n); n++) {
            try {
                return client.responses().create(params); // expect: sound
            } catch (OpenAIException e) {
                Thread.sleep(plan.span(n));
            }
        }
        return null;
    }
}
