using OpenAI.Chat;

namespace Desk.Llm;

public sealed class HostedWriter : IWriter
{
    private ChatClient Chat { get; } = new("gpt-4o", Environment.GetEnvironmentVariable("OPENAI_API_KEY"));

    public async Task<string> WriteAsync(string brief) =>
        (await Chat.CompleteChatAsync(brief)).Value.Content[0].Text;
}
