//! The one trait that other programs implement.

use std::cell::Cell;
use std::rc::Rc;

use mapkey::Board;
use mapkey::bots::Bot;
use mapkey::game::{Action, Game, Phase, Rules, View};

/// It has no method but `act`, is neither `Send` nor `Clone`, and borrows.
struct Counting<'a>(&'a Rc<Cell<u32>>);

impl Bot for Counting<'_> {
    fn act(&mut self, view: View<'_>) -> Action {
        self.0.set(self.0.get() + 1);
        view.legal_actions()[0]
    }
}

#[test]
fn a_bot_written_for_the_first_release_sets_up_a_game() {
    let moves = Rc::default();
    let bot: &mut dyn Bot = &mut Counting(&moves);
    let mut game = Game::new(&Board::base(), Rules::default(), 1.into()).unwrap();
    while game.phase() != Phase::Roll {
        let seat = game.next_to_act().unwrap();
        game.apply(seat, bot.act(game.view(seat))).unwrap();
    }
    assert_eq!(moves.get(), 16);
}
