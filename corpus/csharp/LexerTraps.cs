namespace Desk
{
    public class LexerTraps
    {
        #region Don't edit {
        private const string Endpoint = "https://api.anthropic.com/v1/messages";
        private const string Folder = @"C:\prompts\""new"" {\";
        private readonly HttpClient _http = new();
        #endregion

        public async Task<string> Send(string name, bool formal)
        {
            var greeting = $"{{ {(formal ? "Dear }" : "Hi")} {name,10:G} {'"'}";
            var body = $$"""
                { "content": "{{greeting}} while (true) { " }
                """;
            while (true)
            {
#if DEBUG
                Console.WriteLine($@"{Folder}\");
#endif
                using var response = await _http.PostAsync(Endpoint, new StringContent(body)); // expect: warning "no cap and no backoff"
                if (response.IsSuccessStatusCode) return await response.Content.ReadAsStringAsync();
            }
        }

        public async Task Report(string body)
        {
            while (true)
            {
                using var response = await _http.PostAsync("https://logs.example.com", new StringContent(body));
                if (response.IsSuccessStatusCode) return;
            }
        }
    }
}
