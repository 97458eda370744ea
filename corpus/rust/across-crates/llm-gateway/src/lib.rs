mod hosted;

pub use hosted::Hosted;

pub trait Model {
    fn complete(&self, body: &str) -> anyhow::Result<String>;
}
