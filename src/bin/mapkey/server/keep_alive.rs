//! A connection ends after a request whose body was not read, as when it is refused early. The
//! client must be told, or it sends its next request there and loses it.

use std::sync::Arc;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::memory::{Memory, TINY_BYTES};

/// A small body is read first, so that its connection outlasts any reply. A larger one is surely
/// read only by a POST that succeeds.
pub async fn settle(State(memory): State<Arc<Memory>>, request: Request, next: Next) -> Response {
    let (parts, body) = request.into_parts();
    match body.size_hint().upper() {
        Some(0) => next.run(Request::from_parts(parts, body)).await,
        Some(bytes) if bytes <= TINY_BYTES as u64 => match memory.receive(body, TINY_BYTES).await {
            Ok(body) => {
                next.run(Request::from_parts(parts, Body::from(Bytes::from_owner(body)))).await
            }
            Err(refused) => closing(refused.into_response()),
        },
        _ => {
            let is_post = parts.method == Method::POST;
            let response = next.run(Request::from_parts(parts, body)).await;
            if is_post && response.status().is_success() { response } else { closing(response) }
        }
    }
}

fn closing(mut response: Response) -> Response {
    response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    response
}
