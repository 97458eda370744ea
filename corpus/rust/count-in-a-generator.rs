use std::time::Duration;

use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

struct Doubling {
    given: u32,
}

impl Iterator for Doubling {
    type Item = Duration;

    fn next(&mut self) -> Option<Duration> {
        if self.given >= 5 {
            return None;
        }
        self.given += 1;
        Some(Duration::from_secs(1 << self.given))
    }
}

struct Level {
    span: Duration,
}

impl Iterator for Level {
    type Item = Duration;

    fn next(&mut self) -> Option<Duration> {
        Some(self.span)
    }
}

pub async fn title(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut spans = Doubling { given: 0 };
    loop {
        let cause = match client.chat().create(request.clone()).await { // expect: sound
            Ok(reply) => return Ok(reply),
            Err(cause) => cause,
        };
        let Some(span) = spans.next() else { return Err(cause) };
        tokio::time::sleep(span).await;
    }
}

pub async fn summary(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut spans = Level { span: Duration::from_secs(2) };
    loop {
        let cause = match client.chat().create(request.clone()).await { // expect: warning
            Ok(reply) => return Ok(reply),
            Err(cause) => cause,
        };
        let Some(span) = spans.next() else { return Err(cause) };
        tokio::time::sleep(span).await;
    }
}
