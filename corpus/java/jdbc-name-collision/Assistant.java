import com.openai.client.OpenAIClient;

public class Assistant {
    private OpenAIClient client;

    public void executeQuery(String question) {
        client.chat().completions().create(paramsFor(question));
    }
}
