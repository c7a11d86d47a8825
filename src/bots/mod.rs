//! Players that the computer runs. A bot sees only its own [`View`].
//!
//! Our bots may play better in later releases, so the same seed may then give another game.
//!
//! ```
//! use mapkey::bots::Bot;
//! use mapkey::game::{Action, View};
//!
//! /// Takes the last legal move, which is seldom the end of the turn.
//! struct Eager;
//!
//! impl Bot for Eager {
//!     fn act(&mut self, view: View<'_>) -> Action {
//!         view.legal_actions().pop().unwrap_or(Action::End)
//!     }
//! }
//! ```

mod random;
mod standard;

use crate::game::{Action, View};
use crate::names::named_enum;
use crate::rng::Seed;

/// A player for one seat of one game.
pub trait Bot {
    /// A legal move. It is called only when [`View::may_act`].
    fn act(&mut self, view: View<'_>) -> Action;
}

named_enum! {
    /// The bots that come with mapkey.
    #[derive(Default)]
    pub enum Kind as "bot" {
        /// Plans, builds and trades, in a style of opening that it draws for each game.
        #[default]
        Standard = "standard",
        /// Picks uniformly among the legal moves, makes no offers and declines all.
        Random = "random",
    }
}

impl Kind {
    /// A new bot of this kind. It can take a seat over at any point of a game.
    ///
    /// ```
    /// use mapkey::bots::Kind;
    /// use mapkey::game::{Game, Rules};
    ///
    /// let mut game = Game::new(&mapkey::Board::base(), Rules::default(), 1.into())?;
    /// let opening = Kind::Standard.bot(2.into()).act(game.view(0));
    /// game.apply(0, opening)?;
    /// # Ok::<(), mapkey::game::Refusal>(())
    /// ```
    pub fn bot(self, seed: Seed) -> Box<dyn Bot> {
        match self {
            Self::Standard => Box::new(standard::Standard::new(seed)),
            Self::Random => Box::new(random::Random::new(seed)),
        }
    }
}
