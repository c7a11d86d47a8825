//! The npm package's calls on boards. Options and results are JSON.

mod thrown;

use mapkey::Seed;
use mapkey::app::calls;
use thrown::{Answer, json};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn key(text: &str) -> Answer {
    Ok(json(&calls::key(text)?))
}

#[wasm_bindgen]
pub fn check(text: &str, options: &str) -> Answer {
    Ok(calls::check(text, options)?)
}

#[wasm_bindgen]
pub fn fix(text: &str, options: &str, unsafe_fixes: bool) -> Answer {
    Ok(calls::fix(text, options, unsafe_fixes)?)
}

#[wasm_bindgen]
pub fn format(text: &str, style: &str) -> Answer {
    Ok(calls::format(text, style)?)
}

#[wasm_bindgen]
pub fn convert(text: &str, to: &str) -> Answer {
    Ok(json(&calls::convert(text, to)?))
}

#[wasm_bindgen]
pub fn tiles(text: &str) -> Answer {
    Ok(calls::tiles(text)?)
}

#[wasm_bindgen]
pub fn places(text: &str) -> Answer {
    Ok(calls::places(text)?)
}

#[wasm_bindgen]
pub fn score(text: &str, wants: &str) -> Answer {
    Ok(calls::score(text, wants)?)
}

#[wasm_bindgen]
pub fn svg(text: &str, look: &str) -> Answer {
    Ok(calls::render(text, look, |picture| picture.svg())?)
}

type Shuffling<'a> = Box<dyn FnMut(Seed) -> String + 'a>;

self_cell::self_cell! {
    struct Ready {
        owner: calls::Dealer,
        #[not_covariant]
        dependent: Shuffling,
    }
}

#[wasm_bindgen]
pub struct Dealer(Ready);

#[wasm_bindgen]
impl Dealer {
    #[wasm_bindgen(constructor)]
    pub fn new(text: Option<String>, order: &str) -> Answer<Dealer> {
        let dealer = calls::Dealer::new(text.as_deref(), order)?;
        Ok(Self(Ready::new(dealer, |dealer| Box::new(dealer.shuffling()))))
    }

    pub fn warnings(&self) -> String {
        json(&self.0.borrow_owner().warnings())
    }

    pub fn shuffle(&mut self, seed: &str) -> String {
        self.0.with_dependent_mut(|_, shuffle| shuffle(seed.into()))
    }

    /// A number crosses over far sooner than its digits do.
    pub fn shuffle_by_number(&mut self, seed: u32) -> String {
        self.0.with_dependent_mut(|_, shuffle| shuffle(u64::from(seed).into()))
    }
}
