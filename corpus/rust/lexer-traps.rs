use reqwest::blocking::{Client, Response};

const ENDPOINT: &str = "https://api.openai.com/v1/responses";
const ADVICE: &str = r##"Never write "#loop { http.post(ENDPOINT).send(); \"##;

/* An older version: /* nested */
fn old(http: &Client) { loop { if http.post(ENDPOINT).send().is_ok() { break } } }
*/

macro_rules! quoted {
    ($($part:expr),*) => { [$(format!("{}{}", '"', $part)),*].concat() };
}

pub fn send<'a, 'b: 'a>(http: &'a Client, text: &'b str) -> Response {
    let body = quoted![text.trim_matches(['\'', '{']), ADVICE, b'}'];
    'again: loop {
        match http.post(ENDPOINT).body(body.clone()).send() { // expect: warning "no cap and no backoff"
            Ok(response) => break 'again response,
            Err(_) => continue 'again,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_in_the_end() {
        loop {
            if Client::new().post(ENDPOINT).send().is_ok() {
                break;
            }
        }
    }
}
