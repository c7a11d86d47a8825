//! One game among bots, in a loop that is bare for speed.

use arrayvec::ArrayVec;

use super::error::PlaytestError;
use crate::base::limits::{MAX_MOVES_IN_A_TURN, PLAYERS};
use crate::base::refusal::refusal;
use crate::base::rng::Seed;
use crate::map::board::{CornerId, Resource};
use crate::play::bots::{Bot, Standard, seed_of_seat};
use crate::play::game::{Action, Event, Game, Phase, Refusal, Seat, View};

/// What a game leaves besides its last position.
#[derive(Default)]
pub(super) struct Trace {
    pub moves: u64,
    /// From the bank, in hundredths of a card.
    pub bought: [u64; Resource::COUNT],
    pub openings: ArrayVec<(Seat, CornerId), { 2 * *PLAYERS.end() }>,
}

/// How a move gets from a bot into the game.
pub(super) trait Referee<B: ?Sized> {
    fn play(&mut self, game: &mut Game, bots: &mut [Box<B>], seat: Seat)
    -> Result<Action, Refusal>;
}

/// For bots that pick from the list of legal moves, which then need no check.
pub(super) struct Trusting;

impl<B: Bot> Referee<B> for Trusting {
    #[inline(always)]
    fn play(
        &mut self,
        game: &mut Game,
        bots: &mut [Box<B>],
        seat: Seat,
    ) -> Result<Action, Refusal> {
        let action = bots[seat].act(game.view(seat));
        game.carry_out(seat, action, &mut |_| {});
        Ok(action)
    }
}

/// It makes the first settlements itself, if it is given any.
struct Checking<'a>(&'a [u16]);

impl<B: Bot> Referee<B> for Checking<'_> {
    #[inline(always)]
    fn play(
        &mut self,
        game: &mut Game,
        bots: &mut [Box<B>],
        seat: Seat,
    ) -> Result<Action, Refusal> {
        let action = match self.0 {
            [corner, rest @ ..] if game.phase() == Phase::SetupSettlement => {
                self.0 = rest;
                Action::Settlement(CornerId((*corner).into()))
            }
            _ => bots[seat].act(game.view(seat)),
        };
        game.apply(seat, action).map(|()| action)
    }
}

/// For any bot: it tells those that observe what happens, and can keep the moves.
pub(super) struct Reporting {
    pub observers: Vec<Seat>,
    pub has_open_hands: bool,
    pub actions: Option<Vec<(Seat, Action)>>,
}

impl Reporting {
    pub fn view<'a>(&self, game: &'a Game, seat: Seat) -> View<'a> {
        if self.has_open_hands { game.open_view(seat) } else { game.view(seat) }
    }
}

impl Referee<dyn Bot> for Reporting {
    fn play(
        &mut self,
        game: &mut Game,
        bots: &mut [Box<dyn Bot>],
        seat: Seat,
    ) -> Result<Action, Refusal> {
        let action = bots[seat].try_act(self.view(game, seat))?;
        game.apply_with(seat, action, |event: Event| {
            for &seat in &self.observers {
                bots[seat].observe(if self.has_open_hands {
                    event
                } else {
                    event.seen_by(Some(seat))
                });
            }
        })?;
        self.actions.iter_mut().for_each(|actions| actions.push((seat, action)));
        Ok(action)
    }
}

/// Plays until the game is over, or is past turn `last_turn`.
#[inline]
pub(super) fn play_out<B: ?Sized>(
    game: &mut Game,
    bots: &mut [Box<B>],
    referee: &mut impl Referee<B>,
    last_turn: u32,
    trace: &mut Trace,
) -> Result<(), PlaytestError> {
    // Looked at only now and then: the turn that it was, so many moves ago.
    let (mut moves_to_go, mut turn_then) = (MAX_MOVES_IN_A_TURN, 0);
    while let Some(seat) = game.next_to_act().filter(|_| game.turn() <= last_turn) {
        let is_setup = game.turn() == 0;
        match referee.play(game, bots, seat).map_err(|refusal| PlaytestError::Bot(seat, refusal))? {
            Action::Bank { get, amount, .. } => {
                trace.bought[get as usize] += u64::from(amount.hundredths())
            }
            Action::Settlement(corner) if is_setup => trace.openings.push((seat, corner)),
            _ => {}
        }
        trace.moves += 1;
        moves_to_go -= 1;
        if moves_to_go == 0 {
            if std::mem::replace(&mut turn_then, game.turn()) == game.turn() {
                let endless = refusal!(BotFailed, "it never ends its turn");
                return Err(PlaytestError::Bot(game.public_view().current(), endless));
            }
            moves_to_go = MAX_MOVES_IN_A_TURN;
        }
    }
    Ok(())
}

/// `standard` bots play a game whose first settlements are `picks`.
pub(super) fn play_from(
    game: &mut Game,
    picks: &[u16],
    seed: Seed,
    last_turn: u32,
    trace: &mut Trace,
) -> Result<(), PlaytestError> {
    let seeds = (0..game.rules().players).map(|seat| seed_of_seat(seed, seat));
    let mut bots: Vec<_> = seeds.map(Standard::new).map(Box::new).collect();
    play_out(game, &mut bots, &mut Checking(picks), last_turn, trace)
}
