//! All the routes, and the builder's own: each is worked on in the lanes of its effort.

use std::ops::ControlFlow;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::Extension;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use mapkey::Seed;
use mapkey::app::builder::{Effort, RefusalKind, Request, Route};
use mapkey::limits::MAX_BYTES;
use tokio::sync::{Semaphore, oneshot};

use super::bounds::Bounds;
use super::clients::Client;
use super::guard::Names;
use super::jobs::Jobs;
use super::memory::{Held, Memory};
use super::refusal::{Refused, when_free};
use super::site::Site;
use super::tables::Registry;
use super::{assets, guard, keep_alive, tables};

struct BuilderState {
    memory: Arc<Memory>,
    quick_lanes: Arc<Semaphore>,
    slow_lanes: Arc<Semaphore>,
    jobs: Jobs,
    fresh_seed: fn() -> Seed,
    bounds: Bounds,
}

pub fn router(site: Site, registry: Arc<Registry>, bounds: Bounds) -> Router {
    let Site { host, public_url, address, start, fresh_seed } = site;
    let memory = Arc::new(Memory::new(bounds));
    let tables = tables::routes(registry, memory.clone(), address, fresh_seed, bounds);
    let builder_state = Arc::new(BuilderState {
        memory: memory.clone(),
        quick_lanes: Arc::new(Semaphore::new(bounds.lanes)),
        slow_lanes: Arc::new(Semaphore::new(bounds.lanes)),
        jobs: Jobs::new(bounds),
        fresh_seed,
        bounds,
    });
    let start = ([(header::CONTENT_TYPE, start.media_type)], Bytes::from(start.body));
    let start = async |Extension(client): Extension<Client>| {
        client.may_call().then_some(start).ok_or_else(|| Refused::too_many("requests"))
    };
    let mut router = assets::routes().merge(tables).route("/api/start", get(start));
    for &route in Route::ALL {
        let builder_state = builder_state.clone();
        let answer = move |Extension(client), body: Body| builder_state.answer(route, client, body);
        router = router.route(&format!("/api/{route}"), post(answer));
    }
    router
        .fallback(async || Refused::bad(StatusCode::NOT_FOUND, "there is no such page"))
        .method_not_allowed_fallback(async || {
            Refused::bad(StatusCode::METHOD_NOT_ALLOWED, "that is the wrong method for this route")
        })
        .layer(middleware::from_fn_with_state(Arc::new(Names { host, public_url }), guard::guard))
        .layer(middleware::from_fn_with_state(memory, keep_alive::settle))
}

impl BuilderState {
    async fn answer(
        self: Arc<Self>,
        route: Route,
        client: Client,
        body: Body,
    ) -> Result<Response, Refused> {
        if !client.may_call() || !matches!(route.effort(), Effort::Quick) && !client.may_work() {
            return Err(Refused::too_many("requests"));
        }
        let (body, fresh) = (self.memory.receive(body, MAX_BYTES).await?, (self.fresh_seed)());
        match route.effort() {
            Effort::Quick => self.in_lane(&self.quick_lanes, route, body, fresh).await,
            Effort::Job => {
                let share = client.begin_job().ok_or_else(|| Refused::too_many("jobs at once"))?;
                self.jobs.start(route, body, fresh, share).await
            }
            _ => self.in_lane(&self.slow_lanes, route, body, fresh).await,
        }
    }

    /// When the client leaves, this future is dropped, and the work stops at its next step.
    async fn in_lane(
        &self,
        lanes: &Arc<Semaphore>,
        route: Route,
        body: Held,
        fresh: Seed,
    ) -> Result<Response, Refused> {
        let lane = when_free(lanes, 1, self.bounds.queue_wait).await?;
        let (sender, receiver) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            let watcher = |_| {
                if sender.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let reply = Request::parse(route, body.as_ref())
                .and_then(|request| request.job(fresh).watch(watcher));
            drop((body, lane));
            let _ = sender.send(reply);
        });
        let reply =
            receiver.await.map_err(|_| RefusalKind::Failed.because("the work failed"))??;
        let media_type = [(header::CONTENT_TYPE, reply.media_type)];
        Ok((media_type, self.memory.hold(reply.body)?).into_response())
    }
}
