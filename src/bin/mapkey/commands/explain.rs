use std::io::Write;

use mapkey::diagnostic::Report;
use mapkey::lint::{self, Rule};

use crate::failure::Outcome;
use crate::output::{self, Out};

/// List the lint rules, or explain one
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mapkey explain\n  mapkey explain adjacent-reds")]
pub struct Explain {
    /// The rule's name, as a finding gives it
    #[arg(value_parser = lint::rule)]
    rule: Option<&'static Rule>,
}

impl Explain {
    pub fn run(self, out: &mut Out) -> Outcome {
        let Some(rule) = self.rule else {
            for rule in lint::rules() {
                let gist = rule.what.split_inclusive(". ").next().unwrap_or(rule.what).trim_end();
                writeln!(
                    out,
                    "{:22} {:10} {gist}",
                    rule.name,
                    if rule.needs_balance() {
                        "--balance"
                    } else if rule.needs_box() {
                        "--box"
                    } else {
                        rule.severity.name()
                    }
                )?;
            }
            return Ok(());
        };
        writeln!(out, "{} ({})\n\n{}\n\n{}\n", rule.name, rule.level(), rule.what, rule.why)?;
        let mut options = lint::Options::default();
        options.balance = true;
        let mut findings = lint::check(&mapkey::formats::read(rule.example), &options);
        findings.retain(|finding| finding.rule == rule.name);
        findings.truncate(1);
        Ok(write!(
            out,
            "{}",
            Report::new("example", rule.example, &findings).human(output::stdout_has_colour())
        )?)
    }
}
