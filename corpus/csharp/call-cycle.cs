using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    public async Task<ChatCompletion> Title(string text)
    {
        try { return await chat.CompleteChatAsync(text); } // expect: warning
        catch (ClientResultException e) { return await TitleFailed(text, e); }
    }

    private Task<ChatCompletion> TitleFailed(string text, Exception cause)
    {
        Console.Error.WriteLine(cause);
        return Title(text);
    }

    public async Task<ChatCompletion> Summary(string text, int depth = 0)
    {
        try { return await chat.CompleteChatAsync(text); } // expect: info
        catch (ClientResultException e) { return await SummaryFailed(text, e, depth); }
    }

    private Task<ChatCompletion> SummaryFailed(string text, Exception cause, int depth) =>
        depth < 2 ? Summary(text, depth + 1) : throw cause;
}
