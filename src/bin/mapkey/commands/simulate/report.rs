//! A playtest's report for people, as JSON and as a row.

use std::io::{self, Write};

use mapkey::app::calls::{Simulation, Subject};
use mapkey::app::text::printable;
use mapkey::game::{Purchase, Rules};
use mapkey::playtest::{AtSea, Report, SeatShare};
use mapkey::{Colour, Resource, Seed};
use serde::Serialize;

use crate::bots::Contestant;
use crate::output::{self, Out};
use crate::rows::Row;

pub struct Findings<'a> {
    pub report: Report,
    pub rules: Rules,
    /// By the seats that they have in the first game.
    pub bots: Vec<&'a Contestant>,
    pub seed: Seed,
    pub is_template: bool,
    pub has_open_hands: bool,
}

impl Findings<'_> {
    pub fn json(&self) -> impl Serialize {
        let Self { ref report, rules, seed, has_open_hands: open_hands, .. } = *self;
        let bots = self.bots.iter().map(ToString::to_string).collect();
        Simulation { seed, bots, open_hands, rules, summary: report.summary(), report }
    }

    pub fn row(&self, subject: &Subject) -> Row {
        let (mut row, report) = (Row::about(subject), &self.report);
        row.put("seed", self.seed)
            .put("players", self.rules.players)
            .put("points", self.rules.points);
        row.put("games", report.games)
            .put("finished", report.finished)
            .put("mean_turns", report.mean_turns);
        let (turns, good) = (report.turns, report.good_openings.as_ref());
        row.put("turns_p10", turns.p10)
            .put("turns_median", turns.median)
            .put("turns_p90", turns.p90);
        row.put("good_verdict", good.map(|good| good.verdict));
        row.put("verdict", report.verdict).put("open_hands", self.has_open_hands);
        row.put("winners_abroad", report.at_sea.map(|at_sea| at_sea.winners_abroad))
            .put("points_abroad", report.at_sea.map(|at_sea| at_sea.points_abroad));
        for &resource in Resource::ALL {
            let demand = report.resources.iter().find(|demand| demand.resource == resource);
            row.put(format!("{resource}_pips"), demand.map(|demand| demand.pips))
                .put(format!("{resource}_bought"), demand.map(|demand| demand.bought));
        }
        for (index, seat) in report.seats.iter().enumerate() {
            row.put(format!("bot_{index}"), self.bots[index].to_string());
            let opened_well = good.and_then(|good| good.seats.get(index));
            row.put(format!("good_share_{index}"), opened_well.map(|won| won.share))
                .put(format!("good_low_{index}"), opened_well.map(|won| won.low))
                .put(format!("good_high_{index}"), opened_well.map(|won| won.high));
            let own = report.by_bot.as_ref().map(|shares| ("bot_", &shares[index]));
            for (prefix, won) in own.into_iter().chain([("", seat)]) {
                row.put(format!("{prefix}wins_{index}"), won.wins)
                    .put(format!("{prefix}share_{index}"), won.share);
                row.put(format!("{prefix}low_{index}"), won.low)
                    .put(format!("{prefix}high_{index}"), won.high);
            }
        }
        row
    }

    pub fn describe(&self, out: &mut Out) -> io::Result<()> {
        let report = &self.report;
        writeln!(
            out,
            "{} of {} games finished{}. Half took {} turns or fewer, and most took {} to {}.\n",
            report.finished,
            report.games,
            if self.is_template { ", each on a board of its own" } else { "" },
            report.turns.median,
            report.turns.p10,
            report.turns.p90
        )?;
        let bot = |index: usize| printable(&self.bots[index].to_string()).into_owned();
        let seat = |index: usize| format!("{:2} {:8}", index + 1, Colour::of_seat(index));
        match &report.by_bot {
            Some(by_bot) => {
                shares(out, "Bot, in every seat", |index| format!("  {}", bot(index)), by_bot)?;
                shares(out, "Seat", seat, &report.seats)?;
            }
            None if report.good_openings.is_some() => {
                shares(out, "Casual players", seat, &report.seats)?
            }
            None => shares(
                out,
                "Seat        Bot",
                |index| format!("{} {:9}", seat(index), bot(index)),
                &report.seats,
            )?,
        }
        if let Some(good) = &report.good_openings {
            shares(out, "Good openers  ", seat, &good.seats)?;
        }
        self.describe_resources(out)?;
        self.describe_points(out)?;
        report.at_sea.iter().try_for_each(|&at_sea| describe_sea(at_sea, out))?;
        let reasons = report.reasons.iter().map(|reason| reason.text.clone());
        reasons
            .chain([report.summary()])
            .try_for_each(|text| writeln!(out, "\n{}", output::wrapped(&text)))?;
        if report.by_bot.is_none() && (1..self.bots.len()).any(|index| bot(index) != bot(0)) {
            writeln!(
                out,
                "The seats have different bots, so this says more about them than about the board. \
                 --rotate tells the two apart."
            )?;
        }
        if self.has_open_hands {
            writeln!(
                out,
                "The hands were open: outside bots saw everyone's cards, and ours did not."
            )?;
        }
        Ok(())
    }

    fn describe_resources(&self, out: &mut Out) -> io::Result<()> {
        writeln!(out, "Resource  Pips  Bought from the bank in a game")?;
        for (index, demand) in self.report.resources.iter().enumerate() {
            let note = match (demand.pips, index) {
                (0, _) => "  no tile yields it",
                (_, 0) => "  the scarcest",
                _ => "",
            };
            writeln!(out, "  {:7} {:4} {:5.1}{note}", demand.resource, demand.pips, demand.bought)?;
        }
        Ok(())
    }

    /// From the sources that the rules have.
    fn describe_points(&self, out: &mut Out) -> io::Result<()> {
        let (points, rules) = (self.report.winning_points, &self.rules);
        let building =
            |building, points| (rules.plural_of(building), points, rules.stock(building));
        let sources = [
            building(Purchase::Settlement, points.settlements),
            building(Purchase::City, points.cities),
            building(Purchase::Tower, points.towers),
            ("longest road", points.longest_road, rules.longest_road_points),
            ("largest army", points.largest_army, rules.largest_army_points),
            ("point cards", points.point_cards, rules.point_cards),
            ("new regions", points.bonus, rules.bonus.figures().sum()),
        ];
        writeln!(out, "\nThe average winner's points")?;
        let mut in_play = sources.iter().filter(|&&(_, _, supply)| supply > 0);
        in_play.try_for_each(|(source, points, _)| writeln!(out, "  {source:13} {points:4.1}"))
    }
}

fn describe_sea(at_sea: AtSea, out: &mut Out) -> io::Result<()> {
    let AtSea { winners_abroad, points_abroad, ships, fog_lifted, .. } = at_sea;
    let fog = if fog_lifted > 0.0 {
        format!(" Fog lifted from {fog_lifted:.1} tiles in a game.")
    } else {
        String::new()
    };
    let text = format!(
        "At sea: {:.0}% of the winners had settled a region where they did not start. The average winner had {points_abroad:.1} points from there, and {ships:.1} ships.{fog}",
        100.0 * winners_abroad
    );
    writeln!(out, "\n{}", output::wrapped(&text))
}

fn shares(
    out: &mut Out,
    heading: &str,
    label: impl Fn(usize) -> String,
    shares: &[SeatShare],
) -> io::Result<()> {
    let width =
        (0..shares.len()).map(|index| label(index).chars().count()).fold(heading.len(), usize::max);
    writeln!(out, "{heading:width$}     Wins   Share   95% interval")?;
    let widest = shares.iter().map(|won| won.share).fold(0.0, f64::max);
    for (index, won) in shares.iter().enumerate() {
        let [share, low, high] = [won.share, won.low, won.high].map(|part| 100.0 * part);
        let bar = "#".repeat((20.0 * won.share / widest).round() as usize);
        let row = format!(
            "{:width$} {:8} {share:6.1}%  {low:5.1} to {high:5.1}  {bar}",
            label(index),
            won.wins
        );
        writeln!(out, "{}", row.trim_end())?;
    }
    writeln!(out)
}
