using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    public ChatCompletion BothMustHold(string text)
    {
        for (var n = 1; ; n++)
        {
            try { return chat.CompleteChat(text); } // expect: info
            catch (ClientResultException e) when (e.Status is 429 or >= 500 && n < 3)
            {
                Thread.Sleep((1 << 3) * 250);
            }
        }
    }

    public ChatCompletion EitherIsEnough(string text)
    {
        for (var n = 1; ; n++)
        {
            try { return chat.CompleteChat(text); } // expect: warning
            catch (ClientResultException e) when (e.Status == 429 || e.Status >= 500 && n < 3) { }
        }
    }
}
