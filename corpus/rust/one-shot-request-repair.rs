// The guard tests for what the branch removes, so the branch runs once.
pub async fn ask(http: &reqwest::Client, mut body: Value) -> Result<String> {
    loop {
        let reply = http.post("https://api.openai.com/v1/chat/completions").json(&body).send().await?; // expect: info
        if reply.status().is_success() {
            return Ok(reply.text().await?);
        }
        let problem = reply.text().await?;
        if body.get("seed").is_some() && problem.contains("seed") {
            body.as_object_mut().unwrap().remove("seed");
            continue;
        }
        return Err(anyhow!(problem));
    }
}
