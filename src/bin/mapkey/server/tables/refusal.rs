//! A table's refusal, with its status.

use std::fmt::Display;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use mapkey::game::{Refusal, RefusalKind};
use serde::Serialize;

use super::error::StoreError;
use crate::server::refusal::Refused;

#[derive(Clone, Debug, Serialize)]
pub struct Denied {
    #[serde(skip)]
    status: StatusCode,
    pub error: String,
    kind: &'static str,
}

impl Denied {
    fn new(status: StatusCode, kind: &'static str, error: impl Display) -> Self {
        Self { status, error: error.to_string(), kind }
    }

    pub fn no_table() -> Self {
        let error = "this server has no such table; its link is wrong, or it was deleted";
        Self::new(StatusCode::NOT_FOUND, "no-table", error)
    }

    pub fn is_no_table(&self) -> bool {
        self.status == StatusCode::NOT_FOUND
    }

    pub fn damaged() -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "damaged", "this table's log is damaged")
    }

    pub fn no_seat(error: &str) -> Self {
        Refusal::new(RefusalKind::NoSeat, error).into()
    }

    pub fn unreadable(error: impl Display) -> Self {
        Refusal::new(RefusalKind::Unreadable, error).into()
    }

    pub fn too_large(error: impl Display) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", error)
    }

    pub fn too_fast(what: &str) -> Self {
        let error = format_args!("too many {what}; wait a little, and try again");
        Self::new(StatusCode::TOO_MANY_REQUESTS, "too-fast", error)
    }

    pub fn busy(error: impl Display) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "busy", error)
    }

    pub fn failed(error: impl Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "failed", error)
    }
}

impl From<Refusal> for Denied {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal.kind() {
            RefusalKind::Unreadable => StatusCode::BAD_REQUEST,
            RefusalKind::NoSeat => StatusCode::UNAUTHORIZED,
            RefusalKind::NotHost | RefusalKind::Revealing => StatusCode::FORBIDDEN,
            RefusalKind::Stale => StatusCode::CONFLICT,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self::new(status, refusal.kind().name(), refusal)
    }
}

/// Of a body that is too slow, or finds no room.
impl From<Refused> for Denied {
    fn from(Refused(status, refusal): Refused) -> Self {
        Self::new(status, refusal.kind.name(), refusal)
    }
}

impl From<StoreError> for Denied {
    fn from(error: StoreError) -> Self {
        let status = match error {
            StoreError::Full | StoreError::NoRoom => StatusCode::INSUFFICIENT_STORAGE,
            _ => StatusCode::SERVICE_UNAVAILABLE,
        };
        Self::new(status, "storage", format_args!("nothing was saved: {error}"))
    }
}

impl IntoResponse for Denied {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(&self)).into_response();
        let (name, value) = match self.status {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::TOO_MANY_REQUESTS => (header::RETRY_AFTER, "1"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}
