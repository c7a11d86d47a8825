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
mod tally;

use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::names::UnknownName;
use crate::base::order::Order;
use crate::base::setters::setters;
use crate::map::notation::Document;
use crate::map::want::Want;
use allow::{Allow, allows};
use context::Lint;
pub use fix::fix;
pub(crate) use fix::fix_as;
use rule::Check;
pub use rule::Rule;
use rules::UNUSED_ALLOW;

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

setters!(Options {
    balance: (bool),
    players: Some(usize),
    allow: all(&'static Rule),
    deny: all(&'static Rule),
    deny_warnings: (bool),
    in_box: (bool),
    wants: all(Want),
});

impl Options {
    /// Why they make no sense, if they don't.
    pub fn contradiction(&self) -> Option<String> {
        self.allow.iter().find_map(|rule| match rule.can_be_allowed() {
            false => Some(format!("{} can't be allowed: it leaves no board to check", rule.name)),
            true => self
                .deny
                .contains(rule)
                .then(|| format!("{} is both allowed and denied", rule.name)),
        })
    }
}

/// A rule to deny, or for `warnings`, `None`.
pub fn denied(name: &str) -> Result<Option<&'static Rule>, UnknownName> {
    (name != "warnings").then(|| rule(name)).transpose()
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
    let is_off = |name: &str| options.allow.iter().any(|it| it.name == name && it.can_be_allowed());
    let is_denied = |name: &str| options.deny.iter().any(|rule| rule.name == name);
    let check_of = |rule: &Rule| match rule.check {
        _ if is_off(rule.name) => None,
        Check::Always(check) => Some(check),
        Check::Balance(check) if options.balance || is_denied(rule.name) => Some(check),
        Check::InBox(check) if options.in_box || is_denied(rule.name) => Some(check),
        _ => None,
    };

    let mut findings = document.diagnostics().to_vec();
    findings.retain(|finding| !is_off(finding.rule));
    if let Ok(board) = document.template() {
        let tally = &tally::Tally::of(board);
        for (rule, check) in rules::LAYOUT.iter().filter_map(|it| Some((it, check_of(it)?))) {
            check(&mut Lint {
                document,
                board,
                tally,
                players: options.players,
                wants: &options.wants,
                can_be_allowed: |name| self::rule(name).map(Rule::can_be_allowed),
                name: rule.name,
                severity: rule.severity,
                findings: &mut findings,
            });
        }
    }
    let has_run = |rule: &Rule| check_of(rule).is_some() || matches!(rule.check, Check::Reader);
    obey_comments(document, &mut findings, |rule| !is_off(UNUSED_ALLOW.name) && has_run(rule));
    for finding in &mut findings {
        if is_denied(finding.rule) || options.deny_warnings && finding.severity == Severity::Warning
        {
            finding.severity = Severity::Error;
        }
    }
    findings.order_by_key(|finding| finding.span.start());
    findings
}

/// Takes out the findings that comments allow, and adds one for each comment that allows nothing
/// of a rule which `is_judged`.
fn obey_comments(
    document: &Document<'_>,
    findings: &mut Vec<Diagnostic>,
    is_judged: impl Fn(&Rule) -> bool,
) {
    let named = |allow: Allow<'_>| rules().find(|it| it.name.eq_ignore_ascii_case(allow.name));
    let allows =
        allows(document).filter_map(|it| Some((named(it).filter(|it| it.can_be_allowed())?, it)));
    let allows = Vec::from_iter(allows);
    if allows.is_empty() {
        return;
    }
    // A template's comments are for its boards too.
    let is_whole = document.template().is_ok_and(|board| !board.has_holes());
    let is_unused = |(rule, allow): &&(&Rule, Allow<'_>)| {
        is_whole && is_judged(rule) && !findings.iter().any(|finding| allow.covers(finding))
    };
    let unused = Vec::from_iter(allows.iter().filter(is_unused).map(|(rule, allow)| {
        let message = format!(
            "{} finds nothing {}",
            rule.name,
            if allow.row.is_some() { "in this row" } else { "here" }
        );
        let help = allow.row.map_or(
            "take it out of the comment",
            |_| "take it out, or for the whole map, give the comment a line of its own",
        );
        Diagnostic::new(UNUSED_ALLOW.name, UNUSED_ALLOW.severity, allow.span, message)
            .with_help(help)
    }));
    findings.extend(unused);
    findings.retain(|finding| !allows.iter().any(|(_, allow)| allow.covers(finding)));
}
