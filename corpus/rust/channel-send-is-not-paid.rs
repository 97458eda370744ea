// A channel's send is no HTTP request, though the code around it is a model's client.
const URL: &str = "https://api.openai.com/v1/chat/completions";

fn forward_completion(tx: &std::sync::mpsc::Sender<String>, piece: &str) {
    loop {
        if tx.send(piece.to_string()).is_ok() {
            return;
        }
    }
}
