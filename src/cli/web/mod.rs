//! The board builder's server. It keeps no state: each request brings its text.

mod assets;
mod boards;
mod export;
mod guard;
mod jobs;
mod refusal;
mod view;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use mapkey::limits::MAX_BYTES;
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;

pub use boards::{Start, as_key};
use refusal::{Refused, Reply};

/// How many requests of each kind are worked on at once. Apart, so that none holds up typing.
const QUICK_LANES: usize = 2;
const SLOW_LANES: usize = 2;
const JOB_LANES: usize = 2;
/// How long a request waits for a lane.
const PATIENCE: std::time::Duration = std::time::Duration::from_secs(10);

type Lanes = Arc<Semaphore>;
type Body = Result<Bytes, BytesRejection>;

pub fn serve(listener: TcpListener, host: String, start: Start) -> io::Result<()> {
    let [quick, slow, long] =
        [QUICK_LANES, SLOW_LANES, JOB_LANES].map(|lanes| Arc::new(Semaphore::new(lanes)));
    let start = Json(boards::start(&start));
    let router = assets::routes()
        .route("/api/start", get(async || start))
        .route("/api/view", json_route(&quick, view::view))
        .route("/api/edit", json_route(&quick, boards::edit))
        .route("/api/new", json_route(&slow, boards::new))
        .route("/api/import", route(&slow, boards::import))
        .route("/api/shuffle", json_route(&slow, boards::shuffle))
        .route("/api/export", json_route(&slow, export::export))
        .route("/api/playtest", post(jobs::playtest).with_state(long.clone()))
        .route("/api/fair", post(jobs::fair).with_state(long));
    let router: Router = router
        .fallback(async || Refused::new(StatusCode::NOT_FOUND, "there is no such page"))
        .method_not_allowed_fallback(async || {
            Refused::new(StatusCode::METHOD_NOT_ALLOWED, "that is the wrong method for this route")
        })
        .layer(DefaultBodyLimit::max(MAX_BYTES))
        .layer(middleware::from_fn_with_state(Arc::from(host), guard::guard));

    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        use axum::serve::ListenerExt;
        // A reply's last packet must not wait for an acknowledgement.
        let listener = tokio::net::TcpListener::from_std(listener)?
            .tap_io(|stream| drop(stream.set_nodelay(true)));
        axum::serve(listener, router).await
    })
}

fn parsed<T: DeserializeOwned>(body: &[u8]) -> Reply<T> {
    serde_json::from_slice(body)
        .map_err(|error| Refused::new(StatusCode::BAD_REQUEST, format!("bad request: {error}")))
}

fn json_route<T, R>(lanes: &Lanes, work: fn(T) -> Reply<R>) -> MethodRouter
where
    T: DeserializeOwned + 'static,
    R: IntoResponse + Send + 'static,
{
    route(lanes, move |body| work(parsed(body)?))
}

/// Does `work` on a thread of its own, once a lane is free.
fn route<R>(
    lanes: &Lanes,
    work: impl Fn(&[u8]) -> Reply<R> + Copy + Send + Sync + 'static,
) -> MethodRouter
where
    R: IntoResponse + Send + 'static,
{
    let handler = move |State(lanes): State<Lanes>, body: Body| async move {
        let (body, lane) = (body?, free_lane(lanes).await?);
        let done = tokio::task::spawn_blocking(move || (work(&body), lane).0).await;
        done.map_err(|error| Refused::new(StatusCode::INTERNAL_SERVER_ERROR, error))?
    };
    post(handler).with_state(lanes.clone())
}

async fn free_lane(lanes: Lanes) -> Reply<tokio::sync::OwnedSemaphorePermit> {
    let lane =
        tokio::time::timeout(PATIENCE, lanes.acquire_owned()).await.ok().and_then(Result::ok);
    lane.ok_or_else(|| {
        Refused::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "the server is busy with other work; try again soon",
        )
    })
}
