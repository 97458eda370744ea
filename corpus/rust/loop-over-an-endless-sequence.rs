use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

pub async fn ask(client: &Client<OpenAIConfig>, request: Request) -> Option<Reply> {
    for n in 1.. {
        match client.chat().create(request.clone()).await { // expect: warning
            Ok(reply) => return Some(reply),
            Err(cause) => eprintln!("{n}: {cause}"),
        }
    }
    None
}
