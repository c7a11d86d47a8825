//! Finding what is wrong with a board that reads well, and fixing it.
//!
//! ```
//! use mapkey::lint::{Options, check};
//!
//! let document = mapkey::notation::parse("F5.G6+M8");
//! let findings = check(&document, &Options::default());
//! assert!(findings.iter().any(|finding| finding.message == "G6 touches M8"));
//! ```

mod allow;
mod context;
mod fix;
mod reach;
mod rule;
mod rules;

use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::names::UnknownName;
use crate::map::notation::Document;
use crate::map::want::Want;
use context::Lint;
pub use fix::fix;
use rule::Check;
pub use rule::Rule;

/// Which rules to run, and how gravely to take them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Run the eight balance rules besides `adjacent-reds`.
    pub balance: bool,
    /// Make it an error if the board is too small for this many, in place of the map's own players.
    pub players: Option<usize>,
    /// Rules to leave out.
    pub allow: Vec<&'static Rule>,
    /// Rules to run and to report as errors, unless they are allowed.
    pub deny: Vec<&'static Rule>,
    /// Report every warning as an error.
    pub deny_warnings: bool,
    /// Compare the pieces with those in the box.
    pub in_box: bool,
    /// What a board should be like, besides its own `@want`s.
    pub wants: Vec<Want>,
}

/// Every rule: those on layout, those on balance, then those on reading a text.
pub fn rules() -> impl Iterator<Item = &'static Rule> {
    rules::LAYOUT.iter().chain(&rules::READING)
}

/// The rule with this name.
pub fn rule(name: &str) -> Result<&'static Rule, UnknownName> {
    let unknown =
        || UnknownName::new("rule", name, &rules().map(|rule| rule.name).collect::<Vec<_>>());
    rules().find(|rule| rule.name.eq_ignore_ascii_case(name)).ok_or_else(unknown)
}

/// Every finding on a document, those of its reader included, in the order of the text.
pub fn check(document: &Document<'_>, options: &Options) -> Vec<Diagnostic> {
    let by_comment = allow::allow_comments(document).filter_map(|(name, _)| rule(name).ok());
    let allowed: Vec<&Rule> = by_comment.chain(options.allow.iter().copied()).collect();
    let is_allowed =
        |name: &str| allowed.iter().any(|rule| rule.name == name && rule.can_be_allowed());
    let is_denied = |name: &str| options.deny.iter().any(|rule| rule.name == name);

    let mut findings = document.diagnostics().to_vec();
    findings.retain(|finding| !is_allowed(finding.rule));
    if let Ok(board) = document.template() {
        for rule in rules::LAYOUT.iter().filter(|rule| !is_allowed(rule.name)) {
            let check = match rule.check {
                Check::Always(check) => check,
                Check::Balance(check) if options.balance || is_denied(rule.name) => check,
                Check::InBox(check) if options.in_box || is_denied(rule.name) => check,
                _ => continue,
            };
            check(&mut Lint {
                document,
                board,
                players: options.players,
                wants: &options.wants,
                can_be_allowed: |name| self::rule(name).map(Rule::can_be_allowed),
                name: rule.name,
                severity: rule.severity,
                findings: &mut findings,
            });
        }
    }
    for finding in &mut findings {
        if is_denied(finding.rule) || options.deny_warnings && finding.severity == Severity::Warning
        {
            finding.severity = Severity::Error;
        }
    }
    findings.sort_by_key(|finding| finding.span.start());
    findings
}
