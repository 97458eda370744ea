using System.ClientModel;
using OpenAI.Chat;

public class Purse
{
    private int _coins = 4;

    public int Receipts { get; private set; }

    public bool Spent => _coins <= 0;

    public void Pay() => _coins--;

    public void Stamp() => Receipts++;
}

public class Desk(ChatClient chat)
{
    public ChatCompletion? Title(string text)
    {
        var purse = new Purse();
        while (!purse.Spent)
        {
            try { return chat.CompleteChat(text); } // expect: info
            catch (ClientResultException) { purse.Pay(); }
        }
        return null;
    }

    public ChatCompletion? StepsAnotherField(string text)
    {
        Purse purse = new();
        while (!purse.Spent)
        {
            try { return chat.CompleteChat(text); } // expect: warning
            catch (ClientResultException) { purse.Stamp(); }
        }
        return null;
    }
}
