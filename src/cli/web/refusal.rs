//! A request that can't be met, as `{"error": "…"}`.

use std::fmt::Display;

use axum::Json;
use axum::extract::rejection::BytesRejection;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

const LONGEST_MESSAGE: usize = 600;

/// The library's hints name flags, for which the page has controls.
const CONTROLS: [(&str, &str); 7] = [
    ("pass --allow adjacent-reds", "turn adjacent-reds off"),
    ("--corner-pips", "the corner pips"),
    ("--resource-slack", "the resource slack"),
    ("add numbers to --only", "let the numbers move"),
    ("--only is", "choosing what moves is"),
    ("use --desert any", "let it go anywhere"),
    ("--desert", "the desert place"),
];

pub type Reply<T> = Result<T, Refused>;

pub struct Refused {
    status: StatusCode,
    pub message: String,
}

impl Refused {
    pub fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, message: message.to_string().chars().take(LONGEST_MESSAGE).collect() }
    }

    /// The request is well formed, but the board or the options don't allow it.
    pub fn because(reason: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, reason)
    }
}

impl From<mapkey::shuffle::ShuffleError> for Refused {
    fn from(error: mapkey::shuffle::ShuffleError) -> Self {
        Self::because(
            CONTROLS
                .iter()
                .fold(error.to_string(), |text, (flag, control)| text.replace(flag, control)),
        )
    }
}

impl From<mapkey::ParseError> for Refused {
    fn from(error: mapkey::ParseError) -> Self {
        Self::because(error)
    }
}

impl From<BytesRejection> for Refused {
    fn from(rejection: BytesRejection) -> Self {
        match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => {
                Self::new(rejection.status(), "the request is over the limit of 4 MiB")
            }
            status => Self::new(status, rejection.body_text()),
        }
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (self.status, Json(json!({"error": self.message}))).into_response()
    }
}
