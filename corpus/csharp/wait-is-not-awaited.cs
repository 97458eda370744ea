using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    public ChatCompletion? Ask(string text)
    {
        for (var n = 0; n < 4; n++)
        {
            try { return chat.CompleteChat(text); } // expect: info "up to 4 attempts"
            catch (ClientResultException) { Task.Delay(500 << n); }
        }
        return null;
    }
}
