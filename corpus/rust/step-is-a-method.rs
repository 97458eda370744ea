use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

pub async fn ask(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut left = 3u32;
    loop {
        match client.chat().create(request.clone()).await { // expect: info
            Err(_) if left > 0 => left = left.saturating_sub(1),
            outcome => return outcome,
        }
    }
}

pub async fn ask_and_drop_the_step(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let left = 3u32;
    loop {
        match client.chat().create(request.clone()).await { // expect: warning
            Err(_) if left > 0 => eprintln!("{} left", left.saturating_sub(1)),
            outcome => return outcome,
        }
    }
}
