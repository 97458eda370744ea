import com.openai.client.OpenAIClient;

// The count is stepped before one call, and the next round may begin with the other.
class PaidCallBeforeThrow {
    String answer(OpenAIClient client, ChatCompletionCreateParams params, Object draft, int limit) {
        int attempt = 0;
        while (attempt < limit) {
            var result = check(draft);
            if (result.isSuccess()) {
                return result.text();
            }
            if (result.isFatal()) {
                client.chat().completions().create(apology); // expect: info
                throw new IllegalStateException();
            }
            if (++attempt < limit) {
                draft = client.chat().completions().create(params);
            }
        }
        return null;
    }
}
