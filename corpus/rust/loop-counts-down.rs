use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

pub async fn ask(client: &Client<OpenAIConfig>, request: Request) -> Option<Reply> {
    for left in (0..3).rev() {
        match client.chat().create(request.clone()).await { // expect: info
            Ok(reply) => return Some(reply),
            Err(cause) => eprintln!("{left} left: {cause}"),
        }
    }
    None
}
