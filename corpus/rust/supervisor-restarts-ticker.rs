// Restarting a crashed background task does not send a failed request again.
use async_openai::{config::OpenAIConfig, types::*, Client};

fn keep_alive<F, Fut>(start: F) where F: Fn() -> Fut + Send + 'static {
    tokio::spawn(async move {
        loop {
            match AssertUnwindSafe(start()).catch_unwind().await {
                Ok(()) => break,
                Err(_) => tokio::time::sleep(Duration::from_secs(1)).await,
            }
        }
    });
}

async fn write_digest(client: &Client<OpenAIConfig>) {
    if let Err(e) = client.chat().create(digest_request()).await {
        eprintln!("{e}");
    }
}

pub fn start_digests(client: Client<OpenAIConfig>) {
    keep_alive(move || async move {
        let mut hourly = tokio::time::interval(Duration::from_secs(3600));
        loop {
            hourly.tick().await;
            write_digest(&client).await;
        }
    });
}
