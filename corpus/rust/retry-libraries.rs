use async_openai::error::OpenAIError;
use async_openai::types::CreateEmbeddingRequest;
use async_openai::Client;
use backon::{ConstantBuilder, ExponentialBuilder, Retryable};
use tokio_retry::strategy::{ExponentialBackoff, FixedInterval};
use tokio_retry::Retry;

async fn embed() -> Result<(), OpenAIError> {
    let client = Client::new();
    client.embeddings().create(CreateEmbeddingRequest::default()).await?;
    Ok(())
}

pub async fn backon_growing() -> Result<(), OpenAIError> {
    embed.retry(ExponentialBuilder::default()).await // expect: sound
}

pub async fn backon_level() -> Result<(), OpenAIError> {
    (|| embed()).retry(ConstantBuilder::default().with_max_times(2)).await // expect: info "up to 3 attempts"
}

pub async fn endless_strategy() -> Result<(), OpenAIError> {
    Retry::spawn(FixedInterval::from_millis(500), || embed()).await // expect: warning "no cap and no backoff"
}

pub async fn strategy_with_take() -> Result<(), OpenAIError> {
    let strategy = ExponentialBackoff::from_millis(10).take(3);
    Retry::spawn(strategy, embed).await // expect: sound
}

pub async fn nothing_paid() -> std::io::Result<Vec<u8>> {
    Retry::spawn(FixedInterval::from_millis(500), || tokio::fs::read("prompt.txt")).await
}
