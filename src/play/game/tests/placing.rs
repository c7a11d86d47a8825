use super::stage::*;
use crate::Rng;

fn play_at_random(
    game: &mut Game,
    seed: u64,
    goes_on: impl Fn(&Game) -> bool,
) -> Vec<(Seat, Action)> {
    let (mut rng, mut moves) = (Rng::new(seed.into()), Vec::new());
    while let Some(seat) = game.next_to_act().filter(|_| goes_on(game)) {
        let action = game.view(seat).random_action(&mut rng).unwrap();
        game.apply(seat, action).unwrap();
        moves.push((seat, action));
    }
    moves
}

#[test]
fn set_up_is_a_snake_draft_in_which_the_second_settlement_pays() {
    let board = Board::base();
    let mut game = Game::with_rules(&board, Rules::for_players(3), 1.into()).unwrap();
    let moves = play_at_random(&mut game, 1, |game| game.turn() == 0);
    assert_eq!(
        moves.iter().map(|&(seat, _)| seat).collect::<Vec<_>>(),
        [0, 0, 1, 1, 2, 2, 2, 2, 1, 1, 0, 0]
    );
    for &(seat, action) in moves[6..].iter().step_by(2) {
        let Action::Settlement(corner) = action else { panic!("{action:?}") };
        let tiles = board.topology().corner(corner).unwrap().hexes();
        let crops =
            tiles.iter().filter_map(|&hex| Some((board.tile(hex)?.resource()?, Amount::ONE)));
        assert_eq!(game.view(seat).hand(), crops.collect());
    }
}

#[test]
fn the_second_set_up_road_must_touch_the_second_settlement() {
    let mut game = Game::with_rules(&Board::base(), Rules::for_players(2), 1.into()).unwrap();
    for (seat, corner) in [(0, 12), (1, 30), (1, 47), (0, 40)] {
        game.apply(seat, Action::Settlement(CornerId(corner))).unwrap();
        if corner != 40 {
            game.apply(seat, game.view(seat).legal_actions()[0]).unwrap();
        }
    }
    let by_the_first = game.board().topology().edge_between(CornerId(12), CornerId(17)).unwrap();
    let refusal = game.apply(0, Action::Road(by_the_first)).unwrap_err();
    assert_eq!(refusal.to_string(), "the road must touch your new settlement at node 40");
}

#[test]
fn a_road_stops_at_an_opponents_building_whichever_came_first() {
    for is_road_first in [true, false] {
        let mut stage = Stage::base();
        let line = stage.zigzag(3);
        if is_road_first {
            stage.pave(0, &line[..3]);
        }
        stage.settle(1, line[2]);
        if !is_road_first {
            stage.pave(0, &line[..3]);
        }
        stage.draw(0, Cards::ROAD);
        let onward = Action::Road(stage.edge(line[2], line[3]));
        assert_eq!(stage.refusal(0, onward), "a road can't go on through an opponent's building");
    }
}

#[test]
fn no_road_crosses_a_strait_but_the_distance_rule_does() {
    let mut stage = Stage::on(&"S.F5.S-S.S.S.S+S.G9.S".parse().unwrap(), Rules::for_players(2));
    let (north, south) = (stage.round(Hex::new(1, 0))[3], stage.round(Hex::new(0, 2))[0]);
    assert_eq!(stage.board().topology().edge_between(north, south), None);
    stage.settle(1, north);
    assert_eq!(
        stage.refusal(0, Action::Settlement(south)),
        format!("node {south} is right beside a building")
    );
}

#[test]
fn a_deserts_coast_takes_roads() {
    let mut stage = Stage::on(&"D.F5".parse().unwrap(), Rules::for_players(2));
    let coast = stage.round(Hex::new(0, 0));
    stage.settle(0, coast[5]);
    stage.draw(0, Cards::ROAD);
    let edge = stage.edge(coast[5], coast[4]);
    stage.play(0, Action::Road(edge));
    assert_eq!(stage.public_view().road(edge), Some(0));
}

#[test]
fn a_city_costs_its_price_and_frees_a_settlement() {
    let mut stage = Stage::base();
    let line = stage.zigzag(3);
    stage.pave(0, &line);
    line[..10].iter().step_by(2).for_each(|&corner| stage.settle(0, corner));
    stage.draw(0, cards([1, 1, 1, 3, 1]));
    assert!(stage.refusal(0, Action::Settlement(line[10])).contains("a city frees one"));
    assert_eq!(
        stage.refusal(0, Action::City(line[0])),
        "a city costs 2 wheat and 3 ore; you have 1 ore"
    );
    stage.draw(0, Cards::of(Ore, 2));
    stage.play(0, Action::City(line[0]));
    stage.play(0, Action::Settlement(line[10]));
    assert_eq!((stage.hand(0), stage.points(0)), (Cards::NONE, 9));
}

#[test]
fn in_the_special_build_phase_the_others_build_but_neither_trade_nor_win() {
    let mut stage = Stage::on(&Board::base(), Rules { points: 3, ..Rules::for_players(5) });
    let line = stage.zigzag(3);
    stage.settle(2, line[0]);
    stage.settle(2, line[2]);
    stage.draw(2, Cards::CITY + Cards::of(Sheep, 4));
    stage.deal(2, Development::Knight);
    stage.play(0, Action::End);
    stage.play(1, Action::End);
    for action in [Action::Knight, Action::Bank { give: Sheep, get: Ore, amount: Amount::ONE }] {
        assert!(stage.refusal(2, action).contains("only build, buy or pass"));
    }
    stage.play(2, Action::City(line[0]));
    (2..5).for_each(|seat| stage.play(seat, Action::End));
    assert_eq!((stage.next_to_act(), stage.phase(), stage.points(2)), (Some(1), Phase::Roll, 3));
}

#[test]
fn a_set_up_with_no_corner_left_ends_the_game() {
    let mut game = Game::with_rules(&"F5".parse().unwrap(), Rules::default(), 1.into()).unwrap();
    play_at_random(&mut game, 1, |_| true);
    assert_eq!(game.outcome(), Some(Outcome::NoRoom));
}

#[test]
fn a_game_that_nobody_can_win_ends() {
    let barren = ("D.D.D-D.D.D.D+D.D.D", Rules::for_players(2));
    let cramped = ("J5.C6.G8-F9.M4", Rules { points: 22, ..Rules::for_players(2) });
    for (key, rules) in [barren, cramped] {
        let mut game = Game::with_rules(&key.parse().unwrap(), rules, 1.into()).unwrap();
        play_at_random(&mut game, 1, |game| game.turn() < 5_000);
        assert_eq!(game.outcome(), Some(Outcome::Stalemate), "{key}");
    }
}

#[test]
fn rules_under_which_no_game_can_be_played_are_refused() {
    let refusal =
        |rules| Game::with_rules(&Board::base(), rules, 1.into()).unwrap_err().to_string();
    assert_eq!(refusal(Rules::for_players(11)), "a game takes 2 to 10 players, not 11");
    assert!(refusal(Rules { points: 23, ..Rules::default() }).contains("make 22 at most"));
    assert_eq!(
        refusal(Rules { dynamic_rates: true, ..Rules::default() }),
        "dynamic_rates needs decimal"
    );
}

#[test]
fn the_bank_and_the_deck_grow_with_the_players() {
    let sizes = [4, 6, 8, 10].map(|players| {
        let game = Game::with_rules(&Board::base(), Rules::for_players(players), 1.into()).unwrap();
        (game.public_view().bank()[Ore].floor(), game.public_view().deck_size())
    });
    assert_eq!(sizes, [(19, 25), (24, 34), (29, 46), (34, 57)]);
}
