use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

pub async fn ask(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut left = 3u32;
    loop {
        match client.chat().create(request.clone()).await { // expect: info
            Ok(reply) => return Ok(reply),
            Err(cause) => left = left.checked_sub(1).ok_or(cause)?,
        }
    }
}
