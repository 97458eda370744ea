using OpenAI.Chat;

class Titler(ChatClient client)
{
    public async Task<ChatCompletion> Title(string text)
    {
        var n = 0;
        while (true)
        {
            try
            {
                return await client.CompleteChatAsync(text); // expect: info "up to 4 attempts"
            }
            catch (ClientResultException) when (++n < 4)
            {
            }
        }
    }
}
