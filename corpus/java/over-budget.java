import com.openai.client.OpenAIClient;
import com.openai.client.okhttp.OpenAIOkHttpClient;

class Agent {
    OpenAIClient client = OpenAIOkHttpClient.fromEnv();

    ChatCompletion oneTooMany(Builder params) throws Exception {
        for (int attempt = 0; attempt < 7; attempt++) {
            try {
                return client.chat().completions().create(params.build()); // expect: sound expect: budget "= 21 requests"
            } catch (RateLimitException e) {
                Thread.sleep(1000L << attempt);
            }
        }
        throw new IllegalStateException();
    }

    ChatCompletion justWithin(Builder params) throws Exception {
        for (int attempt = 0; attempt < 6; attempt++) {
            try {
                return client.chat().completions().create(params.build()); // expect: sound
            } catch (RateLimitException e) {
                Thread.sleep(1000L << attempt);
            }
        }
        throw new IllegalStateException();
    }
}
