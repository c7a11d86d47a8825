//! A table with one person at it, and its log as a text that the browser keeps.
//!
//! The text is stored. Its first line has the version, and each other a time and an entry.

use mapkey::app::room::{Choices, Command, Due, Entry, Room, Time};
use mapkey::game::{Refusal, RefusalKind, Secret};
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

const HEADER: &str = "{\"version\":1}\n";
/// What the one person is known by.
const KEY: &str = "player";

type Answer<T = String> = Result<T, String>;

fn thrown(refusal: Refusal) -> String {
    json!({"error": refusal.to_string(), "kind": refusal.kind().name()}).to_string()
}

fn unreadable(cause: impl std::fmt::Display) -> String {
    thrown(Refusal::new(RefusalKind::Unreadable, cause))
}

fn to_json(value: &impl Serialize) -> Answer {
    serde_json::to_string(value).map_err(unreadable)
}

fn secret(entropy: &[u8]) -> Answer<Secret> {
    <[u8; 32]>::try_from(entropy).map(Secret::from).map_err(unreadable)
}

fn lines(entries: &[Entry], now: f64) -> Answer {
    entries.iter().map(|entry| Ok(to_json(&(now as Time, entry))? + "\n")).collect()
}

fn damaged() -> String {
    let error = "this game's log is damaged, or is a later version's";
    json!({"error": error, "kind": "damaged"}).to_string()
}

fn entries(lines: &str) -> Answer<Vec<(Time, Entry)>> {
    lines.lines().map(|line| serde_json::from_str(line).map_err(|_| damaged())).collect()
}

#[wasm_bindgen]
pub fn choices() -> Answer {
    to_json(&Choices::default())
}

#[wasm_bindgen]
pub fn stated_players(settings: &str) -> Answer<Option<usize>> {
    Room::stated_players(settings.as_bytes()).map_err(thrown)
}

/// The log of a new table.
#[wasm_bindgen]
pub fn create_table(settings: &str, entropy: &[u8], seed: u32, now: f64) -> Answer {
    let entries = Room::open(settings.as_bytes(), KEY, secret(entropy)?, u64::from(seed).into());
    Ok(HEADER.to_owned() + &lines(&entries.map_err(thrown)?, now)?)
}

/// The log of a table that goes on from a save.
#[wasm_bindgen]
pub fn open_save(save: &str, entropy: &[u8], now: f64) -> Answer {
    let entries = Room::open_save(save.as_bytes(), KEY, secret(entropy)?);
    Ok(HEADER.to_owned() + &lines(&entries.map_err(thrown)?, now)?)
}

#[wasm_bindgen]
pub struct Table {
    room: Room,
    log: String,
}

#[wasm_bindgen]
impl Table {
    #[wasm_bindgen(constructor)]
    pub fn new(log: String, now: f64) -> Answer<Table> {
        let entries = entries(log.strip_prefix(HEADER).ok_or_else(damaged)?)?;
        let mut room = Room::of(entries, now as Time).map_err(|_| damaged())?;
        room.open_page(room.seat_of(KEY)).map_err(thrown)?;
        Ok(Self { room, log })
    }

    pub fn log(&self) -> String {
        self.log.clone()
    }

    fn commit(&mut self, entries: Vec<Entry>, now: f64) -> Answer<()> {
        self.log += &lines(&entries, now)?;
        entries
            .into_iter()
            .try_for_each(|entry| self.room.apply(entry, now as Time))
            .map_err(thrown)
    }

    /// It gives the step.
    pub fn command(&mut self, verb: &str, body: &str, seed: u32, now: f64) -> Answer<usize> {
        let command = Command::parse(verb.parse().map_err(unreadable)?, body.as_bytes());
        let entries =
            command.and_then(|it| self.room.decide(KEY, it, u64::from(seed).into(), now as Time));
        self.commit(entries.map_err(thrown)?, now).map(|()| self.room.step())
    }

    /// Does one thing that is due, and says when to come again.
    pub fn advance(&mut self, now: f64) -> Answer<Option<f64>> {
        let entries = match self.room.due(now as Time) {
            Due::Entries(entries) => entries,
            Due::BotTask(task) => self.room.accept_bot_move(task.run()),
            Due::Wait(until) => return Ok(until.map(|time| time as f64)),
        };
        self.commit(entries, now).map(|()| Some(now))
    }

    /// Whether [`Table::advance`] would think for long.
    pub fn is_expert_due(&mut self, now: f64) -> bool {
        matches!(self.room.due(now as Time), Due::BotTask(task) if task.is_deep())
    }

    /// The log as it would be after any bot's move that is due. Only the bot remembers the move.
    pub fn think(&mut self, now: f64) -> Answer {
        let Due::BotTask(task) = self.room.due(now as Time) else { return Ok(self.log()) };
        Ok(self.log() + &lines(&self.room.accept_bot_move(task.run()), now)?)
    }

    /// Goes on to the end of `log`, if that is its own with more lines. It says whether it was.
    pub fn catch_up(&mut self, log: String) -> Answer<bool> {
        let Some(news) = log.strip_prefix(&self.log).map(entries) else { return Ok(false) };
        self.log = log;
        let apply = |(time, entry)| self.room.apply(entry, time);
        news?.into_iter().try_for_each(apply).map(|()| true).map_err(thrown)
    }

    pub fn price(&self, body: &str) -> Answer {
        to_json(&self.room.price(KEY, body.as_bytes()).map_err(thrown)?)
    }

    pub fn rematch_id(&self) -> Option<String> {
        self.room.rematch_id().map(Into::into)
    }

    /// The log of the next table, of which this one takes note.
    pub fn rematch(&mut self, id: &str, entropy: &[u8], now: f64) -> Answer {
        let seat = self.room.seat_of(KEY).unwrap_or_default();
        let (first, news) = self.room.rematch(seat, id, secret(entropy)?).map_err(thrown)?;
        self.commit(vec![news], now)?;
        Ok(HEADER.to_owned() + &lines(&first, now)?)
    }

    /// The log of a table that goes on from a step of this one.
    pub fn play_on(&self, body: &str, now: f64) -> Answer {
        let entries = self.room.play_on(body.as_bytes(), KEY).map_err(thrown)?;
        Ok(HEADER.to_owned() + &lines(&entries, now)?)
    }

    pub fn view(&self, since: usize, now: f64) -> Answer {
        to_json(&self.room.view(self.room.seat_of(KEY), since, now as Time))
    }

    fn at(&self, step: Option<usize>) -> Answer<Room> {
        step.into_iter().try_fold(self.room.clone(), Room::rewound).map_err(thrown)
    }

    pub fn chart(&self, theme: &str, step: Option<usize>) -> Answer {
        to_json(&self.at(step)?.charter(theme.parse().map_err(unreadable)?)())
    }

    pub fn replay(&self, step: usize, now: f64) -> Answer {
        to_json(&self.at(Some(step))?.view(None, usize::MAX, now as Time))
    }

    pub fn record(&self) -> Answer {
        self.room.record(self.room.seat_of(KEY)).map_err(thrown)
    }
}
