use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

struct Purse {
    coins: u32,
    receipts: u32,
}

impl Purse {
    fn new(coins: u32) -> Self {
        Self { coins, receipts: 0 }
    }

    fn pay(&mut self) {
        self.coins -= 1;
    }

    fn stamp(&mut self) {
        self.receipts += 1;
    }

    fn is_spent(&self) -> bool {
        self.coins == 0
    }
}

pub async fn title(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut purse = Purse::new(4);
    loop {
        match client.chat().create(request.clone()).await { // expect: info
            Ok(reply) => return Ok(reply),
            Err(cause) if purse.is_spent() => return Err(cause),
            Err(_) => purse.pay(),
        }
    }
}

pub async fn steps_another_field(client: &Client<OpenAIConfig>, request: Request) -> Result<Reply, OpenAIError> {
    let mut purse = Purse::new(4);
    loop {
        match client.chat().create(request.clone()).await { // expect: warning
            Ok(reply) => return Ok(reply),
            Err(cause) if purse.is_spent() => return Err(cause),
            Err(_) => purse.stamp(),
        }
    }
}
