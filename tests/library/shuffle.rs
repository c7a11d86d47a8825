use std::collections::HashSet;

use mapkey::balance::{Bounds, Rule, Score, broken_rules, violations};
use mapkey::shape::Shape;
use mapkey::shuffle::{
    Desert, Hint, Mode, Options, Part, ShuffleError, ShuffleErrorKind, Shuffler,
};
use mapkey::{Board, Hex, Preset, Template, Tile};
use proptest::prelude::*;

use crate::support::*;

pub fn options(set: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    set(&mut options);
    options
}

fn shuffled(board: &Template, options: &Options) -> Board {
    Shuffler::new(board, options).unwrap().shuffle(1.into())
}

fn refusal(key: &str, set: impl FnOnce(&mut Options)) -> String {
    Shuffler::new(&key.parse().unwrap(), &options(set)).unwrap_err().to_string()
}

fn pieces(board: &Board) -> [Vec<String>; 3] {
    let kinds: [fn(Tile) -> String; 3] = [
        |tile| tile.terrain().to_string(),
        |tile| format!("{:?}", tile.number()),
        |tile| format!("{:?}", tile.port().map(|port| port.trade)),
    ];
    kinds.map(|kind| board.tiles().map(|(_, tile)| kind(tile)).collect())
}

fn box_of(board: &Board) -> [Vec<String>; 3] {
    pieces(board).map(|mut pieces| {
        pieces.sort();
        pieces
    })
}

/// A seed gives the same board in every release. Never accept a change to this snapshot.
#[test]
fn seeds_keep_their_boards() {
    let (base, extension) = (Board::base(), board(&read("fixtures/valid/loose-extension.mapkey")));
    let (wide, holes) = (
        board(&read("fixtures/valid/wide-world.mapkey")),
        read("examples/boards/ore-heart.mapkey").parse().unwrap(),
    );
    let mut cases: Vec<(String, Template, Options)> = vec![
        ("wide world".into(), wide.into(), Options::default()),
        ("ore heart".into(), holes, Options::default()),
        ("tight corners".into(), base.clone().into(), options(|o| o.corner_pips = Some(9..=10))),
        ("central desert".into(), base.clone().into(), options(|o| o.desert = Desert::Center)),
        ("tiles only".into(), base.clone().into(), options(|o| o.only = vec![Part::Tiles])),
    ];
    for &mode in Mode::ALL {
        cases.push((format!("{mode} base"), base.clone().into(), options(|o| o.mode = mode)));
        cases.push((
            format!("{mode} extension"),
            extension.clone().into(),
            options(|o| o.mode = mode),
        ));
    }
    cases.extend(Shape::ALL.iter().map(|shape| {
        (shape.to_string(), shape.template(24, 1.into()).unwrap(), Options::default())
    }));
    let golden = cases.iter().map(|(name, board, options)| {
        let shuffler = Shuffler::new(board, options).unwrap();
        let third = shuffler.boards(1.into(), 3).last().unwrap().unwrap().board;
        format!(
            "{name}\n{:#}\n{:#}\n{third:#}\n",
            shuffler.shuffle(1.into()),
            shuffler.shuffle("friday".into())
        )
    });
    insta::assert_snapshot!(golden.collect::<String>());
}

#[test]
fn all_nine_rules_are_met_on_our_boards() {
    let keys = [
        "fixtures/valid/wide-world.mapkey",
        "examples/boards/atoll.mapkey",
        "examples/boards/long-isle.mapkey",
    ]
    .map(read);
    for key in keys.iter().map(String::as_str).chain(Preset::ALL.iter().map(|preset| preset.key()))
    {
        for drawn in Shuffler::new(&board(key), &Options::default()).unwrap().boards(1.into(), 20) {
            assert_eq!(Score::of(&drawn.unwrap().board).broken_rules, []);
        }
    }
}

#[test]
fn tight_bounds_that_are_feasible_are_met() {
    for (corner_pips, resource_slack) in
        [(6..=10, 2), (9..=10, 2), (5..=9, 2), (8..=9, 2), (5..=11, 1)]
    {
        let options = options(|o| {
            (o.corner_pips, o.resource_slack) = (Some(corner_pips.clone()), Some(resource_slack))
        });
        let mut bounds = Bounds::default();
        (bounds.corner_pips, bounds.resource_slack) = (corner_pips, resource_slack);
        assert_eq!(broken_rules(&shuffled(&Board::base(), &options), &bounds), [], "{bounds:?}");
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_the_cause_and_a_hint() {
    let base = Preset::Base.key();
    insta::assert_snapshot!(
        [
            refusal(base, |o| o.corner_pips = Some(3..=8)),
            refusal(base, |o| o.resource_slack = Some(0)),
            refusal(base, |o| (o.allow, o.require) = (vec![Rule::RichPort], vec![Rule::RichPort])),
            refusal(base, |o| (o.mode, o.only) = (Mode::Official, vec![Part::Tiles])),
            refusal("M6.F8.?", |_| {}),
            refusal("M6.F8", |_| {}),
            refusal("M6.F5", |o| o.mode = Mode::Official),
            refusal("S", |_| {}),
            refusal(&("?.".repeat(1_000) + "?"), |_| {}),
        ]
        .join("\n")
    );
}

fn error(key: &str, set: impl FnOnce(&mut Options)) -> ShuffleError {
    Shuffler::new(&key.parse().unwrap(), &options(set)).unwrap_err()
}

#[test]
fn an_obstacle_blames_what_really_holds_the_pieces() {
    let base = Preset::Base.key();
    let coast = |only: &[Part], locked: &[Hex]| {
        error(base, |o| (o.desert, o.only, o.locked) = (Desert::Coast, only.into(), locked.into()))
    };
    let (tiles, numbers) = (Part::Tiles, Part::Numbers);
    let (first, second) = (Hex::new(0, 0), Hex::new(1, 0));
    for (error, blamed, hint) in [
        (coast(&[tiles], &[]), "held still with the numbers", Hint::Move(vec![numbers])),
        (coast(&[Part::Ports], &[]), "the tiles and numbers", Hint::Move(vec![tiles, numbers])),
        (coast(&[], &[Hex::new(0, 3)]), "is locked", Hint::Unlock),
        (error("?.?-?.D.?+?.?", |o| o.desert = Desert::Coast), "is pinned", Hint::Unpin),
        (error("D.D-D.D.D+D.D", |o| o.desert = Desert::Coast), "on 6 tiles", Hint::DesertAnywhere),
        (error("M6.F8.G3", |o| o.only = vec![tiles]), "held still", Hint::Move(vec![numbers])),
        (error("M6.F8.G3", |o| o.locked = vec![first, second]), "are locked", Hint::Unlock),
        (error("M6.F8.?", |_| {}), "are pinned", Hint::Unpin),
    ] {
        assert!(error.cause.contains(blamed) && error.hints.contains(&hint), "{error:?}");
        assert_eq!(error.cause.contains("pinned"), hint == Hint::Unpin, "{error:?}");
        assert!(!error.to_string().contains("--"), "{error}");
    }
}

#[test]
fn errors_keep_their_variants() {
    let error =
        |key: &str, set: fn(&mut Options)| Shuffler::new(&key.parse().unwrap(), &options(set));
    assert!(matches!(
        error("?", |o| o.only = vec![Part::Tiles]),
        Err(ShuffleError { kind: ShuffleErrorKind::Conflict, .. })
    ));
    assert!(matches!(
        error("?", |o| o.mode = Mode::Official),
        Err(ShuffleError { kind: ShuffleErrorKind::Unsuitable, .. })
    ));
    assert!(matches!(
        error("M6.F8", |_| {}),
        Err(ShuffleError { kind: ShuffleErrorKind::Unmet(_), .. })
    ));
}

#[test]
fn only_the_rule_that_cannot_be_met_is_dropped() {
    let shuffler = Shuffler::new(&board("M3.M4+F10"), &Options::default()).unwrap();
    let dropped: Vec<_> =
        shuffler.dropped().iter().map(|unmet| (unmet.rule, unmet.proof.is_some())).collect();
    assert_eq!(dropped, [(Rule::AdjacentSameTerrain, true)]);
}

/// The base outline with its first land tiles and its first port written.
fn pinning(tiles: &[&str], port: &str) -> Template {
    let blank = Shape::Hexagon.template(19, 0.into()).unwrap().to_string();
    let key = blank.replacen("_?", &format!("_{port}"), 1).replace("_?", "_!");
    let key = tiles.iter().fold(key, |key, tile| key.replacen('?', &tile.replace('?', "!"), 1));
    key.replace('!', "?").parse().unwrap()
}

#[test]
fn pinned_pieces_excuse_only_themselves() {
    for (rule, tiles, port) in [
        (Rule::AdjacentSameTerrain, &["D", "D"][..], "?"),
        (Rule::AdjacentSameTerrain, &["F?", "F?"], "?"),
        (Rule::AdjacentSameNumber, &["?4", "?4"], "?"),
        (Rule::AdjacentRares, &["?2", "?12"], "?"),
        (Rule::CornerPips, &["?5", "?9", "?", "?", "?6"], "?"),
        (Rule::StackedReds, &["F6", "?", "F8"], "?"),
        (Rule::RepeatedNumber, &["F4", "?", "F4"], "?"),
        (Rule::ResourcePips, &["M2", "?", "M12"], "?"),
        (Rule::RichPort, &["M5"], "O2"),
    ] {
        let template = pinning(tiles, port);
        for optimize in [false, rule == Rule::RichPort] {
            let shuffler = Shuffler::new(&template, &options(|o| o.optimize = optimize)).unwrap();
            let dropped: Vec<_> =
                shuffler.dropped().iter().map(|unmet| (unmet.rule, unmet.is_excused)).collect();
            assert_eq!(dropped, [(rule, true)]);
            assert!(!shuffler.rules().contains(&rule));
            for drawn in shuffler.boards(1.into(), if optimize { 1 } else { 40 }) {
                let board = drawn.unwrap().board;
                assert_eq!(Score::of(&board).broken_rules, [rule]);
                assert_eq!(violations(&board, rule, &Bounds::default()).len(), 1, "{board:?}");
            }
        }
    }
}

#[test]
fn what_is_locked_or_unmoved_excuses_only_itself() {
    let whole = shuffled(&pinning(&["D", "D"], "?"), &options(|o| o.mode = Mode::Random));
    let locked = whole.land().take(2).map(|(hex, _)| hex).collect();
    for options in [options(|o| o.only = vec![Part::Tiles]), options(|o| o.locked = locked)] {
        let board = shuffled(&whole, &options);
        assert_eq!(violations(&board, Rule::AdjacentSameTerrain, &Bounds::default()).len(), 1);
    }
}

#[test]
fn a_listing_of_every_board_makes_the_same_excuses() {
    let allowing = |kept: &[Rule]| {
        let allow = Rule::ALL.iter().copied().filter(|rule| !kept.contains(rule)).collect();
        let template = "S(r_O2).M5.M5.?.?.?.?".parse().unwrap();
        let shuffler = Shuffler::new(&template, &options(|o| o.allow = allow)).unwrap();
        let boards = shuffler.boards(1.into(), 10_000).flatten();
        boards.map(|drawn| drawn.board.to_string()).collect::<HashSet<_>>()
    };
    let kept = [Rule::AdjacentSameNumber, Rule::AdjacentSameTerrain, Rule::RichPort];
    let mut expected = allowing(&[]);
    expected.retain(|key| {
        kept.iter().all(|&rule| violations(&board(key), rule, &Bounds::default()).len() == 1)
    });
    assert!(!expected.is_empty());
    assert_eq!(allowing(&kept), expected);
}

#[test]
fn only_the_parts_that_are_named_move() {
    let base = Board::base();
    for (index, &part) in Part::ALL.iter().enumerate() {
        let (before, after) =
            (pieces(&base), pieces(&shuffled(&base, &options(|o| o.only = vec![part]))));
        assert_eq!(
            [0, 1, 2].map(|kind| before[kind] != after[kind]),
            [0, 1, 2].map(|kind| kind == index)
        );
    }
}

#[test]
fn deserts_and_locked_tiles_go_where_they_are_told() {
    let (base, centre, locked) = (Board::base(), Hex::new(0, 3), Hex::new(0, 1));
    let boards = |options| {
        Shuffler::new(&base, &options)
            .unwrap()
            .boards(1.into(), 30)
            .map(|drawn| drawn.unwrap().board)
            .collect::<Vec<_>>()
    };
    assert!(
        boards(options(|o| o.desert = Desert::Center))
            .iter()
            .all(|board| board.robber() == Some(centre))
    );
    for board in boards(options(|o| (o.desert, o.locked) = (Desert::Coast, vec![locked]))) {
        assert!(board.robber().unwrap().neighbours().iter().any(|&hex| !board.is_land(hex)));
        assert_eq!(board.tile(locked), base.tile(locked));
    }
}

#[test]
fn the_official_mode_lays_the_rulebooks_spiral() {
    // From the top left tile, counter-clockwise and inwards, by position in reading order.
    let spiral = [0, 3, 7, 12, 16, 17, 18, 15, 11, 6, 2, 1, 4, 8, 13, 14, 10, 5, 9];
    let letters = [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11];
    let shuffler = Shuffler::new(&Board::base(), &options(|o| o.mode = Mode::Official)).unwrap();
    let start = |board: Board| {
        (0..6).find(|&sixths| {
            let land: Vec<_> = board.rotated(sixths).unwrap().land().collect();
            spiral.iter().filter_map(|&index| Some(land[index].1.number()?.get())).eq(letters)
        })
    };
    let starts: HashSet<_> =
        shuffler.boards(1.into(), 100).map(|drawn| start(drawn.unwrap().board).unwrap()).collect();
    assert_eq!(starts.len(), 6);
}

#[test]
fn a_blank_template_gets_the_official_box() {
    for preset in Preset::ALL.iter().map(|preset| preset.board()) {
        let filled = shuffled(
            &Shape::Hexagon.template(preset.land_count(), 0.into()).unwrap(),
            &Options::default(),
        );
        assert_eq!(box_of(&filled), box_of(&preset));
    }
}

#[test]
fn many_boards_are_different_and_the_same_whatever_the_threads() {
    let shuffler = Shuffler::new(&Board::base(), &Options::default()).unwrap();
    let draw = |threads| {
        on_threads(threads, || {
            shuffler.boards(5.into(), 3_000).map(Result::unwrap).collect::<Vec<_>>()
        })
    };
    let boards = draw(1);
    assert_eq!(boards, draw(3));
    assert_eq!(
        boards.iter().map(|drawn| drawn.board.to_string()).collect::<HashSet<_>>().len(),
        3_000
    );
    assert!(
        boards.iter().step_by(97).all(|drawn| shuffler.shuffle(drawn.seed.unwrap()) == drawn.board)
    );
}

#[test]
fn a_small_supply_is_given_whole_before_the_error() {
    let shuffler = Shuffler::new(&board("M3.F4.G10"), &options(|o| o.mode = Mode::Random)).unwrap();
    let boards: Vec<_> = shuffler.boards(1.into(), 100).collect();
    assert_eq!(
        (boards.len(), &boards[36].as_ref().unwrap_err().kind),
        (37, &ShuffleErrorKind::Exhausted(36))
    );
}

#[test]
fn optimizing_lowers_the_score_and_keeps_the_rules() {
    let score = Score::of(&shuffled(&Board::base(), &options(|o| o.optimize = true)));
    assert!(score.cibi.unwrap().index <= 0.015 && score.broken_rules.is_empty(), "{score:?}");
}

/// The search for a proof or a last solution is slow on hopeless boards, so these are small.
fn small_board() -> impl Strategy<Value = Board> {
    any_board().prop_filter("small", |board| (1..=9).contains(&board.land_count()))
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_shuffle_keeps_the_outline_and_the_pieces_and_meets_its_rules(board in small_board(), seed: u64) {
        let shuffler = Shuffler::new(&board, &options(|o| o.allow = vec![Rule::AdjacentReds]))?;
        let shuffled = shuffler.shuffle(seed.into());
        let outline = |board: &Board| board.slots().map(|(hex, slot)| (hex, slot.is_land(), slot.port_side())).collect::<Vec<_>>();
        prop_assert_eq!((box_of(&shuffled), outline(&shuffled)), (box_of(&board), outline(&board)));
        let broken = broken_rules(&shuffled, &Bounds::default());
        prop_assert!(shuffler.rules().iter().all(|rule| !broken.contains(rule)));
    }

    /// A board is a witness for the rules that it meets, so none of them may be called impossible.
    #[test]
    fn the_solver_can_meet_whatever_the_board_met(board in small_board()) {
        let broken = broken_rules(&board, &Bounds::default());
        let met = Rule::ALL.iter().copied().filter(|rule| !broken.contains(rule)).collect();
        let shuffler = Shuffler::new(&board, &options(|o| (o.require, o.allow) = (met, broken)));
        prop_assert!(shuffler.is_ok(), "{:?}", shuffler.err());
    }

    #[test]
    fn a_template_keeps_what_is_written(key in any_key(), seed: u64) {
        let template: Template = key.parse()?;
        prop_assume!(template.has_holes() && template.land_count() > 0);
        let filled = Shuffler::new(&template, &options(|o| o.allow = Rule::ALL.to_vec()))?.shuffle(seed.into());
        for ((_, written), (_, slot)) in template.slots().zip(filled.slots()) {
            prop_assert!(written.terrain().is_none_or(|terrain| slot.terrain() == Some(terrain)));
            prop_assert!(written.number().is_none_or(|number| slot.number() == Some(number)));
            prop_assert!(written.tile().is_none_or(|tile| slot.tile() == Some(tile)));
            prop_assert_eq!(written.port_side(), slot.port_side());
        }
    }

    #[test]
    fn an_excused_rule_is_broken_only_where_the_template_breaks_it(
        tiles in prop::collection::vec(r"[FM][249?]|\?[249]|D|\?", 2..6),
        seed: u64,
    ) {
        let template = pinning(&tiles.iter().map(String::as_str).collect::<Vec<_>>(), "O2");
        let shares = vec![Rule::StackedReds, Rule::RepeatedNumber, Rule::ResourcePips];
        let shuffler = Shuffler::new(&template, &options(|o| o.allow = shares))?;
        let places = |board: &Template, rule| {
            violations(board, rule, &Bounds::default()).into_iter().map(|found| found.tiles).collect::<Vec<_>>()
        };
        let board = shuffler.shuffle(seed.into());
        let excused = shuffler.dropped().iter().filter(|unmet| unmet.is_excused).map(|unmet| unmet.rule);
        for rule in excused.chain(shuffler.rules()) {
            prop_assert_eq!(places(&board, rule), places(&template, rule), "{}", rule);
        }
    }
}
