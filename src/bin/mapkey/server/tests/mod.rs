//! Each bound, made small. The others are endless, so a bound that fails leaves its test waiting.

mod builder;
#[path = "../../../../../tests/common/tables.rs"]
mod table_client;
mod tables;

use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use tempfile::TempDir;

use crate::server::{Bounds, Retention, Site, Store, serve};

const SHORT: Duration = Duration::from_millis(200);
const ENDLESS: Duration = Duration::from_secs(100_000);

fn endless() -> Bounds {
    Bounds {
        header_wait: ENDLESS,
        upload_wait: ENDLESS,
        download_wait: ENDLESS,
        queue_wait: ENDLESS,
        job_life: ENDLESS,
        ..Bounds::default()
    }
}

struct Server {
    address: SocketAddr,
    _data: TempDir,
}

impl Server {
    fn start(bounds: Bounds) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let start = mapkey::app::builder::start("M8", 4).unwrap();
        let site = Site {
            host: "localhost".into(),
            public_url: "https://games.test/".parse().ok(),
            address: None,
            start,
            fresh_seed: || 1.into(),
        };
        let data = tempfile::tempdir().unwrap();
        let store = Store::start(Some(data.path().into()), Retention::default(), |_| ()).0;
        std::thread::spawn(move || serve(listener, site, store, bounds));
        Self { address, _data: data }
    }
}
