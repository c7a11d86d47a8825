use super::stage::*;

#[test]
fn a_card_waits_a_turn_and_only_one_is_played_in_each() {
    let mut stage = Stage::base();
    stage.stack_deck(Development::Monopoly);
    stage.draw(0, Cards::DEVELOPMENT.times(2));
    stage.play(0, Action::Buy);
    stage.play(0, Action::Buy);
    assert_eq!(
        stage.refusal(0, Action::Monopoly(Ore)),
        "a card can't be played in the turn that it was bought"
    );
    stage.play(0, Action::End);

    stage.begin_turn(0, &mut |_| {});
    stage.play(0, Action::Monopoly(Ore));
    stage.play(0, Action::LoadedRoll(2));
    assert_eq!(stage.refusal(0, Action::Monopoly(Ore)), "you have played a card this turn already");
}

#[test]
fn a_point_card_is_hidden_and_wins_at_once() {
    let mut stage = Stage::on(&Board::base(), Rules { points: 3, ..Rules::default() });
    stage.found_city(0, CornerId(12));
    stage.stack_deck(Development::Point);
    stage.draw(0, Cards::DEVELOPMENT);
    stage.play(0, Action::Buy);
    assert_eq!((stage.outcome(), stage.standing(0).points), (Some(Outcome::Won(0)), 2));
}

#[test]
fn a_knight_before_the_roll_leaves_the_roll_to_come() {
    let mut stage = Stage::base();
    stage.deal(0, Development::Knight);
    stage.begin_turn(0, &mut |_| {});
    stage.play(0, Action::Knight);
    stage.play(0, Action::Robber(Hex::new(1, 3)));
    assert_eq!(stage.view(0).legal_actions(), [Action::Roll]);
}

/// How many roads seat 0 gets from Road Building.
fn free_roads(stage: &mut Stage) -> u32 {
    let before = stage.standing(0).roads;
    stage.deal(0, Development::RoadBuilding);
    stage.play(0, Action::RoadBuilding);
    while stage.phase() == Phase::FreeRoad {
        let road = stage.view(0).legal_actions()[0];
        stage.play(0, road);
    }
    assert_eq!((stage.phase(), stage.bank), (Phase::Main, cards([19; 5])));
    stage.standing(0).roads - before
}

#[test]
fn road_building_is_free() {
    let mut stage = Stage::base();
    stage.settle(0, CornerId(12));
    assert_eq!(free_roads(&mut stage), 2);
}

#[test]
fn road_building_stops_at_the_last_piece() {
    let mut stage = Stage::base();
    let (long, short) = (stage.zigzag(3), stage.zigzag(5));
    stage.pave(0, &long);
    stage.pave(0, &short[..5]);
    assert_eq!(free_roads(&mut stage), 1);
}

#[test]
fn road_building_with_no_legal_edge_lets_the_turn_go_on() {
    let mut stage = Stage::base();
    let line = stage.zigzag(1);
    stage.settle(0, line[1]);
    stage.pave(1, &line[..3]);
    assert_eq!(free_roads(&mut stage), 0);
}

#[test]
fn year_of_plenty_takes_two_cards_that_the_bank_has() {
    let mut stage = Stage::base();
    stage.deal(0, Development::Plenty);
    stage.draw(1, Cards::of(Ore, 18));
    assert_eq!(stage.refusal(0, Action::Plenty(Cards::of(Ore, 2))), "the bank has 1 ore");
    assert!(stage.refusal(0, Action::Plenty(Cards::of(Wheat, 3))).contains("exactly 2"));
    stage.play(0, Action::Plenty(cards([0, 0, 0, 1, 1])));
    assert_eq!(stage.hand(0), cards([0, 0, 0, 1, 1]));
}

#[test]
fn monopoly_takes_one_resource_from_everyone() {
    let mut stage = Stage::base();
    stage.deal(0, Development::Monopoly);
    stage.draw(1, cards([1, 0, 2, 0, 0]));
    stage.draw(3, Cards::of(Sheep, 3));
    stage.play(0, Action::Monopoly(Sheep));
    assert_eq!(
        [0, 1, 3].map(|seat| stage.hand(seat)),
        [Cards::of(Sheep, 5), Cards::of(Lumber, 1), Cards::NONE]
    );
}

#[test]
fn an_empty_deck_sells_nothing() {
    let mut stage = Stage::base();
    stage.deck = [0; 5];
    stage.draw(0, Cards::DEVELOPMENT);
    assert_eq!(stage.refusal(0, Action::Buy), "no development card is left");
}
