use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

pub async fn ask(client: &Client<OpenAIConfig>, request: Request) {
    while let Err(cause) = client.chat().create(request.clone()).await { // expect: warning
        eprintln!("{cause}");
    }
}
