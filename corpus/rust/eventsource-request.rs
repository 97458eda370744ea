use reqwest_eventsource::EventSource;

pub async fn first_event(body: &Value) -> Option<Event> {
    for _ in 0..3 {
        let request = reqwest::Client::new().post("https://api.openai.com/v1/chat/completions").json(body);
        let mut events = EventSource::new(request).unwrap(); // expect: info
        match events.next().await {
            Some(Ok(event)) => return Some(event),
            _ => continue,
        }
    }
    None
}
