//! The bots that come with mapkey.

use super::bot::Bot;
use super::expert::Expert;
use super::random::Random;
use super::standard::Standard;
use crate::base::names::named_enum;
use crate::base::rng::Seed;
use crate::play::game::{Action, Event, View};

named_enum! {
    /// The bots that come with mapkey.
    #[derive(Default)]
    pub enum Kind as "bot" {
        /// Plans, builds and trades, in a style of opening that it draws for each game.
        #[default]
        Standard = "standard",
        /// Picks uniformly among the legal moves, but takes no mortgage, makes no offer and declines all.
        Random = "random",
        /// Opens well, counts cards, haggles and looks a round ahead. A game takes it half a second.
        Expert = "expert",
    }
}

impl Kind {
    /// A new bot of this kind. It can take a seat over at any point of a game.
    ///
    /// ```
    /// use mapkey::bots::Kind;
    /// use mapkey::game::{Game, Rules};
    ///
    /// let mut game = Game::new(&mapkey::Board::base(), 1.into())?;
    /// let opening = Kind::Standard.bot(2.into()).act(game.view(0));
    /// game.apply(0, opening)?;
    /// # Ok::<(), mapkey::game::Refusal>(())
    /// ```
    pub fn bot(self, seed: Seed) -> Box<dyn Bot> {
        Box::new(OwnBot::new(self, seed))
    }
}

/// Any of them, as a value that can be cloned.
#[derive(Clone, Debug)]
pub(crate) enum OwnBot {
    Standard(Box<Standard>),
    Random(Random),
    Expert(Box<Expert>),
}

impl OwnBot {
    pub fn new(kind: Kind, seed: Seed) -> Self {
        match kind {
            Kind::Standard => Self::Standard(Box::new(Standard::new(seed))),
            Kind::Expert => Self::Expert(Box::new(Expert::new(seed))),
            Kind::Random => Self::Random(Random::new(seed)),
        }
    }
}

impl Bot for OwnBot {
    fn act(&mut self, view: View<'_>) -> Action {
        match self {
            Self::Standard(bot) => bot.act(view),
            Self::Random(bot) => bot.act(view),
            Self::Expert(bot) => bot.act(view),
        }
    }

    fn is_observant(&self) -> bool {
        matches!(self, Self::Expert(_))
    }

    fn observe(&mut self, event: Event) {
        if let Self::Expert(bot) = self {
            bot.observe(event);
        }
    }
}
