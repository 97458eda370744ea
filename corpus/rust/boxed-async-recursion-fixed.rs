use std::time::Duration;

use reqwest::{Client, StatusCode};
use serde_json::Value;

const MAX_DEPTH: u32 = 4;

pub async fn converse(http: &Client, key: &str, payload: &Value, depth: u32) -> reqwest::Result<Value> {
    let res = http // expect: sound
        .post("https://api.anthropic.com/v1/messages")
        .header("x-api-key", key)
        .header("anthropic-version", "2023-06-01")
        .json(payload)
        .send()
        .await?;
    match res.status() {
        StatusCode::TOO_MANY_REQUESTS if depth < MAX_DEPTH => {
            tokio::time::sleep(Duration::from_secs(2u64.pow(depth))).await;
            Box::pin(converse(http, key, payload, depth + 1)).await
        }
        _ => res.error_for_status()?.json().await,
    }
}
