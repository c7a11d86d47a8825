//! A page's WebSocket. It names its seat and its last line, and is then sent the table at each change.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use serde::Deserialize;
use tokio::time::{Instant, interval_at, timeout};

use super::live::Live;
use super::refusal::Denied;
use super::registry::Registry;
use super::secrets::key_of;
use super::time::now;
use crate::server::clients::Client;

pub const LARGEST_MESSAGE: usize = 512;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Greeting {
    token: Option<String>,
    #[serde(default)]
    since: usize,
}

pub struct Listener {
    pub registry: Arc<Registry>,
    pub live: Arc<Live>,
    pub client: Client,
    /// For the greeting, and between pings.
    pub patience: Duration,
}

impl Listener {
    pub async fn serve(self, mut socket: WebSocket) {
        if let Err(denied) = self.converse(&mut socket).await {
            let _ = socket
                .send(Message::text(serde_json::to_string(&denied).unwrap_or_default()))
                .await;
        }
        let _ = socket.send(Message::Close(None)).await;
    }

    async fn converse(&self, socket: &mut WebSocket) -> Result<(), Denied> {
        let Ok(Some(Ok(Message::Text(text)))) = timeout(self.patience, socket.recv()).await else {
            return Err(Denied::unreadable("the first message must be a short JSON object"));
        };
        let Greeting { token, since } = serde_json::from_str(&text).map_err(Denied::unreadable)?;
        let key = self.arrive(token.as_deref().map(key_of)).await?;
        let ended = self.relay(socket, key.as_deref(), since).await;
        let mut state = self.live.state.lock().await;
        state.room.close_page(key.as_deref(), now());
        state.last_asked = now();
        self.live.notify();
        ended
    }

    /// A key that has no seat makes a spectator, and the table says so.
    async fn arrive(&self, key: Option<String>) -> Result<Option<String>, Denied> {
        let mut state = self.live.state.lock().await;
        let seat = key.as_deref().and_then(|key| state.room.seat_of(key));
        let entries = state.room.open_page(seat)?;
        // With a full disk the bot plays on, and the player can still watch.
        let _ = self.live.commit(&mut state, self.registry.store(), entries).await;
        self.live.notify();
        Ok(key.filter(|_| seat.is_some()))
    }

    async fn relay(
        &self,
        socket: &mut WebSocket,
        key: Option<&str>,
        mut since: usize,
    ) -> Result<(), Denied> {
        let mut changes = self.live.changes.subscribe();
        let mut pings = interval_at(Instant::now() + self.patience, self.patience);
        let (mut is_behind, mut unanswered) = (true, 0);
        loop {
            let message = if is_behind {
                let state = self.live.state.lock().await;
                if state.is_gone(now()) {
                    return Err(Denied::no_table());
                }
                changes.mark_unchanged();
                let seat = key.and_then(|key| state.room.seat_of(key));
                let report = self.live.report(&state, seat, since);
                drop(state);
                (since, is_behind) = report.view.next_line();
                Message::text(serde_json::to_string(&report).map_err(Denied::failed)?)
            } else {
                tokio::select! {
                    _ = changes.changed() => {
                        is_behind = true;
                        continue;
                    }
                    heard = socket.recv() => {
                        let Some(Ok(heard)) = heard else { return Ok(()) };
                        if !self.client.may_ask(self.live.id.as_str(), key) {
                            return Err(Denied::too_fast("messages"));
                        }
                        // A browser hides pings from its page, which asks for the table instead.
                        (is_behind, unanswered) = (matches!(heard, Message::Text(_)), 0);
                        continue;
                    }
                    _ = pings.tick() => {
                        unanswered += 1;
                        Message::Ping(Default::default())
                    }
                }
            };
            if unanswered > 2 || socket.send(message).await.is_err() {
                return Ok(());
            }
        }
    }
}
