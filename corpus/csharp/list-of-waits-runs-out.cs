using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    public async Task<ChatCompletion> Ask(string text)
    {
        var spans = new Queue<int>([500, 2000, 8000]);
        while (true)
        {
            try { return await chat.CompleteChatAsync(text); } // expect: sound
            catch (ClientResultException) when (spans.Count > 0) { await Task.Delay(spans.Dequeue()); }
        }
    }
}
