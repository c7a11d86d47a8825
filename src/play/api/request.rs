//! One JSON request, and its reply.

use serde::Serialize;

use super::events::Events;
use super::moves::Move;
use super::roster::PlayerId;
use super::session::Session;
use super::settings::Settings;
use super::state::State;
use crate::base::limits::MAX_BYTES;
use crate::base::names::UnknownName;
use crate::base::object::Object;
use crate::base::refusal::{Refusal, RefusalKind, refusal, require};
use crate::play::bots::Kind;
use crate::play::game::Event;

const NAMES: [&str; 7] = [
    "setSettings",
    "addPlayer",
    "removePlayer",
    "getGameState",
    "getLegalActions",
    "getEvents",
    "performAction",
];

enum Request {
    SetSettings(Settings),
    AddPlayer(String),
    AddBot(String, Kind),
    RemovePlayer(PlayerId),
    GetGameState(PlayerId),
    GetLegalActions(PlayerId),
    GetEvents(PlayerId, usize),
    PerformAction(PlayerId, Move),
}

/// What a request came to.
enum Done {
    Nothing,
    Id(PlayerId),
    State(Box<State>),
    Actions(Vec<Move>),
    Events(Vec<(usize, Event)>),
}

#[derive(Serialize)]
#[serde(untagged)]
enum Content<'a> {
    Nothing {},
    Id { id: PlayerId },
    State { state: &'a State },
    Actions { actions: &'a [Move] },
    Events { events: Events<'a>, next: usize },
    Error { error: String, kind: RefusalKind },
}

#[derive(Serialize)]
struct Reply<'a> {
    ok: bool,
    #[serde(flatten)]
    content: Content<'a>,
}

impl Session {
    /// The JSON reply to a JSON request, on one line and without a line break.
    pub fn answer(&mut self, request: &str) -> String {
        let done = read(request).and_then(|request| carry_out(self, request));
        let content = match &done {
            Ok(Done::Nothing) => Content::Nothing {},
            &Ok(Done::Id(id)) => Content::Id { id },
            Ok(Done::State(state)) => Content::State { state },
            Ok(Done::Actions(actions)) => Content::Actions { actions },
            Ok(Done::Events(events)) => Content::Events {
                events: Events { roster: &self.roster, events },
                next: self.table().map_or(0, |table| table.event_count()),
            },
            Err(refusal) => Content::Error { error: refusal.to_string(), kind: refusal.kind() },
        };
        serde_json::to_string(&Reply { ok: done.is_ok(), content }).unwrap_or_else(|error| {
            serde_json::json!({"ok": false, "error": error.to_string()}).to_string()
        })
    }
}

fn read(line: &str) -> Result<Request, Refusal> {
    require!(line.len() <= MAX_BYTES, OverLimit, "the request is over the limit of 4 MiB");
    require!(!line.trim().is_empty(), Unreadable, "the line is empty");
    let mut fields = Object::parse(line)?;
    let request = match fields.take::<String>("request")?.as_str() {
        "setSettings" => Request::SetSettings(Settings::read(&mut fields)?),
        "addPlayer" => match fields.optional::<Kind>("bot")? {
            Some(kind) => {
                Request::AddBot(fields.optional("userName")?.unwrap_or(kind.to_string()), kind)
            }
            None => Request::AddPlayer(fields.take("userName")?),
        },
        "getEvents" => {
            Request::GetEvents(fields.take("player")?, fields.optional("since")?.unwrap_or(0))
        }
        "removePlayer" => Request::RemovePlayer(fields.take("id")?),
        "getGameState" => Request::GetGameState(fields.take("player")?),
        "getLegalActions" => Request::GetLegalActions(fields.take("player")?),
        "performAction" => Request::PerformAction(fields.take("player")?, Move::read(&mut fields)?),
        other => {
            return Err(refusal!(Unreadable, "{}", UnknownName::new("request", other, &NAMES)));
        }
    };
    fields.finish()?;
    Ok(request)
}

fn carry_out(session: &mut Session, request: Request) -> Result<Done, Refusal> {
    match request {
        Request::SetSettings(settings) => session.set_settings(settings).map(|()| Done::Nothing),
        Request::AddPlayer(name) => session.add_player(&name).map(Done::Id),
        Request::AddBot(name, kind) => session.add_bot(&name, kind).map(Done::Id),
        Request::RemovePlayer(id) => session.remove_player(id).map(|()| Done::Id(id)),
        Request::GetGameState(id) => session.game_state(id).map(Box::new).map(Done::State),
        Request::GetLegalActions(id) => session.legal_actions(id).map(Done::Actions),
        Request::GetEvents(id, since) => session.events(id, since).map(Done::Events),
        Request::PerformAction(id, chosen) => {
            session.perform_action(id, chosen).map(|()| Done::Nothing)
        }
    }
}
