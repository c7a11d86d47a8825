//! One JSON request, and its reply.

use serde::Serialize;

use super::{Move, PlayerId, Session, Settings, State};
use crate::game::Refusal;
use crate::limits::MAX_BYTES;
use crate::names::UnknownName;
use crate::object::Object;

const NAMES: [&str; 6] = [
    "setSettings",
    "addPlayer",
    "removePlayer",
    "getGameState",
    "getLegalActions",
    "performAction",
];

enum Request {
    SetSettings(Settings),
    AddPlayer(String),
    RemovePlayer(PlayerId),
    GetGameState(PlayerId),
    GetLegalActions(PlayerId),
    PerformAction(PlayerId, Move),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum Content {
    Id(PlayerId),
    State(Box<State>),
    Actions(Vec<Move>),
    Error(String),
}

#[derive(Serialize)]
struct Reply {
    ok: bool,
    #[serde(flatten)]
    content: Option<Content>,
}

pub(super) fn answer(session: &mut Session, line: &str) -> String {
    let reply = match read(line).and_then(|request| carry_out(session, request)) {
        Ok(content) => Reply { ok: true, content },
        Err(refusal) => Reply { ok: false, content: Some(Content::Error(refusal.to_string())) },
    };
    serde_json::to_string(&reply).unwrap_or_else(|error| {
        serde_json::json!({"ok": false, "error": error.to_string()}).to_string()
    })
}

fn read(line: &str) -> Result<Request, Refusal> {
    require!(line.len() <= MAX_BYTES, "the request is over the limit of 4 MiB");
    require!(!line.trim().is_empty(), "the line is empty");
    let mut fields = Object::parse(line)?;
    let request = match fields.take::<String>("request")?.as_str() {
        "setSettings" => Request::SetSettings(Settings::read(&mut fields)?),
        "addPlayer" => Request::AddPlayer(fields.take("userName")?),
        "removePlayer" => Request::RemovePlayer(fields.take("id")?),
        "getGameState" => Request::GetGameState(fields.take("player")?),
        "getLegalActions" => Request::GetLegalActions(fields.take("player")?),
        "performAction" => Request::PerformAction(fields.take("player")?, Move::read(&mut fields)?),
        other => return Err(refusal!("{}", UnknownName::new("request", other, &NAMES))),
    };
    fields.finish()?;
    Ok(request)
}

fn carry_out(session: &mut Session, request: Request) -> Result<Option<Content>, Refusal> {
    Ok(match request {
        Request::SetSettings(settings) => session.set_settings(settings).map(|()| None)?,
        Request::AddPlayer(name) => Some(Content::Id(session.add_player(&name)?)),
        Request::RemovePlayer(id) => session.remove_player(id).map(|()| Some(Content::Id(id)))?,
        Request::GetGameState(id) => Some(Content::State(Box::new(session.game_state(id)?))),
        Request::GetLegalActions(id) => Some(Content::Actions(session.legal_actions(id)?)),
        Request::PerformAction(id, chosen) => session.perform_action(id, chosen).map(|()| None)?,
    })
}
