//! Ports on the box's frame, judged by an oracle that walks the coast by angle.

use std::collections::BTreeSet;

use mapkey::balance::{Rule, Score};
use mapkey::render::centre_of;
use mapkey::shuffle::{Hint, Mode, Options, Part, Ports, ShuffleErrorKind, Shuffler};
use mapkey::{Board, Direction, Hex, Preset, Template, formats, lint};

use crate::support::*;

const BASE: &str = "*..W. ..O.. *..S. ..*.. *..B. ..L..";
const EXTENSION: &str = "*..S. ..*.. .. *..B. .S ..L.. *..W. .* ..O.. ..";

/// The coast, cut as `frame` is, from the first tile's top left.
fn pieces(board: &Board, frame: &str) -> Vec<String> {
    let land: Vec<Hex> = board.land().map(|(hex, _)| hex).collect();
    let middle = [0, 1].map(|axis| {
        land.iter().map(|&hex| centre_of(hex)[axis] as f64).sum::<f64>() / land.len() as f64
    });
    let angle = |&(hex, side): &(Hex, Direction)| {
        let [x, y] = [0, 1].map(|axis| {
            (centre_of(hex)[axis] + centre_of(hex.step(side))[axis]) as f64 / 2.0 - middle[axis]
        });
        y.atan2(x)
    };
    let mut coast: Vec<_> =
        land.iter().flat_map(|&hex| Direction::ALL.map(|side| (hex, side))).collect();
    coast.retain(|&(hex, side)| !board.is_land(hex.step(side)));
    coast.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
    let start = coast.iter().position(|&edge| edge == (land[0], Direction::TopLeft)).unwrap();
    coast.rotate_left(start);
    let mut letters = coast.into_iter().map(|(hex, side)| {
        let port =
            board.tile(hex.step(side)).unwrap().port().filter(|port| port.side == side.turned(3));
        port.map_or('.', |port| port.trade.resource().map_or('*', |resource| resource.letter()))
    });
    frame.split(' ').map(|piece| letters.by_ref().take(piece.len()).collect()).collect()
}

fn is_of(frame: &str, board: &Board) -> bool {
    let [mut own, mut boxed] = [pieces(board, frame), frame.split(' ').map(String::from).collect()];
    own.sort();
    boxed.sort();
    own == boxed
}

fn options(ports: Ports, set: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    options.ports = ports;
    set(&mut options);
    options
}

fn boards(board: &Template, options: &Options, count: usize) -> Vec<Board> {
    let shuffler = Shuffler::new(board, options).unwrap();
    shuffler.boards(1.into(), count).map(|drawn| drawn.unwrap().board).collect()
}

#[test]
fn every_mode_lays_the_frame_and_keeps_its_rules() {
    for (preset, frame) in [(Preset::Base, BASE), (Preset::Extension, EXTENSION)] {
        for (&mode, ports) in
            Mode::ALL.iter().flat_map(|mode| [(mode, Ports::Fixed), (mode, Ports::Frame)])
        {
            let options = options(ports, |options| options.mode = mode);
            let kept = Shuffler::new(&preset.board(), &options).unwrap().rules();
            assert!(mode == Mode::Random || kept.contains(&Rule::RichPort));
            let boards = boards(&preset.board(), &options, 40);
            for board in &boards {
                assert!(is_of(frame, board), "{board}");
                assert!(
                    Score::of(board).broken_rules.iter().all(|rule| !kept.contains(rule)),
                    "{board}"
                );
                let mut in_box = lint::Options::default();
                in_box.in_box = true;
                assert_eq!(lint::check(&formats::read(&board.to_string()), &in_box), []);
            }
            let orders: BTreeSet<String> =
                boards.iter().map(|board| pieces(board, frame).join(" ")).collect();
            match ports {
                Ports::Fixed => assert_eq!(Vec::from_iter(orders), [frame]),
                _ => assert!(orders.len() > 30),
            }
        }
    }
}

#[test]
fn seeds_keep_their_frames() {
    let keys = Preset::ALL.iter().flat_map(|preset| {
        [Ports::Fixed, Ports::Frame]
            .map(|ports| format!("{:#}", boards(&preset.board(), &options(ports, |_| {}), 1)[0]))
    });
    insta::assert_snapshot!(keys.collect::<Vec<_>>().join("\n"));
}

#[test]
fn with_only_ports_moving_every_order_comes_once() {
    for (preset, orders) in [(Preset::Base, 720), (Preset::Extension, 1_728)] {
        let options =
            options(Ports::Frame, |o| (o.only, o.mode) = (vec![Part::Ports], Mode::Random));
        let shuffler = Shuffler::new(&preset.board(), &options).unwrap();
        let mut all: Vec<_> = shuffler.boards(1.into(), 9_000).collect();
        assert_eq!(all.pop().unwrap().unwrap_err().kind, ShuffleErrorKind::Exhausted(orders));
        assert_eq!(
            all.into_iter()
                .map(|drawn| drawn.unwrap().board.to_string())
                .collect::<BTreeSet<_>>()
                .len(),
            orders
        );
    }
}

#[test]
fn optimizing_keeps_the_frame_and_lowers_the_score() {
    let score = |board: &Board| Score::of(board).cibi.unwrap().index;
    for only in [vec![], vec![Part::Ports]] {
        let plain = options(Ports::Frame, |options| options.only = only);
        let mut optimized = plain.clone();
        optimized.optimize = true;
        let (best, usual) =
            (boards(&Board::base(), &optimized, 1).remove(0), boards(&Board::base(), &plain, 10));
        assert!(is_of(BASE, &best) && !Score::of(&best).broken_rules.contains(&Rule::RichPort));
        assert!(usual.iter().all(|board| score(&best) <= score(board)));
    }
}

#[test]
fn a_locked_port_holds_its_piece_and_an_impossible_one_is_refused() {
    let (base, wheat) = (Board::base(), Hex::new(2, 0));
    let locked = options(Ports::Frame, |options| options.locked = vec![wheat]);
    for board in boards(&base, &locked, 20) {
        assert!(is_of(BASE, &board) && board.tile(wheat) == base.tile(wheat));
    }
    let hints =
        |board: &Template, options: &Options| Shuffler::new(board, options).unwrap_err().hints;
    assert_eq!(
        hints(&board(&base.to_string().replace("W2", "W3")), &locked),
        [Hint::Unlock, Hint::PortTokens]
    );
    let unmoved = options(Ports::Fixed, |options| options.only = vec![Part::Numbers]);
    assert_eq!(
        hints(&board(&read("fixtures/valid/loose-extension.mapkey")), &unmoved),
        [Hint::Move(vec![Part::Ports]), Hint::PortTokens]
    );
    assert_eq!(hints(&board("M8.F5"), &locked), [Hint::PortTokens]);
}

#[test]
fn a_hexagon_gets_the_sea_that_it_lacks_and_a_turned_one_gets_a_frame_too() {
    let bare: Template = "?.?.?-?.?.?.?-?.?.?.?.?+?.?.?.?+?.?.?".parse().unwrap();
    let frame = options(Ports::Frame, |_| {});
    assert_eq!(boards(&bare, &frame, 3), boards(&Board::base(), &frame, 3));
    let turned = boards(&Preset::Extension.board().rotated(1).unwrap(), &frame, 1).remove(0);
    assert!(is_of(EXTENSION, &turned.rotated(5).unwrap().to_board().unwrap()));
}

#[test]
fn a_picture_shows_the_joints_and_the_letters_that_its_board_has() {
    let svg = |preset: Preset, ports, mode| {
        let board =
            boards(&preset.board(), &options(ports, |options| options.mode = mode), 1).remove(0);
        mapkey::render::Picture::new(&board).svg()
    };
    let marks = |svg: String| {
        [r#"class="joint""#, r#"class="start""#, ">R<", ">Zc<"]
            .map(|mark| svg.matches(mark).count())
    };
    assert_eq!(marks(svg(Preset::Base, Ports::Tokens, Mode::Balanced)), [0, 0, 0, 0]);
    assert_eq!(marks(svg(Preset::Base, Ports::Frame, Mode::Official)), [6, 1, 1, 0]);
    assert_eq!(marks(svg(Preset::Extension, Ports::Fixed, Mode::Official)), [10, 1, 1, 1]);
}
