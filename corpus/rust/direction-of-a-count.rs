use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

pub async fn towards(client: &Client<OpenAIConfig>, request: Request) -> Option<Reply> {
    let mut left = 3;
    while left > 0 {
        match client.chat().create(request.clone()).await { // expect: info "up to 3 attempts"
            Ok(reply) => return Some(reply),
            Err(_) => left -= 1,
        }
    }
    None
}

pub async fn away(client: &Client<OpenAIConfig>, request: Request) -> Option<Reply> {
    let mut left = 3;
    while left > 0 {
        match client.chat().create(request.clone()).await { // expect: warning
            Ok(reply) => return Some(reply),
            Err(_) => left += 1,
        }
    }
    None
}

pub async fn limit_keeps_pace(client: &Client<OpenAIConfig>, request: Request) -> Option<Reply> {
    let mut made = 0;
    let mut most = 3;
    while made < most {
        made += 1;
        match client.chat().create(request.clone()).await { // expect: warning
            Ok(reply) => return Some(reply),
            Err(OpenAIError::Reqwest(_)) => most += 1,
            Err(cause) => eprintln!("{cause}"),
        }
    }
    None
}
