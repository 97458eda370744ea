use async_openai::{config::OpenAIConfig, types::*, Client};

fn spend(left: usize) -> Result<usize> {
    let left = left.saturating_sub(1);
    if left == 0 {
        return Err(anyhow!("gave up"));
    }
    Ok(left)
}

pub async fn ask(client: &Client<OpenAIConfig>, request: CreateChatCompletionRequest, budget: usize) -> Result<Plan> {
    let mut left = budget;
    loop {
        let reply = client.chat().create(request.clone()).await?; // expect: info
        match parse_plan(&reply) {
            Ok(plan) => return Ok(plan),
            Err(_) => {
                left = spend(left)?;
            }
        }
    }
}
