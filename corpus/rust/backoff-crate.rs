use async_openai::error::OpenAIError;
use async_openai::types::CreateEmbeddingRequest;
use async_openai::Client;
use backoff::future::retry;
use backoff::{ExponentialBackoff, ExponentialBackoffBuilder};

async fn embed() -> Result<(), OpenAIError> {
    Client::new().embeddings().create(CreateEmbeddingRequest::default()).await?;
    Ok(())
}

pub async fn defaults() -> Result<(), OpenAIError> {
    retry(ExponentialBackoff::default(), || async { Ok(embed().await?) }).await // expect: sound
}

pub async fn deadline_lifted() -> Result<(), OpenAIError> {
    let policy = ExponentialBackoffBuilder::new().with_max_elapsed_time(None).build();
    retry(policy, || async { Ok(embed().await?) }).await // expect: warning "with no cap ("
}
