using OpenAI.Chat;
using Polly;

namespace Desk;

public class PollyPolicies(ChatClient chat)
{
    private static readonly IAsyncPolicy Forever = Policy.Handle<Exception>().RetryForeverAsync();

    public Task Endless(string prompt) =>
        Forever.ExecuteAsync(() => chat.CompleteChatAsync(prompt)); // expect: warning "no cap and no backoff"

    public Task Counted(string prompt) =>
        Policy.Handle<Exception>().RetryAsync(3).ExecuteAsync(() => chat.CompleteChatAsync(prompt)); // expect: info "up to 4 attempts"

    public Task LevelWait(string prompt)
    {
        var policy = Policy.Handle<Exception>().WaitAndRetryAsync(2, _ => TimeSpan.FromSeconds(2));
        return policy.ExecuteAsync(() => chat.CompleteChatAsync(prompt)); // expect: info "up to 3 attempts"
    }

    public Task GrowingWait(string prompt)
    {
        var policy = Policy.Handle<Exception>().WaitAndRetryAsync(2, n => TimeSpan.FromSeconds(Math.Pow(2, n)));
        return policy.ExecuteAsync(() => chat.CompleteChatAsync(prompt)); // expect: sound
    }

    public Task OnlyATimeout(string prompt) =>
        Policy.TimeoutAsync(30).ExecuteAsync(() => chat.CompleteChatAsync(prompt));

    public Task NothingPaid(string path) => Forever.ExecuteAsync(() => File.ReadAllTextAsync(path));
}
