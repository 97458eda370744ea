using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    public ChatCompletion Towards(string text)
    {
        var left = 3;
        while (true)
        {
            try { return chat.CompleteChat(text); } // expect: info
            catch (ClientResultException) when (left > 0) { left--; }
        }
    }

    public ChatCompletion Away(string text)
    {
        var left = 3;
        while (true)
        {
            try { return chat.CompleteChat(text); } // expect: warning
            catch (ClientResultException) when (left > 0) { left++; }
        }
    }

    public ChatCompletion? LimitKeepsPace(string text)
    {
        var most = 3;
        for (var made = 0; made < most; made++)
        {
            try { return chat.CompleteChat(text); } // expect: warning
            catch (ClientResultException e) when (e.Status == 429) { most++; }
        }
        return null;
    }
}
