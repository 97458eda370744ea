use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

pub async fn ask(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut spans = [1, 4, 16].into_iter();
    loop {
        match client.chat().create(request.clone()).await { // expect: sound
            Ok(reply) => return Ok(reply),
            Err(cause) => match spans.next() {
                Some(span) => tokio::time::sleep(std::time::Duration::from_secs(span)).await,
                None => return Err(cause),
            },
        }
    }
}
