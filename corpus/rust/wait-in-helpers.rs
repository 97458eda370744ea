use std::time::Duration;

use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

async fn idle(millis: u64) {
    tokio::time::sleep(Duration::from_millis(millis)).await
}

async fn settle(level: u32) {
    idle((250 * 2u64.pow(level)).min(30_000)).await
}

async fn recover(cause: OpenAIError, level: u32) {
    eprintln!("{cause}");
    settle(level).await;
}

pub async fn title(client: &Client<OpenAIConfig>, request: Request) -> Option<Reply> {
    for n in 0..5 {
        match client.chat().create(request.clone()).await { // expect: sound
            Ok(reply) => return Some(reply),
            Err(cause) => recover(cause, n).await,
        }
    }
    None
}

pub async fn summary(client: &Client<OpenAIConfig>, request: Request) -> Option<Reply> {
    for _ in 0..5 {
        match client.chat().create(request.clone()).await { // expect: info "up to 5 attempts"
            Ok(reply) => return Some(reply),
            Err(cause) => recover(cause, 2).await,
        }
    }
    None
}
