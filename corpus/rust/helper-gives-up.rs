use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

fn review(cause: OpenAIError, n: &mut u32) -> Result<(), OpenAIError> {
    *n += 1;
    if *n >= 4 {
        return Err(cause);
    }
    Ok(())
}

fn mention(cause: OpenAIError, n: &mut u32) -> Result<(), OpenAIError> {
    *n += 1;
    if *n >= 4 {
        eprintln!("still failing: {cause}");
    }
    Ok(())
}

pub async fn title(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut n = 0;
    loop {
        match client.chat().create(request.clone()).await { // expect: info
            Ok(reply) => return Ok(reply),
            Err(cause) => review(cause, &mut n)?,
        }
    }
}

pub async fn summary(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut n = 0;
    loop {
        match client.chat().create(request.clone()).await { // expect: warning
            Ok(reply) => return Ok(reply),
            Err(cause) => mention(cause, &mut n)?,
        }
    }
}
