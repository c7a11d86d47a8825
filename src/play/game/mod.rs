//! The game on any board and by any [`Rules`], as a pure state machine.
//!
//! [`Game`] knows everything. A [`View`] is what one player may see of it, and lists their moves.
//!
//! ```
//! use mapkey::game::{Game, Outcome, Rules};
//! use mapkey::{Board, Rng};
//!
//! let mut game = Game::new(&Board::base(), "friday".into())?;
//! let mut rng = Rng::new(1.into());
//! while let Some(seat) = game.next_to_act() {
//!     let moves = game.view(seat).legal_actions();
//!     game.apply(seat, moves[rng.below(moves.len())])?;
//! }
//! assert!(matches!(game.outcome(), Some(Outcome::Won(_))));
//! # Ok::<(), mapkey::game::Refusal>(())
//! ```

mod action;
mod apply;
mod awards;
mod bits;
mod bonus;
mod building;
mod chance;
mod check;
mod colonist;
mod corner;
mod crossing;
mod decision;
mod describe;
mod development;
mod dice;
mod discards;
mod draws;
mod event;
mod fault;
mod fleet;
mod fog;
mod gold;
mod imagine;
mod insight;
mod layout;
mod moves;
mod network;
mod offer;
mod particulars;
mod pieces;
mod pirate;
mod player;
mod rates;
mod record;
mod robber;
mod seats;
mod secret;
mod ships;
mod stalemate;
mod standing;
mod state;
#[cfg(test)]
mod tests;
mod throws;
mod trade;
mod turns;
mod view;
mod ways;
mod wording;

pub use action::{Action, Outcome, Phase};
pub use chance::Draw;
pub(crate) use corner::{CornerFacts, Link, Way};
pub use event::{Award, Event, EventKind};
pub(crate) use layout::Layout;
pub(crate) use moves::MoveKind;
pub use offer::{Counter, Offer};
pub use pieces::Building;
pub use record::{Player, Record, RecordError};
pub use seats::Seat;
pub use secret::Secret;
pub use standing::{Points, Standing};
pub use state::Game;
pub use view::View;
pub(crate) use wording::Vocabulary;

pub use crate::base::refusal::{Refusal, RefusalKind};
pub use crate::map::rules::{
    Amount, Cards, Development, Edition, Goods, Purchase, RuleFileError, RuleSet, Rules, Start,
};
