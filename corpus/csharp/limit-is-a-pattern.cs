using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    public ChatCompletion Ask(string text)
    {
        for (var n = 1; ; n++)
        {
            try { return chat.CompleteChat(text); } // expect: info
            catch (ClientResultException) when (n is < 4) { }
        }
    }
}
