//! Counts over many games. They are whole numbers, so the order of adding doesn't matter.

use super::Unfinished;
use crate::board::{CornerId, Resource};
use crate::game::{Game, Outcome, Seat};

#[derive(Clone)]
pub(super) struct Tally {
    pub games: usize,
    pub turns: u64,
    pub moves: u64,
    pub wins: Vec<usize>,
    pub unfinished: Unfinished,
    /// From the bank, in hundredths of a card.
    pub bought: [u64; Resource::COUNT],
    /// The winners' points, in the order of [`WinningPoints`](super::WinningPoints).
    pub points: [u64; 5],
    /// By corner: how often it opened a finished game, and how often for the winner.
    pub openings: Vec<[usize; 2]>,
}

impl Tally {
    pub fn new(game: &Game) -> Self {
        Self {
            games: 0,
            turns: 0,
            moves: 0,
            wins: vec![0; game.rules().players],
            unfinished: Unfinished::default(),
            bought: [0; Resource::COUNT],
            points: [0; 5],
            openings: vec![[0; 2]; game.board().topology().corners().len()],
        }
    }

    pub fn finished(&self) -> usize {
        self.wins.iter().sum()
    }

    pub fn add(&mut self, game: &Game, turn_limit: u32, openings: &[(Seat, CornerId)]) {
        self.games += 1;
        self.turns += u64::from(game.turn().min(turn_limit));
        match game.outcome().filter(|_| game.turn() <= turn_limit) {
            Some(Outcome::Won(winner)) => self.add_win(game, winner, openings),
            Some(Outcome::NoRoom) => self.unfinished.no_room += 1,
            Some(Outcome::Stalemate) => self.unfinished.stalemate += 1,
            None => self.unfinished.out_of_turns += 1,
        }
    }

    fn add_win(&mut self, game: &Game, winner: Seat, openings: &[(Seat, CornerId)]) {
        self.wins[winner] += 1;
        let standing = game.table().standing(winner);
        let [road, army] = [standing.has_longest_road, standing.has_largest_army]
            .map(|holds| 2 * u32::from(holds));
        let points = [
            standing.settlements,
            2 * standing.cities,
            road,
            army,
            game.points(winner) - standing.points,
        ];
        add_each(&mut self.points, &points.map(u64::from));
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
        add_each(&mut self.wins, &other.wins);
        add_each(&mut self.bought, &other.bought);
        add_each(&mut self.points, &other.points);
        add_each(self.openings.as_flattened_mut(), other.openings.as_flattened());
        self
    }
}

fn add_each<T: Copy + std::ops::AddAssign>(sums: &mut [T], more: &[T]) {
    sums.iter_mut().zip(more).for_each(|(sum, &more)| *sum += more);
}
