using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    private int n;

    public ChatCompletion? Title(string text)
    {
        for (var n = 0; n < 3; n++)
        {
            try { return chat.CompleteChat(text); } // expect: info "up to 3 attempts"
            catch (ClientResultException) { this.n = 0; }
        }
        return null;
    }

    public ChatCompletion? Summary(string text)
    {
        var n = 0;
        while (n < 3)
        {
            try { return chat.CompleteChat(text); } // expect: warning
            catch (ClientResultException) { this.n++; }
        }
        return null;
    }
}
