using Microsoft.Extensions.AI;

class Play(IChatClient chat)
{
    // Each round writes the next line; nothing has failed.
    public async Task Write(List<string> script, int longest)
    {
        for (var i = 0; i < longest; i++)
        {
            var line = await NextLine(script);
            script.Add(line.Text);
            if (line.EndsScene)
            {
                break;
            }
        }
    }

    async Task<Line> NextLine(List<string> script) => Line.From(await chat.GetResponseAsync(string.Join("\n", script)));
}
