//! Reading wants, and carrying them in a map.

use mapkey::formats::{self, Format};
use mapkey::notation::{Style, parse};
use mapkey::want::{Want, completions};
use mapkey::{Board, lint, snapshot};
use proptest::prelude::*;

use crate::schema::Schema;
use crate::support::*;

fn want(text: &str) -> Want {
    text.parse().unwrap()
}

#[test]
fn spelling_makes_no_difference() {
    for (usual, other) in [
        ("no lumber next to brick", "No  Wood beside the HILLS."),
        ("no 6 or 8 on ore", "no 6s or 8s on mountain tiles"),
        ("no 5 or 6 or 8 on coast", "no fives, sixes, or eights on the shore"),
        ("all desert on center", "the desert in the middle"),
        ("no ports next to own resource", "no harbour touching its own resource"),
        ("at least 3 land on zone a", "more than two tiles in zone A"),
        ("at most 2 3:1 ports next to red", "fewer than 3 generic ports by a red"),
    ] {
        assert_eq!(want(usual), want(other), "{other}");
    }
    assert_eq!(want(" No\u{a0} wood beside\tbrick. ").to_string(), "No wood beside brick");
}

#[test]
fn a_mistake_is_shown_at_its_word_with_what_could_stand_there() {
    let long = "no ore".to_owned() + &" or ore".repeat(30);
    let shown = |text: &str| {
        let error = text.parse::<Want>().unwrap_err();
        format!("{:.40} at {:?}\n  {error}", text, error.range)
    };
    let texts = [
        "",
        "no",
        "no lumbr next to brick",
        "no red upon ore",
        "at lest 3 ore",
        "no ore next brick",
        "2 reds on ore",
        "no 7 on ore",
        "no 6 and 8 on ore",
        "5 to 3 ore",
        "at least 9999999 ore",
        "no ore in zone 5",
        "no é",
        &long,
    ];
    insta::assert_snapshot!(texts.map(shown).join("\n"));
}

#[test]
fn a_mistake_in_a_map_is_found_at_its_word_and_mended() {
    let text = "@want(no red on ore) @want(no lumbr next to brick)\nF5.G4";
    let error = &parse(text).diagnostics().to_vec()[0];
    assert_eq!((error.rule, &text[error.span.range()]), ("bad-want", "lumbr"));
    assert!(error.fix.as_ref().unwrap().apply(text).parse::<Board>().is_ok());
    let rules = |text: &str| Vec::from_iter(parse(text).diagnostics().iter().map(|it| it.rule));
    assert_eq!(rules("@want(no red on ore) @want(no reds on rock) D"), ["repeated-setting"]);
    let many = String::from_iter((0..33).map(|most| format!("@want(at most {most} ore) ")));
    assert_eq!(rules(&(many + "D")), ["bad-want"]);
}

#[test]
fn completions_follow_the_grammar() {
    assert_eq!(completions("at l"), (0, vec!["at least"]));
    assert_eq!(completions("no red "), (7, vec!["or", "on", "next to"]));
    assert_eq!(completions("no ports next to its o"), (21, vec!["own", "ore"]));
    assert_eq!(completions("no xyz o").1, [""; 0]);
}

#[test]
fn a_map_keeps_its_wants_in_every_form() {
    let head = "@want(no red on ore) @players(3) @want(desert on the coast) @symmetry(turn)";
    let text = format!("{head}  # ours\n{}\n", Board::base());
    let map = board(&text);
    assert_eq!(parse(&text).format(Style::Rows).unwrap(), text);
    let json = formats::write(&map, Format::Json, &Default::default()).unwrap().text;
    assert_eq!(Schema::named("board").parse(&json)["settings"]["want"][1], "desert on the coast");
    assert_eq!(formats::read(&json).board(), Ok(map.clone()));
    assert_eq!(snapshot::read(&snapshot::write(&map)), Ok(map.clone().into()));
    assert_eq!(map.rotated(1).unwrap().settings(), map.settings());
    let other = board(&text.replace("on ore", "on wheat"));
    let changes = Vec::from_iter(snapshot::changes(&map, &other).into_iter().map(|it| it.message));
    assert_eq!(
        changes,
        ["setting: @want(no red on ore) → nothing", "setting: nothing → @want(no red on wheat)"]
    );
}

#[test]
fn lint_reports_each_unmet_want_once_and_waits_for_a_whole_board() {
    let mut options = lint::Options::default();
    options.wants = ["no red on ore", "some gold", "some ore"].map(want).into();
    let unmet = |text: &str| {
        let findings = lint::check(&parse(text), &options).into_iter();
        Vec::from_iter(findings.filter(|it| it.rule == "unmet-want").map(|it| it.message))
    };
    assert_eq!(
        unmet("@want(no red on ore) M8.F5.M6"),
        [
            "`no red on ore` is not met: the board has 2 tiles",
            "`some gold` is not met: the board has 0 tiles"
        ]
    );
    assert_eq!(unmet("@want(no red on ore) M8.?"), [""; 0]);
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn a_slip_anywhere_is_an_error_or_a_want_that_a_key_can_hold(
        text in any_want(),
        at in any::<prop::sample::Index>(),
        slip in "[ -~é\u{a0}\n]{0,3}",
    ) {
        let at = at.index(text.len());
        let text = format!("{}{slip}{}", &text[..at], &text[at + 1..]);
        prop_assert!(text.is_char_boundary(completions(&text).0));
        match text.parse::<Want>() {
            Ok(want) => prop_assert_eq!(board(&format!("@want({want}) D")).settings().wants().next().cloned(), Some(want)),
            Err(error) => prop_assert!(text.get(error.range).is_some()),
        }
    }
}
