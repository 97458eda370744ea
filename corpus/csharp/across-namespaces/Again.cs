namespace Desk;

public static class Again
{
    public static async Task RunAsync(Func<Task> work, int times = 3)
    {
        for (var n = 0; n < times; n++)
        {
            try
            {
                await work();
                return;
            }
            catch (Exception e)
            {
                Console.Error.WriteLine(e);
            }
        }
    }
}
