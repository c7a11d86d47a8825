//! What lint knows about ships, gold, fog and zones.

use mapkey::diagnostic::{Diagnostic, Severity};
use mapkey::lint::{self, Options};
use mapkey::shape::Scenario;
use mapkey::{formats, shuffle};

fn findings(key: &str) -> Vec<Diagnostic> {
    lint::check(&formats::read(key), &Options::default())
}

fn of_rule(key: &str, rule: &str) -> Vec<Diagnostic> {
    findings(key).into_iter().filter(|finding| finding.rule == rule).collect()
}

#[test]
fn each_fault_at_sea_is_found_and_its_mend_is_spared() {
    for (rule, faulty, mended) in [
        ("separate-islands", "F5.G4.S.M9", "@ships(5) F5.G4.S.M9"),
        ("separate-islands", "F5.G4.~S.M9", "F5.G4.~D.M9"),
        ("unreachable-land", "@ships(5) F5.G4._.M9", "@ships(5) F5.G4.S.M9"),
        ("unreachable-land", "@ships(5) F5.G4.S._.~M9", "@ships(5) F5.G4.S.S.~M9"),
        // Two edges lead along each sea tile.
        ("unreachable-land", "@ships(3) F5.G4.S.S.M9", "@ships(4) F5.G4.S.S.M9"),
        ("unreachable-land", "@ships(2) F5.G4.S.S.S.M9", "@ships(2) F5.G4.S.D.S.M9"),
        ("unearnable-bonus", "@bonus(1) F5.G4.M9", "@bonus(1) F5.D.M9"),
        ("unearnable-bonus", "@bonus(1) F5.G4.~D", "@bonus(1) F5.G4.~M9"),
        ("unearnable-bonus", "@bonus(1) F5.S.M9", "@bonus(1) @ships(2) F5.S.M9"),
        ("unearnable-bonus", "@bonus(1) @start(home) F5._.M9:b.G4:c", "@bonus(1) F5._.M9:b.G4:c"),
        ("open-start", "@start(home) F5.G4.S.A9", "@start(home) F5.G4.S.A9:b"),
        ("open-start", "@start(home) @bonus(1) F5.S.A9.~S", "@start(home) F5.S.A9.~S"),
        ("open-start", "@start(home) F5.G4.S.A9:b.M3", "@start(home) F5.G4.A9:b.S.M3:b"),
        ("red-gold", "F5.A6", "F6.A5"),
        ("missing-resource", "F5.G4.M9.J3.~S", "F5.G4.M9.J3.~C4"),
        ("missing-resource", "F5.G4.M9.J3.D", "F5.G4.M9.J3.A4"),
        ("scarce-resource", "F2.G4.C5+M9.J10.G8", "F2.G4.C5+M9.J10.A5"),
        ("no-desert", "F5.G12", "@robber_on_twelve F5.G12"),
        ("port-faces-no-land", "S(r_O2).~S.M8", "S(r_O2).~G4.M8"),
    ] {
        assert_eq!(of_rule(faulty, rule).len(), 1, "{rule}: {faulty}");
        assert_eq!(of_rule(mended, rule), [], "{rule}: {mended}");
    }
}

#[test]
fn land_out_of_reach_is_told_from_land_cut_off() {
    let help = |key| of_rule(key, "unreachable-land")[0].help.clone().unwrap();
    assert!(help("@ships(3) F5.G4.S.S.M9").contains("more than a player's 3 ships"));
    assert!(help("@ships(3) F5.G4._.M9").contains("gap"));
}

#[test]
fn only_the_corners_where_players_start_count_as_room() {
    let abroad = ".M9:b".repeat(20);
    let level = |key: String| of_rule(&key, "too-small").first().map(|finding| finding.severity);
    assert_eq!(level(format!("@players(3) F5.G4{abroad}")), None);
    assert_eq!(level(format!("@players(3) @start(home) F5.G4{abroad}")), Some(Severity::Error));
    assert_eq!(level(format!("@start(home) F5.G4{abroad}")), Some(Severity::Note));
    assert_eq!(level(format!("@start(home) S{abroad}")), Some(Severity::Error));
    assert_eq!(level(format!("@players(2) F5{}", ".~M9".repeat(20))), Some(Severity::Error));
}

#[test]
fn the_scenarios_draw_no_warning_as_templates_or_shuffled() {
    for &scenario in Scenario::ALL {
        for (players, seed) in [(3, 1), (3, 2), (4, 1), (4, 2)] {
            let template = scenario.template(players, seed.into()).unwrap();
            let board = shuffle::filled(&template, seed.into()).unwrap();
            for key in [template.to_string(), board.to_string()] {
                let mut found = findings(&key);
                found.retain(|finding| finding.severity != Severity::Note);
                assert_eq!(found, [], "{key}");
            }
        }
    }
}
