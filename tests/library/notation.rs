use mapkey::app::text::decode;
use mapkey::diagnostic::Report;
use mapkey::notation::{Style, parse};
use mapkey::{Board, Template, formats};
use proptest::prelude::*;

use crate::support::*;

const KEY: &str = "S(br_S2).S-S.M8.F5+S.D";

fn rules_of(text: &str) -> Vec<&'static str> {
    parse(text).diagnostics().iter().map(|finding| finding.rule).collect()
}

#[test]
fn every_error_is_shown_at_its_place() {
    for (name, text) in files("fixtures/broken") {
        let document = parse(&text);
        assert!(document.template().is_err(), "{name}");
        insta::assert_snapshot!(
            name.as_str(),
            Report::new(&name, &text, document.diagnostics()).human(false)
        );
    }
}

#[test]
fn wrappers_and_whitespace_leave_the_same_board_and_no_finding() {
    let encoded = "S%28br_S2%29.S-S.M8.F5%2BS.D";
    for text in [
        "\u{feff}S(br_S2).S\r\n\r\n-\tS.M8\u{a0}.F5\r\n+S.D\r\n".to_owned(),
        "S(br_S2).S -\nS.M8.F5 +\nS.D".to_owned(),
        "S(br_S2).S\\n-S.M8.F5\\n+S.D".to_owned(),
        format!("\"{KEY}\""),
        format!("'{KEY}'"),
        format!("`{KEY}`"),
        format!("```text\n{KEY}\n```\n"),
        format!("mapkey: `{KEY}`,"),
        format!("```json\n{{\"mapkey\": \"{KEY}\"}}\n```"),
        format!("config.mapkey = `{KEY}`;"),
        format!(r#"{{"player_count": 3, "mapkey": "{KEY}"}}"#),
        format!("https://example.org/catan?mapkey={encoded}"),
        format!("https://example.org/catan?mapkey={KEY}"),
        format!("https://example.org/game/new?name=A&config=%7B%22mapkey%22%3A%22{encoded}%22%7D"),
        format!(
            "https://example.org/game/new?config=%257B%2522mapkey%2522%253A%2522{}%2522%257D",
            encoded.replace('%', "%25")
        ),
    ] {
        assert_eq!(
            (formats::read(&text).board(), rules_of(&text)),
            (Ok(board(KEY)), vec![]),
            "{text}"
        );
    }
}

#[test]
fn an_odd_spelling_is_the_same_board_with_a_warning_and_a_fix() {
    for (plain, odd) in [
        ("M8", "m8"),
        ("-", "–"),
        ("M8", "M 8"),
        ("br_", "br-"),
        ("M8", "M08"),
        ("F5", "F5."),
        ("S(", "My map\nS("),
    ] {
        let text = KEY.replace(plain, odd);
        let document = parse(&text);
        let [warning] = document.diagnostics() else { panic!("{text}") };
        let fixed = warning.fix.as_ref().unwrap().apply(&text);
        assert_eq!(
            (document.board(), board(&fixed), rules_of(&fixed)),
            (Ok(board(KEY)), board(KEY), vec![])
        );
    }
}

#[test]
fn a_typo_never_becomes_sea_or_vanishes() {
    for typo in [
        "M7", "M13", "M", "D5", "X5", "M8..G5", "M8 G5", "M8,G5", "M8\nG5", "M8+-G5", "S(zz_O2)",
        "S(l_O2", "M8(l_O2)",
    ] {
        assert!(KEY.replace("M8", typo).parse::<Template>().is_err(), "{typo}");
    }
}

#[test]
fn a_first_line_of_tiles_is_never_taken_for_a_title() {
    for line in ["D+?", "?+?8", "D+S", "M7.X5", "m8 g5", "?"] {
        assert!(format!("{line}\nM8.F5").parse::<Template>().is_err(), "{line}");
    }
}

#[test]
fn positions_count_characters_of_the_text_as_it_was_given() {
    let place = |text: &str| {
        text.parse::<Board>().unwrap_err().to_string().split(':').next().unwrap().to_owned()
    };
    assert_eq!(place("```\n# é\n\u{a0}S.M7\n```"), "line 3, column 4");
    assert_eq!(place("https://a.b/?mapkey=S%2BM7"), "line 1, column 25");
}

#[test]
fn utf16_is_read_by_its_mark_and_refused_without_one() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let file: Vec<u8> = format!("\u{feff}{KEY}").encode_utf16().flat_map(bytes).collect();
        assert_eq!(board(&decode(&file).unwrap()), board(KEY));
        assert!(decode(&file[2..]).unwrap_err().to_string().contains("byte-order mark"));
    }
}

#[test]
fn a_board_past_a_limit_is_refused_by_name() {
    let error = |text: String| text.parse::<Board>().unwrap_err().to_string();
    assert!(error("S.".repeat(50_000) + "D").contains("50,000 tiles"));
    assert!(error(" ".repeat(4 << 20) + "D").contains("4 MiB"));
    assert!(("S.".repeat(49_999) + "D").parse::<Board>().is_ok());
}

#[test]
fn the_three_styles() {
    let text = read("fixtures/valid/ragged.mapkey");
    let styled = Style::ALL
        .iter()
        .map(|&style| format!("{style}:\n{}", parse(&text).format(style).unwrap()));
    insta::assert_snapshot!(styled.collect::<Vec<_>>().join("\n"));
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn writing_then_reading_gives_the_same_board(board in any_board()) {
        prop_assert_eq!(&board.to_string().parse::<Board>()?, &board);
        prop_assert_eq!(&format!("{board:#}").parse::<Board>()?, &board);
    }

    #[test]
    fn formatting_is_stable_and_keeps_the_board_and_its_comments(key in any_key()) {
        let document = parse(&key);
        for &style in Style::ALL {
            let once = document.format(style)?;
            let again = parse(&once);
            prop_assert_eq!(again.template()?, document.template()?);
            prop_assert_eq!(&again.format(style)?, &once);
            prop_assert!(!once.starts_with(char::is_whitespace));
            prop_assert!(style == Style::Compact || once.matches(['#', 'é']).count() == key.matches(['#', 'é']).count());
        }
    }
}

proptest! {
    #![proptest_config(config(3_000))]

    #[test]
    fn any_text_is_a_board_or_has_an_error_that_can_be_shown(text in any_text()) {
        let document = formats::read(&text);
        let findings = document.diagnostics();
        prop_assert_eq!(document.template().is_err(), findings.iter().any(|finding| finding.is_error()));
        prop_assert!(findings.iter().all(|finding| text.get(finding.span.range()).is_some()));
        let report = Report::new("key", &text, findings);
        let shown = report.human(false) + &report.json() + &report.github();
        prop_assert_eq!(shown.find('\u{1b}'), None);
    }
}
