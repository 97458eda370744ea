use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

pub async fn ask(client: &Client<OpenAIConfig>, request: Request, most: Option<u32>) -> Result<Reply, OpenAIError> {
    let mut n = 0;
    loop {
        match client.chat().create(request.clone()).await { // expect: info
            Ok(reply) => return Ok(reply),
            Err(cause) if most.is_some_and(|most| n >= most) => return Err(cause),
            Err(_) => n += 1,
        }
    }
}
