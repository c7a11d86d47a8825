//! What the dice show: plain, from a deck, balanced, or with no 7.

use super::chance::Draw;
use super::state::Game;

const THROWS: usize = 36;
const FULL_DECK: u64 = (1 << THROWS) - 1;
/// Balanced dice are refilled when so many throws are left.
const RESERVE: u32 = 12;
/// How much of a sum's weight, in percent, each of its recent rolls takes away.
const PER_REPEAT: usize = 34;

fn faces(throw: usize) -> [u8; 2] {
    [1 + throw / 6, 1 + throw % 6].map(|face| face as u8)
}

fn sum(throw: usize) -> u8 {
    faces(throw).iter().sum()
}

impl Game {
    /// The faces of two dice.
    #[inline]
    pub(super) fn throw(&mut self) -> [u8; 2] {
        let rules = &self.rules;
        let is_unusual = rules.dice_deck | rules.balanced_dice | (rules.calm_rounds > 0);
        match is_unusual | self.chance.given.is_some() {
            true => self.weighted_throw(),
            false => faces(self.chance.dice.below(THROWS)),
        }
    }

    #[inline(never)]
    fn weighted_throw(&mut self) -> [u8; 2] {
        let (deck, weights) = self.deck_and_weights();
        let throw = match self.chance.given.take() {
            Some(Draw::Dice([first, second])) => usize::from(6 * (first - 1) + second - 1),
            _ => self.chance.dice.weighted(&weights).unwrap_or(0),
        };
        if self.rules.dice_deck || self.rules.balanced_dice {
            // A throw that was given may have left our deck already.
            let alike = (throw..THROWS).chain(0..throw).filter(|&it| sum(it) == sum(throw));
            let drawn = alike.map(|it| deck & 1 << it).find(|&bit| bit != 0).unwrap_or(0);
            let is_spent = self.rules.balanced_dice && (deck ^ drawn).count_ones() <= RESERVE;
            self.dice_deck = if is_spent { 0 } else { deck ^ drawn };
        }
        faces(throw)
    }

    pub(super) fn note_recent_roll(&mut self, sum: u8) {
        self.recent_rolls.rotate_right(1);
        self.recent_rolls[0] = sum;
    }

    /// A deck with no throw to draw is refilled.
    fn deck_and_weights(&self) -> (u64, [usize; THROWS]) {
        let is_calm = self.turn.number <= self.rules.calm_rounds * self.rules.players as u32;
        let weight = |sum: u8| match self.rules.balanced_dice {
            _ if is_calm && sum == 7 => 0,
            true => {
                let repeats = self.recent_rolls.iter().filter(|&&recent| recent == sum).count();
                100_usize.saturating_sub(PER_REPEAT * repeats)
            }
            false => 1,
        };
        let of = |deck: u64| std::array::from_fn(|it| (deck >> it & 1) as usize * weight(sum(it)));
        match of(self.dice_deck) {
            weights if weights == [0; THROWS] => (FULL_DECK, of(FULL_DECK)),
            weights => (self.dice_deck, weights),
        }
    }

    /// The chance of each sum from 2 in the next roll.
    pub(super) fn odds_of_sums(&self) -> [f32; 11] {
        let (mut odds, (_, weights)) = ([0.0; 11], self.deck_and_weights());
        let all = weights.iter().sum::<usize>() as f32;
        for (throw, weight) in weights.into_iter().enumerate() {
            odds[usize::from(sum(throw)) - 2] += weight as f32 / all;
        }
        odds
    }
}
