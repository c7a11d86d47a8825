//! The messages that the server hands an online table. The first line is a new table's body. Each
//! other is a byte for its sender, a byte for its verb, and its body, in which `@` is the step.
#![no_main]

use mapkey::app::room::{Command, Due, Entry, Room, Time, Verb};
use mapkey::game::Secret;
use serde_json::{Value, json};

const KEYS: [&str; 4] = ["host", "second", "third", "stranger"];
/// How many moves of bots and timers follow a message at most.
const UNASKED: usize = 20;

struct Host {
    room: Room,
    log: Vec<(Time, String)>,
    now: Time,
}

impl Host {
    fn commit(&mut self, entries: Vec<Entry>) {
        for entry in entries {
            self.log.push((self.now, json!(entry).to_string()));
            self.room.apply(entry, self.now).unwrap();
        }
    }

    fn ask(&mut self, key: &str, verb: Verb, body: &str) {
        let is_second_seat = verb == Verb::Join && self.room.seat_of(key).is_some();
        let body = body.replace('@', &self.room.step().to_string());
        let entries = Command::parse(verb, body.as_bytes())
            .and_then(|command| self.room.decide(key, command, 2.into(), self.now));
        self.commit(entries.ok().filter(|_| !is_second_seat).unwrap_or_default());
        for _ in 0..UNASKED {
            let entries = match self.room.due(self.now) {
                Due::Entries(entries) => entries,
                Due::BotTask(task) if !task.is_deep() => self.room.accept_bot_move(task.run()),
                _ => break,
            };
            self.commit(entries);
        }
    }
}

fn seen(room: &Room, key: &str, now: Time) -> Value {
    json!(room.view(room.seat_of(key), usize::MAX, now))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut lines = bytes.split(|&byte| byte == b'\n');
    let body = lines.next().unwrap_or_default();
    let Ok(entries) = Room::open(body, KEYS[0], Secret::from([1; 32]), 1.into()) else { return };
    let log = entries.iter().map(|entry| (0, json!(entry).to_string())).collect();
    let room = Room::of(entries.into_iter().map(|entry| (0, entry)), 0).unwrap();
    let mut host = Host { room, log, now: 0 };
    for line in lines {
        let Some((&[sender, verb], body)) = line.split_first_chunk() else { continue };
        let key = KEYS[usize::from(sender) % KEYS.len()];
        host.now += Time::from(sender / 64) * 40_000;
        match Verb::ALL.get(usize::from(verb) % 16) {
            Some(&verb) => host.ask(key, verb, &String::from_utf8_lossy(body)),
            // A listed action for each byte, so that games get far.
            None => body.iter().for_each(|&pick| {
                let mut table = seen(&host.room, key, host.now);
                let actions = table["actions"].as_array_mut().unwrap();
                let action = actions.get(usize::from(pick) % actions.len().max(1));
                host.ask(
                    key,
                    Verb::Actions,
                    &format!(r#"{{"step": @, "action": {}}}"#, json!(action)),
                );
            }),
        }
    }
    let log = host.log.iter().map(|(time, json)| (*time, serde_json::from_str(json).unwrap()));
    let restarted = Room::of(log, host.now).unwrap();
    for key in KEYS {
        let [before, after] = [&host.room, &restarted].map(|room| seen(room, key, host.now));
        for field in ["/step", "/actions", "/hand", "/terms", "/game/standings", "/game/offer"] {
            assert_eq!(before.pointer(field), after.pointer(field), "{field}");
        }
        json!(restarted.view(restarted.seat_of(key), 0, host.now));
    }
});
