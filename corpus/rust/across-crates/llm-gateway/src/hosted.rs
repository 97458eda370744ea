use crate::Model;

pub struct Hosted {
    http: reqwest::blocking::Client,
}

impl Model for Hosted {
    fn complete(&self, body: &str) -> anyhow::Result<String> {
        let response = self.http.post("https://api.anthropic.com/v1/messages").body(body.to_owned()).send()?;
        Ok(response.error_for_status()?.text()?)
    }
}
