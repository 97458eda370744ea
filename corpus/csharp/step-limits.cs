using OpenAI.Chat;

class Agent {
    ChatClient client = new ChatClient("m", Keys.OpenAi);

    async Task<ChatCompletion> UntilItStops(List<ChatMessage> messages) {
        while (true) {
            ChatCompletion reply = await client.CompleteChatAsync(messages); // expect: agent
            if (reply.FinishReason != ChatFinishReason.ToolCalls) return reply;
            messages.AddRange(Tools.Run(reply.ToolCalls));
        }
    }

    async Task<ChatCompletion> Counted(List<ChatMessage> messages) {
        for (var turn = 0; turn < 12; turn++) {
            ChatCompletion reply = await client.CompleteChatAsync(messages);
            if (reply.FinishReason != ChatFinishReason.ToolCalls) return reply;
            messages.AddRange(Tools.Run(reply.ToolCalls));
        }
        throw new TimeoutException();
    }
}
