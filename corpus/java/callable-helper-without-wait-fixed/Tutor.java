import dev.ai4j.openai4j.OpenAiClient;
import dev.ai4j.openai4j.chat.ChatCompletionRequest;

public class Tutor {
    private final OpenAiClient api = OpenAiClient.builder().openAiApiKey(System.getenv("OPENAI_API_KEY")).build();

    public String explain(String topic) throws InterruptedException {
        ChatCompletionRequest ask = ChatCompletionRequest.builder().model("gpt-4o").addUserMessage(topic).build();
        return Repeat.upTo(3, () -> api.chatCompletion(ask).execute()).content(); // expect: sound
    }
}
