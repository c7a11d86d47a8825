use mapkey::render::{Pages, Picture, Piece, Theme};
use mapkey::{Board, Colour, CornerId, Hex, Template, lint, notation, scene};
use proptest::prelude::*;

use crate::support::*;

const HOSTILE: &str = "</title><script>&\"\u{1b}[31m\0";

#[test]
fn the_base_board_as_svg() {
    insta::assert_binary_snapshot!("base.svg", Picture::new(&Board::base()).svg().into_bytes());
}

#[test]
fn a_template_with_overlays_as_svg() {
    let text = read("fixtures/valid/holes.mapkey");
    let (board, findings): (Template, _) =
        (text.parse().unwrap(), lint::check(&notation::parse(&text), &Default::default()));
    let picture = Picture::new(&board).title("Holes").theme(Theme::Print).heat(scene::pips(&board));
    insta::assert_binary_snapshot!(
        "holes.svg",
        scene::with_findings(picture, &findings).svg().into_bytes()
    );
}

#[test]
fn a_game_in_plain_ascii() {
    let game = mapkey::game::Record::from_json(&read("fixtures/stored/v1/save.json"))
        .unwrap()
        .replay()
        .unwrap();
    let text = scene::game(&game, &[]).text(false).unwrap();
    assert!(text.is_ascii());
    insta::assert_snapshot!(text);
}

fn with_towers_and_geese(board: &Board) -> Picture<'_> {
    let buildings = [Piece::Settlement, Piece::City, Piece::Tower].into_iter().zip([2, 3, 6]);
    let pieces = buildings.map(|(building, id)| (building(CornerId(id)), Colour::Red));
    Picture::new(board).geese(Some(Hex::new(0, 0))).pieces(pieces)
}

#[test]
fn towers_and_geese_are_drawn_and_described() {
    let board = board("M8.D");
    let (picture, svg) = (with_towers_and_geese(&board), with_towers_and_geese(&board).svg());
    assert!(svg.contains("The geese are at row 1, tile 1. Red has a tower by ore 8, desert."));
    insta::assert_snapshot!(picture.text(false).unwrap());
    insta::assert_binary_snapshot!("towers.svg", svg.into_bytes());
}

#[test]
fn a_picture_may_have_no_robber() {
    let board = board("D");
    let shows_robber = |picture: Picture<'_>| {
        let (svg, text) = (picture.svg(), picture.text(false).unwrap());
        [svg.contains("#color-robber"), svg.contains("The robber"), text.contains("ROBBER")]
    };
    assert_eq!(shows_robber(Picture::new(&board)), [true; 3]);
    assert_eq!(shows_robber(Picture::new(&board).robber(None)), [false; 3]);
    assert_eq!(shows_robber(Picture::new(&board).geese(board.robber())), [false; 3]);
}

#[test]
fn a_title_stays_text_in_every_picture() {
    let board = board("M8");
    let picture = Picture::new(&board).title(HOSTILE).notes([HOSTILE.to_owned()]);
    let svg = picture.svg();
    let tree = roxmltree::Document::parse(&svg).unwrap();
    assert!(
        tree.descendants().any(|node| node.has_tag_name("title")
            && node.text().unwrap().starts_with("</title><script>&"))
    );

    let mut pages = Pages::new(Vec::new(), HOSTILE).unwrap();
    pages.add(&picture, HOSTILE).unwrap();
    assert!(!String::from_utf8(pages.finish().unwrap()).unwrap().contains("<script>"));
    assert!(!picture.text(false).unwrap().contains(['\u{1b}', '\0']));
}

#[cfg(feature = "png")]
#[test]
fn a_png_has_its_width_and_its_numbers() {
    // A 5 and a 9 have the same pips and colour, so only their digits tell them apart.
    let [five, nine] = ["M5", "M9"].map(|key| Picture::new(&board(key)).png(300).unwrap());
    assert_eq!(five[16..20], 300u32.to_be_bytes());
    assert_ne!(five, nine);
    assert!([0, u32::MAX].iter().all(|&width| Picture::new(&board("M5")).png(width).is_err()));
}

#[cfg(feature = "png")]
#[test]
fn a_png_tells_what_its_font_lacks_in_any_text() {
    let board = board("M8");
    let mark = mapkey::render::Mark::new(Hex::new(0, 0), "ب");
    let picture = Picture::new(&board).title("é島島").notes(["ζ 港".to_owned()]).marks([mark]);
    assert_eq!(picture.missing_from_png(), ['ب', '島', '港']);
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn any_board_is_an_svg_that_needs_nothing_else(key in any_key(), theme in prop::sample::select(Theme::ALL)) {
        let board: Template = key.parse()?;
        let svg = Picture::new(&board).theme(theme).svg();
        let tree = roxmltree::Document::parse(&svg)?;
        let ids: Vec<_> = tree.descendants().filter_map(|node| node.attribute("id")).collect();
        let links = tree.descendants().flat_map(|node| node.attributes()).filter(|attribute| attribute.name() == "href");
        prop_assert!(links.map(|link| link.value()).all(|link| link.starts_with('#') && ids.contains(&&link[1..])));
        prop_assert!(["title", "desc"].iter().all(|&tag| tree.descendants().any(|node| node.has_tag_name(tag))));
        prop_assert!(!svg.contains("NaN"));
    }
}
