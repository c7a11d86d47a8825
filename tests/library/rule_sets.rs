use mapkey::game::{Edition, Record, RuleSet, Rules};
use mapkey::playtest::Playtest;
use mapkey::{Board, Preset};
use proptest::prelude::*;

use crate::support::*;

fn rules(text: &str) -> Rules {
    RuleSet::from_toml(text).unwrap().rules().unwrap()
}

#[test]
fn a_printed_set_reads_back_for_any_number_of_players() {
    for &edition in Edition::ALL {
        let printed = RuleSet::from_toml(&RuleSet::from(edition).to_toml()).unwrap();
        for players in 4..=10 {
            let mut set = printed.clone();
            set.set("players", players).unwrap();
            assert_eq!(set.rules(), Ok(edition.rules(players)), "{edition} for {players}");
        }
    }
}

#[test]
fn a_file_reads_alike_however_it_is_saved() {
    let plain = "# ours\npoints = 12\nroad_price = { lumber = 2 }\nfriendly_robber = true\n";
    for text in [
        format!("\u{feff}{plain}"),
        plain.replace('\n', "\r\n"),
        plain.replace("friendly_robber", "Friendly-Robber").replace("lumber", "wood"),
        "points = 12\nfriendly_robber = true\n[road_price]\nlumber = 2".into(),
    ] {
        assert_eq!(rules(&text), rules(plain), "{text}");
    }
    assert_ne!(rules(plain), Rules::default());
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_the_cause() {
    let files = [
        "robber = true\npionts = 5",
        "victory_points = 12",
        "\r\n\r\npoints = \"ten\"",
        "points = 10.5",
        "points = -1",
        "points: 10",
        "points = 8\npoints = 9",
        "points = 8\nPoints = 9",
        "roads = 31",
        "robber = 0",
        "[rules]\npoints = 8",
        "rules = \"../secret.toml\"",
        "rules = \"pared\"",
        "new_rule = 1\nversion = 2",
        "version = \"1\"",
        "road_price = 2",
        "road_price = { lumbre = 1 }",
        "road_price = { ore = 1.5 }",
        "road_price = { ore = 21 }",
        "road_price = {}",
        "hand_limit = 9\ndynamic_rates = true",
        "robber = false\nfriendly_robber = true",
        "paired = true\nspecial_build = true",
        "rules = \"paired\"\nplayers = 3",
        "mortgages = true\nsettlement_mortgage = { ore = 4 }",
        "towers = 2\ntower_points = 1",
        "settlement_points = 2\ncity_points = 3\npoints = 4",
        "bank = 19\npoints = 23",
        "hand_limit = 7\ncities = 0\npoint_cards = 0",
        "bank = 2\npoints = 15",
        "roads = 2\nknights = 0",
    ];
    let refusal = |text: &str| format!("{text:?}\n  {}\n", RuleSet::from_toml(text).unwrap_err());
    insta::assert_snapshot!(files.map(refusal).concat());
    assert!(RuleSet::from_toml(&"#".repeat(1 << 17)).unwrap_err().reason.contains("64 KiB"));
}

#[test]
fn paired_takes_the_place_of_the_special_build_phase() {
    let (six, paired) = (rules("players = 6"), rules("players = 6\npaired = true"));
    assert_eq!((six.special_build, paired), (true, Edition::Paired.rules(6)));
}

#[test]
fn a_save_names_a_later_rule_only_if_it_is_changed() {
    let save = Record::new(Board::base(), rules("dice_deck = true"), 1.into()).to_json();
    assert!(save.contains("dice_deck") && !save.contains("towers"));
}

#[test]
fn a_name_has_one_value_however_it_is_spelled() {
    assert_eq!(rules("Version = 1\nRules = 'paired'"), Edition::Paired.rules(6));
    for (text, reason) in [
        ("rules = 'paired'\nRules = 'peaceful'", "rules is set twice"),
        ("city_price = { lumber = 1, wood = 2 }", "in city_price, lumber is given twice"),
        (
            "city_price = { ore = 4000000000 }",
            "in city_price, ore is a whole number of cards, up to 20",
        ),
    ] {
        assert_eq!(RuleSet::from_toml(text).unwrap_err().reason, reason);
    }
}

#[test]
fn the_docs_and_the_schema_of_saves_have_every_rule() {
    let (page, schema) = (read("docs/rule-sets.md"), read("grammar/record.schema.json"));
    for name in serde_json::json!(RuleSet::from(Rules::default())).as_object().unwrap().keys() {
        assert!(
            page.contains(&format!("`{name}`")) && schema.contains(&format!("\"{name}\":")),
            "{name}"
        );
    }
    let example = page.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(rules(example).points, 12);
}

#[test]
fn the_bots_play_by_the_rule_set() {
    let report =
        |board: Board, rules| Playtest::new(&board, rules).games(60).run(1.into()).unwrap();
    let course = report(Board::base(), Edition::Constructor.rules(4));
    assert!(course.finished == 60 && course.winning_points.towers > 0.3, "{course:?}");
    assert_eq!(report(Board::base(), Edition::Peaceful.rules(3)).finished, 60);
    assert_eq!(report(Preset::Extension.board(), Edition::Paired.rules(6)).finished, 60);

    let cities = |text| report(Board::base(), rules(text)).winning_points.cities;
    let (cheap, dear) = (cities("city_price = { sheep = 2 }"), cities("city_price = { ore = 7 }"));
    assert!(cheap > cities("") + 1.0 && dear < cities("") - 1.0, "{cheap} and {dear}");
}

proptest! {
    #![proptest_config(config(1_000))]

    #[test]
    fn any_text_is_a_playable_rule_set_or_is_refused(
        text in r#"((points|players|roads|bank|towers|robber|paired|rules|city_price|version|x) ?[=:] ?(-?[0-9]{1,11}|true|false|"paired"|\{ ?(ore|x) = [0-9]{1,6} ?\}|\[|é|)[\r\n]{0,2}){0,4}"#
    ) {
        match RuleSet::from_toml(&text) {
            Ok(set) => prop_assert!(set.rules()?.check().is_ok()),
            Err(error) => prop_assert!(error.line >= 1 && !error.reason.is_empty()),
        }
    }
}
