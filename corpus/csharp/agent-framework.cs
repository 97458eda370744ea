using Microsoft.Agents.AI;

class Author
{
    async Task Draft(ChatClientAgent agent, string topic)
    {
        while (true)
        {
            try
            {
                await foreach (var piece in agent.RunStreamingAsync(topic)) Console.Write(piece); // expect: warning
                return;
            }
            catch (HttpRequestException) { await Task.Delay(1000); }
        }
    }
}
