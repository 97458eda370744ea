using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    public ChatCompletion? Ask(string text)
    {
        for (var n = 0; n < 4; n++)
        {
            try { return chat.CompleteChat(text); } // expect: sound
            catch (ClientResultException) { Thread.Sleep(n switch { 0 => 500, 1 => 2000, _ => 8000 }); }
        }
        return null;
    }
}
