//! Seats a bot of your own against three random ones.
//!
//! `cargo run --release --example own_bot`

use mapkey::Board;
use mapkey::bots::{Bot, Kind};
use mapkey::game::{Action, Rules, View};
use mapkey::playtest::{Playtest, PlaytestError};

/// Builds the dearest thing that it can pay for, and never trades.
struct Builder;

impl Bot for Builder {
    fn act(&mut self, view: View<'_>) -> Action {
        let worth = |action: &Action| match action {
            Action::City(_) => 5,
            Action::Settlement(_) => 4,
            Action::Buy | Action::Knight => 3,
            Action::Road(_) => 2,
            Action::Bank { .. } => 0,
            _ => 1,
        };
        view.legal_actions().into_iter().max_by_key(worth).unwrap_or(Action::End)
    }
}

fn main() -> Result<(), PlaytestError> {
    let report = Playtest::new(&Board::base(), Rules::default())
        .bots(|seat, seed| if seat == 0 { Box::new(Builder) } else { Kind::Random.bot(seed) })
        .run(1.into())?;
    println!(
        "The builder wins {:.1}% of {} games.",
        100.0 * report.seats[0].share,
        report.finished
    );
    Ok(())
}
