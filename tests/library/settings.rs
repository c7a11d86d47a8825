//! A map's settings, through every layer.

use mapkey::app::edit::{self, Change};
use mapkey::diagnostic::{Report, Severity};
use mapkey::formats::{self, Format};
use mapkey::notation::{Style, parse};
use mapkey::render::Picture;
use mapkey::shuffle::Shuffler;
use mapkey::{Board, Hex, Preset, Setting, Template, lint, snapshot};

use crate::schema::Schema;
use crate::support::*;

const SETTINGS: &str = "@players(3) @points(12) @rules(peaceful) @decimal @ports(false)";

fn base_with(settings: &str) -> Board {
    board(&format!("{settings} {}", Preset::Base.key()))
}

#[test]
fn they_are_read_on_one_line_or_several_and_spelled_back() {
    let key = format!("{SETTINGS} M8.G5+D");
    let map = board(&key);
    assert_eq!(map.settings().get("points"), Some(Setting::Number(12)));
    assert_eq!(map.settings().get("ports"), Some(Setting::Switch(false)));
    assert_eq!(format!("{map:#}"), key);
    assert_eq!(map.to_string(), format!("{SETTINGS}\nM8.G5\n+D"));
    assert_ne!(map, board("M8.G5+D"));
    for form in [
        key.replace(' ', "\r\n"),
        format!("\u{feff}# ours\n{key}"),
        format!("'{key}"),
        format!("\"'{key}\""),
        format!("```\n{map}\n```"),
        serde_json::json!({"mapkey": map.to_string()}).to_string(),
        "@ports(false) @decimal(true) @rules(peaceful) @points(12) @players(3) M8.G5+D".into(),
    ] {
        let document = formats::read(&form);
        assert_eq!(
            (document.board().as_ref(), document.diagnostics()),
            (Ok(&map), &[][..]),
            "{form}"
        );
    }
}

#[test]
fn slips_are_shown_at_their_place() {
    let keys = [
        "@plyers(3) M8",
        "@zzz M8",
        "@paired M8",
        "@players(40) M8",
        "@players M8",
        "@decimal(7) M8",
        "@rules(pared) M8",
        "@rules(./house.toml) M8",
        "@rules(exec:python3 bot.py) M8",
        "@road_price(2) M8",
        "@players(6 S(r_O2).M8",
        "@points(8) @points(12) M8",
        "M8 @players(3)",
        "# mapkey: players 6\nM8",
    ];
    let report = |key| Report::new("key", key, parse(key).diagnostics()).human(false);
    insta::assert_snapshot!(keys.map(report).concat());
}

#[test]
fn slips_are_mended() {
    let fix = |key, is_unsafe| {
        let mut options = lint::Options::default();
        options.allow.push(lint::rule("open-coast").unwrap());
        lint::fix(key, &options, is_unsafe)
    };
    for loose in
        ["@Hand-Limit(9) D", "@hand_limit=9 D", "@hand_limit 9, D", "@hand\\_limit ( 09 )D"]
    {
        assert_eq!(fix(loose, false), "@hand_limit(9) D");
    }
    for wrong in ["@rule(paired) D", "@rules(pared) D", "@rules(paired D"] {
        assert_eq!(fix(wrong, false), wrong);
    }
    for wrong in ["@rule(paired) D", "@rules(pared) D", "@rules(paired D"] {
        assert_eq!(fix(wrong, true), "@rules(paired) D");
    }
    assert_eq!(fix("@peaceful D", true), "@rules(peaceful) D");
}

#[test]
fn a_title_stays_a_title() {
    let formatted = |key| parse(key).format(Style::Rows).unwrap();
    assert_eq!(formatted("@bob's island\nM8.G5"), "# @bob's island\nM8.G5\n");
    assert_eq!(formatted("Big island\n@players(6)\nM8.G5"), "# Big island\n@players(6)\nM8.G5\n");
    assert_eq!(formatted("@players(6)\nBig island\nM8.G5"), "@players(6)\n# Big island\nM8.G5\n");
    assert!(parse("@players(6) points(12)\nM8.G5").template().is_err());
}

#[test]
fn every_style_keeps_them_with_their_comments() {
    let document =
        parse("# ours\n@players(6)   @decimal # big\n# long\n@points(12) M8.G5 # north\n+D");
    let heading = "# ours\n@players(6) @decimal  # big\n# long\n@points(12)\n";
    assert_eq!(document.format(Style::Rows).unwrap(), format!("{heading}M8.G5  # north\n+D\n"));
    assert!(document.format(Style::Aligned).unwrap().starts_with(&format!("{heading}M8 ")));
    assert_eq!(
        document.format(Style::Compact).unwrap(),
        "@players(6) @decimal @points(12) M8.G5+D\n"
    );
}

#[test]
fn they_survive_turns_edits_and_shuffles_and_leave_seeds_alone() {
    let map = base_with(SETTINGS);
    let json = formats::write(&map, Format::Json, &Default::default()).unwrap().text;
    let grown = |text: &str| {
        let change = Change::AddLand { at: Hex::new(0, 0) };
        edit::apply(&formats::read(text), change).unwrap().text.parse::<Template>().unwrap()
    };
    let restated = edit::replace(&parse(Preset::Base.key()), &map).parse().unwrap();
    let formatted = formats::read(&json).format(Style::Rows).unwrap().parse().unwrap();
    let turned = [map.rotated(1).unwrap(), map.mirrored().unwrap()];
    for changed in
        turned.into_iter().chain([grown(&map.to_string()), grown(&json), restated, formatted])
    {
        assert_eq!(changed.settings().to_string(), SETTINGS);
    }
    let shuffled = |map: &Board| Shuffler::new(map, &Default::default()).unwrap().shuffle(7.into());
    let mut key = String::new();
    shuffled(&map).push_key(&mut key);
    assert_eq!(key, format!("{SETTINGS} {:#}", shuffled(&Board::base())));
}

#[test]
fn lint_judges_a_map_by_them() {
    let found = |key: &str, rule| {
        let findings = lint::check(&parse(key), &Default::default());
        let finding = findings.into_iter().find(|finding| finding.rule == rule)?;
        Some((finding.severity, key[finding.span.range()].to_owned()))
    };
    let error_at = |setting: &str| Some((Severity::Error, setting.to_owned()));
    assert_eq!(found("@decimal @points(99) D", "unplayable-settings"), error_at("@points(99)"));
    assert_eq!(found("@robber(false) @geese D", "unplayable-settings"), error_at("@geese"));
    assert_eq!(found(&format!("{SETTINGS} D"), "unplayable-settings"), None);
    assert_eq!(found(&base_with("@players(10)").to_string(), "too-small"), error_at(""));
    assert_eq!(found("@players(2) M8.G5.F4.J3", "too-small"), None);
    assert_eq!(found("@rules(peaceful) M8", "no-desert"), None);
}

#[test]
fn json_and_snapshots_hold_them() {
    for map in [base_with(SETTINGS), Board::base()] {
        let json = formats::write(&map, Format::Json, &Default::default()).unwrap();
        assert_eq!(Schema::named("board").parse(&json.text)["version"], 3);
        assert_eq!((formats::read(&json.text).board(), json.warnings), (Ok(map.clone()), vec![]));
        let stored = snapshot::write(&map);
        assert_eq!(Schema::named("snapshot").parse(&stored)["version"], 3);
        assert_eq!(snapshot::read(&stored), Ok(map.into()));
    }
    let changes =
        snapshot::changes(&board("@players(3) @decimal D"), &board("@points(8) @players(4) D"));
    assert_eq!(
        changes.iter().map(|change| &change.message[9..]).collect::<Vec<_>>(),
        ["@players(3) → @players(4)", "@decimal → nothing", "nothing → @points(8)"]
    );
}

fn findings_of_json(fields: &str) -> String {
    let text = format!(r#"{{{fields}, "tiles": [{{"q": 5, "r": 2, "terrain": "desert"}}]}}"#);
    let document = formats::read(&text);
    document
        .diagnostics()
        .iter()
        .map(|found| format!("{}: {}", found.severity, found.message))
        .collect()
}

#[test]
fn json_with_bad_settings_says_why() {
    for (settings, finding) in [
        (r#"{"plyers": 3}"#, "error: there is no setting `plyers`; did you mean `players`?"),
        (r#"{"players": 1}"#, "error: players must be from 2 to 10, not 1"),
        (
            r#"{"players": 3, "Players": 4}"#,
            "error: `players` is given twice, with different values",
        ),
        ("[]", "error: `settings` must be a JSON object"),
        (r#"{"players": 3.0, "decimal": "true"}"#, ""),
    ] {
        assert_eq!(findings_of_json(&format!(r#""version": 2, "settings": {settings}"#)), finding);
    }
    assert_eq!(
        findings_of_json(r#""settings": {"zoom": 2}"#),
        "warning: `settings` is passed over"
    );
}

#[test]
fn an_imported_robber_that_is_elsewhere_gets_a_warning() {
    for in_place in [r#""robber": {"q": 5, "r": 2}"#, r#""robber_coordinate": [5, -7, 2]"#] {
        assert_eq!(findings_of_json(in_place), "");
    }
    for elsewhere in
        [r#""robber": {"q": 0, "r": 0}"#, r#""robber": null"#, r#""robber_coordinate": [0, 0, 0]"#]
    {
        let finding = findings_of_json(elsewhere);
        assert!(
            finding.starts_with("warning") && finding.ends_with("last desert, at (5, 2)"),
            "{finding}"
        );
    }
}

#[test]
fn exports_leave_them_out_and_say_so() {
    let write = |map: &Board, format| formats::write(map, format, &Default::default()).unwrap();
    for format in [Format::Url, Format::Visualizer, Format::Constructor, Format::Catanatron] {
        let written = write(&base_with(SETTINGS), format);
        assert_eq!(written.text, write(&Board::base(), format).text);
        assert!(written.warnings.last().unwrap().contains(SETTINGS), "{format}");
    }
    let map = base_with("@players(3) @points(12) @largest_army(2) @longest_road(7) @roads(20)");
    let link = write(&map, Format::GameUrl);
    let (_, config) = form_urlencoded::parse(link.text.trim().as_bytes()).last().unwrap();
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&config).unwrap(),
        serde_json::json!({
            "mapkey": Board::base(), "map_shuffle": "none", "player_count": 3, "win_points": 12,
            "largest_army_count": 2, "longest_road_count": 7,
        })
    );
    assert_eq!(
        link.warnings,
        ["the game-url format has no place for @roads(20), so that is left out"]
    );
}

#[test]
fn a_picture_shows_and_obeys_them() {
    let svg = |settings| Picture::new(&base_with(settings)).svg();
    assert!(svg("@points(12)").contains("@points(12)") && svg("").contains("The robber is"));
    assert!(svg("@rules(constructor)").contains("The geese are"));
    assert!(!svg("@rules(peaceful)").contains("The robber is"));
}
