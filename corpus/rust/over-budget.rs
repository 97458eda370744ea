use async_openai::Client;

async fn one_too_many(client: &Client, mut request: Request) -> Result<Response> {
    for attempt in 0..21 {
        if let Ok(reply) = client.chat().create(request.clone()).await { // expect: sound expect: budget "= at least 21 requests"
            return Ok(reply);
        }
        sleep(Duration::from_secs(1 << attempt)).await;
    }
    Err(Error::GaveUp)
}

async fn just_within(client: &Client, mut request: Request) -> Result<Response> {
    for attempt in 0..20 {
        if let Ok(reply) = client.chat().create(request.clone()).await { // expect: sound
            return Ok(reply);
        }
        sleep(Duration::from_secs(1 << attempt)).await;
    }
    Err(Error::GaveUp)
}
