//! Boards as people say them, and how they differ from the box.

use mapkey::formats::{self, Format, Options};
use mapkey::shuffle::{self, Ports, Shuffler};
use mapkey::{Board, Preset, lint};
use proptest::prelude::*;

use crate::support::*;

const BASE: &str = "ore 10, sheep 2, wood 9, wheat 12, brick 6, sheep 4, brick 10, wheat 9, wood 11, desert, \
                    wood 3, ore 8, wood 8, ore 3, wheat 4, sheep 5, brick 5, wheat 6, sheep 11";

fn words(board: &Board) -> formats::Written {
    formats::write(board, Format::Words, &Options::default()).unwrap()
}

fn messages(text: &str, options: &lint::Options) -> String {
    let findings = lint::check(&formats::read(text), options);
    let shown = findings.iter().map(|found| {
        format!(
            "{} at `{}`: {}; {}\n",
            found.rule,
            &text[found.span.range()],
            found.message,
            found.help.as_deref().unwrap()
        )
    });
    shown.collect()
}

#[test]
fn a_list_is_read_however_it_is_typed() {
    let tiles = || BASE.split(", ");
    let each = |spell: &dyn Fn(usize, &str) -> String, gap: &str| {
        tiles().enumerate().map(|(n, tile)| spell(n, tile)).collect::<Vec<_>>().join(gap)
    };
    let reversed = |tile: &str| tile.rsplit(' ').collect::<Vec<_>>().join(" ");
    for text in [
        BASE.to_uppercase(),
        BASE.replace(',', ""),
        BASE.replace(' ', ""),
        BASE.replace(", sheep 11", " and sheep eleven."),
        BASE.replace("ore", "Mountains")
            .replace("sheep", "wool")
            .replace("brick", "hills")
            .replace("wheat", "grain"),
        BASE.replace("desert", "desert 7") + "  # Friday's, with 2 lemons",
        format!("\u{feff}Terrain,Number\r\n{}", each(&|_, tile| tile.replace(' ', ","), "\r\n")),
        each(&|_, tile| reversed(tile), "\r"),
        each(&|_, tile| reversed(tile), " "),
        each(
            &|n, tile| if n % 2 == 0 { reversed(tile) } else { tile.replace(' ', "\u{a0}") },
            "; ",
        ),
        each(&|n, tile| format!("{}. {tile}", n + 1), "\n"),
        each(&|_, tile| format!("- {}", tile.replace(' ', ": ")), "\n\n"),
        format!(
            "{BASE}\nPorts, clockwise: any, grain, ore 2:1, 3:1, wool, ?, generic, clay, wood port"
        ),
        format!(
            "{BASE}, 3:1, wheat port, ore port, 3:1, sheep port, 3:1, 3:1, brick port, wood port"
        ),
        format!("{BASE}\nframe: wheat, ore, sheep, 3:1, 3:1 + brick, wood"),
    ] {
        assert_eq!(formats::read(&text).board(), Ok(Board::base()), "{text}");
    }
}

#[test]
fn every_board_of_the_two_outlines_comes_back_from_its_words() {
    for (preset, &ports) in
        Preset::ALL.iter().flat_map(|preset| Ports::ALL.iter().map(move |ports| (preset, ports)))
    {
        let mut options = shuffle::Options::default();
        options.ports = ports;
        for drawn in Shuffler::new(&preset.board(), &options).unwrap().boards(1.into(), 20) {
            let board = drawn.unwrap().board;
            let read = formats::read(&words(&board).text).board().unwrap();
            assert_eq!((words(&board).warnings, read), (vec![], board));
        }
    }
    let odd_ports = board(&Preset::Base.key().replace("W2", "W3").replace("S(l_*3)", "S(l_*2)"));
    assert_eq!(formats::read(&words(&odd_ports).text).board(), Ok(odd_ports));
    let loose = board(&read("fixtures/valid/loose-extension.mapkey"));
    assert_eq!(
        words(&formats::read(&words(&loose).text).board().unwrap()).text,
        words(&loose).text
    );
    let listed = [Board::base(), loose, board("S(r_O2).M8.S.F5+D")].map(|board| words(&board).text);
    insta::assert_snapshot!(listed.join("\n"));
}

#[test]
fn nineteen_tiles_of_another_shape_are_not_read_as_the_hexagon() {
    let slanted = board(&Preset::Base.key().replace("\n+", "\n-"));
    let written = words(&slanted);
    assert!(written.warnings[0].contains("keep its key"));
    assert!(
        formats::read(&written.text).board().unwrap_err().to_string().contains("shape of its own")
    );
}

#[test]
fn a_slip_gets_its_place_its_cause_and_its_mend() {
    let rows = words(&Board::base()).text;
    let slips = [
        BASE.replace("ore 10, ", ""),
        format!("{BASE}, ore 5"),
        rows.replace("brick 6, ", ""),
        rows.replace("lumber 9\nRow 2: wheat 12,", "lumber 9, wheat 12\nRow 2:"),
        BASE.replace("wheat 12", "weat 12").replace("ore 3", "gold 3"),
        BASE.replace("sheep 2,", "sheep,").replace("wood 9", "9 wood"),
        BASE.replace("ore 8", "ore 7").replace("desert", "desert 8"),
        BASE.replace("desert", "sea"),
        format!("{BASE}\nPorts: ore, 3:1"),
        format!("{BASE}\nPorts: ore wheat"),
        format!("{BASE}\nPorts: ore at row 2 tile 2 left"),
        format!("{BASE}\nFrame: ore, ore"),
        format!("{BASE}\nFrame: ore, wheat"),
    ];
    insta::assert_snapshot!(
        slips.map(|text| messages(&text, &lint::Options::default())).join("\n")
    );
}

#[test]
fn a_key_with_a_title_of_terrains_stays_a_key() {
    assert_eq!(formats::read("# wood, wool, ore and grain\nM8").board(), Ok(board("M8")));
    assert_eq!(
        formats::read("# wood, wool, ore and grain\nM7").diagnostics()[0].rule,
        "bad-number"
    );
}

#[test]
fn the_box_names_what_is_too_many_and_too_few() {
    let mut options = lint::Options::default();
    options.in_box = true;
    options.allow = lint::rules().filter(|rule| !rule.needs_box()).collect();
    let (base, larger) = (Preset::Base.key(), format!("{}+J5", Preset::Extension.key()));
    assert_eq!(
        messages(base, &options)
            + &messages(Preset::Extension.key(), &options)
            + &messages(&base.replace("M10", "?"), &options),
        ""
    );
    let keys = [
        base.replace("G2", "G3"),
        base.replace("M10", "J11").replace("O2", "O3"),
        base.replace("D", "M2"),
        "M2.F2.G2".into(),
        larger,
    ];
    insta::assert_snapshot!(keys.map(|key| messages(&key, &options)).join("\n"));
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn no_list_panics(tail in r"(ore|desert|row|frame|ports:|short|plain|3:1|at|top|left|[0-9]{1,2}|9{25}|[ ,.:\n?é#]){0,30}", kept in 0..=BASE.len()) {
        for text in [format!("{} {tail}", &BASE[..kept]), format!("{BASE}\n{tail}")] {
            let findings = lint::check(&formats::read(&text), &lint::Options::default());
            prop_assert!(findings.iter().all(|found| text.get(found.span.range()).is_some()));
        }
    }
}
