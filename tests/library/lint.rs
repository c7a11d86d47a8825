use mapkey::diagnostic::{Diagnostic, Report, Severity};
use mapkey::lint::{self, Options};
use mapkey::{Hex, Preset, formats, notation};
use proptest::prelude::*;

use crate::support::*;

fn check(text: &str, set: impl FnOnce(&mut Options)) -> Vec<Diagnostic> {
    let mut options = Options::default();
    set(&mut options);
    lint::check(&formats::read(text), &options)
}

fn finds(findings: &[Diagnostic], rule: &str) -> Option<Severity> {
    findings.iter().find(|finding| finding.rule == rule).map(|finding| finding.severity)
}

#[test]
fn each_rule_finds_its_own_example_and_spares_a_balanced_board() {
    for rule in lint::rules().filter(|rule| !rule.example.is_empty()) {
        let findings = check(rule.example, |o| {
            (o.balance, o.in_box) = (rule.needs_balance(), rule.needs_box())
        });
        assert_eq!(finds(&findings, rule.name), Some(rule.severity), "{}", rule.name);
    }
    assert_eq!(check(Preset::Extension.key(), |o| (o.balance, o.players) = (true, Some(6))), []);
}

#[test]
fn findings_are_shown_under_their_tiles() {
    for name in ["ragged", "twin-ports", "odd-spelling"] {
        let text = read(&format!("fixtures/valid/{name}.mapkey"));
        insta::assert_snapshot!(name, Report::new(name, &text, &check(&text, |_| {})).human(false));
    }
}

#[test]
fn a_pair_is_reported_once_with_both_tiles() {
    let mut findings = check("M6.F8.D", |_| {});
    findings.retain(|finding| finding.rule == "adjacent-reds");
    let [pair] = &findings[..] else { panic!("{findings:?}") };
    assert_eq!((&pair.tiles[..], pair.related.len()), (&[Hex::new(0, 0), Hex::new(1, 0)][..], 1));
}

#[test]
fn rules_can_be_allowed_and_denied() {
    let reds = || vec![lint::rule("adjacent-reds").unwrap()];
    let level = |findings: Vec<Diagnostic>| finds(&findings, "adjacent-reds");
    assert_eq!(level(check("M6.F8", |o| o.allow = reds())), None);
    assert_eq!(level(check("M6.F8 # mapkey: allow adjacent-reds", |_| {})), None);
    assert_eq!(level(check("M6.F8", |o| o.deny = reds())), Some(Severity::Error));
    assert_eq!(level(check("M6.F8", |o| o.deny_warnings = true)), Some(Severity::Error));
}

#[test]
fn too_small_is_an_error_only_for_the_players_that_were_asked_for() {
    let level = |key, players| finds(&check(key, |o| o.players = players), "too-small");
    assert_eq!(level("M6.F5", None), Some(Severity::Note));
    assert_eq!(level("M6.F5", Some(2)), Some(Severity::Error));
    assert_eq!(level(Preset::Base.key(), Some(4)), None);
}

#[test]
fn a_fix_that_changes_the_board_must_be_asked_for() {
    let key = "S.S # north\n-S(l_O2).m8.S\n+S.S";
    assert_eq!(lint::fix(key, &Options::default(), false), key.replace("m8", "M8"));
    assert_eq!(
        lint::fix(key, &Options::default(), true),
        key.replace("m8", "M8").replace("(l_", "(r_")
    );
}

#[test]
fn a_flood_of_errors_gives_a_bounded_report() {
    let text = "X5.".repeat(40_000);
    let findings = check(&text, |_| {});
    assert!(
        findings.len() >= 100
            && Report::new("flood", &text, &findings).human(false).len() < 100_000
    );
}

#[test]
fn a_file_name_cannot_forge_an_annotation() {
    let findings = check("M7", |_| {});
    let annotations = Report::new("a,b:\n::error::x", "M7", &findings).github();
    assert!(
        annotations.starts_with("::error file=a%2Cb%3A") && annotations.lines().count() == 1,
        "{annotations}"
    );
}

proptest! {
    #![proptest_config(config(2_000))]

    #[test]
    fn fixes_converge_and_safe_ones_keep_the_board(text in any_text(), unsafe_fixes: bool) {
        let fixed = lint::fix(&text, &Options::default(), unsafe_fixes);
        prop_assert_eq!(&lint::fix(&fixed, &Options::default(), unsafe_fixes), &fixed);
        if let Ok(before) = notation::parse(&text).template() {
            let after = notation::parse(&fixed).template()?.clone();
            prop_assert!(unsafe_fixes || after == *before);
        }
    }
}
