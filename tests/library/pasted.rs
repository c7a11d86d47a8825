//! Keys as mail, lists and spreadsheets leave them, and texts that are no keys.

use mapkey::app::text::decode;
use mapkey::diagnostic::Severity;
use mapkey::{Board, Preset, formats, lint};

const ROWS: &str = Preset::Base.key();

fn rules_of(text: &str) -> Vec<&'static str> {
    let mut rules: Vec<_> = formats::read(text).diagnostics().iter().map(|d| d.rule).collect();
    rules.dedup();
    rules
}

fn marked(mark: &str) -> String {
    ROWS.lines().map(|row| format!("{mark}{row}\n")).collect()
}

#[test]
fn litter_leaves_the_board_with_a_warning_and_a_fix() {
    let numbered = ROWS.lines().zip(1..).map(|(row, number)| format!("{number}. {row}\n"));
    for (text, rule) in [
        (marked("> "), "line-mark"),
        (marked(">"), "line-mark"),
        (marked(">> > "), "line-mark"),
        (marked("• "), "line-mark"),
        (marked("* "), "line-mark"),
        (marked("- "), "line-mark"),
        (marked("> - "), "line-mark"),
        (numbered.collect(), "line-mark"),
        (ROWS.replace('_', "\\_").replace('*', "\\*"), "markdown-escape"),
        (ROWS.replace('(', "\\(").replace(')', "\\)"), "markdown-escape"),
        (ROWS.replace('-', "\\-").replace('+', "\\+").replace('.', "\\."), "markdown-escape"),
        (format!("\u{202a}{ROWS}\u{202c}"), "invisible-character"),
        (ROWS.replace("M10", "\u{2068}M1\u{ad}0\u{2069}"), "invisible-character"),
    ] {
        assert_eq!(
            (formats::read(&text).board(), rules_of(&text)),
            (Ok(Board::base()), vec![rule])
        );
        assert_eq!(lint::fix(&text, &lint::Options::default(), false), ROWS, "{text}");
    }
}

#[test]
fn a_bullet_never_stands_in_for_a_lost_sign() {
    assert_eq!(rules_of("- M8.G5\n- F4.J9"), ["missing-sign", "line-mark"]);
}

#[test]
fn whatever_ends_a_row_ends_a_comment() {
    for end in ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'] {
        let text = ROWS.replace('\n', &format!(" # a row{end}"));
        assert_eq!((text.parse(), rules_of(&text)), (Ok(Board::base()), vec![]), "{end:?}");
        assert_eq!(rules_of(&format!("M8{end}G5")), ["missing-sign"]);
    }
}

#[test]
fn a_link_is_read_however_it_is_set_off() {
    let link = "https://example.org/catan?mapkey=M8.G5%2BS%28tr_O2%29";
    for form in [
        "\"@\"",
        "'@'",
        "`@`",
        "<@>",
        "“@”",
        "# ours\n@\n",
        "// ours\n\n<@>\n# thanks",
        "> @",
        "[our map](@)",
        "```\n@\n```",
        "Here is tonight's board: @ see you at 8!",
        "@ is the one",
        "Hi Ann,\n\nshall we play (@)?\n\n- Bo",
        "Try @.",
        "Do you like @?",
        "It's [this one](@), or \"@\".",
        "see <@|our map> at https://example.org/club",
    ] {
        let text = form.replace('@', link);
        assert_eq!(text.parse::<Board>(), "M8.G5+S(tr_O2)".parse(), "{text}");
    }
}

#[test]
fn a_link_among_words_is_not_read_in_part_or_in_place_of_a_key() {
    let link = "https://example.org/catan?mapkey=M8.G5";
    assert_eq!(rules_of(&format!("{link} or {link}.F4")), ["bad-wrapper"]);
    for text in [
        format!("Look: {link}\n%2BF4.J9"),
        format!("Look: {link} +F4"),
        format!("Look: {link}.\nF4"),
        format!("# from {link}\nS.M7.S.S"),
        format!("# from {link}\nM7"),
    ] {
        assert!(formats::read(&text).template().is_err(), "{text}");
    }
}

#[test]
fn rows_that_a_spreadsheet_ate_are_missed() {
    for cell in ["#NAME?", "#NAME?,,", "#¿NOMBRE?", "#ERROR!", "#N/A", "#DIV/0!"] {
        let text = format!("M10.G2.J9\n{cell}\n");
        let document = formats::read(&text);
        let [warning] = document.diagnostics() else { panic!("{cell}") };
        assert_eq!((warning.rule, warning.severity), ("lost-row", Severity::Warning));
    }
    assert_eq!(rules_of("M10 # WHY NOT?\n#TODO\n#name?"), [""; 0]);
}

#[test]
fn a_comment_to_mapkey_that_means_nothing_gets_a_warning() {
    for comment in ["# mapkey: players 6", "// Mapkey : alow no-desert", "# mapkey: allow"] {
        assert_eq!(rules_of(&format!("{comment}\nM8")), ["unknown-directive"], "{comment}");
    }
    assert_eq!(rules_of("# mapkey: allow no-desert\n# a mapkey: ours\nM8"), [""; 0]);
}

#[test]
fn a_stray_byte_in_a_comment_or_a_title_costs_nothing() {
    for lead in [&b"# Caf\xe9\n"[..], b"Caf\xe9 island\n"] {
        let bytes = [lead, ROWS.as_bytes()].concat();
        assert_eq!(decode(&bytes).unwrap().parse(), Ok(Board::base()));
    }
    let dash = decode(b"M8.G5\n\x96F4.J9").unwrap();
    assert!(dash.parse::<Board>().unwrap_err().to_string().contains("save the file as UTF-8"));
}

#[test]
fn a_text_that_is_no_key_gets_one_error_and_no_fix() {
    let picture = mapkey::render::Picture::new(&Board::base()).svg();
    let other_map = format!("[board]\nsize 9,10\n{}", "s,m2,f6,d3,s\n".repeat(30));
    for text in [
        "name Small\ntiles\nm2,f6\n",
        "milk\neggs\n2 lemons\nvitamin d",
        "name,age\nAnn,34",
        "What shape is the top row of your garden?",
        "fn main() { let s = 1; }",
        &picture,
        &other_map,
    ] {
        assert_eq!(formats::read(text).diagnostics().len(), 1, "{text}");
        assert_eq!(
            (rules_of(text), formats::read(text).is_like_a_board()),
            (vec!["not-a-board"], false)
        );
        assert_eq!(lint::fix(text, &lint::Options::default(), true), text);
    }
    for text in ["", "# to do", "https://example.org/news", "{\"a\": 1}"] {
        assert!(!formats::read(text).is_like_a_board(), "{text}");
    }
}

#[test]
fn a_key_with_mistakes_is_still_like_a_board() {
    let mail = format!("Hi Ann,\nhere is the map\n{ROWS}\nSee you on Friday");
    for text in ["M7", "X5", "ore8", "M8,G5,J9", "m8 g5", "S.forest.S", "S(zz_O2)", &mail] {
        let document = formats::read(text);
        assert!(document.template().is_err() && document.is_like_a_board(), "{text}");
    }
}

#[test]
fn a_link_in_a_comment_that_touches_the_key_is_a_comment() {
    for text in ["M8.G5#was?mapkey=F4", "# old\nM8.G5//x&mapkey=,", "example.org//?mapkey=M8.G5"] {
        assert_eq!(formats::read(text).board(), Ok("M8.G5".parse().unwrap()), "{text}");
    }
}
