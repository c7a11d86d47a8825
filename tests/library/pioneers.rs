//! The `.game` files of Pioneers.

use mapkey::diagnostic::Report;
use mapkey::game::{Game, RuleSet};
use mapkey::lint::{self, Options};
use mapkey::{Board, formats};
use proptest::prelude::*;

use crate::support::*;

/// With these a file states the standard game for four.
const STANDARD: &str = "domestic-trade\nnum-players 4\nvictory-points 10\nnum-roads 15\n\
    num-settlements 5\nnum-cities 4\nresource-count 19\ndevelop-road 2\ndevelop-monopoly 2\n\
    develop-plenty 2\ndevelop-chapel 5\ndevelop-soldier 14\n";

fn two_shores() -> String {
    read("fixtures/pioneers/two-shores.game")
}

/// `lines` take the place of the standard ones with their keywords.
fn file(lines: &str, chits: &str, rows: &str) -> String {
    let keyword = |line: &'_ str| line.split(' ').next().map(str::to_owned);
    let is_kept = |old: &&str| lines.lines().all(|new| keyword(new) != keyword(old));
    let kept: Vec<&str> = STANDARD.lines().filter(is_kept).collect();
    format!("{}\nchits {chits}\nmap\n{rows}\n.\n{lines}", kept.join("\n"))
}

/// On one line, and without the settings that every file has.
fn key(text: &str) -> String {
    format!("{:#}", formats::read(text).board().unwrap()).replace("@players(4) @points(10) ", "")
}

fn warnings(text: &str) -> Vec<String> {
    formats::read(text).diagnostics().iter().map(|found| found.message.clone()).collect()
}

#[test]
fn a_file_gives_its_board_and_its_rules() {
    let text = two_shores();
    let document = formats::read(&text);
    let meant = board(
        "@players(3) @points(11) @roads(12) @ships(9) @bank(17) @point_cards(3) @progress_cards(1)
         @bonus(2,1) @pirate @start(home)
         S.S(br_*3).S.S.S.S.S
         -S.J4.C10.G6.S.S.A5:b.S
         -S(r_S2).F9.M3.D.F11.S.S.S
         +S.G5.J8.C9.S(l_O2).S
         +S.M4.J10.S
         +S.S(tl_L2).S",
    );
    assert_eq!(document.board().as_ref(), Ok(&meant));
    assert_eq!(lint::check(&document, &Options::default()), []);
    Game::with_rules(&meant, RuleSet::from(meant.settings()).rules().unwrap(), 1.into()).unwrap();
}

#[test]
fn chits_go_by_rising_index_past_deserts_and_round_again() {
    for (chits, row, meant) in [
        ("2,3,4", "t2,h0,p1", "J4.C2.G3"),
        ("2,3", "f0,d1,m2,g3", "F2.D.M3.A2"),
        ("2,3,4", "t0,s1,t2", "J2.S.J4"),
        ("2,3,4", "t0,sb31,t2", "J2.S(l_B2).J4"),
        ("2, 3, 4", "t70,t5", "J3.J2"),
    ] {
        assert_eq!(key(&file("", chits, row)), meant);
    }
}

#[test]
fn odd_rows_sit_to_the_right_whatever_their_indent() {
    for (rows, meant) in [
        ("  t0\nh1\n    p2", "J5+C5-G5"),
        ("-\nt0\nh1", "J5-C5"),
        ("t0h1 p2,,f3,", "J5.C5.G5.F5"),
        ("-,t0,-,h1,-,-", "J5._.C5"),
        ("t0\n-,h1", "J5+_.C5"),
        ("t0\n# south\nh1 # hills", "J5+C5"),
    ] {
        assert_eq!(key(&file("", "5", rows)), meant);
    }
}

#[test]
fn ports_face_anticlockwise_from_the_right() {
    assert_eq!(
        key(&file("", "5", "sl0,sb1,sw2,sg3,so4,s?5,sl,t0")),
        "S(r_L2).S(tr_B2).S(tl_S2).S(l_W2).S(bl_O2).S(br_*3).S(r_L2).J5"
    );
}

#[test]
fn what_a_file_leaves_out_is_off() {
    let rules = |text: &str| RuleSet::from(formats::read(text).board().unwrap().settings()).rules();
    let text = "num-players 6\nvictory-points 5\nnum-roads 15\nnum-settlements 5\n\
        resource-count 19\nchits 5\nmap\nt0\n.";
    let six = rules(text).unwrap();
    assert_eq!([six.cities, six.ships, six.knights, six.progress_cards, six.point_cards], [0; 5]);
    assert_eq!((six.bank, six.player_trade, six.special_build), (19, false, false));
    assert_eq!(warnings(text), [""; 0]);
    let deck = file("use-dice-deck\nnum-dice-decks 1\nnum-removed-dice-cards 0", "5", "t0");
    assert!(rules(&deck).unwrap().dice_deck && warnings(&deck).is_empty());
}

#[test]
fn all_that_is_lost_gets_one_warning_and_the_nearest_value() {
    for (lines, row, meant, cause) in [
        ("num-bridges 2", "t0", "J5", "no bridges"),
        ("num-city-walls 3", "t0", "J5", "no city walls"),
        ("sevens-rule 2", "t0", "J5", "a 7 again"),
        ("strict-trade", "t0", "J5", "no strict trade"),
        ("check-victory-at-end-of-turn", "t0", "J5", "end of a turn"),
        ("random-terrain", "t0", "J5", "each game on this file shuffles"),
        ("new-rule dragons", "t0", "J5", "`dragons` is unknown"),
        ("use-pirate", "t0", "J5", "no pirate without ships"),
        ("use-dice-deck", "t0", "@dice_deck J5", "not 2 with 5 left out"),
        ("num-ships 48", "t0", "@ships(30) J5", "from 0 to 30, not 48"),
        ("num-roads -1", "t0", "@roads(2) J5", "from 2 to 30, not -1"),
        ("develop-road 5", "t0", "@progress_cards(3) J5", "not 5, 2 and 2"),
        ("island-discovery-bonus 12,-1", "t0", "@bonus(10,0) J5", "from 0 to 10"),
        ("island-discovery-bonus 1", "t0,d1,t2", "@bonus(1) J5.D.J5", "1 of this map's 1 island"),
        ("", "t0+,h1+", "J5.C5", "with a +"),
        ("", "t0,sR", "J5.S", "pirate can't start"),
        ("", "t0,sm3", "J5.S", "no port for gold"),
        ("domestic-trade no", "t0", "J5", "whatever follows"),
        ("num-cities 2\nnum-cities 3", "t0", "@cities(3) J5", "given again"),
        ("", "t0\n\nh1", "J5+_-C5", "counts as a row"),
        ("nosetup 1 0 0", "t0", "J5", "not on the map"),
        ("nosetup 0 0 6", "t0", "J5", "not on the map"),
    ] {
        let text = file(lines, "5", row);
        let found = warnings(&text);
        assert!(matches!(&found[..], [one] if one.contains(cause)), "{lines}{row}: {found:?}");
        assert_eq!(key(&text), meant);
    }
    let found = warnings(&file("", "5", "t0").replace("num-roads 15", ""));
    assert_eq!(found, ["the file has no `num-roads`, and no game works with 0"]);
}

#[test]
fn nosetup_becomes_a_zone_where_it_closes_whole_tiles() {
    let closing = |corners: &str| {
        corners.split(',').map(|corner| format!("nosetup {corner}\n")).collect::<String>()
    };
    // The corners of the tile at column 1 of row 1, most of them as its neighbours name them.
    let ring = closing("2 0 4,2 0 3,1 0 4,0 1 5,1 2 0,1 1 5");
    let text = file(&ring, "5", "s,s,s\nt0,h1\ns,s,s");
    assert_eq!((key(&text), warnings(&text)), ("@start(home) S.S.S+J5.C5:b-S.S.S".into(), vec![]));

    // A desert's own corners are enough, since it closes none that it shares with a token.
    let text = file(&closing("1 0 0,1 0 1,1 0 4,1 0 5"), "5", "t0,d1");
    assert_eq!((key(&text), warnings(&text)), ("@start(home) J5.D:b".into(), vec![]));

    let text = file(&(ring + &closing("0 1 2,0 0 1")), "5", "s,s,s\nt0,h1\ns,s,s");
    assert_eq!(warnings(&text), ["players may start on 1 of the 7 corners that `nosetup` closes"]);
    assert_eq!(key(&file(&closing("0 0 1"), "5", "t0")), "J5");
}

#[test]
fn a_fault_is_refused_at_its_line_with_its_cause() {
    let faults = [
        ("num-ships 9", "num-shps 9"),
        ("num-ships 9", "num-ships: 9"),
        ("num-ships 9", "num-ships nine"),
        ("num-ships 9", "num-ships 99999999999"),
        ("num-ships 9", "num-ships"),
        ("title Two Shores", "Two Shores"),
        ("chits 4,10,6", "chits 4,7,6"),
        ("chits 4,10,6", "chits 4,10,6,6"),
        ("chits", "# chits"),
        ("h1,", "w1,"),
        ("h1,", "h,"),
        ("h1,", "h0,"),
        ("h1,", "h99999999999,"),
        ("so3", "so6"),
        ("-,s,m10", "–,s,m10"),
        ("\n.\n", "\n"),
        ("\n.\n", "\n.\ns,s,s\n"),
        ("\n.\n", "\n.\nmap\nt0\n.\n"),
        ("nosetup 6 1 5", "nosetup 6 1"),
    ];
    let mut texts = faults.map(|(old, new)| two_shores().replacen(old, new, 1)).to_vec();
    texts.extend(["title Bare\nchits 5", "chits 5\nmap\n-,-\n."].map(str::to_owned));
    let reports = texts.iter().map(|text| {
        let document = formats::read(text);
        assert!(document.template().is_err(), "{text}");
        Report::new("map.game", text, document.diagnostics()).human(false)
    });
    insta::assert_snapshot!(reports.collect::<String>());
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = two_shores();
    for saved in [
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n  "),
        text.replace(',', ";").replace(' ', "\u{a0}"),
        text.to_uppercase(),
        format!("```\n{text}```\n"),
        text.replace("Sail east.", "Or play https://example.org/?mapkey=F5.G4"),
        text.replace("Sail east.", "ore 10, sheep 2, wood 9, brick 4"),
    ] {
        assert_eq!((key(&saved), warnings(&saved)), (key(&text), vec![]), "{saved}");
    }
}

#[test]
fn a_key_or_a_list_with_a_keyword_for_a_title_is_still_one() {
    assert_eq!(formats::read("map\nM8.G5").board(), Ok(board("M8.G5")));
    let words = formats::write(&Board::base(), formats::Format::Words, &Default::default());
    assert_eq!(
        formats::read(&format!("# map\n{}", words.unwrap().text)).board(),
        Ok(Board::base())
    );
}

#[test]
fn a_huge_file_is_refused_and_a_flood_of_faults_is_cut_short() {
    let rules =
        |text: &str| Vec::from_iter(formats::read(text).diagnostics().iter().map(|d| d.rule));
    assert_eq!(rules(&file("", "5", &"s".repeat(50_001))), ["over-limit"]);
    assert_eq!(rules(&file("", "5", &format!("t0{}s", "-".repeat(60_000)))), ["over-limit"]);
    assert_eq!(rules(&file("", "5", &"x,".repeat(5_000))), ["bad-import"; 100]);
    assert_eq!(key(&file("", "5", "t4294967295")), "J5");
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn a_damaged_file_gives_a_board_or_an_error_inside_it(
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[-sRtdgm?0-9,+.#é \n]{0,3}"), 1..4),
    ) {
        let mut letters: Vec<char> = two_shores().chars().collect();
        for (at, new) in edits {
            let at = at.index(letters.len());
            letters.splice(at..=at, new.chars());
        }
        let text = String::from_iter(letters);
        let document = formats::read(&text);
        let findings = lint::check(&document, &Options::default());
        prop_assert!(findings.iter().all(|found| text.get(found.span.range()).is_some()));
        match document.board() {
            Ok(read) => prop_assert_eq!(board(&read.to_string()), read),
            Err(_) => prop_assert!(findings.iter().any(|found| found.is_error())),
        }
    }
}
