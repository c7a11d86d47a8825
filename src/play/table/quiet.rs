//! Which of the bots' offers a person is troubled with. The bots still make the others to each other.

use super::seats::Occupant;
use super::state::Table;
use crate::base::rng::Rng;
use crate::play::bots::{Bot, CardCount, Standard};
use crate::play::game::{Action, Game, Seat};

impl Table {
    /// The people for whom `offer` would be declined, if `bot` made it now.
    pub(crate) fn spared_from(&self, bot: Seat, offer: Action) -> Vec<Seat> {
        let mut game = self.game.clone();
        let is_made = game.apply(bot, offer).is_ok();
        self.people().filter(|&person| is_made && self.spares(&game, person)).collect()
    }

    /// Whether the offer in `game` is a bot's that is declined for the person in `seat`. They are
    /// asked once in a round, and only what a bot would take with the cards that they seem to have.
    /// Their real hand has no say, or not being asked would give it away.
    pub(super) fn spares(&self, game: &Game, seat: Seat) -> bool {
        let view = game.public_view();
        let is_of_a_bot = matches!(self.occupant(view.current()), Some(Occupant::Bot(_)));
        let is_asked = view.offer().is_some() && view.waiting_for().any(|due| due == seat);
        if !is_of_a_bot || !is_asked || self.occupant(seat) != Some(Occupant::Person) {
            return false;
        }
        let round = view.rules().players as u32;
        if self.chairs[seat].asked_in.is_some_and(|turn| view.turn() < turn + round) {
            return true;
        }
        let mut count = CardCount::default();
        self.events(None, 0).for_each(|(_, event)| count.count(event, view.rules()));
        let seed = self.record.seed.child(view.turn().into());
        let likely = count.imagine(game.view(view.current()), &mut Rng::new(seed));
        Standard::new(seed).act(likely.view(seat)) != Action::Accept
    }
}
