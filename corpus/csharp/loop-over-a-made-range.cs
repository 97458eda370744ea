using System.ClientModel;
using OpenAI.Chat;

public class Desk(ChatClient chat)
{
    public ChatCompletion? Ask(string text)
    {
        foreach (var n in Enumerable.Range(1, 3))
        {
            try { return chat.CompleteChat(text); } // expect: info
            catch (ClientResultException e) { Console.Error.WriteLine($"{n}: {e}"); }
        }
        return null;
    }
}
