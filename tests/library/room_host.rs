//! A host for one online table, with a clock that the test moves. People are known by their names.

use mapkey::app::room::{Command, Due, Entry, Room, Time};
use mapkey::game::{Refusal, Secret};
use serde_json::{Value, json};

pub const PEOPLE: [&str; 3] = ["Ann", "Bo", "Cy"];

#[derive(Clone)]
pub struct Host {
    pub room: Room,
    pub now: Time,
    log: Vec<(Time, String)>,
    picks: u64,
}

impl Host {
    /// Ann hosts, and the others of the first `people` have joined.
    pub fn lobby(mut settings: Value, people: usize, secret: u8) -> Self {
        settings["name"] = "Ann".into();
        let (body, secret) = (settings.to_string(), Secret::from([secret; 32]));
        let entries = Room::open(body.as_bytes(), "Ann", secret, 1.into()).unwrap();
        let log = entries.iter().map(|entry| (0, json!(entry).to_string())).collect();
        let room = Room::of(entries.into_iter().map(|entry| (0, entry)), 0).unwrap();
        let mut host = Self { room, now: 0, log, picks: 0 };
        for name in &PEOPLE[1..people] {
            host.ask(name, "join", json!({"name": name})).unwrap();
        }
        host
    }

    pub fn started(settings: Value, people: usize, secret: u8) -> Self {
        let mut host = Self::lobby(settings, people, secret);
        host.ask("Ann", "start", json!({})).unwrap();
        host
    }

    pub fn commit(&mut self, entries: Vec<Entry>) {
        for entry in entries {
            self.log.push((self.now, json!(entry).to_string()));
            self.room.apply(entry, self.now).unwrap();
        }
    }

    /// Does all that is due, and says when more will be.
    fn serve(&mut self) -> Option<Time> {
        loop {
            let entries = match self.room.due(self.now) {
                Due::Entries(entries) => entries,
                Due::BotTask(task) => self.room.accept_bot_move(task.run()),
                Due::Wait(until) => return until,
            };
            self.commit(entries);
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        let end = self.now + seconds * 1_000;
        while let Some(time) = self.serve().filter(|&time| time <= end) {
            self.now = time;
        }
        self.now = end;
    }

    /// The table as a server finds it that was down for so long.
    pub fn restart(&mut self, seconds: u64) {
        self.now += seconds * 1_000;
        let log = self.log.iter().map(|(time, json)| (*time, serde_json::from_str(json).unwrap()));
        self.room = Room::of(log, self.now).unwrap();
    }

    pub fn decide(&self, who: &str, verb: &str, body: Value) -> Result<Vec<Entry>, Refusal> {
        let command = Command::parse(verb.parse().unwrap(), body.to_string().as_bytes())?;
        self.room.decide(who, command, 2.into(), self.now)
    }

    pub fn ask(&mut self, who: &str, verb: &str, body: Value) -> Result<(), Refusal> {
        let entries = self.decide(who, verb, body)?;
        self.commit(entries);
        self.serve();
        Ok(())
    }

    #[track_caller]
    pub fn refusal(&self, who: &str, verb: &str, body: Value) -> String {
        self.decide(who, verb, body).unwrap_err().to_string()
    }

    pub fn act(&mut self, who: &str, action: Value) -> Result<(), Refusal> {
        self.ask(who, "actions", json!({"step": self.room.step(), "action": action}))
    }

    /// Anyone without a seat is a spectator.
    pub fn sight_since(&self, who: &str, since: usize) -> Value {
        json!(self.room.view(self.room.seat_of(who), since, self.now))
    }

    pub fn view(&self, who: &str) -> Value {
        self.sight_since(who, usize::MAX)
    }

    /// Somebody who may move, and one of their actions. Building is preferred, so that games end.
    pub fn next_move(&mut self) -> Option<(&'static str, Value)> {
        let (who, actions) = PEOPLE.into_iter().find_map(|who| {
            let actions = self.view(who)["actions"].as_array().cloned();
            actions.filter(|actions| !actions.is_empty()).map(|actions| (who, actions))
        })?;
        self.picks = self.picks.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let builds = actions.iter().find(|it| it.get("city").or(it.get("settlement")).is_some());
        let any = &actions[(self.picks >> 33) as usize % actions.len()];
        Some((who, builds.filter(|_| actions.contains(&json!("end"))).unwrap_or(any).clone()))
    }

    pub fn play_until(&mut self, is_there: impl Fn(&Self) -> bool) {
        while !is_there(self) {
            let (who, action) = self.next_move().expect("the game ended first");
            self.act(who, action).unwrap();
        }
    }
}
