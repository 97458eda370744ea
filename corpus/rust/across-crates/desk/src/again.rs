pub fn up_to<T, E>(times: usize, work: impl Fn() -> Result<T, E>) -> Option<T> {
    for _ in 0..times {
        if let Ok(value) = work() {
            return Some(value);
        }
    }
    None
}
