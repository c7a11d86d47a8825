//! A client of the JSON API, which holds every request and reply to the schemas.

use mapkey::Rng;
use mapkey::api::Session;
use serde_json::{Value, json};

use crate::schema::Schema;

pub struct Client {
    pub session: Session,
    pub replies: Schema,
    requests: Schema,
    people: usize,
}

impl Client {
    /// With three people.
    pub fn started(mut settings: Value) -> Self {
        settings["numPlayers"] = 3.into();
        Self::seated(settings, 3, 0)
    }

    /// With `standard` bots after the people.
    pub fn seated(mut settings: Value, people: usize, bots: usize) -> Self {
        let mut client = Self {
            session: Session::new(1.into()),
            requests: Schema::named("api-request"),
            replies: Schema::named("api-reply"),
            people,
        };
        settings["request"] = "setSettings".into();
        client.ask(settings);
        for name in ["Ann", "Bo", "Cy"].iter().cycle().take(people) {
            client.ask(json!({"request": "addPlayer", "userName": name}));
        }
        for _ in 0..bots {
            client.ask(json!({"request": "addPlayer", "bot": "standard"}));
        }
        client.perform(0, json!({"action": "startGame"}));
        client
    }

    #[track_caller]
    pub fn ask(&mut self, request: Value) -> Value {
        let reply = self.send(&request);
        assert_eq!(reply["ok"], true, "{request}: {reply}");
        reply
    }

    #[track_caller]
    fn send(&mut self, request: &Value) -> Value {
        self.requests.parse(&request.to_string());
        self.replies.parse(&self.session.answer(&request.to_string()))
    }

    pub fn attempt(&mut self, player: usize, mut action: Value) -> Value {
        (action["request"], action["player"]) = ("performAction".into(), player.into());
        self.send(&action)
    }

    #[track_caller]
    pub fn perform(&mut self, player: usize, action: Value) {
        assert_eq!(self.attempt(player, action), json!({"ok": true}));
    }

    pub fn state(&mut self, player: usize) -> Value {
        self.ask(json!({"request": "getGameState", "player": player}))["state"].take()
    }

    pub fn events(&mut self, player: usize) -> Vec<Value> {
        let mut reply = self.ask(json!({"request": "getEvents", "player": player}));
        serde_json::from_value(reply["events"].take()).unwrap()
    }

    /// A person who can move, and their actions, unless the game is over.
    pub fn mover(&mut self) -> Option<(usize, Vec<Value>)> {
        (0..self.people).find_map(|player| {
            let reply = self.ask(json!({"request": "getLegalActions", "player": player}));
            let actions = reply["actions"].as_array().filter(|actions| !actions.is_empty())?;
            Some((player, actions.clone()))
        })
    }

    /// Makes one random move, unless the game is over.
    pub fn step(&mut self, rng: &mut Rng) -> Option<()> {
        let (player, mut actions) = self.mover()?;
        self.perform(player, actions.swap_remove(rng.below(actions.len())));
        Some(())
    }
}
