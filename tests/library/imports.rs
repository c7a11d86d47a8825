//! Other programs' files give their board or an error, and never a default.

use mapkey::Board;
use mapkey::formats::{self, Format, Options};

fn key(text: &str) -> String {
    format!("{:#}", formats::read(text).board().unwrap())
}

/// The message of the text's one error.
#[track_caller]
fn error(text: &str) -> String {
    let document = formats::read(text);
    let [error] = document.diagnostics() else { panic!("{text}: {:?}", document.diagnostics()) };
    assert!(error.rule == "bad-import" && document.template().is_err(), "{text}");
    error.message.clone()
}

/// A mountain, and east of it a tile with these fields.
fn visualizer(fields: &str) -> String {
    format!(
        r#"{{"tiles": [{{"q": 0, "r": 0, "resource": "ORE", "number": 8}}, {{"q": 1, "r": 0{fields}}}]}}"#
    )
}

fn catanatron(fields: &str) -> String {
    format!(r#"{{"tiles": [{{"coordinate": [0, 0, 0], "tile": {{{fields}}}}}]}}"#)
}

fn ours(fields: &str, rest: &str) -> String {
    format!(r#"{{"tiles": [{{"q": 0, "r": 0, {fields}}}]{rest}}}"#)
}

const PORT: &str = r#""type": "PORT", "direction": "EAST""#;
const DESERT: &str = r#""terrain": "desert""#;

#[test]
fn a_field_is_read_in_any_case() {
    assert_eq!(key(&visualizer(r#", "Resource": "WOOD", "Number": 5"#)), "M8.J5");
    assert_eq!(key(&catanatron(&format!(r#"{PORT}, "Resource": "ORE""#))), "S(r_O2)");
    for format in [Format::Json, Format::Visualizer, Format::Catanatron] {
        let text = formats::write(&Board::base(), format, &Options::default()).unwrap().text;
        assert_eq!(key(&text.to_uppercase().replace("NULL", "null")), key(&text), "{format}");
    }
}

#[test]
fn only_a_null_resource_is_a_desert_or_a_port_for_any() {
    assert_eq!(key(&visualizer(r#", "resource": null"#)), "M8.D");
    assert_eq!(key(&catanatron(&format!(r#"{PORT}, "resource": null"#))), "S(r_*3)");
    for rest in ["", r#", "resorce": "ORE""#] {
        assert_eq!(error(&visualizer(rest)), "this tile has no `resource`");
        assert_eq!(error(&catanatron(&format!("{PORT}{rest}"))), "this tile has no `resource`");
    }
}

#[test]
fn a_field_with_two_values_is_refused() {
    let port =
        r#""terrain": "sea", "port": {"edge": "r", "resource": "ore", "ratio": 2, "ratio": 3}"#;
    for (text, name) in [
        (visualizer(r#", "resource": null, "Resource": "WOOD""#), "resource"),
        (catanatron(r#""type": "WATER", "type": "DESERT""#), "type"),
        (ours(r#""terrain": "clay", "number": 5, "number": 6"#, ""), "number"),
        (ours(port, ""), "ratio"),
        (ours(DESERT, r#", "Tiles": []"#), "tiles"),
    ] {
        assert_eq!(error(&text), format!("`{name}` is given twice, with different values"));
    }
    assert_eq!(key(&ours(&format!(r#"{DESERT}, {DESERT}, "//": "a", "//": "b""#), "")), "D");
}

#[test]
fn what_would_be_lost_is_refused() {
    for (text, cause) in [
        (catanatron(r#""type": "DESERT", "resource": "ORE""#), "is DESERT, but has a `resource`"),
        (catanatron(r#""type": "DESERT", "number": 8"#), "has the number 8"),
        (catanatron(r#""type": "WATER", "direction": "EAST""#), "is WATER, but has a `direction`"),
        (catanatron(&format!(r#"{PORT}, "resource": "ORE", "ratio": 3"#)), "2:1 for one resource"),
        (visualizer(r#", "resource": null, "port": "ORE""#), "is land, but has a `port`"),
        (ours(r#""terrain": "sea", "prot": {}"#, ""), "unknown field `prot`"),
        (ours(DESERT, r#", "ports": [{"q": 1, "r": 0}]"#), "`ports` would be lost"),
        (ours(DESERT, r#", "Version": 4"#), "version `4`"),
    ] {
        assert!(error(&text).contains(cause), "{text}: {}", error(&text));
    }
}

#[test]
fn the_format_is_told_by_fields_and_not_by_words() {
    assert_eq!(key(&ours(r#""terrain": "desert", "note": "coordinate""#, "")), "D");
    assert_eq!(key(&visualizer(r#", "resource": null, "layer": "terrain""#)), "M8.D");
    let cut_short = r#"{"writer": "mapkey", "tiles": [{"q": 0,"#;
    assert!(error(cut_short).starts_with("this JSON can't be read"));
    for config in [r#"{"tiles": 2, "mapkey": "M8.D"}"#, "{ mapkey : `M8.D` }"] {
        assert_eq!(key(config), "M8.D");
    }
}

#[test]
fn a_constructor_save_is_read_whoever_is_to_move() {
    let layout =
        formats::write(&Board::base(), Format::Constructor, &Options::default()).unwrap().text;
    let builder = "0 1 0 0 2 r 33 36 h 10 B 19 T\n";
    for turn in ["0", "Red", "BLUE", "yellow ", "O", "\u{feff}Orange", "# game 2\n3"] {
        for builders in [3, 4] {
            let save = format!("{turn}\n{}{layout}9\n", builder.repeat(builders));
            assert_eq!(key(&save), key(&layout), "{save}");
        }
    }
    assert_eq!(
        error(&format!("Red\n{}", builder.repeat(4))),
        "this constructor save has no layout after its builders"
    );
}
