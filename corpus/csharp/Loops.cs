using System.ClientModel;
using OpenAI.Chat;

namespace Desk;

public class Loops(ChatClient chat)
{
    private const int MaxAttempts = 3;

    public async Task<ChatCompletion> Endless(string prompt)
    {
        while (true)
        {
            try
            {
                return await chat.CompleteChatAsync(prompt); // expect: warning "no cap and no backoff"
            }
            catch (ClientResultException e) when (e.Status == 429)
            {
                await Task.Delay(TimeSpan.FromSeconds(5));
            }
        }
    }

    public async Task<ChatCompletion> CapInTheFilter(string prompt)
    {
        for (var attempt = 1; ; attempt++)
        {
            try
            {
                return await chat.CompleteChatAsync(prompt); // expect: sound
            }
            catch (ClientResultException) when (attempt < MaxAttempts)
            {
                await Task.Delay(TimeSpan.FromSeconds(Math.Pow(2, attempt)));
            }
        }
    }

    public ChatCompletion? Counted(string prompt)
    {
        for (var attempt = 0; attempt < MaxAttempts; attempt++)
        {
            try
            {
                return chat.CompleteChat(prompt); // expect: info "up to 3 attempts"
            }
            catch
            {
                Thread.Sleep(1000);
            }
        }
        return null;
    }
}
