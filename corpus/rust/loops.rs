use std::time::Duration;

use async_openai::config::OpenAIConfig;
use async_openai::error::OpenAIError;
use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::Client;
use tokio::time::sleep;

const MAX_ATTEMPTS: u32 = 4;

pub async fn endless(client: &Client<OpenAIConfig>, request: Request) -> Reply {
    loop {
        match client.chat().create(request.clone()).await { // expect: warning "no cap and no backoff"
            Ok(reply) => return reply,
            Err(error) => eprintln!("{error}"),
        }
    }
}

pub async fn growing_only(client: &Client<OpenAIConfig>, request: Request) -> Reply {
    let mut delay = Duration::from_millis(200);
    loop {
        if let Ok(reply) = client.chat().create(request.clone()).await { // expect: warning "with no cap ("
            break reply;
        }
        sleep(delay).await;
        delay *= 2;
    }
}

pub async fn counted(client: &Client<OpenAIConfig>, request: Request) -> Option<Reply> {
    for _ in 0..MAX_ATTEMPTS {
        let Ok(reply) = client.chat().create(request.clone()).await else { // expect: info "up to 4 attempts"
            continue;
        };
        return Some(reply);
    }
    None
}

pub async fn cap_in_a_guard(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut attempt = 0;
    loop {
        match client.chat().create(request.clone()).await { // expect: sound
            Ok(reply) => return Ok(reply),
            Err(_) if attempt < MAX_ATTEMPTS => {
                attempt += 1;
                sleep(Duration::from_secs(2u64.pow(attempt))).await;
            }
            Err(error) => return Err(error),
        }
    }
}
