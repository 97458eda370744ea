using OpenAI.Chat;

namespace Desk;

public class LookAlikes(ChatClient chat)
{
    public async Task Batch(IEnumerable<string> reviews)
    {
        foreach (var review in reviews)
        {
            try { Console.WriteLine(await chat.CompleteChatAsync(review)); }
            catch (Exception e) { Console.Error.WriteLine(e); }
        }
    }

    public async Task Chat()
    {
        while (true)
        {
            var line = Console.ReadLine();
            try { Console.WriteLine(await chat.CompleteChatAsync(line)); }
            catch (Exception e) { Console.Error.WriteLine(e); }
        }
    }

    public async Task Stream(string prompt)
    {
        await foreach (var update in chat.CompleteChatStreamingAsync(prompt))
        {
            if (update.ContentUpdate.Count == 0) continue;
            Console.Write(update.ContentUpdate[0].Text);
        }
    }
}
