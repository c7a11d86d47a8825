//! Pictures and sheets of Seafarers.

use mapkey::render::{Pages, Picture, Piece, Theme};
use mapkey::{Board, Colour, Direction, Hex};

use crate::support::*;

const BAY: &str = "@rules(seafarers) @start(home) @bonus(1,2)
    S.S.S.S.S.S
    -S(r_O2).M10.D.S.~F4.~S.S
    +S.J8.S.S._.~G10.S
    -S.S.A5:b.C9:b.G3:c.S.~S
    +S.S.S.S.S.S";

/// Red has sailed from the ore towards the fog, and Blue has a road on the coast.
fn a_voyage(board: &Board) -> Picture<'_> {
    let edge = |q, r, side| board.topology_at_sea().edge_id(Hex::new(q, r).edge(side)).unwrap();
    let corner = board.topology().corner_id(Hex::new(0, 1).corners()[0]).unwrap();
    let pieces = [
        (Piece::Settlement(corner), Colour::Red),
        (Piece::Ship(edge(1, 0, Direction::Left)), Colour::Red),
        (Piece::Ship(edge(1, 0, Direction::TopLeft)), Colour::Red),
        (Piece::Ship(edge(1, 0, Direction::TopRight)), Colour::Red),
        (Piece::Ship(edge(1, 2, Direction::Left)), Colour::White),
        (Piece::Road(edge(0, 2, Direction::Left)), Colour::Blue),
    ];
    Picture::new(board).pieces(pieces).pirate(Some(Hex::new(2, 1)))
}

fn sheet(board: &Board) -> String {
    let mut pages = Pages::new(Vec::new(), "Bay").unwrap();
    pages.add(&Picture::new(board), "").unwrap();
    String::from_utf8(pages.finish().unwrap()).unwrap()
}

#[test]
fn a_voyage_as_svg_and_in_plain_ascii() {
    let board = board(BAY);
    insta::assert_snapshot!(a_voyage(&board).text(false).unwrap());
    insta::assert_binary_snapshot!("voyage.svg", a_voyage(&board).svg().into_bytes());
}

#[test]
fn the_alt_text_tells_of_fog_zones_ships_and_the_pirate() {
    let svg = a_voyage(&board(BAY)).svg();
    for words in [
        "6 land tiles and 1 port. Fog hides 4 more tiles.",
        "Row 2: a 2:1 ore port, ore 10, desert, fog, fog.",
        "Row 4: gold 5 in zone b, brick 9 in zone b, sheep 3 in zone c, fog.",
        "The pirate is at row 2, tile 4. Red has 3 ships. White has 1 ship.",
    ] {
        assert!(svg.contains(words), "{words}");
    }
}

#[test]
fn every_theme_defines_all_the_art_that_it_uses() {
    let board = board(BAY);
    for &theme in Theme::ALL {
        let svg = a_voyage(&board).theme(theme).svg();
        let tree = roxmltree::Document::parse(&svg).unwrap();
        let ids: Vec<_> = tree.descendants().filter_map(|node| node.attribute("id")).collect();
        let links: Vec<_> = tree.descendants().filter_map(|node| node.attribute("href")).collect();
        assert!(links.iter().all(|link| ids.contains(&&link[1..])), "{theme}");
        for art in ["gold", "fog", "lane"] {
            assert!(links.contains(&&*format!("#{theme}-{art}")), "{theme} {art}");
        }
    }
}

#[test]
fn colour_adds_nothing_that_plain_text_lacks() {
    let board = board(BAY);
    let [plain, coloured] = [false, true].map(|colour| a_voyage(&board).text(colour).unwrap());
    let mut runs = coloured.split('\x1b');
    let first = runs.next().unwrap().to_owned();
    assert_eq!(runs.fold(first, |text, run| text + run.split_once('m').unwrap().1), plain);
}

#[test]
fn no_picture_or_sheet_tells_where_the_hidden_tiles_lie() {
    let others = BAY.replace("~F4.~S", "~S.~G10").replace("_.~G10", "_.~F4");
    let [one, other] = [BAY, &others].map(board);
    assert_ne!(one, other);
    assert_eq!(a_voyage(&one).svg(), a_voyage(&other).svg());
    assert_eq!(a_voyage(&one).text(true), a_voyage(&other).text(true));
    assert_eq!(sheet(&one), sheet(&other));
}

#[test]
fn a_sheet_lists_the_stack_and_the_rules_of_the_sea() {
    let words = |key: &str| {
        let sheet = sheet(&board(key));
        sheet[sheet.find("</svg>").unwrap()..sheet.find("<footer>").unwrap()].to_owned()
    };
    insta::assert_snapshot!([BAY, "@ships(1) @bonus(1) M8.S.F5", "M8.~F5"].map(words).join("\n\n"));
    assert!(!words("M8.F5").contains("<p>"));
}

#[test]
fn a_ship_or_a_pirate_off_the_board_is_left_out() {
    let board = board("@ships(1) M8.S");
    let ship = (Piece::Ship(mapkey::EdgeId(999)), Colour::Red);
    let astray = Picture::new(&board).pieces([ship]).pirate(Some(Hex::new(i32::MAX, i32::MIN)));
    assert_eq!(astray.svg(), Picture::new(&board).svg());
    assert_eq!(astray.text(false), Picture::new(&board).text(false));
}
