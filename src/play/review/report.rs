//! What a review found.

use serde::{Deserialize, Serialize};

use crate::play::game::{Action, Player, Seat};

/// What a review found. Its JSON form is what `mapkey review` prints. Seats count from 0, and a
/// `step` is how many actions had been made.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Review {
    /// By seat.
    pub players: Vec<Player>,
    /// Who won, if anybody has.
    pub winner: Option<Seat>,
    /// How the game ended, in a sentence.
    pub summary: String,
    /// After set-up, and after each turn.
    pub chances: Vec<Moment>,
    /// The turns that moved the chances most, in order.
    pub turning_points: Vec<TurningPoint>,
    /// The worst first.
    pub mistakes: Vec<Mistake>,
    /// By seat.
    pub luck: Vec<Luck>,
}

/// The chances at one point of a game, with every card known.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Moment {
    /// How many actions had been made.
    pub step: usize,
    /// The turn that had ended. Set-up is 0.
    pub turn: u32,
    /// Each seat's chance of winning, as a fraction.
    pub shares: Vec<f64>,
}

/// A turn in which the chances swung.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TurningPoint {
    /// At its end.
    pub step: usize,
    /// Its number.
    pub turn: u32,
    /// Whose chance moved most.
    pub seat: Seat,
    /// By how much, as a fraction.
    pub change: f64,
    /// What happened, in a sentence.
    pub text: String,
}

/// A move that cost its player, by what they could see.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Mistake {
    /// Before the move.
    pub step: usize,
    /// Its turn.
    pub turn: u32,
    /// Who made it.
    pub seat: Seat,
    /// The move.
    pub played: Action,
    /// The first move of `line`.
    pub better: Action,
    /// The better way to go on.
    pub line: Vec<Action>,
    /// How much of a chance of winning it cost, as a fraction.
    pub loss: f64,
    /// The standard error of that.
    pub error: f64,
    /// The move in words.
    pub played_in_words: String,
    /// The better way in words.
    pub better_in_words: String,
    /// What each does, in a few sentences.
    pub why: String,
}

/// What chance gave a seat, against what was to be expected. The first three are in chances of
/// winning, as fractions, and are summed over the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Luck {
    /// From everyone's rolls.
    pub dice: f64,
    /// From which cards were stolen.
    pub thefts: f64,
    /// From which development cards were bought.
    pub deck: f64,
    /// The resources that rolls paid it.
    pub cards: f64,
    /// What they would have paid on average.
    pub expected_cards: f64,
    /// The point cards that it bought.
    pub point_cards: f64,
    /// What it would have bought on average.
    pub expected_point_cards: f64,
}

impl Review {
    /// What the chances mean.
    pub const CAVEAT: &str =
        "The chances are those among our bots, who play each position out. People may differ.";
    /// For when there are no mistakes.
    pub const FLAWLESS: &str = "No move was shown to cost a player, by what they could see.";
    /// What [`Review::luck_table`] holds.
    pub const ABOUT_LUCK: &str = "Dice, thefts and deck are what chance gave or took, in points of the chance of \
        winning. Dice count the 7s and the rivals' cards too, and a roll counts most when the game is close. \
        Cards rolled are the resources that the dice paid. In brackets is what was to be expected.";

    /// Such as "Turn 12: Blue's chance falls by 8.1 ± 1.9 percentage points".
    pub fn heading(&self, mistake: &Mistake) -> String {
        let when =
            if mistake.turn == 0 { "Set-up".into() } else { format!("Turn {}", mistake.turn) };
        let name = self.players.get(mistake.seat).map_or("", |player| &player.name);
        let [loss, margin] = [mistake.loss, 1.96 * mistake.error].map(|part| 100.0 * part);
        format!("{when}: {name}'s chance falls by {loss:.1} ± {margin:.1} percentage points")
    }

    /// The headings, and then a row for each seat.
    pub fn luck_table(&self) -> Vec<[String; 6]> {
        let row = |(player, luck): (&Player, &Luck)| {
            let points = |part: f64| match (100.0 * part).round() as i64 {
                0 => "0".into(),
                points => format!("{points:+}"),
            };
            [
                player.name.clone(),
                points(luck.dice),
                points(luck.thefts),
                points(luck.deck),
                format!("{:.0} ({:.0})", luck.cards, luck.expected_cards),
                format!("{:.0} ({:.1})", luck.point_cards, luck.expected_point_cards),
            ]
        };
        let head =
            ["Player", "Dice", "Thefts", "Deck", "Cards rolled", "Point cards"].map(String::from);
        [head].into_iter().chain(self.players.iter().zip(&self.luck).map(row)).collect()
    }
}
