//! What the server spends on its clients at most.

use std::time::Duration;

/// One more for each time that `every` passes, saved up to `burst`.
#[derive(Clone, Copy)]
pub struct Rate {
    pub every: Duration,
    pub burst: u32,
}

#[derive(Clone, Copy)]
pub struct Bounds {
    /// Of HTTP. More wait to be accepted.
    pub connections: usize,
    pub sockets: usize,
    /// Of both kinds together.
    pub connections_of_an_address: usize,
    /// In memory at once.
    pub tables: usize,
    /// Past this there are no new tables, and those that there are go on.
    pub stored_bytes: u64,
    pub calls_of_an_address: Rate,
    /// The builder's slow requests, and its jobs.
    pub work_of_an_address: Rate,
    /// At once.
    pub jobs_of_an_address: usize,
    /// New tables, and changes of their settings.
    pub boards_of_an_address: Rate,
    pub calls_of_a_seat: Rate,
    pub chat_of_a_seat: Rate,
    /// Between a WebSocket's pings. One that misses two is closed.
    pub ping_wait: Duration,
    /// For a request's headers, from the connection's start or from its last reply.
    pub header_wait: Duration,
    /// For the whole of a request's body.
    pub upload_wait: Duration,
    /// For a client to take more of its reply.
    pub download_wait: Duration,
    /// For a lane, or for room in memory.
    pub queue_wait: Duration,
    /// The bytes of all large requests together, and again of all middling ones.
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
            connections: 8_000,
            sockets: 32_000,
            connections_of_an_address: 500,
            tables: 20_000,
            stored_bytes: 2 << 30,
            calls_of_an_address: Rate { every: Duration::from_millis(2), burst: 2_000 },
            work_of_an_address: Rate { every: Duration::from_millis(200), burst: 200 },
            jobs_of_an_address: 4,
            boards_of_an_address: Rate { every: Duration::from_secs(20), burst: 100 },
            calls_of_a_seat: Rate { every: Duration::from_millis(5), burst: 1_000 },
            chat_of_a_seat: Rate { every: Duration::from_secs(1), burst: 10 },
            ping_wait: Duration::from_secs(15),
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

impl Bounds {
    /// The usual bounds, or fewer connections if the process may not open that many files.
    pub fn of_this_machine() -> Self {
        const OTHER_FILES: usize = 50;
        let usual = Self::default();
        let wanted = usual.connections + usual.sockets + OTHER_FILES;
        let files =
            rlimit::increase_nofile_limit(wanted as u64).map_or(wanted, |most| most as usize);
        let files = files.saturating_sub(OTHER_FILES).max(8);
        let connections = usual.connections.min(files / 5);
        Self { connections, sockets: usual.sockets.min(files - connections), ..usual }
    }
}
