import com.openai.client.OpenAIClient;

class Reviewer {
    OpenAIClient client;

    CompletableFuture<ChatCompletion> review(String page) {
        return client.async().chat().completions().create(paramsFor(page));
    }

    // A page that fails is skipped: the call goes on to the next one.
    void reviewFrom(List<String> pages, int position) {
        if (position >= pages.size()) {
            return;
        }
        review(pages.get(position))
            .thenAccept(reply -> reviewFrom(pages, position + 1))
            .exceptionally(problem -> {
                pool.execute(() -> {
                    reviewFrom(pages, position + 1);
                });
                return null;
            });
    }
}
