use std::time::Duration;

use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

pub async fn both_must_hold(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut n = 0;
    loop {
        match client.chat().create(request.clone()).await { // expect: info
            Err(cause) if matches!(cause, OpenAIError::Reqwest(_)) && n < 3 => n += 1,
            outcome => return outcome,
        }
        tokio::time::sleep(Duration::from_millis((1 << 3) as u64 * 250)).await;
    }
}

pub async fn either_is_enough(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut n = 0;
    loop {
        match client.chat().create(request.clone()).await { // expect: warning
            Err(cause) if matches!(cause, OpenAIError::Reqwest(_)) || n < 3 => n += 1,
            outcome => return outcome,
        }
    }
}
