//! Work for the processor, a few pieces at a time and off the threads that answer requests.

use std::sync::Arc;

use tokio::sync::Semaphore;

pub struct Lanes(Arc<Semaphore>);

impl Lanes {
    pub fn new(count: usize) -> Self {
        Self(Arc::new(Semaphore::new(count)))
    }

    /// In the order of asking. `None` if the work failed.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let lane = self.0.clone().acquire_owned().await.ok()?;
        tokio::task::spawn_blocking(move || (work(), lane).0).await.ok()
    }
}
