using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    public async Task<ChatCompletion?> Ask(string text)
    {
        using var source = new CancellationTokenSource();
        while (!source.IsCancellationRequested)
        {
            try { return await chat.CompleteChatAsync(text); } // expect: warning
            catch (ClientResultException) { await Task.Delay(1000, source.Token); }
        }
        return null;
    }
}
