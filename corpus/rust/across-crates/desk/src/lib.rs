mod again;

use llm_gateway::{Hosted, Model};

pub fn through_a_trait(model: &dyn Model, body: &str) -> String {
    loop {
        match model.complete(body) { // expect: warning "no cap and no backoff"
            Ok(text) => return text,
            Err(error) => eprintln!("{error}"),
        }
    }
}

pub fn through_a_helper(model: &Hosted, body: &str) -> Option<String> {
    again::up_to(3, || model.complete(body)) // expect: info "up to 3 attempts"
}

pub fn nothing_paid() -> Option<String> {
    again::up_to(3, || std::fs::read_to_string("prompt.txt"))
}
