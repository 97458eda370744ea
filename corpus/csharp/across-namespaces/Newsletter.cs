using Desk.Llm;

namespace Desk;

public class Newsletter(IWriter writer, StreamWriter file)
{
    public Task Draft(string brief) => Again.RunAsync(() => writer.WriteAsync(brief), times: 5); // expect: info "up to 5 attempts"

    public Task Save(string text) => Again.RunAsync(() => file.WriteAsync(text));
}
