using Microsoft.SemanticKernel;

namespace Desk;

public class Recursion
{
    private readonly Kernel _kernel;

    public Recursion(Kernel kernel) => _kernel = kernel;

    public async Task<FunctionResult> Bottomless(string prompt)
    {
        try
        {
            return await _kernel.InvokePromptAsync(prompt); // expect: warning "no cap and no backoff"
        }
        catch (HttpOperationException)
        {
            return await Bottomless(prompt);
        }
    }

    public async Task<FunctionResult> Bounded(string prompt, int left = 3)
    {
        try
        {
            return await _kernel.InvokePromptAsync(prompt); // expect: info
        }
        catch (HttpOperationException) when (left > 0)
        {
            return await Bounded(prompt, left: left - 1);
        }
    }

    public async Task<string> Overload(string prompt)
    {
        try
        {
            return (await _kernel.InvokePromptAsync(prompt)).ToString();
        }
        catch (HttpOperationException e)
        {
            return Overload(prompt, e);
        }
    }

    private static string Overload(string prompt, Exception cause) => $"{prompt}: {cause.Message}";
}
