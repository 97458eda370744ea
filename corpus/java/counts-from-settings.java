import com.openai.client.OpenAIClient;

class Asker {
    OpenAIClient client;

    @Value("${llm.timeout:30}")
    private int timeout;

    @Value("${llm.tries:5}")
    private int tries;

    Response ask(ResponseCreateParams params) {
        for (int i = 0; i < tries; i++) {
            try {
                return client.responses().create(params); // expect: info "5 attempts by default"
            } catch (RuntimeException e) {
                log.warn("again", e);
            }
        }
        return null;
    }
}
