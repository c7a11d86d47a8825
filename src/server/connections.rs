//! Accepting connections, and closing those that stall.

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio_io_timeout::TimeoutStream;

use super::bounds::Bounds;
use super::routes::{self, Site};

/// What a connection buffers, and so the most that a request's headers take.
const BUFFER_BYTES: usize = 96 << 10;

pub fn serve(listener: TcpListener, site: Site, bounds: Bounds) -> io::Result<()> {
    let router = routes::router(site, bounds);
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut listener = tokio::net::TcpListener::from_std(listener)?;
        let places = Arc::new(Semaphore::new(bounds.connections));
        while let Ok(place) = places.clone().acquire_owned().await {
            // Unlike the socket's own `accept`, axum's outlasts errors.
            let (stream, _) = Listener::accept(&mut listener).await;
            let conversation = converse(stream, router.clone(), bounds);
            tokio::spawn(async move { (conversation.await, place).0 });
        }
        Ok(())
    })
}

async fn converse(stream: TcpStream, router: Router, bounds: Bounds) -> hyper::Result<()> {
    // A reply's last packet must not wait for an acknowledgement.
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(bounds.download_wait));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(bounds.header_wait)
        .max_buf_size(BUFFER_BYTES)
        // A reply is then queued and not copied, so it holds its room until it is sent.
        .writev(true)
        .serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(router));
    connection.with_upgrades().await
}
