using OpenAI.Chat;

class Agent {
    ChatClient client = new ChatClient("m", Keys.OpenAi);

    async Task<ChatCompletion> OneTooMany(List<ChatMessage> messages) {
        for (var attempt = 0; attempt < 6; attempt++) {
            try {
                return await client.CompleteChatAsync(messages); // expect: sound expect: budget "= 24 requests"
            } catch (ClientResultException) {
                await Task.Delay(1000 << attempt);
            }
        }
        throw new TimeoutException();
    }

    async Task<ChatCompletion> JustWithin(List<ChatMessage> messages) {
        for (var attempt = 0; attempt < 5; attempt++) {
            try {
                return await client.CompleteChatAsync(messages); // expect: sound
            } catch (ClientResultException) {
                await Task.Delay(1000 << attempt);
            }
        }
        throw new TimeoutException();
    }
}
