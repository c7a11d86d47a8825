//! The tables' routes. docs/hosting.md lists them.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Extension, Query, State, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use mapkey::Seed;
use mapkey::app::room::{Choices, Command, Entry, Price, Room, Verb};
use mapkey::game::Refusal;
use mapkey::render::Theme;
use serde::Deserialize;
use serde_json::{Value, json};

use super::refusal::Denied;
use super::registry::Registry;
use super::secrets::{TableId, fresh_secret, fresh_token, key_of};
use super::socket::{LARGEST_MESSAGE, Listener};
use super::time::now;
use super::visit::Visit;
use crate::server::bounds::Bounds;
use crate::server::clients::Client;
use crate::server::lanes::Lanes;
use crate::server::memory::Memory;

/// Of a request that brings no board.
const LARGEST_COMMAND: usize = 4 << 10;

struct Context {
    registry: Arc<Registry>,
    memory: Arc<Memory>,
    /// For making boards, and for pictures and replays.
    shufflers: Lanes,
    painters: Lanes,
    address: Option<String>,
    fresh_seed: fn() -> Seed,
    bounds: Bounds,
}

type Shared = State<Arc<Context>>;
type Answer<T = Json<Value>> = Result<T, Denied>;

impl AsRef<Arc<Registry>> for Context {
    fn as_ref(&self) -> &Arc<Registry> {
        &self.registry
    }
}

/// `address` is where friends find the server, if they can.
pub fn routes(
    registry: Arc<Registry>,
    memory: Arc<Memory>,
    address: Option<String>,
    fresh_seed: fn() -> Seed,
    bounds: Bounds,
) -> Router {
    let [shufflers, painters] = [(); 2].map(|()| Lanes::new(bounds.lanes));
    let context = Context { registry, memory, shufflers, painters, address, fresh_seed, bounds };
    let mut router = Router::new()
        .route("/api/lobby", get(lobby))
        .route("/api/lobby/players", post(stated_players))
        .route("/api/saves", post(open_save))
        .route("/api/tables", get(listings).post(create))
        .route("/api/tables/{id}", get(look))
        .route("/api/tables/{id}/board", get(board))
        .route("/api/tables/{id}/delete", post(delete))
        .route("/api/tables/{id}/events", get(listen))
        .route("/api/tables/{id}/link", post(link))
        .route("/api/tables/{id}/play-on", post(play_on))
        .route("/api/tables/{id}/price", post(price))
        .route("/api/tables/{id}/record", get(record))
        .route("/api/tables/{id}/replay", get(replay))
        .route("/api/tables/{id}/rematch", post(rematch));
    for &verb in Verb::ALL {
        let run_command = move |State(context): Shared, visit: Visit, body: Body| {
            run_command(context, visit, verb, body)
        };
        router = router.route(&format!("/api/tables/{{id}}/{verb}"), post(run_command));
    }
    router.with_state(Arc::new(context))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Parameters {
    /// The first line of the history to give. Without it there are none.
    since: Option<usize>,
    step: Option<usize>,
    theme: Option<Theme>,
}

type Given = Result<Query<Parameters>, QueryRejection>;

fn read(given: Given) -> Result<Parameters, Denied> {
    given.map(|Query(parameters)| parameters).map_err(|error| Denied::unreadable(error.body_text()))
}

/// A change goes on to its end even if the client leaves, or the disk and the room would differ.
async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = Result<T, Denied>> + Send + 'static,
) -> Result<T, Denied> {
    tokio::spawn(work).await.map_err(Denied::failed)?
}

fn lost() -> Denied {
    Denied::failed("the work failed")
}

impl Context {
    async fn body(&self, body: Body, has_board: bool) -> Answer<impl AsRef<[u8]> + use<>> {
        let most = if has_board { mapkey::limits::MAX_BYTES } else { LARGEST_COMMAND };
        let body = self.memory.receive(body, most).await?;
        if body.as_ref().len() <= most {
            return Ok(body);
        }
        let why = format_args!("the request is over the limit of {} KiB", most >> 10);
        Err(Denied::too_large(why))
    }

    /// A new table, whose first entries follow from the request's body and its host's key.
    async fn open(
        &self,
        client: &Client,
        body: Body,
        entries: impl FnOnce(&[u8], &str) -> Result<Vec<Entry>, Refusal> + Send + 'static,
    ) -> Answer<(StatusCode, Json<Value>)> {
        if !client.may_make_board() {
            return Err(Denied::too_fast("new tables"));
        }
        let (body, id, token) = (self.body(body, true).await?, TableId::fresh()?, fresh_token()?);
        let key = key_of(&token);
        let entries = self.shufflers.run(move || entries(body.as_ref(), &key));
        self.registry.create(id, entries.await.ok_or_else(lost)??).await?;
        Ok((StatusCode::CREATED, Json(json!({"id": id.as_str(), "token": token}))))
    }

    /// Makes a reply that may be large, off the threads that answer moves.
    async fn paint(
        &self,
        work: impl FnOnce() -> Result<Vec<u8>, Denied> + Send + 'static,
    ) -> Answer<Response> {
        let bytes = self.painters.run(work).await.ok_or_else(lost)??;
        let body = self.memory.hold(bytes)?;
        Ok(([(header::CONTENT_TYPE, "application/json")], body).into_response())
    }
}

fn require_call(client: &Client) -> Answer<()> {
    if client.may_call() { Ok(()) } else { Err(Denied::too_fast("requests")) }
}

async fn lobby(State(context): Shared, Extension(client): Extension<Client>) -> Answer {
    require_call(&client)?;
    Ok(Json(json!({"choices": Choices::default(), "address": context.address})))
}

async fn stated_players(
    State(context): Shared,
    Extension(client): Extension<Client>,
    body: Body,
) -> Answer {
    if !client.may_work() {
        return Err(Denied::too_fast("requests"));
    }
    let body = context.body(body, true).await?;
    let players = context.shufflers.run(move || Room::stated_players(body.as_ref()));
    Ok(Json(json!({"players": players.await.ok_or_else(lost)??})))
}

async fn listings(State(context): Shared, Extension(client): Extension<Client>) -> Answer {
    require_call(&client)?;
    Ok(Json(json!({"tables": context.registry.listings()})))
}

async fn create(
    State(context): Shared,
    Extension(client): Extension<Client>,
    body: Body,
) -> Answer<impl IntoResponse> {
    let (secret, seed) = (fresh_secret()?, (context.fresh_seed)());
    context.open(&client, body, move |body, key| Room::open(body, key, secret, seed)).await
}

async fn open_save(
    State(context): Shared,
    Extension(client): Extension<Client>,
    body: Body,
) -> Answer<impl IntoResponse> {
    let secret = fresh_secret()?;
    context.open(&client, body, move |body, key| Room::open_save(body, key, secret)).await
}

async fn look(visit: Visit, given: Given) -> Answer<Response> {
    let since = read(given)?.since.unwrap_or(usize::MAX);
    let state = visit.live.state.lock().await;
    let report = visit.live.report(&state, visit.seat(&state.room), since);
    drop(state);
    Ok(Json(report).into_response())
}

async fn run_command(context: Arc<Context>, visit: Visit, verb: Verb, body: Body) -> Answer {
    let token = (verb == Verb::Join).then(fresh_token).transpose()?;
    let key = token.as_deref().map_or_else(|| visit.require_key(), |token| Ok(key_of(token)))?;
    let is_settings = verb == Verb::Settings;
    if is_settings && !visit.client.may_make_board() {
        return Err(Denied::too_fast("new boards"));
    } else if verb == Verb::Chat && !visit.client.may_chat(&key) {
        return Err(Denied::too_fast("messages"));
    }
    let (body, seed) = (context.body(body, is_settings).await?, (context.fresh_seed)());
    let step = to_the_end(async move {
        let mut state = visit.live.state.lock().await;
        let decide =
            move |room: &Room| room.decide(&key, Command::parse(verb, body.as_ref())?, seed, now());
        let entries = if is_settings {
            let room = state.room.clone();
            context.shufflers.run(move || decide(&room)).await.ok_or_else(lost)?
        } else {
            decide(&state.room)
        };
        visit.live.commit(&mut state, context.registry.store(), entries?).await?;
        Ok(state.room.step())
    });
    let step = step.await?;
    Ok(Json(token.map_or(json!({"step": step}), |token| json!({"step": step, "token": token}))))
}

async fn price(State(context): Shared, visit: Visit, body: Body) -> Answer<Json<Price>> {
    let (key, body) = (visit.require_key()?, context.body(body, false).await?);
    Ok(Json(visit.live.state.lock().await.room.price(&key, body.as_ref())?))
}

async fn link(State(context): Shared, visit: Visit, body: Body) -> Answer {
    let (key, body, token) =
        (visit.require_key()?, context.body(body, false).await?, fresh_token()?);
    to_the_end(async move {
        let mut state = visit.live.state.lock().await;
        let entry = state.room.relink(&key, body.as_ref(), &key_of(&token), now())?;
        visit.live.commit(&mut state, context.registry.store(), vec![entry]).await?;
        Ok(Json(json!({"token": token})))
    })
    .await
}

async fn delete(State(context): Shared, visit: Visit, body: Body) -> Answer {
    let key = visit.require_key()?;
    context.body(body, false).await?;
    to_the_end(async move {
        let mut state = visit.live.state.lock().await;
        state.room.require_owner(&key)?;
        visit.live.delete(&mut state, context.registry.store()).await
    })
    .await?;
    Ok(Json(json!({})))
}

async fn rematch(State(context): Shared, visit: Visit, body: Body) -> Answer {
    visit.require_key()?;
    context.body(body, false).await?;
    let id = to_the_end(async move {
        let mut state = visit.live.state.lock().await;
        // A game outlives a rematch that never began.
        if let Some(id) = state.room.rematch_id()
            && context.registry.has(id).await?
        {
            return Ok(id.to_owned());
        } else if !visit.client.may_make_board() {
            return Err(Denied::too_fast("new tables"));
        }
        let seat = visit.seat(&state.room).ok_or_else(|| Denied::no_seat("you have no seat"))?;
        let id = TableId::fresh()?;
        let (first_entries, news) = state.room.rematch(seat, id.as_str(), fresh_secret()?)?;
        context.registry.create(id, first_entries).await?;
        visit.live.commit(&mut state, context.registry.store(), vec![news]).await?;
        Ok(id.to_string())
    });
    Ok(Json(json!({"id": id.await?})))
}

async fn play_on(State(context): Shared, visit: Visit, body: Body) -> Answer<impl IntoResponse> {
    let room = visit.live.state.lock().await.room.clone();
    context.open(&visit.client, body, move |body, key| room.play_on(body, key)).await
}

fn to_json(reply: &impl serde::Serialize) -> Result<Vec<u8>, Denied> {
    serde_json::to_vec(reply).map_err(Denied::failed)
}

async fn board(State(context): Shared, visit: Visit, given: Given) -> Answer<Response> {
    let Parameters { step, theme, .. } = read(given)?;
    let (state, theme) = (visit.live.state.lock().await, theme.unwrap_or_default());
    let Some(step) = step else {
        let chart = state.room.charter(theme);
        drop(state);
        return context.paint(|| to_json(&chart())).await;
    };
    let room = state.room.clone();
    drop(state);
    context.paint(move || to_json(&room.rewound(step)?.charter(theme)())).await
}

async fn replay(State(context): Shared, visit: Visit, given: Given) -> Answer<Response> {
    let step = read(given)?.step.ok_or_else(|| Denied::unreadable("`step` is missing"))?;
    let room = visit.live.state.lock().await.room.clone();
    context.paint(move || to_json(&room.rewound(step)?.view(None, usize::MAX, now()))).await
}

async fn record(State(context): Shared, visit: Visit) -> Answer<impl IntoResponse> {
    let room = visit.live.state.lock().await.room.clone();
    let seat = visit.seat(&room);
    let file = format!("attachment; filename=\"mapkey-{}.json\"", visit.live.id);
    let record = context.paint(move || Ok(room.record(seat)?.into_bytes())).await?;
    Ok(([(header::CONTENT_DISPOSITION, file)], record))
}

async fn listen(
    State(context): Shared,
    Visit { live, client, .. }: Visit,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    let upgrade = upgrade.map_err(|_| Denied::unreadable("this route takes a WebSocket"))?;
    let client = client.with_socket().ok_or_else(|| Denied::too_fast("open pages"))?;
    let listener = Listener {
        registry: context.registry.clone(),
        live,
        client,
        patience: context.bounds.ping_wait,
    };
    // The usual buffers would take 256 KiB for each page.
    let upgrade = upgrade.read_buffer_size(LARGEST_MESSAGE).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    Ok(upgrade.on_upgrade(|socket| listener.serve(socket)))
}
