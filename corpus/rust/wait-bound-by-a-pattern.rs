use async_openai::{config::OpenAIConfig, types::*, Client};

const PAUSES: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(8)];

async fn title(client: &Client<OpenAIConfig>) -> Option<CreateChatCompletionResponse> {
    for attempt in 0..3 {
        if let Ok(reply) = client.chat().create(request()).await { // expect: sound
            return Some(reply);
        }
        if let Some(pause) = PAUSES.get(attempt) {
            sleep(*pause).await;
        }
    }
    None
}

async fn summary(client: &Client<OpenAIConfig>) -> Option<CreateChatCompletionResponse> {
    for _attempt in 0..3 {
        if let Ok(reply) = client.chat().create(request()).await { // expect: info
            return Some(reply);
        }
        if let Some(pause) = PAUSES.first() {
            sleep(*pause).await;
        }
    }
    None
}
