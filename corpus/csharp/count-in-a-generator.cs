using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    private static IEnumerable<int> Doubling(int times)
    {
        for (var n = 0; n < times; n++) yield return 500 << n;
    }

    private static IEnumerable<int> Level()
    {
        while (true) yield return 2000;
    }

    public async Task<ChatCompletion?> Title(string text)
    {
        foreach (var millis in Doubling(5))
        {
            try { return await chat.CompleteChatAsync(text); } // expect: sound
            catch (ClientResultException) { await Task.Delay(millis); }
        }
        return null;
    }

    public async Task<ChatCompletion?> Summary(string text)
    {
        foreach (var millis in Level())
        {
            try { return await chat.CompleteChatAsync(text); } // expect: warning
            catch (ClientResultException) { await Task.Delay(millis); }
        }
        return null;
    }
}
