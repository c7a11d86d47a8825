//! A refusal with its status.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use mapkey::app::builder::{Refusal, RefusalKind};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub struct Refused(pub StatusCode, pub Refusal);

impl Refused {
    /// A request that never reaches the builder.
    pub fn bad(status: StatusCode, message: impl Display) -> Self {
        Self(status, RefusalKind::BadRequest.because(message))
    }

    pub fn too_many(what: &str) -> Self {
        let reason =
            format_args!("too many {what} from your address; wait a little, and try again");
        Self(StatusCode::TOO_MANY_REQUESTS, RefusalKind::Busy.because(reason))
    }

    pub fn busy() -> Self {
        RefusalKind::Busy.because("the server is busy with other work; try again soon").into()
    }
}

/// Waits its turn for `permits`, and is refused as busy after `patience`.
pub async fn when_free(
    semaphore: &Arc<Semaphore>,
    permits: u32,
    patience: Duration,
) -> Result<OwnedSemaphorePermit, Refused> {
    let permits = tokio::time::timeout(patience, semaphore.clone().acquire_many_owned(permits));
    permits.await.ok().and_then(Result::ok).ok_or_else(Refused::busy)
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal.kind {
            RefusalKind::BadRequest => StatusCode::BAD_REQUEST,
            RefusalKind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            RefusalKind::Busy => StatusCode::SERVICE_UNAVAILABLE,
            RefusalKind::Failed => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self(status, refusal)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (self.0, Json(self.1)).into_response()
    }
}
