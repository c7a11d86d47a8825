//! Accepting connections, and closing those that stall.

use std::io::{self, Write};
use std::net::{IpAddr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio_io_timeout::TimeoutStream;

use super::bounds::Bounds;
use super::clients::Clients;
use super::refusal::Refused;
use super::routes;
use super::site::Site;
use super::tables::{Registry, Store};

/// What a connection buffers, and so the most that a request's headers take.
const BUFFER_BYTES: usize = 96 << 10;

pub fn serve(listener: TcpListener, site: Site, store: Store, bounds: Bounds) -> io::Result<()> {
    let (registry, clients) =
        (Registry::new(store, bounds), Clients::new(site.public_url.is_some(), bounds));
    let router = routes::router(site, registry.clone(), bounds);
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_multi_thread().enable_all().build()?.block_on(async {
        let mut listener = tokio::net::TcpListener::from_std(listener)?;
        tokio::spawn(registry.keep());
        tokio::spawn(clients.clone().keep());
        let places = Arc::new(Semaphore::new(bounds.connections));
        while let Ok(place) = places.clone().acquire_owned().await {
            // Unlike the socket's own `accept`, axum's outlasts errors.
            let (stream, peer) = Listener::accept(&mut listener).await;
            let Some(share) = clients.connect(peer.ip()) else {
                let _ = turn_away(stream);
                continue;
            };
            let conversation = converse(stream, peer.ip(), clients.clone(), router.clone(), bounds);
            tokio::spawn(async move { (conversation.await, place, share).0 });
        }
        Ok(())
    })
}

/// Says why without waiting for the request, which would hold a place that the peer may not have.
fn turn_away(stream: TcpStream) -> io::Result<()> {
    let Refused(status, refusal) = Refused::too_many("connections");
    let body = serde_json::to_string(&refusal)?;
    let reply = format!(
        "HTTP/1.1 {status}\r\nconnection: close\r\ncontent-type: application/json\r\n\
         content-length: {}\r\n\r\n{body}",
        body.len()
    );
    stream.into_std()?.write_all(reply.as_bytes())
}

async fn converse(
    stream: TcpStream,
    peer: IpAddr,
    clients: Arc<Clients>,
    router: Router,
    bounds: Bounds,
) -> hyper::Result<()> {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        let client = clients.identify(peer, request.headers());
        request.extensions_mut().insert(client);
        router.call(request)
    });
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
        .serve_connection(TokioIo::new(Box::pin(stream)), service);
    connection.with_upgrades().await
}

#[cfg(test)]
mod tests {
    #[tokio::test]
    async fn a_connection_past_an_addresses_share_is_told_why() {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let client = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        super::turn_away(listener.accept().await.unwrap().0).unwrap();
        let reply = std::io::read_to_string(client).unwrap();
        assert!(reply.starts_with("HTTP/1.1 429") && reply.contains("too many connections"));
    }
}
