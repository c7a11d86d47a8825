//! Who goes on to the semi-finals or the final, and at which table.

use super::past::Attendance;
use super::results::{Fault, Results};
use super::room::{PackError, Room};
use super::seating::Seating;
use super::stage::Stage;
use super::standings::{Scoring, Standing};
use crate::base::order::Order;
use crate::base::rng::{Rng, Seed};
use crate::base::text::{listed, quoted};

const MOST_TABLES_OF_A_CUT: usize = 4;
const MOST_NAMED_IN_A_DRAW: usize = 8;

impl Room {
    /// The best so many of those on the list, at tables of so many `seats`. One table is the final.
    pub fn cut(
        best: usize,
        seats: usize,
        names: &[String],
        results: &Results,
        scoring: Scoring,
        seed: Seed,
    ) -> Result<Self, PackError> {
        let tables = best / seats;
        if tables * seats != best || !(1..=MOST_TABLES_OF_A_CUT.min(seats)).contains(&tables) {
            let sizes = (1..=MOST_TABLES_OF_A_CUT.min(seats)).map(|tables| tables * seats);
            return Err(PackError::Cut(format!(
                "the cuts for tables of {seats} are {}",
                listed(sizes)
            )));
        }
        let stage = if tables == 1 { Stage::Final } else { Stage::Semi };
        check_ready(results, stage)?;
        let attendance = Attendance::of(names, results)?;
        let mut order = scoring.seeding(results)?;
        // Lots are drawn among all, so that the semi-finals and the final have the same ones.
        Rng::new(seed.child(u64::MAX - 2)).shuffle(&mut order);
        order.retain(|own| attendance.places[own.number].is_some() && own.games > 0);
        if order.len() < best {
            let cause =
                format!("a cut to {best} needs as many players, and there are {}", order.len());
            return Err(PackError::Cut(cause));
        }
        let claim = |own: &Standing| (own.semi.unwrap_or(usize::MAX), own.rank);
        order.order_by_key(claim);
        let mut notes = attendance.notes;
        let mut above = 0;
        for tied in order.chunk_by(|a, b| claim(a) == claim(b)) {
            notes.extend((above < best && tied.len() > 1).then(|| lots(tied)));
            above += tied.len();
        }
        order.truncate(best);
        order.order_by_key(|own| own.rank);

        // Down the tables, and then back up.
        let rank =
            |table, seat| seat * tables + if seat % 2 == 0 { table } else { tables - 1 - table };
        let table = |table| (0..seats).map(|seat| rank(table, seat)).collect();
        let after_semis = stage == Stage::Final && results.games_in(Stage::Semi).next().is_some();
        Ok(Self {
            stages: vec![stage],
            boards_before: results.rounds() + usize::from(after_semis),
            tables,
            seats,
            names: order.into_iter().map(|own| own.player).collect(),
            seating: Some(Seating::of_tables(
                vec![(0..tables).map(table).collect()],
                vec![Default::default(); best],
            )),
            notes,
        })
    }
}

fn check_ready(results: &Results, stage: Stage) -> Result<(), PackError> {
    let Some(last_begun) = results.last_begun() else {
        return Err(PackError::Cut("there are no results to make a cut by".into()));
    };
    if last_begun >= stage {
        let cause = format!("results of {} are entered already", last_begun.in_words());
        return Err(PackError::Cut(cause));
    }
    let Some(game) = results.games.iter().find(|game| game.stage < stage && !game.has_begun())
    else {
        return Ok(());
    };
    let cause = format!("{} has no result; enter it, or remove its rows", game.in_words());
    Err(Fault { line: game.line(), cause }.into())
}

fn lots(tied: &[Standing]) -> String {
    let names = tied.iter().take(MOST_NAMED_IN_A_DRAW).map(|own| quoted(&own.player));
    let more = (tied.len() > MOST_NAMED_IN_A_DRAW).then(|| "the rest".into());
    format!(
        "The seed drew lots for a tie at rank {}: {}, in that order.",
        tied[0].rank,
        listed(names.chain(more))
    )
}
