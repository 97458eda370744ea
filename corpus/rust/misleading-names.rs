use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

fn ask_user(request: &Request) -> Request {
    request.clone()
}

fn should_retry(_attempts: u32) -> bool {
    true
}

fn exponential_backoff(attempt: u32) {
    eprintln!("attempt {attempt}");
}

pub async fn ollama_fallback(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut attempts = 0;
    loop {
        match client.chat().create(ask_user(&request)).await { // expect: warning
            Err(_) if should_retry(attempts) => attempts += 1,
            outcome => return outcome,
        }
    }
}

pub async fn retry_forever(client: &Client<OpenAIConfig>, request: Request) -> Option<Reply> {
    for page in 0..3 {
        match client.chat().create(request.clone()).await { // expect: info "up to 3 attempts"
            Ok(reply) => return Some(reply),
            Err(_) => exponential_backoff(page),
        }
    }
    None
}
