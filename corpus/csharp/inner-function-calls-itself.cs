using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    public Task<ChatCompletion> Ask(string text)
    {
        var n = 0;
        return Send();

        async Task<ChatCompletion> Send()
        {
            try { return await chat.CompleteChatAsync(text); } // expect: info
            catch (ClientResultException) when (n++ < 3) { return await Send(); }
        }
    }
}
