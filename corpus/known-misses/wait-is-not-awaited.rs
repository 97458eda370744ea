use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

pub async fn ask(client: &Client<OpenAIConfig>, request: Request) -> Option<Reply> {
    for n in 0..4 {
        if let Ok(reply) = client.chat().create(request.clone()).await { // expect: info "up to 4 attempts"
            return Some(reply);
        }
        let _ = tokio::time::sleep(std::time::Duration::from_secs(1 << n));
    }
    None
}
