using Microsoft.Extensions.AI;
using Polly;
using Polly.Retry;

namespace Desk;

public class PollyPipelines(IChatClient chat)
{
    public async Task<ChatResponse> Defaults(string prompt)
    {
        var pipeline = new ResiliencePipelineBuilder().AddRetry(new RetryStrategyOptions()).Build();
        return await pipeline.ExecuteAsync(async _ => await chat.GetResponseAsync(prompt)); // expect: info "up to 4 attempts"
    }

    public async Task<ChatResponse> Growing(string prompt)
    {
        var pipeline = new ResiliencePipelineBuilder()
            .AddRetry(new RetryStrategyOptions { MaxRetryAttempts = 5, BackoffType = DelayBackoffType.Exponential })
            .Build();
        return await pipeline.ExecuteAsync(async _ => await chat.GetResponseAsync(prompt)); // expect: sound
    }

    public async Task<ChatResponse> Unlimited(string prompt)
    {
        var pipeline = new ResiliencePipelineBuilder()
            .AddRetry(new RetryStrategyOptions { MaxRetryAttempts = int.MaxValue })
            .Build();
        return await pipeline.ExecuteAsync(async _ => await chat.GetResponseAsync(prompt)); // expect: warning "no cap and no backoff"
    }
}
