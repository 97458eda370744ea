using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    private static void Review(Exception cause, ref int n)
    {
        if (++n >= 4) throw new InvalidOperationException("no answer", cause);
    }

    private static void ReviewACopy(Exception cause, int n)
    {
        if (++n >= 4) throw new InvalidOperationException("no answer", cause);
    }

    public ChatCompletion Title(string text)
    {
        var n = 0;
        while (true)
        {
            try { return chat.CompleteChat(text); } // expect: info
            catch (ClientResultException e) { Review(e, ref n); }
        }
    }

    public ChatCompletion Summary(string text)
    {
        var n = 0;
        while (true)
        {
            try { return chat.CompleteChat(text); } // expect: warning
            catch (ClientResultException e) { ReviewACopy(e, n); }
        }
    }
}
