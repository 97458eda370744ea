use std::time::{Duration, Instant};

use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

pub async fn started_once(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let began = Instant::now();
    loop {
        match client.chat().create(request.clone()).await { // expect: info
            Err(_) if began.elapsed() < Duration::from_secs(60) => continue,
            outcome => return outcome,
        }
    }
}

pub async fn started_again(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    loop {
        let began = Instant::now();
        match client.chat().create(request.clone()).await { // expect: warning
            Err(_) if began.elapsed() < Duration::from_secs(60) => continue,
            outcome => return outcome,
        }
    }
}

async fn insist(client: &Client<OpenAIConfig>, request: Request) -> Reply {
    loop {
        if let Ok(reply) = client.chat().create(request.clone()).await { // expect: info
            return reply;
        }
    }
}

pub async fn ended_by_the_caller(client: &Client<OpenAIConfig>, request: Request) -> Option<Reply> {
    tokio::time::timeout(Duration::from_secs(60), insist(client, request)).await.ok()
}
