using OpenAI.Chat;

class Captioner(ChatClient client, Options options)
{
    int failures;

    // The count is stepped whenever the way back is open.
    public async Task<string> Caption(string text)
    {
        try
        {
            var reply = await client.CompleteChatAsync(text); // expect: info
            return reply.Value.Content[0].Text;
        }
        catch (Exception)
        {
            if (options.Patient())
            {
                failures++;
            }
            if (failures < 4 && options.Patient())
            {
                return await Caption(text);
            }
            throw;
        }
    }

    public async Task<string> Title(string text)
    {
        try
        {
            var reply = await client.CompleteChatAsync(text); // expect: warning
            return reply.Value.Content[0].Text;
        }
        catch (Exception)
        {
            if (options.Strict())
            {
                failures++;
            }
            if (failures < 4 && options.Patient())
            {
                return await Title(text);
            }
            throw;
        }
    }
}
