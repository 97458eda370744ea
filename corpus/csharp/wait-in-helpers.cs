using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    private static Task Idle(double seconds) => Task.Delay(TimeSpan.FromSeconds(seconds));

    private static Task Settle(int level) => Idle(Math.Min(30, Math.Pow(2, level)));

    private static async Task Recover(Exception cause, int level)
    {
        Console.Error.WriteLine(cause);
        await Settle(level).ConfigureAwait(false);
    }

    public async Task<ChatCompletion?> Title(string text)
    {
        for (var n = 0; n < 5; n++)
        {
            try { return await chat.CompleteChatAsync(text); } // expect: sound
            catch (ClientResultException e) { await Recover(e, n); }
        }
        return null;
    }

    public async Task<ChatCompletion?> Summary(string text)
    {
        for (var n = 0; n < 5; n++)
        {
            try { return await chat.CompleteChatAsync(text); } // expect: info "up to 5 attempts"
            catch (ClientResultException e) { await Recover(e, level: 2); }
        }
        return null;
    }
}
