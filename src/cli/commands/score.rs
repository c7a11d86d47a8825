use std::io::{self, Write};

use mapkey::Board;
use mapkey::balance::{self, Bounds, violations};

use crate::cli::args::HumanOrJson;
use crate::cli::failure::Outcome;
use crate::cli::input::Input;
use crate::cli::output::{self, Out};

const EXAMPLES: &str = "\
Examples:
  mapkey score base
  mapkey shuffle --count 100 | mapkey score --lines --format json";

/// Show how balanced a board is, by formula
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Score {
    #[command(flatten)]
    input: Input,
    /// How to report
    #[arg(long, value_enum, default_value = "human")]
    format: HumanOrJson,
}

impl Score {
    pub fn run(self, out: &mut Out) -> Outcome {
        self.input.for_each(|source| {
            let board = source.board()?;
            let score = balance::Score::of(&board);
            if self.format == HumanOrJson::Json {
                return Ok(output::json_line(out, &score)?);
            }
            output::heading(out, source.line)?;
            Ok(describe(&board, &score, out)?)
        })
    }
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
    writeln!(out, "\nResource  Tiles   Pips  Share    Gap")?;
    for row in &score.resources {
        let gap = row.pips as f64 - row.share;
        writeln!(
            out,
            "  {:7} {:5} {:6} {:6.1} {gap:+6.1}",
            row.resource, row.tiles, row.pips, row.share
        )?;
    }
    writeln!(out, "\nBest corners")?;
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
        let measures = [
            ("resource distribution", cibi.resource_distribution.into()),
            ("resource clustering", cibi.resource_clustering.into()),
            ("resource probability", cibi.resource_probability.into()),
            ("probability distribution", cibi.probability_distribution.into()),
            ("number clustering", cibi.number_clustering.into()),
            ("port balance", cibi.port_balance),
        ];
        measures.iter().try_for_each(|(name, value)| writeln!(out, "  {name:25} {value:5.0}"))?;
    }
    writeln!(out, "Skew {:.4}  (lower is better; compare boards of one outline)", score.skew.index)
}
