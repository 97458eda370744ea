use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

pub async fn ask(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut n = 0;
    loop {
        match (client.chat().create(request.clone()).await, n) { // expect: info
            (Err(_), 0..=2) => n += 1,
            (outcome, _) => return outcome,
        }
    }
}
