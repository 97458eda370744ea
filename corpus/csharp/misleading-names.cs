using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    private static string AskUser(string text) => $"The user asks: {text}";

    private static bool ShouldRetry(int attempts) => true;

    private static void ExponentialBackoff(int attempt) => Console.WriteLine($"attempt {attempt}");

    public ChatCompletion OllamaFallback(string text)
    {
        for (var attempts = 0; ; attempts++)
        {
            try { return chat.CompleteChat(AskUser(text)); } // expect: warning
            catch (ClientResultException) when (ShouldRetry(attempts)) { }
        }
    }

    public ChatCompletion? RetryForever(string text)
    {
        for (var page = 0; page < 3; page++)
        {
            try { return chat.CompleteChat(text); } // expect: info "up to 3 attempts"
            catch (ClientResultException) { ExponentialBackoff(page); }
        }
        return null;
    }
}
