use async_openai::types::{CreateChatCompletionRequest as Request, CreateChatCompletionResponse as Reply};
use async_openai::{config::OpenAIConfig, error::OpenAIError, Client};

pub struct Desk {
    client: Client<OpenAIConfig>,
}

impl Desk {
    pub async fn title(&self, request: Request) -> Reply {
        match self.client.chat().create(request.clone()).await { // expect: warning
            Ok(reply) => reply,
            Err(cause) => self.title_failed(request, cause).await,
        }
    }

    async fn title_failed(&self, request: Request, cause: OpenAIError) -> Reply {
        eprintln!("{cause}");
        Box::pin(self.title(request)).await
    }

    pub async fn summary(&self, request: Request, depth: u32) -> Option<Reply> {
        match self.client.chat().create(request.clone()).await { // expect: info
            Ok(reply) => Some(reply),
            Err(_) => self.summary_failed(request, depth).await,
        }
    }

    async fn summary_failed(&self, request: Request, depth: u32) -> Option<Reply> {
        if depth >= 2 {
            return None;
        }
        Box::pin(self.summary(request, depth + 1)).await
    }
}
