use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

pub async fn title(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut n = 0;
    loop {
        match client.chat().create(request.clone()).await { // expect: info
            Err(cause) if n < 3 => {
                n += 1;
                let n = cause.to_string().len();
                eprintln!("an error of {n} bytes");
            }
            outcome => return outcome,
        }
    }
}

pub async fn summary(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let n = 0;
    loop {
        match client.chat().create(request.clone()).await { // expect: warning
            Err(cause) if n < 3 => {
                let n = n + 1;
                eprintln!("failure {n}: {cause}");
            }
            outcome => return outcome,
        }
    }
}
