namespace Desk.Llm;

public interface IWriter
{
    Task<string> WriteAsync(string brief);
}
