use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use mapkey::Seed;
use mapkey::app::calls::Reviewed;
use mapkey::game::{Record, RecordError};
use mapkey::review::{Mistake, Review as Findings, ReviewError, Reviewer};

use crate::args::{HumanOrJson, Threads, within};
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::input::Origin;
use crate::output::{self, Out};
use crate::picture::Medium;
use crate::terminal::command_to_load;

const EXAMPLES: &str = "\
Examples:
  mapkey review mapkey-save.json --seat 1
  mapkey review colonist-replay.json -o review.html
  mapkey play --load mapkey-save.json --turn 40      Plays on after turn 40";

/// The most rows of chances that a terminal shows.
const MOST_ROWS: usize = 10;

/// Show where a game was won and lost: its chances, its costliest moves, and its luck
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Review {
    /// A saved game, a table's record, a replay of Colonist's, or `-`
    save: OsString,
    /// Look only at this seat's moves, counting from 1
    #[arg(long, value_name = "N", value_parser = within(1..=10))]
    seat: Option<usize>,
    /// Write a page with the graph and the moves on the board to FILE.html
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// A number or any word
    #[arg(long, default_value = "0", allow_negative_numbers = true)]
    seed: Seed,
    /// How to report
    #[arg(long, value_enum, default_value = "human")]
    format: HumanOrJson,
    #[command(flatten)]
    threads: Threads,
}

impl Review {
    pub fn run(self, out: &mut Out) -> Outcome {
        if self.output.as_deref().is_some_and(|path| !Medium::is_page(path)) {
            return Err(Failure::usage("a review is a page; pass -o FILE.html"));
        }
        self.threads.start()?;
        let origin =
            if self.save == "-" { Origin::Stdin } else { Origin::File(self.save.clone().into()) };
        let (subject, record) = origin.with(|source| {
            let named =
                |error: &dyn std::fmt::Display| Failure::Board(format!("{}: {error}", source.name));
            let text = source.text.map_err(|error| named(&error))?;
            let record = Record::from_json(text).map_err(|error| match error {
                _ if text.trim().is_empty() => named(&"it is empty"),
                RecordError::Damaged(_)
                    if !Record::is_record(text) && source.document().template().is_ok() =>
                {
                    named(&"this is a board or a report on one, and a review takes a saved game")
                }
                _ => named(&error),
            })?;
            Ok((source.subject(&record.board), record))
        })?;
        let reviewer =
            self.seat.map(|seat| seat - 1).into_iter().fold(Reviewer::new(&record), Reviewer::seat);
        let review =
            &reviewer.job(self.seed).watch(output::watcher()).map_err(|error| match error {
                ReviewError::NoSuchSeat(_) => Failure::usage(error),
                _ => Failure::Board(format!("{}: {error}", subject.source)),
            })?;
        self.output.iter().try_for_each(|path| files::write(path, review.html(&record)))?;
        Ok(match self.format {
            HumanOrJson::Json => {
                output::json_line(out, &subject.and(&Reviewed { seed: self.seed, review }))
            }
            HumanOrJson::Human => describe(review, &self.next_steps(review, &record), out),
        }?)
    }

    /// Commands to go on with, each after what it does.
    fn next_steps(&self, review: &Findings, record: &Record) -> Vec<String> {
        let (mut steps, people) = (Vec::new(), Vec::from_iter(record.people()));
        if let (None, &[person]) = (self.seat, &people[..]) {
            let name = &review.players[person].name;
            steps.push(format!("For {name}'s moves alone, add --seat {}", person + 1));
        }
        let is_of_interest = |seat| self.seat.is_some() || people.contains(&seat);
        let worst = review.mistakes.iter().find(|it| it.turn > 0 && is_of_interest(it.seat));
        if let Some(&Mistake { turn, seat, .. }) = worst.filter(|_| self.save != "-") {
            let (load, before, seat) = (command_to_load(self.save.as_ref()), turn - 1, seat + 1);
            steps.push(format!("To play turn {turn} again: {load} --turn {before} --seat {seat}"));
        }
        steps
    }
}

fn describe(review: &Findings, next_steps: &[String], out: &mut Out) -> io::Result<()> {
    writeln!(out, "{}", review.summary)?;
    if let Some((last, earlier)) = review.chances.split_last() {
        writeln!(out, "\n{}\n", output::wrapped(Findings::CAVEAT))?;
        let names = review.players.iter().map(|player| player.name.clone());
        let mut rows = vec![Vec::from_iter(["After turn".into()].into_iter().chain(names))];
        for moment in
            earlier.iter().step_by(earlier.len().div_ceil(MOST_ROWS - 1).max(1)).chain([last])
        {
            let shares = moment.shares.iter().map(|share| format!("{:.0}%", 100.0 * share));
            let turn = if moment.turn == 0 { "Set-up".into() } else { moment.turn.to_string() };
            rows.push([turn].into_iter().chain(shares).collect());
        }
        output::table(out, &rows, 0)?;
        writeln!(out)?;
    }
    for point in &review.turning_points {
        writeln!(out, "{}", output::wrapped(&format!("Turn {}: {}", point.turn, point.text)))?;
    }
    writeln!(out, "\nThe costliest moves")?;
    if review.mistakes.is_empty() {
        writeln!(out, "\n{}", Findings::FLAWLESS)?;
    }
    for mistake in &review.mistakes {
        let (played, better) = (&mistake.played_in_words, &mistake.better_in_words);
        let text = format!(
            "{}\n  Played: {played}\n  Better: {better}\n  {}",
            review.heading(mistake),
            mistake.why
        );
        writeln!(out, "\n{}", output::wrapped(&text))?;
    }
    writeln!(out, "\nLuck\n\n{}\n", output::wrapped(Findings::ABOUT_LUCK))?;
    output::table(out, &review.luck_table(), 0)?;
    if !next_steps.is_empty() {
        writeln!(out, "\n{}", next_steps.join("\n"))?;
    }
    Ok(())
}
