//! Counts over many games. They are whole numbers, so the order of adding doesn't matter.

use serde::Serialize;

use super::at_sea::SeaSums;
use super::game::Trace;
use super::profile::{ProfileSums, add_each};
use crate::map::board::{CornerId, Resource};
use crate::play::game::{Game, Outcome, Seat};

/// The games without a winner, by cause.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Unfinished {
    /// Set-up left a player no corner.
    pub no_room: usize,
    /// Nobody could reach the points any more.
    pub stalemate: usize,
    /// The turns ran out.
    pub out_of_turns: usize,
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(super) struct Tally {
    pub games: usize,
    pub turns: u64,
    /// How many games took each number of turns.
    pub lengths: Vec<usize>,
    pub moves: u64,
    pub wins: Vec<usize>,
    pub wins_by_bot: Vec<usize>,
    pub unfinished: Unfinished,
    /// Over all the games' boards.
    pub pips: [u64; Resource::COUNT],
    /// From the bank, in hundredths of a card.
    pub bought: [u64; Resource::COUNT],
    /// The winners' points, in the order of [`WinningPoints`](super::WinningPoints).
    pub points: [u64; 7],
    /// If there are ships.
    pub at_sea: Option<SeaSums>,
    /// By corner: how often it opened a finished game, and how often for the winner.
    pub openings: Vec<[usize; 2]>,
    /// By seat, if they are kept.
    pub profiles: Vec<ProfileSums>,
}

impl Tally {
    pub fn new(game: &Game) -> Self {
        Self {
            games: 0,
            turns: 0,
            lengths: Vec::new(),
            profiles: Vec::new(),
            moves: 0,
            wins: vec![0; game.rules().players],
            unfinished: Unfinished::default(),
            bought: [0; Resource::COUNT],
            points: [0; 7],
            at_sea: game.rules().has_ships().then(SeaSums::default),
            pips: [0; Resource::COUNT],
            wins_by_bot: vec![0; game.rules().players],
            openings: vec![[0; 2]; game.topology().corners().len()],
        }
    }

    /// One that also notes how each seat opens.
    pub fn with_profiles(game: &Game) -> Self {
        let tally = Self::new(game);
        Self { profiles: vec![ProfileSums::default(); tally.wins.len()], ..tally }
    }

    /// The fewest turns within which this fraction of the games ended.
    pub fn turns_within(&self, fraction: f64) -> u32 {
        let mut left = (fraction * self.games as f64).ceil() as usize;
        let is_reached = |&games: &usize| {
            left = left.saturating_sub(games);
            left == 0
        };
        self.lengths.iter().position(is_reached).unwrap_or(0) as u32
    }

    pub fn finished(&self) -> usize {
        self.wins.iter().sum()
    }

    /// The bots sat `shift` seats on from their own.
    pub fn add(&mut self, game: &Game, trace: &Trace, turn_limit: u32, shift: usize) {
        self.games += 1;
        self.moves += trace.moves;
        add_each(&mut self.bought, &trace.bought);
        add_each(&mut self.pips, &game.public_view().layout().pips.map(u64::from));
        let turns = game.turn().min(turn_limit) as usize;
        self.turns += turns as u64;
        self.lengths.resize(self.lengths.len().max(turns + 1), 0);
        self.lengths[turns] += 1;
        if turns > 0 {
            (0..).zip(&mut self.profiles).for_each(|(seat, sums)| sums.add(game, trace, seat));
        }
        match game.outcome().filter(|_| game.turn() <= turn_limit) {
            Some(Outcome::Won(winner)) => {
                self.add_win(game, winner, &trace.openings);
                self.wins_by_bot[(winner + self.wins.len() - shift) % self.wins.len()] += 1;
            }
            Some(Outcome::NoRoom) => self.unfinished.no_room += 1,
            Some(Outcome::Stalemate) => self.unfinished.stalemate += 1,
            None => self.unfinished.out_of_turns += 1,
        }
    }

    fn add_win(&mut self, game: &Game, winner: Seat, openings: &[(Seat, CornerId)]) {
        self.wins[winner] += 1;
        let by = game.points_by_source(winner);
        let points = [
            by.settlements,
            by.cities,
            by.towers,
            by.longest_road,
            by.largest_army,
            by.point_cards,
            by.bonus,
        ];
        add_each(&mut self.points, &points.map(u64::from));
        self.at_sea.iter_mut().for_each(|sums| sums.add(game, winner, openings));
        for &(seat, corner) in openings {
            add_each(&mut self.openings[corner.0 as usize], &[1, usize::from(seat == winner)]);
        }
    }

    pub fn plus(mut self, other: &Self) -> Self {
        self.games += other.games;
        self.turns += other.turns;
        self.moves += other.moves;
        self.unfinished.no_room += other.unfinished.no_room;
        self.unfinished.stalemate += other.unfinished.stalemate;
        self.unfinished.out_of_turns += other.unfinished.out_of_turns;
        self.lengths.resize(self.lengths.len().max(other.lengths.len()), 0);
        add_each(&mut self.lengths, &other.lengths);
        self.profiles.iter_mut().zip(&other.profiles).for_each(|(own, other)| own.merge(other));
        self.at_sea.iter_mut().zip(&other.at_sea).for_each(|(own, other)| own.merge(other));
        add_each(&mut self.wins, &other.wins);
        add_each(&mut self.wins_by_bot, &other.wins_by_bot);
        add_each(&mut self.pips, &other.pips);
        add_each(&mut self.bought, &other.bought);
        add_each(&mut self.points, &other.points);
        add_each(self.openings.as_flattened_mut(), other.openings.as_flattened());
        self
    }
}
