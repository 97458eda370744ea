use async_openai::{config::OpenAIConfig, types::*, Client};

async fn title(client: &Client<OpenAIConfig>) -> CreateChatCompletionResponse {
    let mut failures = 0;
    loop {
        match client.chat().create(request()).await { // expect: info "up to 3 attempts"
            Ok(reply) => return reply,
            Err(_) => {
                failures += 1;
                if failures >= 3 {
                    std::process::exit(1);
                }
            }
        }
    }
}

async fn summary(client: &Client<OpenAIConfig>) -> anyhow::Result<CreateChatCompletionResponse> {
    let mut failures = 0;
    loop {
        match client.chat().create(request()).await { // expect: info "up to 5 attempts"
            Ok(reply) => return Ok(reply),
            Err(e) => {
                failures += 1;
                anyhow::ensure!(failures < 5, "giving up: {e}");
            }
        }
    }
}
