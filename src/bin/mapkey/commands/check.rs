use std::io::Write;

use mapkey::app::editor;
use mapkey::app::text::{counted, listed, printable_json};
use mapkey::diagnostic::{Diagnostic, Report, Severity};
use mapkey::lint::{self, Rule};

use crate::args::{players, within};
use crate::failure::{Failure, Outcome};
use crate::output::{self, Out};
use crate::project_inputs::{Page, ProjectInputs};
use crate::sarif::Sarif;
use crate::source::Source;
use crate::want_args::WantArgs;

const EXAMPLES: &str = "\
Examples:
  mapkey check maps/ --fix
  mapkey check my.mapkey --balance --players 6
  mapkey check maps/ --want \"no port next to its own resource\"
  mapkey check tonight.txt --box
  mapkey check maps/ --deny warnings --format github

In Markdown, each fence marked `mapkey` is a board. A mapkey.toml can hold the flags.
A comment allows a rule for the row before it, or on a line of its own for the file:
  # mapkey: allow separate-islands -- the far one is for show";

/// Report every error and lint finding in boards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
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
    /// Leave them out, whatever the config says
    #[arg(long, conflicts_with = "balance")]
    no_balance: bool,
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
    #[command(flatten)]
    inputs: ProjectInputs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Human,
    /// A line for each finding
    Concise,
    Json,
    Github,
    /// For code scanning
    Sarif,
}

/// One rule, or `None` for all warnings.
#[derive(Clone, Copy)]
struct Denied(Option<&'static Rule>);

fn denied(word: &str) -> Result<Denied, mapkey::UnknownName> {
    lint::denied(word).map(Denied)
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
    sarif: Sarif,
}

impl Check {
    pub fn run(self, out: &mut Out) -> Outcome {
        let (flags, mut tally) = (self.options()?, Tally::default());
        let mut options = (lint::Options::default(), flags.clone());
        let outcome = self.inputs.for_each(|page, config| {
            if options.0 != config.lint {
                options = (config.lint.clone(), self.over(&config.lint, &flags));
            }
            let fixed = self.fixed(page, &options.1);
            tally.fixed_files += usize::from(matches!(fixed, Ok(Some(_))));
            let text = fixed.as_ref().ok().and_then(Option::as_deref).map_or(page.source.text, Ok);
            let page = Page { source: Source { text, ..page.source }, ..page };
            let checked = page.for_each(|source| self.check(source, &options.1, &mut tally, out));
            fixed.and(checked)
        });
        if self.format == Format::Sarif {
            writeln!(
                out,
                "{}",
                printable_json(&std::mem::take(&mut tally.sarif).finish().to_string())
            )?;
        } else if self.format != Format::Json && tally.boards > 0 {
            out.flush()?;
            output::status(tally.summary());
        }
        outcome
    }

    /// Those of the flags alone.
    fn options(&self) -> Outcome<lint::Options> {
        let mut options = lint::Options::default();
        options.balance = self.balance;
        options.wants = self.wants.read()?.into();
        options.in_box = self.in_box;
        options.players = self.players;
        options.allow.clone_from(&self.allow);
        options.deny = self.deny.iter().filter_map(|denied| denied.0).collect();
        options.deny_warnings = self.deny.iter().any(|denied| denied.0.is_none());
        options.contradiction().map_or(Ok(options), |why| Err(Failure::Usage(why)))
    }

    /// The flags add to a config, and win where the two disagree.
    fn over(&self, config: &lint::Options, flags: &lint::Options) -> lint::Options {
        let mut options = flags.clone();
        options.balance |= config.balance && !self.no_balance;
        options.in_box |= config.in_box;
        options.deny_warnings |= config.deny_warnings;
        options.wants.extend_from_slice(&config.wants);
        options.allow.extend(config.allow.iter().filter(|rule| !flags.deny.contains(rule)));
        options.deny.extend(config.deny.iter().filter(|rule| !flags.allow.contains(rule)));
        options
    }

    /// The file's new text, if `--fix` changed it.
    fn fixed(&self, page: Page<'_>, options: &lint::Options) -> Outcome<Option<String>> {
        let Some(text) = page.source.text.ok().filter(|_| self.fix) else { return Ok(None) };
        let fixed =
            editor::rewritten(text, &page.parts(), |part| part.fixed(options, self.unsafe_fixes));
        (fixed != text).then(|| page.source.rewrite(&fixed, "--fix").map(|()| fixed)).transpose()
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
        let allowance = tally.count(
            &findings,
            source.line.filter(|_| source.fence.is_none()),
            self.max_findings,
        );
        let report = source.report(&findings).at_most(self.max_findings);
        match self.format {
            Format::Json => {
                let key = document.template().ok().map(|board| format!("{board:#}"));
                out.write_all(
                    key.as_deref().map_or(report, |key| report.about(key)).json().as_bytes(),
                )?;
            }
            Format::Sarif => tally.sarif.add(source.name, &report),
            _ if findings.is_empty() => {}
            _ if allowance == 0 => tally.withheld += findings.len(),
            Format::Human => out.write_all(
                report.at_most(allowance).human(output::stdout_has_colour()).as_bytes(),
            )?,
            Format::Concise => out.write_all(report.at_most(allowance).concise().as_bytes())?,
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
