//! One game among bots.

use super::{BotMaker, PlaytestError, Tally};
use crate::bots::Bot;
use crate::game::{Action, Game};
use crate::rng::Seed;

/// Only a bot that offers for ever comes near this.
const MOST_MOVES_IN_A_TURN: u64 = 10_000;

pub(super) fn play(
    model: &Game,
    seed: Seed,
    make_bot: &BotMaker<'_>,
    turns: u32,
    tally: &mut Tally,
) -> Result<(), PlaytestError> {
    let mut game = model.rematch(seed);
    let seats = 0..game.rules().players;
    let mut bots: Vec<Box<dyn Bot>> =
        seats.map(|seat| make_bot(seat, seed.child(100 + seat as u64))).collect();
    let mut openings = Vec::with_capacity(2 * bots.len());
    let mut moves = 0;
    while let Some(seat) = game.next_to_act() {
        if game.turn() > turns {
            break;
        }
        let action = bots[seat].act(game.view(seat));
        game.apply(seat, action).map_err(|refusal| PlaytestError::Bot(seat, refusal))?;
        match action {
            Action::Bank { get, amount, .. } => {
                tally.bought[get as usize] += u64::from(amount.hundredths())
            }
            Action::Settlement(corner) if game.turn() == 0 => openings.push((seat, corner)),
            _ => {}
        }
        moves += 1;
        if moves > MOST_MOVES_IN_A_TURN * (u64::from(game.turn()) + 1) {
            return Err(PlaytestError::Bot(
                game.table().current(),
                refusal!("it never ends its turn"),
            ));
        }
    }
    tally.moves += moves;
    tally.add(&game, turns, &openings);
    Ok(())
}
