use std::io::{self, Write};

use mapkey::app::calls::Subject;
use mapkey::balance::{self, Bounds, Cibi, violations};
use mapkey::want::{Want, judge_all};
use mapkey::{Board, Resource};

use crate::failure::Outcome;
use crate::input::Inputs;
use crate::output::{self, Out};
use crate::rows::{Csv, ReportFormat, Row};
use crate::want_args::WantArgs;

const EXAMPLES: &str = "\
Examples:
  mapkey score base
  mapkey score maps/ --format csv > scores.csv
  mapkey shuffle --count 100 | mapkey score --lines --format json";

/// Show how balanced a board is, by formula
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Score {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    wants: WantArgs,
    /// How to report
    #[arg(long, value_enum, default_value = "human")]
    format: ReportFormat,
}

impl Score {
    pub fn run(self, out: &mut Out) -> Outcome {
        let (mut csv, wants) = (Csv::default(), self.wants.read()?);
        self.inputs.for_each(|source| {
            let board = source.board()?;
            let (mut score, subject) = (balance::Score::of(&board), source.subject(&board));
            score.wants = judge_all(&board, wants);
            Ok(match self.format {
                ReportFormat::Json => output::json_line(out, &subject.and(&score)),
                ReportFormat::Csv => csv.write(out, &row(&subject, &score, wants)),
                ReportFormat::Human => {
                    output::heading(out, source.name, source.line, self.inputs.are_many())
                        .and_then(|()| describe(&board, &score, out))
                }
            }?)
        })
    }
}

fn row(subject: &Subject, score: &balance::Score, given: &[Want]) -> Row {
    let (mut row, cibi) = (Row::about(subject), score.cibi);
    row.put("rules_met", balance::Rule::ALL.len() - score.broken_rules.len())
        .put_all("broken_rules", &score.broken_rules)
        .put("skew", score.skew.index)
        .put("cibi", cibi.map(|cibi| cibi.index));
    for (name, value) in cibi_measures(cibi.as_ref()) {
        row.put(format!("cibi_{}", name.split(' ').collect::<Vec<_>>().join("_")), value);
    }
    for &resource in Resource::ALL {
        let supply = score.resources.iter().find(|supply| supply.resource == resource);
        row.put(format!("{resource}_tiles"), supply.map_or(0, |supply| supply.tiles))
            .put(format!("{resource}_pips"), supply.map_or(0, |supply| supply.pips));
    }
    row.put("best_corner_pips", score.best_corners.first().map(|best| best.pips));
    let unmet =
        score.wants.iter().filter(|judged| !judged.is_met).map(|judged| judged.want.to_string());
    row.put("unmet_wants", Vec::from_iter(unmet).join("; "));
    for (want, number) in given.iter().zip(1..) {
        let count =
            score.wants.iter().find(|judged| judged.want == *want).map(|judged| judged.count);
        row.put(format!("want_{number}"), count);
    }
    row
}

fn cibi_measures(cibi: Option<&Cibi>) -> [(&'static str, Option<f64>); 6] {
    [
        ("resource distribution", cibi.map(|cibi| cibi.resource_distribution.into())),
        ("resource clustering", cibi.map(|cibi| cibi.resource_clustering.into())),
        ("resource probability", cibi.map(|cibi| cibi.resource_probability.into())),
        ("probability distribution", cibi.map(|cibi| cibi.probability_distribution.into())),
        ("number clustering", cibi.map(|cibi| cibi.number_clustering.into())),
        ("port balance", cibi.map(|cibi| cibi.port_balance)),
    ]
}

fn describe(board: &Board, score: &balance::Score, out: &mut Out) -> io::Result<()> {
    writeln!(out, "Rules: {} of 9 met", balance::Rule::ALL.len() - score.broken_rules.len())?;
    for &rule in &score.broken_rules {
        let found = violations(board, rule, &Bounds::default());
        let more =
            if found.len() > 1 { format!(", and {} more", found.len() - 1) } else { String::new() };
        found
            .iter()
            .take(1)
            .try_for_each(|first| writeln!(out, "  {rule:22} {}{more}", first.message))?;
    }
    if !score.wants.is_empty() {
        let met = score.wants.iter().filter(|judged| judged.is_met).count();
        writeln!(out, "\nWants: {met} of {} met", score.wants.len())?;
        score.wants.iter().try_for_each(|judged| writeln!(out, "  {judged}"))?;
    }
    writeln!(out, "\nResource  Tiles   Pips  Share    Gap")?;
    for row in &score.resources {
        let gap = row.pips as f64 - row.share;
        writeln!(
            out,
            "  {:7} {:5} {:6} {:6.1} {gap:+6.1}",
            row.resource, row.tiles, row.pips, row.share
        )?;
    }
    writeln!(out, "\nMost pips (for where to settle, see `mapkey advise`)")?;
    for best in &score.best_corners {
        writeln!(
            out,
            "  corner {:<4} {:2} pips  {}",
            best.corner,
            best.pips,
            best.tiles.join(" ")
        )?;
    }
    writeln!(out)?;
    if let Some(cibi) = score.cibi {
        writeln!(out, "CIBI {:.4}  (lower is better; random boards score about 0.27)", cibi.index)?;
        for (name, value) in cibi_measures(Some(&cibi)) {
            writeln!(out, "  {name:25} {:5.0}", value.unwrap_or_default())?;
        }
    }
    writeln!(out, "Skew {:.4}  (lower is better; compare boards of one outline)", score.skew.index)
}
