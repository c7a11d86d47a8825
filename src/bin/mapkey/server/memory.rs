//! Room for the bodies of requests and replies, which slow clients would otherwise pile up.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use axum::http::StatusCode;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use tokio_stream::StreamExt;

use super::bounds::Bounds;
use super::refusal::{Refused, when_free};

/// A request up to this size needs no room, so that nothing holds up a move.
pub const TINY_BYTES: usize = 8 << 10;
/// One up to this size has room apart, so that large ones never hold up typing. A reply needs none.
const SMALL_BYTES: usize = 128 << 10;

/// Bytes that give their room back when they are dropped.
pub struct Held {
    bytes: Vec<u8>,
    _room: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

pub struct Memory {
    small_uploads: Arc<Semaphore>,
    uploads: Arc<Semaphore>,
    downloads: Arc<Semaphore>,
    bounds: Bounds,
}

/// A body that is larger than all the room takes all of it.
fn room_for(bytes: usize, free: usize, all: usize) -> u32 {
    if bytes <= free { 0 } else { bytes.min(all) as u32 }
}

impl Memory {
    pub fn new(bounds: Bounds) -> Self {
        let [small_uploads, uploads, downloads] =
            [bounds.upload_bytes, bounds.upload_bytes, bounds.download_bytes]
                .map(|bytes| Arc::new(Semaphore::new(bytes)));
        Self { small_uploads, uploads, downloads, bounds }
    }

    /// Reads a body once there is room for it, but only as far as shows that it is over `limit`.
    pub async fn receive(&self, body: Body, limit: usize) -> Result<Held, Refused> {
        let declared = body.size_hint().upper().unwrap_or(u64::MAX);
        let most = declared.min(limit as u64 + 1) as usize;
        let room = room_for(most, TINY_BYTES, self.bounds.upload_bytes);
        let uploads = if most <= SMALL_BYTES { &self.small_uploads } else { &self.uploads };
        let room = when_free(uploads, room, self.bounds.queue_wait).await?;
        let bytes =
            timeout(self.bounds.upload_wait, read(body, most, limit)).await.map_err(|_| {
                Refused::bad(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive")
            })??;
        Ok(Held { bytes, _room: room })
    }

    /// A reply is in memory already, so it can't wait for room.
    pub fn hold(&self, bytes: Vec<u8>) -> Result<Bytes, Refused> {
        let room = room_for(bytes.len(), SMALL_BYTES, self.bounds.download_bytes);
        let room = self.downloads.clone().try_acquire_many_owned(room);
        Ok(Bytes::from_owner(Held { bytes, _room: room.map_err(|_| Refused::busy())? }))
    }
}

async fn read(body: Body, most: usize, limit: usize) -> Result<Vec<u8>, Refused> {
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::with_capacity(most));
    while bytes.len() <= limit
        && let Some(chunk) = chunks.next().await
    {
        let chunk = chunk.map_err(|error| Refused::bad(StatusCode::BAD_REQUEST, error))?;
        bytes.extend_from_slice(&chunk[..chunk.len().min(most - bytes.len())]);
    }
    Ok(bytes)
}
