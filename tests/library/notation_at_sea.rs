//! Reading, formatting and turning keys with gold, fog, zones, gaps and their settings.

use mapkey::diagnostic::Report;
use mapkey::notation::{Style, parse};
use mapkey::{Hex, Slot, Template, lint};
use proptest::prelude::*;

use crate::support::*;

const KEY: &str = "@rules(seafarers) @start(home) @bonus(1,2) @box(b:AM,4,5) @never(A6,A8)
S(br_*3).S._
-S.M10.S.?:b.A?:b
+~F4.~S.~?.S(tl_O2):b";

#[test]
fn a_key_is_spelled_back_and_read_as_people_paste_it() {
    let map: Template = KEY.parse().unwrap();
    assert_eq!(map.to_string(), KEY);
    assert_eq!(map.get(Hex::new(2, 0)), Some(Slot::GAP));
    assert_eq!(Vec::from_iter(map.stack().map(|slot| slot.to_string())), ["F4", "S", "?"]);
    for form in [
        format!("\u{feff}{}\r\n", KEY.replace('\n', "\r\n")),
        format!("```\n{KEY}\n```"),
        format!("\"{map:#}\""),
        serde_json::json!({"mapkey": KEY}).to_string(),
        KEY.replace('_', "\\_").replace('~', "\\~").replace('*', "\\*"),
        KEY.replace('\n', "\n> ").replacen('@', "> @", 1),
        KEY.replace(',', ", ").replace("~F4", "~ f4").replace("?:b.", "? : b."),
    ] {
        assert_eq!(mapkey::formats::read(&form).template(), Ok(&map), "{form}");
    }
}

#[test]
fn slips_are_shown_at_their_place() {
    let keys = [
        "M8.A7",
        "M8.A",
        "M8.~",
        "M8.~~F4",
        "M8.~_",
        "M8._:b",
        "M8.~S(l_O2)",
        "M8.~F4:b",
        "M8.F4:",
        "M8.F4:B",
        "M8.F4:2",
        "M8.F4:north",
        "M8.F4:b:c",
        "@start(b) M8",
        "@bonus(two) M8",
        "@bonus(1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17) M8",
        "@ships(-1) M8",
        "@box M8",
        "@box(MX) ?",
        "@box(M,7) ?",
        "@box(S) ?",
        "@box(fog:O2) ~?",
        "@box(b:A;b:M) ?:b",
        "@box(north:A) ?",
        "@box(b:) ?:b",
        "@never(A) ?",
        "@never(D8) ?",
        "@nevr(A8) ?",
    ];
    let report = |key| {
        let document = parse(key);
        assert!(document.template().is_err(), "{key}");
        Report::new("key", key, document.diagnostics()).human(false)
    };
    insta::assert_snapshot!(keys.map(report).concat());
}

#[test]
fn a_box_or_a_ban_that_no_shuffle_can_obey_is_an_error_at_that_setting() {
    let found = |key: &str| {
        let findings = lint::check(&parse(key), &Default::default());
        let finding = findings.into_iter().find(|finding| finding.rule == "unfillable")?;
        finding.is_error().then(|| key[finding.span.range()].to_owned())
    };
    for (setting, tiles) in
        [("@box(MG)", "?.?.?"), ("@box(c:A)", "?.?:b"), ("@never(J5)", "?"), ("@box(fog:A)", "?")]
    {
        assert_eq!(found(&format!("@points(8) {setting} {tiles}")).as_deref(), Some(setting));
    }
    assert_eq!(found("@box(MG,4,5) @never(M4) ?.?"), None);
}

#[test]
fn loose_boxes_and_bans_are_mended() {
    let mut options = lint::Options::default();
    options.allow.push(lint::rule("open-coast").unwrap());
    for (loose, mended) in [
        ("@box(home: m, 8, d; ~: s) ?.~?", "@box(MD,8;fog:S) ?.~?"),
        ("@Never(a8 A6, j2) ?", "@never(J2,A6,A8) ?"),
        ("@bonus(1, 2) ?", "@bonus(1,2) ?"),
    ] {
        assert_eq!(lint::fix(loose, &options, false), mended);
    }
}

#[test]
fn a_box_is_bounded() {
    let key = |tiles| format!("@box({}) ?", "M".repeat(tiles));
    assert!(key(1_000).parse::<Template>().is_ok());
    assert!(key(1_001).parse::<Template>().unwrap_err().to_string().contains("at most 1,000"));
}

#[test]
fn turning_a_sea_pads_it_with_gaps_and_adds_no_water() {
    let turned = |key: &str| format!("{:#}", key.parse::<Template>().unwrap().rotated(1).unwrap());
    assert_eq!(turned("M8.G5.F4+C3"), "M8-C3.G5+S.F4");
    assert_eq!(turned("@ships(3) M8.G5.F4+C3"), "@ships(3) M8-C3.G5+_.F4");
    assert_eq!(turned("@ships(3) M8.~G5.A4:b+C3"), "@ships(3) M8-C3.~G5+_.A4:b");
}

/// What is on the map, from its first tile, but for the padding that turning adds.
fn tiles(map: &Template, padding: &[Slot]) -> Vec<(Hex, String)> {
    let cells = Vec::from_iter(map.cells().filter(|(_, cell)| !padding.contains(&cell.face())));
    let from_first = |hex: Hex| Hex::new(hex.q - cells[0].0.q, hex.r - cells[0].0.r);
    cells.iter().map(|&(hex, cell)| (from_first(hex), cell.to_string())).collect()
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn formatting_is_stable_and_keeps_the_map(key in any_key_at_sea()) {
        let document = parse(&key);
        prop_assert_eq!(document.diagnostics(), []);
        for &style in Style::ALL {
            let once = document.format(style)?;
            let again = parse(&once);
            prop_assert_eq!((again.template()?, again.diagnostics()), (document.template()?, &[][..]));
            prop_assert_eq!(&again.format(style)?, &once);
        }
    }

    #[test]
    fn six_turns_or_two_flips_give_the_map_back(key in any_key_at_sea()) {
        let map: Template = key.parse()?;
        let has_ships = key.contains("seafarers");
        let padding = if has_ships { &[Slot::GAP][..] } else { &[Slot::GAP, Slot::SEA] };
        prop_assume!(!tiles(&map, padding).is_empty());
        let turned = (0..6).try_fold(map.clone(), |map, _| map.rotated(1))?;
        for back in [turned, map.mirrored()?.mirrored()?] {
            prop_assert_eq!((tiles(&back, padding), back.settings()), (tiles(&map, padding), map.settings()));
        }
    }
}

#[test]
fn a_slip_in_a_marked_tile_is_one_error_and_its_fix_keeps_the_mark() {
    for (slip, meant) in [("Gold5:b", "A5:b"), ("G10~", "~G10"), ("F4b", "F4:b"), ("F4:home", "F4")]
    {
        let key = format!("M8.{slip}.S");
        assert_eq!(parse(&key).diagnostics().len(), 1, "{:?}", parse(&key).diagnostics());
        let mut options = mapkey::lint::Options::default();
        options.allow.push(mapkey::lint::rule("open-coast").unwrap());
        assert_eq!(mapkey::lint::fix(&key, &options, true), format!("M8.{meant}.S"));
    }
}
