import com.openai.client.OpenAIClient;
import com.openai.client.okhttp.OpenAIOkHttpClient;

class Agent {
    OpenAIClient client = OpenAIOkHttpClient.fromEnv();

    ChatCompletion untilItStops(Builder params) throws Exception {
        while (true) {
            var reply = client.chat().completions().create(params.build()); // expect: agent
            var calls = reply.choices().get(0).message().toolCalls();
            if (calls.isEmpty()) return reply;
            params.addMessage(Tools.run(calls.get()));
        }
    }

    ChatCompletion counted(Builder params) throws Exception {
        for (int turn = 0; turn < 12; turn++) {
            var reply = client.chat().completions().create(params.build());
            var calls = reply.choices().get(0).message().toolCalls();
            if (calls.isEmpty()) return reply;
            params.addMessage(Tools.run(calls.get()));
        }
        throw new IllegalStateException();
    }
}
