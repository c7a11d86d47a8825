//! Gold, fog and the bonus.

use super::stage::*;
use crate::{Bonus, Tile};

fn with_bonus(figures: &[u32]) -> Rules {
    Rules { bonus: Bonus::new(figures).unwrap(), ..seafarers() }
}

#[test]
fn gold_pays_a_pick_for_a_settlement_and_two_for_a_city_from_the_roller_round() {
    let (mut stage, line) = Stage::at_sea("S.A5.M8", seafarers());
    stage.settle(0, line[2]);
    stage.found_city(2, line[4]);
    stage.begin_turn(1, &mut |_| {});
    stage.play(1, Action::LoadedRoll(5));
    assert_eq!(
        stage.refusal(1, Action::End),
        "it is not your move: Orange must pick cards for gold"
    );
    assert_eq!(
        stage.refusal(2, Action::Gold(cards([1, 0, 0, 0, 0]))),
        "you must pick exactly 2, not 1"
    );
    stage.play(2, Action::Gold(cards([1, 0, 0, 0, 1])));
    stage.play(0, Action::Gold(cards([0, 1, 0, 0, 0])));
    assert_eq!([stage.hand(2), stage.hand(0)], [cards([1, 0, 0, 0, 1]), cards([0, 1, 0, 0, 0])]);
    assert_eq!((stage.phase(), stage.next_to_act()), (Phase::Main, Some(1)));
}

#[test]
fn the_robber_on_gold_leaves_no_pick() {
    let (mut stage, line) = Stage::at_sea("S.A5.M8", seafarers());
    stage.settle(0, line[2]);
    stage.roll(7);
    stage.play(0, Action::Robber(stage.tile(1, 1)));
    stage.roll(5);
    assert_eq!((stage.phase(), stage.hand(0)), (Phase::Main, Cards::NONE));
}

#[test]
fn a_short_bank_pays_the_ordinary_yields_first_and_then_picks_while_it_can() {
    let (mut stage, line) = Stage::at_sea("S.A5.S.M5", seafarers());
    stage.found_city(0, line[2]);
    stage.settle(1, line[4]);
    stage.settle(2, line[7]);
    let all_but_two = stage.bank - cards([0, 0, 0, 0, 2]);
    stage.draw(3, all_but_two);
    stage.roll(5);
    assert_eq!(stage.hand(2), cards([0, 0, 0, 0, 1]));
    assert_eq!(stage.view(0).legal_actions(), [Action::Gold(cards([0, 0, 0, 0, 1]))]);
    stage.play(0, Action::Gold(cards([0, 0, 0, 0, 1])));
    assert_eq!((stage.phase(), stage.hand(1)), (Phase::Main, Cards::NONE));
}

/// The set-up of two players, up to the second settlement of seat 1.
fn opened(tiles: &str, rules: Rules, corners: &[usize]) -> (Game, Vec<CornerId>) {
    let (stage, line) = Stage::at_sea(tiles, rules);
    let mut game =
        Game::with_rules(stage.board(), Rules { players: 2, ..rules }, 1.into()).unwrap();
    for &corner in corners {
        while game.phase() == Phase::SetupRoad {
            let seat = game.next_to_act().unwrap();
            game.apply(seat, game.view(seat).legal_actions()[0]).unwrap();
        }
        game.apply(game.next_to_act().unwrap(), Action::Settlement(line[corner])).unwrap();
    }
    (game, line)
}

#[test]
fn a_second_settlement_on_gold_pays_a_pick() {
    let (mut game, _) = opened("A5.J6.A9.M8", seafarers(), &[0, 2, 6]);
    assert_eq!(game.view(1).picks_due(), Some(Amount::ONE));
    game.apply(1, Action::Gold(cards([0, 1, 0, 0, 0]))).unwrap();
    assert_eq!((game.phase(), game.view(1).hand()), (Phase::SetupRoad, cards([0, 1, 0, 0, 1])));
}

#[test]
fn everyone_may_have_to_start_at_home() {
    let (game, line) = opened("M8.J5.S.G6:b", Rules { start: Start::Home, ..seafarers() }, &[]);
    let refusal =
        |corner: usize| game.check(0, Action::Settlement(line[corner])).unwrap_err().to_string();
    assert!(refusal(7).starts_with("everyone starts in the home zone"));
    assert!(refusal(5).starts_with("a building needs land"));
    assert_eq!(game.view(0).legal_actions().len(), 10);
}

/// Seat 0 sails up to one tile of fog.
fn explore(hidden: &str) -> (Stage, Vec<CornerId>, Vec<EventKind>) {
    let (mut stage, line) = Stage::at_sea(&format!("M8.S.~{hidden}.~{hidden}.G6"), seafarers());
    stage.settle(0, line[2]);
    stage.sail(0, &line[2..=3]);
    let kinds = stage.buy_for_0(Purchase::Ship, Action::Ship(stage.edge(line[3], line[4])));
    (stage, line, kinds[1..].to_vec())
}

#[test]
fn fog_lifts_at_a_corner_and_its_land_pays_a_card_and_can_be_settled() {
    let (mut stage, line, kinds) = explore("F9");
    let wheat = cards([0, 0, 0, 1, 0]);
    assert!(
        matches!(kinds[..], [EventKind::Found(_, Tile::Producer(Wheat, _)), EventKind::Collected(paid)] if paid == wheat)
    );
    assert_eq!(stage.board().tile(stage.tile(1, 3)), Some(Tile::Fog));
    stage.buy_for_0(Purchase::Settlement, Action::Settlement(line[4]));
    stage.roll(9);
    assert_eq!(stage.hand(0), wheat + wheat);
}

#[test]
fn gold_under_fog_pays_a_pick() {
    let (mut stage, ..) = explore("A9");
    stage.play(0, Action::Gold(cards([0, 0, 0, 0, 1])));
    assert_eq!((stage.phase(), stage.hand(0)), (Phase::Main, cards([0, 0, 0, 0, 1])));
}

#[test]
fn sea_under_fog_pays_nothing_and_opens_its_edges_to_ships() {
    let (stage, _, kinds) = explore("S");
    assert!(matches!(kinds[..], [EventKind::Found(_, Tile::Sea(None))]));
    let ring = stage.round(stage.tile(1, 2));
    let far_side = stage.edge(ring[1], ring[2]).0 as usize;
    assert!(stage.layout.bears(far_side, Way::Ship) && !stage.layout.bears(far_side, Way::Road));
    assert!(!stage.rematch(1.into()).layout.bears(far_side, Way::Ship));
}

#[test]
fn a_road_of_set_up_lifts_fog_too() {
    let (mut game, line) = opened("M8.~F9.J5", seafarers(), &[1]);
    let road = game.topology().edge_between(line[1], line[2]).unwrap();
    game.apply(0, Action::Road(road)).unwrap();
    assert_eq!((game.view(0).hand(), game.board().has_fog()), (cards([0, 0, 0, 1, 0]), false));
}

/// What each of many games finds under the first fog.
fn finds(settings: &str, fog: &str, rules: Rules) -> Vec<String> {
    let board = format!("{settings} {}", between_seas(&format!("M8.S.{fog}"))).parse().unwrap();
    let found = |seed: u64| {
        let mut stage = Stage::on(&board, rules);
        stage.chance.fog = seed.into();
        let ring = stage.round(stage.tile(1, 1));
        stage.sail(0, &ring[..=1]);
        stage.board().get(stage.tile(1, 2)).unwrap().in_words()
    };
    (0..120).map(found).collect()
}

fn kinds(finds: &[String]) -> Vec<&str> {
    std::collections::BTreeSet::from_iter(finds.iter().map(String::as_str)).into_iter().collect()
}

#[test]
fn each_game_draws_the_fogs_tiles_and_tokens_anew_however_the_key_has_them() {
    let found = finds("", "~F9.~S.~G4", seafarers());
    assert_eq!(found, finds("", "~G4.~F9.~S", seafarers()));
    assert_eq!(kinds(&found), ["sea", "sheep 4", "sheep 9", "wheat 4", "wheat 9"]);
    assert!((25..55).contains(&found.iter().filter(|&found| found == "sea").count()));
}

#[test]
fn the_fogs_tokens_obey_never_or_stay_if_the_rules_say_so() {
    let found = finds("@never(A8)", "~A4.~F8.~G9", seafarers());
    assert!(!found.contains(&"gold 8".into()) && found.contains(&"gold 9".into()), "{found:?}");
    let fixed = Rules { fixed_fog_tokens: true, ..seafarers() };
    assert_eq!(kinds(&finds("", "~F9.~S.~G4", fixed)), ["sea", "sheep 4", "wheat 9"]);
}

#[test]
fn the_bonus_is_for_each_player_once_a_region_and_its_last_figure_repeats() {
    let (mut stage, line) = Stage::at_sea("M8.S.J5.F9.S.G6.S.C4.S.D", with_bonus(&[1, 2]));
    stage.players[0].footholds.push(line[0].0 as u16);
    let mut bonus_after = |seat, corner: usize| {
        stage.settle(seat, line[corner]);
        stage.standing(seat).bonus
    };
    let mine = [2, 4, 6, 10, 14].map(|corner| bonus_after(0, corner));
    assert_eq!(mine, [0, 1, 1, 3, 5]);
    assert_eq!([8, 19].map(|corner| bonus_after(1, corner)), [1, 1]);
    stage.buy_for_0(Purchase::City, Action::City(line[4]));
    assert_eq!((stage.points(0), stage.points_by_source(0).bonus), (6 + 5, 5));
}

#[test]
fn a_desert_or_a_zone_parts_regions_and_set_up_earns_nothing() {
    let (game, line) = opened("M8.D.J5.F9:b.G6:b", with_bonus(&[2]), &[0]);
    let bonus = |corner: usize| game.bonus_at(0, line[corner].0 as usize);
    assert_eq!((game.points(0), [2, 3, 5, 6, 8].map(bonus)), (1, [0, 0, 2, 4, 2]));
}

#[test]
fn a_game_at_sea_that_nobody_can_win_ends() {
    let rules = Rules { points: 20, ..Edition::Seafarers.rules(2) };
    let mut game = Game::with_rules(&between_seas("S.M8.J5.G9.S"), rules, 1.into()).unwrap();
    let mut bot = crate::play::bots::Kind::Random.bot(1.into());
    while let Some(seat) = game.next_to_act().filter(|_| game.turn() < 5_000) {
        game.apply(seat, bot.act(game.view(seat))).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Stalemate));
}
