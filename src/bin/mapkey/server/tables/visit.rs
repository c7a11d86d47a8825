//! Who a request is from, and which table it is for.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequestParts, Path};
use axum::http::header;
use axum::http::request::Parts;
use mapkey::app::room::Room;
use mapkey::game::Seat;

use super::live::Live;
use super::refusal::Denied;
use super::registry::Registry;
use super::secrets::{TableId, key_of};
use super::time::now;
use crate::server::clients::Client;

/// Somebody at a table, who is within their limits.
pub struct Visit {
    pub live: Arc<Live>,
    pub client: Client,
    /// It had a seat when the request came.
    key: Option<String>,
}

impl<S: AsRef<Arc<Registry>> + Send + Sync> FromRequestParts<Arc<S>> for Visit {
    type Rejection = Denied;

    async fn from_request_parts(parts: &mut Parts, context: &Arc<S>) -> Result<Self, Denied> {
        let client = parts.extensions.get::<Client>().cloned();
        let client = client.ok_or_else(|| Denied::failed("the client is unknown"))?;
        if !client.may_call() {
            return Err(Denied::too_fast("requests"));
        }
        let path: Result<Path<String>, PathRejection> =
            Path::from_request_parts(parts, context).await;
        let id = path.ok().and_then(|id| TableId::parse(&id)).ok_or_else(Denied::no_table)?;
        let key = parts.headers.get(header::AUTHORIZATION).map(|given| {
            let (scheme, token) = given.to_str().ok()?.trim().split_once(' ')?;
            scheme.eq_ignore_ascii_case("bearer").then(|| key_of(token.trim()))
        });
        let live = S::as_ref(context).table(id).await?;
        let (mut state, now) = (live.state.lock().await, now());
        let seat = key.as_ref().and_then(|key| state.room.seat_of(key.as_ref()?));
        let seated = key.clone().flatten().filter(|_| seat.is_some());
        if !client.may_ask(id.as_str(), seated.as_deref()) {
            return Err(Denied::too_fast("requests"));
        } else if state.is_gone(now) {
            return Err(Denied::no_table());
        } else if key.is_some() && seat.is_none() {
            return Err(Denied::no_seat("that token has no seat at this table"));
        }
        state.last_asked = now;
        if seat.is_some_and(|seat| state.room.hear_from(seat, now)) {
            live.notify();
        }
        drop(state);
        Ok(Self { live, client, key: seated })
    }
}

impl Visit {
    pub fn seat(&self, room: &Room) -> Option<Seat> {
        room.seat_of(self.key.as_deref()?)
    }

    pub fn require_key(&self) -> Result<String, Denied> {
        let missing = "that takes a seat's token, in `Authorization: Bearer`";
        self.key.clone().ok_or_else(|| Denied::no_seat(missing))
    }
}
