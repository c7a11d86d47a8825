//! Gold, fog, zones and gaps in each format.

use mapkey::formats::{self, Format, Options, WriteError, WriteErrorKind, Written};
use mapkey::{Board, Slot, Template, snapshot};
use proptest::prelude::*;
use serde_json::json;

use crate::schema::Schema;
use crate::support::*;

const VOYAGE: &str = "@rules(seafarers) @start(home) @bonus(1,2) D.S(l_O2):b._.A8:b+~S.~G4";
const OF_OTHER_PROGRAMS: [Format; 5] =
    [Format::Url, Format::GameUrl, Format::Visualizer, Format::Constructor, Format::Catanatron];

fn write(board: &Board, format: Format) -> Result<Written, WriteError> {
    formats::write(board, format, &Options::default())
}

/// The beginner board, with its first `old` as `new`.
fn base_with(old: &str, new: &str) -> Board {
    board(&Board::base().to_string().replacen(old, new, 1))
}

fn one_tile(head: &str, fields: &str) -> String {
    format!(r#"{{{head}"tiles": [{{"q": 0, "r": 0, {fields}}}]}}"#)
}

#[test]
fn json_has_gold_gaps_marks_and_the_settings_of_the_sea() {
    let file = Schema::named("board").parse(&write(&board(VOYAGE), Format::Json).unwrap().text);
    assert_eq!(file["version"], 3);
    assert_eq!(file["settings"], json!({"rules": "seafarers", "start": "home", "bonus": [1, 2]}));
    assert_eq!(
        file["tiles"].as_array().unwrap()[2..],
        [
            json!({"q": 2, "r": 0, "terrain": "gap"}),
            json!({"q": 3, "r": 0, "terrain": "gold", "number": 8, "zone": "b"}),
            json!({"q": 0, "r": 1, "terrain": "sea", "fog": true}),
            json!({"q": 1, "r": 1, "terrain": "grassland", "number": 4, "fog": true}),
        ]
    );
}

#[test]
fn json_numbers_the_open_sea_only_for_ships() {
    let corners = |key| {
        let file = Schema::named("board").parse(&write(&board(key), Format::Json).unwrap().text);
        file["corners"].as_array().unwrap().len()
    };
    assert_eq!([corners("D.S"), corners("@ships(3) D.S"), corners("@ships(3) D._")], [6, 10, 6]);
}

#[test]
fn marks_are_read_as_other_tools_write_them() {
    for (fields, key) in [
        (r#""terrain": "Gold", "number": "5", "Zone": " B""#, "A5:b"),
        (r#""terrain": "sea", "fog": "True", "zone": null"#, "~S"),
        (r#""terrain": "desert", "fog": 0, "zone": "home""#, "D"),
    ] {
        assert_eq!(formats::read(&one_tile("", fields)).board(), Ok(board(key)));
    }
}

#[test]
fn version_1_has_no_marks() {
    let text = one_tile(r#""version": 1, "#, r#""terrain": "desert", "zone": 7"#);
    let document = formats::read(&text);
    assert_eq!(document.board(), Ok(board("D")));
    assert_eq!(document.diagnostics()[0].message, "`zone` is passed over in a board of version 1");
}

#[test]
fn a_mark_that_makes_no_sense_is_refused() {
    let port = r#""port": {"edge": "r", "resource": "any", "ratio": 3}"#;
    for (fields, cause) in [
        (r#""terrain": "gold""#, "no `number`"),
        (r#""terrain": "fog""#, "that the fog hides"),
        (r#""terrain": "gap", "zone": "b""#, "a gap is no tile"),
        (r#""terrain": "gap", "number": 5"#, "yields nothing"),
        (r#""terrain": "desert", "zone": "north""#, "one letter from a to z, not `north`"),
        (r#""terrain": "desert", "zone": 2"#, "`zone` must be a string"),
        (r#""terrain": "desert", "fog": "thick""#, "`fog` must be true or false"),
        (r#""terrain": "desert", "fog": true, "zone": "b""#, "a zone of its own"),
        (&format!(r#""terrain": "sea", "fog": true, {port}"#), "can't be under fog"),
        (&format!(r#""terrain": "gap", {port}"#), "is a gap, but has a `port`"),
    ] {
        let error = formats::read(&one_tile("", fields)).board().unwrap_err().to_string();
        assert!(error.contains(cause), "{fields}: {error}");
    }
}

#[test]
fn other_programs_get_no_gold_and_no_fog() {
    for format in OF_OTHER_PROGRAMS {
        for (tile, name) in [("A10", "board's gold;"), ("~M10", "board's fog;")] {
            let error = write(&base_with("M10", tile), format).unwrap_err();
            assert_eq!(error.kind(), WriteErrorKind::Tiles);
            assert!(error.to_string().contains(name), "{error}");
        }
    }
}

#[test]
fn other_programs_get_the_board_without_its_zones_and_gaps_with_a_warning() {
    for format in OF_OTHER_PROGRAMS {
        let plain = write(&Board::base(), format).unwrap();
        let has_sea = !matches!(format, Format::Visualizer | Format::Constructor);
        for (old, new, loss) in
            [("M10", "M10:b", Some("no zones")), (".S.", "._.", has_sea.then_some("no gaps"))]
        {
            let written = write(&base_with(old, new), format).unwrap();
            assert_eq!(written.text, plain.text);
            assert_eq!(written.warnings.len(), plain.warnings.len() + loss.iter().count());
            assert!(loss.is_none_or(|loss| written.warnings[0].contains(loss)), "{written:?}");
        }
    }
}

#[test]
fn a_robber_on_a_twelve_is_no_desert_to_the_original() {
    let board = board(&format!("@robber_on_twelve {}", base_with("D", "F12")));
    assert_eq!(write(&board, Format::GameUrl).unwrap_err().kind(), WriteErrorKind::CrashesServer);
}

#[test]
fn words_have_gold_and_warn_of_fog_and_zones() {
    let golden = base_with("M10", "A10");
    let words = write(&golden, Format::Words).unwrap().text;
    for said in ["gold 10", "10 Gold", "gold field 10"] {
        assert_eq!(formats::read(&words.replace("gold 10", said)).board().as_ref(), Ok(&golden));
    }
    let warnings = write(&board(VOYAGE), Format::Words).unwrap().warnings.join("\n");
    assert!(warnings.contains("fog") && warnings.contains("no zones"), "{warnings}");

    let land = words.lines().filter(|line| line.starts_with("Row")).collect::<Vec<_>>().join("\n");
    let error = formats::read(&format!("{land}\nPorts: gold 2:1")).board().unwrap_err();
    assert!(error.to_string().contains("this is not one port"), "{error}");
}

#[test]
fn a_snapshot_tells_of_a_new_zone_and_of_a_change_under_the_fog() {
    let new = board(&VOYAGE.replace("A8:b", "A8:c").replace("~G4", "~G5").replace("1,2", "2"));
    let changes = snapshot::changes(&board(VOYAGE), &new);
    assert_eq!(
        changes.iter().map(|change| change.message.as_str()).collect::<Vec<_>>(),
        [
            "setting: @bonus(1,2) → @bonus(2)",
            "row 1, tile 4: A8:b → A8:c",
            "row 2, tile 2: ~G4 → ~G5"
        ]
    );
    assert_eq!(Schema::named("snapshot").parse(&snapshot::write(&new))["version"], 3);
}

/// Sorted, and without the sides of the ports, the gaps and the sea that pads a map with no ships.
fn pieces(board: &Template) -> Vec<String> {
    let has_ships =
        mapkey::game::RuleSet::from(board.settings()).rules().is_ok_and(|r| r.ships > 0);
    let is_padding = |slot| slot == Slot::GAP || slot == Slot::SEA && !has_ships;
    let cells = board.cells().filter(|(_, cell)| !is_padding(cell.face()));
    let mut pieces: Vec<_> =
        cells.map(|(_, cell)| format!("{} {}", cell.slot().in_words(), cell.zone())).collect();
    pieces.sort();
    pieces
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn keys_json_and_snapshots_give_the_board_back(board in any_board_at_sea()) {
        for format in [Format::Mapkey, Format::Json] {
            prop_assert_eq!(&formats::read(&write(&board, format)?.text).board()?, &board);
        }
        prop_assert_eq!(&snapshot::read(&snapshot::write(&board))?, &*board);
    }

    #[test]
    fn turning_and_mirroring_keep_every_piece_in_its_zone(board in any_board_at_sea(), sixths in 0..6usize) {
        let moved = board.mirrored()?.rotated(sixths)?;
        prop_assert_eq!((pieces(&moved), moved.settings()), (pieces(&board), board.settings()));
        prop_assert_eq!(&snapshot::read(&snapshot::write(&moved))?, &moved);
        prop_assert_eq!(snapshot::changes(&board, &moved).is_empty(), *board == moved);
    }
}
