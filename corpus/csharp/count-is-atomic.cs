using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    private int _n;

    public ChatCompletion Ask(string text)
    {
        while (true)
        {
            try { return chat.CompleteChat(text); } // expect: info
            catch (ClientResultException) when (Interlocked.Increment(ref _n) < 3) { }
        }
    }
}
