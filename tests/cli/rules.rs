use crate::shell::*;

#[test]
fn a_printed_set_is_a_file_to_edit_and_play_by() {
    let shell = Shell::new();
    assert_eq!(shell.run("rules").ok().lines().count(), mapkey::game::Edition::ALL.len());
    shell.write(
        "house.toml",
        shell.run("rules standard").ok().replace("\npoints = 10", "\npoints = 4"),
    );
    let log = shell.run("play --rules house.toml --bots 4 --seed 1").ok();
    assert!(log.contains("wins with 4 points"), "{log}");
    shell
        .run("play --rules house.toml --points 6 --bots 4 --seed 1")
        .fails(0, "wins with 6 points");
    shell.run("play --rules house.toml --bots 4 --save house.toml").fails(2, "an input");
}

#[test]
fn bad_rules_name_their_source() {
    let shell = Shell::new();
    shell.write("typo.toml", "\npionts = 5\n");
    shell
        .run("play --rules typo.toml")
        .fails(1, "typo.toml, line 2: there is no rule `pionts`; did you mean `points`?");
    shell.run("play --rules gone.toml").fails(2, "no such file");
    shell.run("play --rules peacful").fails(2, "did you mean `peaceful`");
    shell.run("play --set robber=maybe").fails(2, "robber is true or false");
    shell.run("play --rules paired --players 3").fails(2, "paired needs 4 players");
    shell.run("play --dynamic").fails(2, "needs decimal");
}

#[test]
fn the_constructor_is_played_told_saved_and_drawn_in_its_own_words() {
    let shell = Shell::new();
    let log = shell.run("play base --rules constructor --bots 4 --seed 1 --save end.json").ok();
    for words in
        ["Built basement", "Built house", "Built tower", "Moved the geese to tile", "Towers"]
    {
        assert!(log.contains(words), "{words}");
    }
    for words in ["robber", "settlement", "Knights", ":1"] {
        assert!(!log.contains(words), "{words}");
    }
    assert!(shell.run("render end.json").ok().contains("geese"));
}

#[test]
fn a_person_mortgages_and_is_helped_by_the_rule_set() {
    let moves = "12\n14\n49\n35\nroll 2\nhelp\nmoves\nmortgage 12\nbuy\n";
    let out = Shell::new()
        .pipe(moves, "play base --rules constructor --players 2 --bots 0 --loaded-dice --seed 1")
        .ok();
    let (help, rest) = out.split_once("> help\n").unwrap().1.split_once("> mortgage 12\n").unwrap();
    insta::assert_snapshot!(help);
    assert!(
        rest.starts_with("1 / Red: Mortgaged basement at node 12 for 1 brick and 1 sheep"),
        "{rest}"
    );
    assert!(rest.contains("Refused: this game has no development cards"));
}

#[test]
fn a_person_offers_cards_only_where_the_rules_allow() {
    let set_up = "12\nbuild road 12, 17\n14\nbuild road 14 19\n49\nbuild road 49, 45\n35\nbuild road 35, 40\nroll 10\n";
    let play = |rules| {
        let command =
            format!("play base --rules {rules} --players 2 --bots 0 --loaded-dice --seed 1");
        Shell::new().pipe(format!("{set_up}trade 1 ore for 2 knights\n"), &command)
    };
    play("peaceful").fails(0, "Red: Offered 1 ore for 2 Knight");
    play("standard").fails(0, "Refused: development cards can't be traded");
}

#[test]
fn a_map_at_sea_keeps_its_ships_under_any_rule_set_or_printed_file() {
    let shell = Shell::new();
    shell.write("sea.mapkey", shell.run("new --scenario new-shores").ok());
    shell.write("house.toml", shell.run("rules standard").ok());
    for rules in ["standard", "paired", "house.toml"] {
        let flags = "--casual --games 20 --seed 1 --format json";
        let report = shell.run(&format!("simulate sea.mapkey --rules {rules} {flags}")).ok();
        let report: serde_json::Value = serde_json::from_str(&report).unwrap();
        assert!(report["at_sea"]["ships"].as_f64() > Some(1.0), "{rules}");
    }
}
