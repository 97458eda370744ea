use async_openai::{config::OpenAIConfig, types::*, Client};

async fn title(client: &Client<OpenAIConfig>) -> Option<CreateChatCompletionResponse> {
    let mut failures = 0;
    loop {
        match client.chat().create(request()).await { // expect: info "up to 3 attempts"
            Ok(reply) => return Some(reply),
            Err(_) if failures == 2 => return None,
            Err(_) => failures += 1,
        }
    }
}

async fn summary(client: &Client<OpenAIConfig>) -> Option<CreateChatCompletionResponse> {
    let mut failures = 0;
    loop {
        match client.chat().create(request()).await { // expect: warning
            Ok(reply) => return Some(reply),
            Err(e) if is_busy(&e) => continue,
            Err(_) if failures == 2 => return None,
            Err(_) => failures += 1,
        }
    }
}
