use std::time::Duration;

use reqwest::{Client, StatusCode};
use serde_json::Value;

pub async fn converse(http: &Client, key: &str, payload: &Value) -> reqwest::Result<Value> {
    let res = http // expect: warning
        .post("https://api.anthropic.com/v1/messages")
        .header("x-api-key", key)
        .header("anthropic-version", "2023-06-01")
        .json(payload)
        .send()
        .await?;
    match res.status() {
        StatusCode::TOO_MANY_REQUESTS => {
            let hint = res.headers().get("retry-after");
            let secs: Option<u64> = hint.and_then(|h| h.to_str().ok()?.parse().ok());
            tokio::time::sleep(Duration::from_secs(secs.unwrap_or_default())).await;
            Box::pin(converse(http, key, payload)).await
        }
        _ => res.error_for_status()?.json().await,
    }
}
