//! The npm package's games and playtests. Options, moves and results are JSON.

mod thrown;

use std::ops::ControlFlow;

use mapkey::app::calls::{self, Outsider};
use mapkey::bots::Bot;
use mapkey::game::{Action, Outcome, Refusal, RefusalKind, Seat};
use mapkey::playtest::Progress;
use thrown::{Answer, json};
use wasm_bindgen::prelude::wasm_bindgen;

// The caller's functions, through lib/engine.js. It keeps what they throw until the job has ended.
#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// Whether to go on.
    fn progress(games: usize, planned: usize) -> bool;
    fn decide(place: usize, game: Game) -> Option<String>;
}

fn watch(Progress { games, planned, .. }: Progress) -> ControlFlow<()> {
    if progress(games, planned) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

fn action(spelt: &str) -> Result<Action, calls::Error> {
    calls::action(&calls::options(spelt)?)
}

#[wasm_bindgen]
pub fn key(text: &str) -> Answer {
    Ok(json(&calls::key(text)?))
}

#[wasm_bindgen]
pub fn simulate(text: &str, options: &str, seed: &str) -> Answer {
    let own = |place, seed| -> Box<dyn Bot> {
        Box::new(Outsider::new(seed, move |game| {
            let spelt = decide(place, Game(game)).unwrap_or_default();
            action(&spelt).map_err(|error| Refusal::new(RefusalKind::BotFailed, error))
        }))
    };
    Ok(calls::simulate(text, options, seed.into(), &own, &watch)?)
}

#[wasm_bindgen]
pub fn advise(text: &str, options: &str, seed: &str) -> Answer {
    Ok(calls::advise(text, options, seed.into(), &watch)?)
}

#[wasm_bindgen]
pub fn improve(text: &str, options: &str, seed: &str) -> Answer {
    Ok(calls::improve(text, options, seed.into(), &watch)?)
}

#[wasm_bindgen]
pub fn review(save: &str, seat: Option<Seat>, seed: &str) -> Answer {
    Ok(calls::review(save, seat, seed.into(), &watch)?)
}

#[wasm_bindgen]
pub fn fair(text: Option<String>, order: &str, rules: &str, seed: &str) -> Answer {
    let dealer = calls::Dealer::new(text.as_deref(), order)?;
    let mut found = calls::fair(&dealer, rules, seed.into(), &watch)?;
    found.warnings.splice(..0, dealer.warnings());
    Ok(json(&found))
}

#[wasm_bindgen]
pub struct Game(calls::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(text: Option<String>, rules: &str, seed: &str) -> Answer<Game> {
        Ok(Self(calls::Game::new(text.as_deref(), rules, seed.into())?))
    }

    pub fn load(text: &str) -> Answer<Game> {
        Ok(Self(calls::Game::load(text)?))
    }

    pub fn save(&self) -> Answer {
        Ok(self.0.save()?)
    }

    pub fn copy(&self) -> Game {
        Self(self.0.clone())
    }

    pub fn resample(&self, seat: Option<Seat>, seed: &str) -> Answer<Game> {
        Ok(Self(self.0.resample(self.0.seat(seat)?, seed.into())))
    }

    pub fn seat(&self) -> Option<Seat> {
        self.0.inner().next_to_act()
    }

    pub fn phase(&self) -> String {
        self.0.inner().phase().name().into()
    }

    pub fn turn(&self) -> u32 {
        self.0.inner().turn()
    }

    pub fn winner(&self) -> Option<Seat> {
        if let Some(Outcome::Won(seat)) = self.0.inner().outcome() { Some(seat) } else { None }
    }

    pub fn points(&self) -> Vec<u32> {
        let game = self.0.inner();
        (0..game.rules().players).map(|seat| game.points(seat)).collect()
    }

    pub fn key(&self) -> String {
        format!("{:#}", self.0.inner().board())
    }

    pub fn legal_actions(&self, seat: Option<Seat>) -> Answer {
        if seat.is_none() && self.seat().is_none() {
            return Ok("[]".into());
        }
        Ok(json(&self.0.inner().view(self.0.seat(seat)?).legal_actions()))
    }

    pub fn step(&mut self, spelt: &str, seat: Option<Seat>) -> Answer<()> {
        Ok(self.0.step(seat, action(spelt)?)?)
    }

    pub fn suggest(&self, bot: &str, seed: &str) -> Answer {
        Ok(json(&self.0.suggest(bot.parse().map_err(calls::Error::bad_option)?, seed.into())?))
    }

    pub fn view(&self, seat: Option<Seat>) -> Answer {
        Ok(self.0.view(seat)?)
    }

    pub fn svg(&self, look: &str) -> Answer {
        Ok(self.0.svg(look)?)
    }
}
