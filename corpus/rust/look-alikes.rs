use async_openai::config::OpenAIConfig;
use async_openai::error::OpenAIError;
use async_openai::types::CreateChatCompletionRequest as Request;
use async_openai::Client;
use futures::StreamExt;
use tokio::sync::mpsc::Receiver;

pub async fn question_mark_leaves(client: &Client<OpenAIConfig>, request: Request) -> Result<(), OpenAIError> {
    for _ in 0..3 {
        let draft = client.chat().create(request.clone()).await?;
        println!("{draft:?}");
    }
    Ok(())
}

pub async fn batch(client: &Client<OpenAIConfig>, requests: Vec<Request>) {
    for request in requests {
        match client.chat().create(request).await {
            Ok(reply) => println!("{reply:?}"),
            Err(_) => continue,
        }
    }
}

pub async fn worker(client: &Client<OpenAIConfig>, mut jobs: Receiver<Request>) {
    while let Some(request) = jobs.recv().await {
        if let Err(error) = client.chat().create(request).await {
            eprintln!("{error}");
        }
    }
}

pub async fn stream(client: &Client<OpenAIConfig>, request: Request) -> Result<(), OpenAIError> {
    let mut chunks = client.chat().create_stream(request).await?;
    while let Some(chunk) = chunks.next().await {
        match chunk {
            Ok(chunk) => print!("{chunk:?}"),
            Err(_) => continue,
        }
    }
    Ok(())
}

pub async fn list_models(client: &Client<OpenAIConfig>) {
    loop {
        if client.models().list().await.is_ok() {
            return;
        }
    }
}
