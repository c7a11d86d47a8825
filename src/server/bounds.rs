//! What the server spends on its clients at most.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Bounds {
    /// More wait to be accepted.
    pub connections: usize,
    /// For a request's headers, from the connection's start or from its last reply.
    pub header_wait: Duration,
    /// For the whole of a request's body.
    pub upload_wait: Duration,
    /// For a client to take more of its reply.
    pub download_wait: Duration,
    /// For a lane, or for room in memory.
    pub queue_wait: Duration,
    /// The bytes of all large requests together.
    pub upload_bytes: usize,
    /// The bytes of all large replies together.
    pub download_bytes: usize,
    /// How many requests of each effort are worked on at once.
    pub lanes: usize,
    /// How many jobs take turns in the jobs' lanes.
    pub jobs: usize,
    pub job_turn: Duration,
    pub job_life: Duration,
}

impl Default for Bounds {
    fn default() -> Self {
        Self {
            // Within the 256 open files that macOS gives a process.
            connections: 200,
            header_wait: Duration::from_secs(10),
            upload_wait: Duration::from_secs(20),
            download_wait: Duration::from_secs(10),
            queue_wait: Duration::from_secs(10),
            upload_bytes: 16 << 20,
            download_bytes: 32 << 20,
            lanes: 2,
            jobs: 32,
            job_turn: Duration::from_millis(50),
            job_life: Duration::from_secs(300),
        }
    }
}
