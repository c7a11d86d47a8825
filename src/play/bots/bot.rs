//! What a game asks of a player that is a program.

use crate::base::rng::Seed;
use crate::play::game::{Action, Event, Refusal, Seat, View};

/// A player for one seat of one game.
pub trait Bot {
    /// A legal move. It is called only when [`View::may_act`].
    fn act(&mut self, view: View<'_>) -> Action;

    /// What a playtest calls. A bot that may fail to find a move, as one in another process may,
    /// says why here.
    #[inline(always)]
    fn try_act(&mut self, view: View<'_>) -> Result<Action, Refusal> {
        Ok(self.act(view))
    }

    /// Whether it wants [`Bot::observe`] called, which slows a playtest a little.
    fn is_observant(&self) -> bool {
        false
    }

    /// Tells it each event, as its seat sees it.
    fn observe(&mut self, _event: Event) {}

    /// Tells it that the game has ended, or has been given up.
    fn leave(&mut self, _view: View<'_>) {}
}

/// The seed of the bot in `seat`, in the game with this seed. Playtests and tables agree on it, so
/// that a playtest's game can be watched again.
pub fn seed_of_seat(game: Seed, seat: Seat) -> Seed {
    game.child(100 + seat as u64)
}
