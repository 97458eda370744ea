using System.ClientModel;
using OpenAI.Chat;

public class Ladder
{
    private int _rung;

    public bool TryClimb(out TimeSpan span)
    {
        span = TimeSpan.FromSeconds(1 << _rung);
        return ++_rung < 5;
    }
}

public class Desk(ChatClient chat)
{
    public async Task<ChatCompletion> Ask(string text)
    {
        var ladder = new Ladder();
        while (true)
        {
            try { return await chat.CompleteChatAsync(text); } // expect: sound
            catch (ClientResultException) when (ladder.TryClimb(out var span)) { await Task.Delay(span); }
        }
    }
}
