//! The games of a playtest. Each depends on the seed and on its own number alone.

use std::ops::Range;
use std::sync::Arc;

use super::error::PlaytestError;
use super::game::{Reporting, Trace, Trusting, play_from, play_out};
use super::played::{Played, SeatResult};
use super::tally::Tally;
use crate::base::rng::Seed;
use crate::map::board::Board;
use crate::map::shuffle::Shuffler;
use crate::play::bots::{Bot, Kind, Random, seed_of_seat};
use crate::play::game::{Action, Game, Record, Rules, Seat};

#[derive(Clone)]
pub(super) enum Boards<'a> {
    One(Board),
    Fresh(&'a Shuffler),
}

#[derive(Clone)]
pub(super) enum Bots<'a> {
    All(Kind),
    Made(Arc<dyn Fn(Seat, Seed) -> Box<dyn Bot> + Send + Sync + 'a>),
}

#[derive(Clone)]
pub(super) struct Schedule<'a> {
    pub boards: Boards<'a>,
    pub rules: Rules,
    pub turns: u32,
    pub bots: Bots<'a>,
    pub rotates: bool,
    pub has_open_hands: bool,
    pub keeps_records: bool,
}

/// A game as it was left.
struct Ended {
    game: Game,
    trace: Trace,
    record: Option<Record>,
    verdict: Result<(), PlaytestError>,
}

impl Schedule<'_> {
    /// So many games take some milliseconds, or else it is one.
    pub fn games_of_a_batch(&self) -> usize {
        match self.bots {
            Bots::All(Kind::Random | Kind::Standard) if !self.keeps_records => 25,
            _ => 1,
        }
    }

    /// Adds these games to `tally`, up to any at which a bot is at fault. `each` sees that one too.
    pub fn play(
        &self,
        (model, seed): (&Game, Seed),
        games: Range<usize>,
        mut tally: Tally,
        each: Option<impl Fn(Played)>,
    ) -> Result<Tally, PlaytestError> {
        for number in games {
            let mut ended = self.play_one(model, seed, number)?;
            if let Some(each) = &each {
                each(self.row(seed, number, &mut ended));
            }
            ended.verdict?;
            tally.add(&ended.game, &ended.trace, self.turns, self.shift(number));
        }
        Ok(tally)
    }

    pub fn model(&self, seed: Seed) -> Result<Game, PlaytestError> {
        Ok(match &self.boards {
            Boards::One(board) => Game::with_rules(board, self.rules, seed),
            Boards::Fresh(shuffler) => Game::with_rules(&shuffler.shuffle(seed), self.rules, seed),
        }?)
    }

    /// How many seats on from their own the bots sit in a game.
    fn shift(&self, number: usize) -> usize {
        if self.rotates { number % self.rules.players } else { 0 }
    }

    fn bot_in(&self, seat: Seat, number: usize) -> usize {
        (seat + self.rules.players - self.shift(number)) % self.rules.players
    }

    fn play_one(&self, model: &Game, seed: Seed, number: usize) -> Result<Ended, PlaytestError> {
        let (seed, mut trace) = (seed.child(number as u64), Trace::default());
        let mut game = match &self.boards {
            Boards::One(_) => model.rematch(seed),
            Boards::Fresh(_) => self.model(seed)?,
        };
        let seeds = (0..self.rules.players).map(|seat| seed_of_seat(seed, seat));
        let mut record = None;
        let verdict = match &self.bots {
            Bots::All(Kind::Random) if !self.keeps_records => {
                let mut bots: Vec<_> = seeds.map(Random::new).map(Box::new).collect();
                play_out(&mut game, &mut bots, &mut Trusting, self.turns, &mut trace)
            }
            Bots::All(Kind::Standard) if !self.keeps_records => {
                play_from(&mut game, &[], seed, self.turns, &mut trace)
            }
            bots => {
                let make = |(seat, seed)| match bots {
                    Bots::All(kind) => kind.bot(seed),
                    Bots::Made(make) => make(self.bot_in(seat, number), seed),
                };
                let mut bots: Vec<_> = seeds.enumerate().map(make).collect();
                let mut referee = Reporting {
                    observers: (0..bots.len()).filter(|&seat| bots[seat].is_observant()).collect(),
                    has_open_hands: self.has_open_hands,
                    actions: self.keeps_records.then(Vec::new),
                };
                let verdict = play_out(&mut game, &mut bots, &mut referee, self.turns, &mut trace);
                (0..).zip(&mut bots).for_each(|(seat, bot)| bot.leave(referee.view(&game, seat)));
                record = referee.actions.map(|actions| self.record(&game, seed, actions));
                verdict
            }
        };
        Ok(Ended { game, trace, record, verdict })
    }

    fn record(&self, game: &Game, seed: Seed, actions: Vec<(Seat, Action)>) -> Record {
        let mut record = Record::new(self.board_of(game, seed), self.rules, seed);
        record.seat_bots(0..self.rules.players);
        record.actions = actions;
        record
    }

    /// With its ports, which a game by rules that have none leaves out.
    fn board_of(&self, game: &Game, seed: Seed) -> Board {
        match &self.boards {
            Boards::One(board) => board.clone(),
            Boards::Fresh(_) if self.rules.ports => {
                game.public_view().layout().board_at_the_start().clone()
            }
            Boards::Fresh(shuffler) => shuffler.shuffle(seed),
        }
    }

    fn row(&self, seed: Seed, number: usize, ended: &mut Ended) -> Played {
        let (Ended { game, trace, .. }, seed) = (&*ended, seed.child(number as u64));
        let result = |seat| SeatResult {
            bot: self.bot_in(seat, number),
            opening: trace.openings.iter().filter(|own| own.0 == seat).map(|own| own.1).collect(),
            points: game.points(seat),
        };
        Played {
            number,
            seed,
            board: self.board_of(game, seed),
            outcome: game.outcome().filter(|_| game.turn() <= self.turns),
            turns: game.turn().min(self.turns),
            seats: (0..self.rules.players).map(result).collect(),
            is_broken_off: ended.verdict.is_err(),
            record: ended.record.take(),
        }
    }
}
