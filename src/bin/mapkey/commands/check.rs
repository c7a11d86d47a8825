use std::io::Write;

use mapkey::app::text::{counted, listed};
use mapkey::diagnostic::{Diagnostic, Report, Severity};
use mapkey::lint::{self, Rule};

use crate::args::{players, within};
use crate::failure::{Failure, Outcome};
use crate::input::Inputs;
use crate::output::{self, Out};
use crate::source::Source;
use crate::want_args::WantArgs;

const EXAMPLES: &str = "\
Examples:
  mapkey check maps/ --fix
  mapkey check my.mapkey --balance --players 6
  mapkey check maps/ --want \"no port next to its own resource\"
  mapkey check tonight.txt --box
  mapkey check maps/ --deny warnings --format github

A comment allows a rule for one file:  # mapkey: allow separate-islands";

/// Report every error and lint finding in boards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    #[command(flatten)]
    inputs: Inputs,
    /// How to report
    #[arg(long, value_enum, default_value = "human")]
    format: Format,
    /// Make the fixes that keep the board, in place
    #[arg(long, conflicts_with = "lines")]
    fix: bool,
    /// With --fix, also make those that change the board
    #[arg(long, requires = "fix")]
    unsafe_fixes: bool,
    /// Run all nine balance rules
    #[arg(long)]
    balance: bool,
    /// Say how the pieces differ from those in the box
    #[arg(long = "box")]
    in_box: bool,
    /// Fail if the board is too small for N players [default: as the map says]
    #[arg(long, value_name = "N", value_parser = players())]
    players: Option<usize>,
    #[command(flatten)]
    wants: WantArgs,
    /// Leave a rule out
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = lint::rule)]
    allow: Vec<&'static Rule>,
    /// Make a rule an error; `warnings` for every warning
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = denied)]
    deny: Vec<Denied>,
    /// Show at most N findings for each input, the gravest ones
    #[arg(long, value_name = "N", default_value_t = Report::DEFAULT_LIMIT, value_parser = within(0..=100_000))]
    max_findings: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Human,
    Json,
    Github,
}

/// One rule, or `None` for all warnings.
#[derive(Clone, Copy)]
struct Denied(Option<&'static Rule>);

fn denied(word: &str) -> Result<Denied, mapkey::UnknownName> {
    (word != "warnings").then(|| lint::rule(word)).transpose().map(Denied)
}

#[derive(Default)]
struct Tally {
    boards: usize,
    fixed_files: usize,
    /// Notes, warnings and errors.
    findings: [usize; 3],
    /// Those with a safe fix, and those with an unsafe one.
    fixable: [usize; 2],
    /// Under `--lines`, how many findings this input has shown, and how many all have held back.
    shown: usize,
    withheld: usize,
    last_line: usize,
}

impl Check {
    pub fn run(self, out: &mut Out) -> Outcome {
        let (options, mut tally) = (self.options()?, Tally::default());
        let outcome = self.inputs.for_each(|source| {
            let fixed = self.fixed(source, &options);
            tally.fixed_files += usize::from(matches!(fixed, Ok(Some(_))));
            let text = fixed.as_ref().ok().and_then(Option::as_deref).map_or(source.text, Ok);
            let checked = self.check(Source { text, ..source }, &options, &mut tally, out);
            fixed.and(checked)
        });
        if self.format != Format::Json && tally.boards > 0 {
            out.flush()?;
            output::status(tally.summary());
        }
        outcome
    }

    fn options(&self) -> Outcome<lint::Options> {
        let mut options = lint::Options::default();
        options.balance = self.balance;
        options.wants = self.wants.read()?.into();
        options.in_box = self.in_box;
        options.players = self.players;
        options.allow.clone_from(&self.allow);
        options.deny = self.deny.iter().filter_map(|denied| denied.0).collect();
        options.deny_warnings = self.deny.iter().any(|denied| denied.0.is_none());
        for rule in &options.allow {
            if !rule.can_be_allowed() {
                return Err(Failure::Usage(format!(
                    "{} can't be allowed: it leaves no board to check",
                    rule.name
                )));
            } else if options.deny.contains(rule) {
                return Err(Failure::Usage(format!("{} is both allowed and denied", rule.name)));
            }
        }
        Ok(options)
    }

    /// The file's new text, if `--fix` changed it.
    fn fixed(&self, source: Source<'_>, options: &lint::Options) -> Outcome<Option<String>> {
        let Some(text) = source.text.ok().filter(|_| self.fix && source.document().is_key()) else {
            return Ok(None);
        };
        let fixed = Some(lint::fix(text, options, self.unsafe_fixes)).filter(|fixed| fixed != text);
        fixed.map(|fixed| source.rewrite(&fixed, "--fix").map(|()| fixed)).transpose()
    }

    fn check(
        &self,
        source: Source<'_>,
        options: &lint::Options,
        tally: &mut Tally,
        out: &mut Out,
    ) -> Outcome {
        let document = source.document();
        let findings = lint::check(&document, options);
        let allowance = tally.count(&findings, source.line, self.max_findings);
        let report = source.report(&findings).at_most(self.max_findings);
        match self.format {
            Format::Json => {
                let key = document.template().ok().map(|board| format!("{board:#}"));
                out.write_all(
                    key.as_deref().map_or(report, |key| report.about(key)).json().as_bytes(),
                )?;
            }
            _ if findings.is_empty() => {}
            _ if allowance == 0 => tally.withheld += findings.len(),
            Format::Human => out.write_all(
                report.at_most(allowance).human(output::stdout_has_colour()).as_bytes(),
            )?,
            Format::Github => out.write_all(report.at_most(allowance).github().as_bytes())?,
        }
        if findings.iter().any(Diagnostic::is_error) { Err(Failure::Reported(1)) } else { Ok(()) }
    }
}

impl Tally {
    /// Counts a board's findings, and says how many of them may still be shown.
    fn count(&mut self, findings: &[Diagnostic], line: Option<usize>, limit: usize) -> usize {
        self.boards += 1;
        for finding in findings {
            self.findings[finding.severity.min(Severity::Error) as usize] += 1;
            finding.fix.iter().for_each(|fix| self.fixable[usize::from(!fix.is_safe)] += 1);
        }
        if line.is_none_or(|line| line <= self.last_line) {
            self.shown = 0;
        }
        self.last_line = line.unwrap_or(usize::MAX);
        // Errors have an allowance of their own, so that notes on early lines can't hide them all.
        let has_error = findings.iter().any(Diagnostic::is_error);
        let allowance =
            (if has_error { 2 * limit } else { limit }).saturating_sub(self.shown).min(limit);
        self.shown += findings.len().min(allowance);
        allowance
    }

    fn summary(&self) -> String {
        let kinds = ["note", "warning", "error"].into_iter().zip(self.findings).rev();
        let found =
            listed(kinds.filter(|&(_, count)| count > 0).map(|(kind, count)| counted(count, kind)));
        let mut summary = format!(
            "Checked {}: {}.",
            counted(self.boards, "board"),
            if found.is_empty() { "no findings" } else { &found }
        );
        let extras = [
            (self.fixed_files, format!(" Fixed {}.", counted(self.fixed_files, "file"))),
            (self.withheld, format!(" {} not shown; see --max-findings.", self.withheld)),
            (self.fixable[0], format!(" --fix mends {}.", self.fixable[0])),
            (
                self.fixable[1],
                format!(" --fix --unsafe-fixes mends {} by changing the board.", self.fixable[1]),
            ),
        ];
        summary.extend(extras.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words));
        summary
    }
}
