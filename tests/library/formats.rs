use mapkey::formats::{self, Format, Options, Written};
use mapkey::{Board, Slot, Template, snapshot};
use proptest::prelude::*;

use crate::schema::Schema;
use crate::support::*;

fn write(board: &Board, format: Format) -> Written {
    let mut options = Options::default();
    // The public server is spared the boards that crash it.
    options.base_url = (format == Format::GameUrl).then(|| "http://localhost:3000".into());
    formats::write(board, format, &options).unwrap()
}

fn land_of(board: &Template) -> Template {
    Template::from_slots(board.land()).unwrap()
}

#[test]
fn a_small_board_in_each_format() {
    let small = board("S(br_W3).S-S.M8.D");
    for &format in Format::ALL {
        let written = write(
            &if format == Format::Constructor { Board::base() } else { small.clone() },
            format,
        );
        insta::assert_snapshot!(format.name(), written.text + &written.warnings.join("\n"));
    }
}

#[test]
fn the_constructor_format_takes_the_base_hexagon_alone() {
    let layout = write(&Board::base(), Format::Constructor).text;
    let save = format!("1\n{}{layout}7\n", "0 0 0 0 0 r h\n".repeat(4));
    for text in [layout, save] {
        assert_eq!(land_of(formats::read(&text).template().unwrap()), land_of(&Board::base()));
    }
    assert!(
        formats::write(&board("M8"), Format::Constructor, &Options::default())
            .unwrap_err()
            .to_string()
            .contains("19")
    );
}

#[test]
fn a_faulty_file_is_refused_with_the_cause() {
    let tile = |rest: &str| format!(r#"{{"tiles": [{{"q": 0, "r": 0, {rest}}}]}}"#);
    let errors = [
        tile(r#""terrain": "mountain""#),
        tile(r#""terrain": "mountain", "number": 7"#),
        tile(r#""terrain": "montain", "number": 8"#),
        tile(r#""terrain": "desert"}, {"q": 0, "r": 0, "terrain": "sea""#),
        tile(r#""terrain": "desert"}, {"q": 2000000000, "r": 9, "terrain": "sea""#),
        tile(r#""s": 1, "resource": "ORE", "number": 8"#),
        tile(r#""terrain": "desert""#).replacen('{', r#"{"version": 4, "#, 1),
        r#"{"tiles": []}"#.into(),
        r#"{"tiles": [{"q": 0,"#.into(),
        "0 5 1 6 2 8".into(),
    ];
    insta::assert_snapshot!(
        errors
            .map(|text| format!("{text}\n  {}\n", formats::read(&text).board().unwrap_err()))
            .concat()
    );
}

#[test]
fn a_snapshot_reports_changes_in_the_boards_own_terms() {
    let changes = snapshot::changes(&board("S.S-S.M10.S"), &board("S.S+S.M11"));
    let messages: Vec<_> = changes.iter().map(|change| change.message.as_str()).collect();
    assert_eq!(messages, ["row 2, tile 2: M10 → M11", "1 sea tile added", "2 sea tiles removed"]);
}

#[test]
fn board_json_and_snapshots_fit_their_schemas() {
    let board = board(&read("fixtures/valid/wide-world.mapkey"));
    assert_eq!(Schema::named("board").parse(&write(&board, Format::Json).text)["version"], 3);
    assert_eq!(Schema::named("snapshot").parse(&snapshot::write(&board))["version"], 3);
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn lossless_formats_give_the_board_back(board in any_board()) {
        for format in [Format::Mapkey, Format::Json, Format::Url, Format::GameUrl] {
            prop_assert_eq!(&formats::read(&write(&board, format).text).board()?, &board);
        }
        prop_assert_eq!(&snapshot::read(&snapshot::write(&board))?, &*board);
    }

    #[test]
    fn lossy_formats_keep_the_land_and_warn_of_any_port_that_they_lose(board in any_board()) {
        prop_assume!(board.land_count() > 0);
        let ports = |board: &Template| board.slots().map(|(_, slot)| slot).filter(|slot| slot.trade().is_some()).collect::<Vec<Slot>>();
        for format in [Format::Catanatron, Format::Visualizer] {
            let written = write(&board, format);
            let back = formats::read(&written.text).board()?;
            prop_assert_eq!(land_of(&back), land_of(&board));
            let warns_of_ports = written.warnings.iter().any(|warning| warning.contains("port"));
 prop_assert_eq!(ports(&back) != ports(&board), warns_of_ports);
        }
    }
}
