use async_openai::Client;

async fn until_it_stops(client: &Client, mut request: Request) -> Result<Response> {
    loop {
        let reply = client.chat().create(request.clone()).await?; // expect: agent
        let Some(calls) = &reply.choices[0].message.tool_calls else {
            return Ok(reply);
        };
        request.messages.extend(run_tools(calls));
    }
}

async fn counted(client: &Client, mut request: Request) -> Result<Response> {
    for turn in 0..12 {
        let reply = client.chat().create(request.clone()).await?;
        let Some(calls) = &reply.choices[0].message.tool_calls else {
            return Ok(reply);
        };
        request.messages.extend(run_tools(calls));
    }
    Err(Error::GaveUp)
}
