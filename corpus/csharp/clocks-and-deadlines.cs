using System.Diagnostics;
using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    public ChatCompletion? StartedOnce(string text)
    {
        var watch = Stopwatch.StartNew();
        while (watch.Elapsed < TimeSpan.FromMinutes(1))
        {
            try { return chat.CompleteChat(text); } // expect: info
            catch (ClientResultException) { }
        }
        return null;
    }

    public ChatCompletion? StartedAgain(string text)
    {
        var watch = Stopwatch.StartNew();
        while (watch.Elapsed < TimeSpan.FromMinutes(1))
        {
            try { return chat.CompleteChat(text); } // expect: warning
            catch (ClientResultException) { watch.Restart(); }
        }
        return null;
    }

    private async Task<ChatCompletion> Insist(string text, CancellationToken token)
    {
        while (true)
        {
            try { return await chat.CompleteChatAsync(text); } // expect: info
            catch (ClientResultException) { await Task.Delay(1000, token); }
        }
    }

    public async Task<ChatCompletion> EndedByTheCaller(string text)
    {
        using var source = new CancellationTokenSource(TimeSpan.FromMinutes(1));
        return await Insist(text, source.Token);
    }
}
