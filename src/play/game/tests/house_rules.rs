//! Each rule that a rule set can change, by itself.

use super::stage::*;

fn stage(change: impl FnOnce(&mut Rules)) -> Stage {
    let mut rules = Rules::default();
    change(&mut rules);
    Stage::on(&Board::base(), rules)
}

fn edition(edition: Edition) -> Stage {
    Stage::on(&Board::base(), edition.rules(edition.usual_players()))
}

/// Wheat 9, on the coast to the west.
const WHEAT: Hex = Hex::new(-2, 3);

#[test]
fn the_third_player_to_the_left_shares_each_turn() {
    let mut stage = edition(Edition::Paired);
    let mut order = Vec::new();
    for _ in 0..8 {
        let seat = stage.next_to_act().unwrap();
        order.push((seat, stage.public_view().is_paired_turn()));
        if stage.phase() == Phase::Roll {
            stage.play(seat, Action::LoadedRoll(2));
        }
        stage.play(seat, Action::End);
    }
    let paired = [
        (0, false),
        (3, true),
        (1, false),
        (4, true),
        (2, false),
        (5, true),
        (3, false),
        (0, true),
    ];
    assert_eq!(order, paired);
}

#[test]
fn the_paired_player_trades_only_with_the_bank_plays_one_card_and_may_win() {
    let mut stage = Stage::on(&Board::base(), Rules { points: 3, ..Edition::Paired.rules(5) });
    let corners = stage.round(WHEAT);
    stage.settle(3, corners[0]);
    stage.settle(3, corners[2]);
    stage.draw(3, cards([4, 0, 0, 1, 2]));
    stage.deal(3, Development::Plenty);
    stage.deal(3, Development::Monopoly);
    stage.play(0, Action::End);
    let offer = Action::offer(Cards::of(Lumber, 1), Cards::of(Ore, 1));
    assert_eq!(stage.refusal(3, offer), "in a paired turn you may trade only with the bank");
    assert_eq!(stage.refusal(3, Action::Roll), "a paired turn has no roll");
    stage.play(3, Action::Bank { give: Lumber, get: Ore, amount: Amount::ONE });
    stage.play(3, Action::Plenty(Cards::of(Wheat, 2)));
    assert_eq!(stage.refusal(3, Action::Monopoly(Ore)), "you have played a card this turn already");
    stage.play(3, Action::City(corners[0]));
    assert_eq!(stage.outcome(), Some(Outcome::Won(3)));
}

#[test]
fn a_tower_replaces_a_house_and_draws_three() {
    let mut stage = edition(Edition::Constructor);
    let corner = stage.round(WHEAT)[4];
    stage.settle(0, corner);
    stage.draw(0, cards([1, 3, 2, 4, 5]));
    assert_eq!(
        stage.refusal(0, Action::Tower(corner)),
        format!("you have no house at node {corner}")
    );
    stage.play(0, Action::City(corner));
    stage.play(0, Action::Tower(corner));
    assert_eq!((stage.hand(0), stage.points(0)), (Cards::NONE, 3));
    stage.roll(9);
    assert_eq!(stage.hand(0), Cards::of(Wheat, 3));
    assert_eq!(Stage::base().refusal(0, Action::Tower(corner)), "this game has no towers");
}

#[test]
fn a_mortgage_pays_by_level_and_frees_the_corner() {
    let pays = [[0, 1, 1, 0, 0], [0, 1, 1, 1, 1], [1, 2, 2, 2, 2]];
    for (upgrades, pays) in pays.into_iter().enumerate() {
        let mut stage = edition(Edition::Constructor);
        let [corner, beside, ..] = stage.round(WHEAT);
        stage.settle(0, corner);
        for (building, action) in
            [(Purchase::City, Action::City(corner)), (Purchase::Tower, Action::Tower(corner))]
                .into_iter()
                .take(upgrades)
        {
            let price = stage.rules.price(building);
            stage.draw(0, price);
            stage.play(0, action);
        }
        assert_eq!(
            stage.refusal(0, Action::Mortgage(beside)),
            format!("you have no building at node {beside}")
        );
        stage.play(0, Action::Mortgage(corner));
        assert_eq!(
            (stage.hand(0), stage.points(0), stage.public_view().building(corner)),
            (cards(pays), 0, None)
        );
        assert!(stage.pieces.is_open(beside.0 as usize));
        stage.roll(9);
        assert_eq!(stage.hand(0), cards(pays));
    }
}

#[test]
fn a_mortgage_gives_a_port_up_and_mends_a_road_that_was_cut() {
    let mut stage = stage(|rules| rules.mortgages = true);
    let line = stage.zigzag(1);
    stage.pave(1, &line[..6]);
    stage.settle(0, line[3]);
    assert_eq!(
        (stage.holder(Award::LongestRoad), stage.view(0).bank_price(Wheat, Amount::ONE)),
        (None, Amount::whole(2))
    );
    stage.play(0, Action::Mortgage(line[3]));
    assert_eq!(
        (stage.holder(Award::LongestRoad), stage.view(0).bank_price(Wheat, Amount::ONE)),
        (Some(1), Amount::whole(4))
    );
}

#[test]
fn the_constructor_has_no_setup_roads_ports_cards_or_awards() {
    let mut game =
        Game::with_rules(&Board::base(), Edition::Constructor.rules(4), 1.into()).unwrap();
    let mut order = Vec::new();
    while game.turn() == 0 {
        let seat = game.next_to_act().unwrap();
        order.push(seat);
        game.apply(seat, game.view(seat).legal_actions()[0]).unwrap();
    }
    assert_eq!(order, [0, 1, 2, 3, 3, 2, 1, 0]);
    assert!(game.public_view().standings().all(|own| own.roads == 0 && own.rates == cards([4; 5])));

    let mut stage = edition(Edition::Constructor);
    (1..=5).for_each(|row| {
        let line = stage.zigzag(row);
        stage.pave(0, &line);
    });
    assert_eq!((stage.standing(0).roads, stage.points(0)), (38, 0));
    assert_eq!(stage.refusal(0, Action::Buy), "this game has no development cards");
}

#[test]
fn a_hand_of_ten_loses_half_at_random() {
    let mut stage = edition(Edition::Constructor);
    stage.draw(1, cards([9, 0, 0, 0, 0]));
    stage.draw(2, cards([0, 6, 5, 0, 0]));
    stage.roll(7);
    assert_eq!([1, 2].map(|seat| stage.hand(seat).total().floor()), [9, 6]);
    assert_eq!(stage.refusal(0, Action::End), "first move the geese");
}

#[test]
fn without_a_robber_a_seven_still_costs_half() {
    let mut stage = edition(Edition::Peaceful);
    stage.draw(1, cards([8, 0, 0, 0, 0]));
    stage.roll(7);
    stage.play(1, Action::Discard(Cards::of(Lumber, 4)));
    assert_eq!((stage.phase(), stage.public_view().robber()), (Phase::Main, None));
}

#[test]
fn three_knights_in_hand_are_two_hidden_points() {
    let mut stage = edition(Edition::Peaceful);
    let points = [0; 3].map(|_| {
        stage.deal(0, Development::Knight);
        stage.points(0)
    });
    assert_eq!((points, stage.standing(0).points), ([0, 0, 2], 0));
    assert_eq!(stage.refusal(0, Action::Knight), "in this game a Knight is held, not played");
}

#[test]
fn a_card_ends_the_turn_once_it_has_done_its_work() {
    let mut stage = edition(Edition::Peaceful);
    let line = stage.zigzag(3);
    stage.settle(0, line[0]);
    stage.deal(0, Development::RoadBuilding);
    stage.deal(1, Development::Monopoly);
    stage.play(0, Action::RoadBuilding);
    for ends in line[..3].windows(2) {
        let road = Action::Road(stage.edge(ends[0], ends[1]));
        stage.play(0, road);
    }
    assert_eq!((stage.next_to_act(), stage.phase()), (Some(1), Phase::Roll));
    stage.play(1, Action::Monopoly(Ore));
    assert_eq!((stage.next_to_act(), stage.phase()), (Some(2), Phase::Roll));
}

#[test]
fn a_development_card_can_be_traded_and_can_win() {
    let mut stage = Stage::on(&Board::base(), Rules { points: 3, ..Edition::Peaceful.rules(3) });
    let corner = stage.round(WHEAT)[0];
    stage.found_city(0, corner);
    stage.draw(0, Cards::of(Ore, 4));
    stage.deal(1, Development::Plenty);
    stage.deal(1, Development::Point);
    for card in [Development::Plenty, Development::Point] {
        let offer = Action::offer(Cards::of(Ore, 2), Goods::default().with(card, 1));
        assert_eq!(
            Stage::base().refusal(0, offer),
            "development cards can't be traded in this game"
        );
        stage.play(0, offer);
        assert_eq!(stage.refusal(2, Action::Accept), format!("you have no {} card", card.title()));
        stage.play(1, Action::Accept);
        stage.play(0, Action::TradeWith(1));
        assert!(stage.view(0).holds(card) == 1 && !stage.view(0).may_play(card));
    }
    assert_eq!((stage.outcome(), stage.hand(1)), (Some(Outcome::Won(0)), Cards::of(Ore, 4)));
}

#[test]
fn a_friendly_robber_spares_those_under_three_points() {
    let mut stage = stage(|rules| rules.friendly_robber = true);
    let (corners, by_the_desert) = (stage.round(WHEAT), stage.round(DESERT)[0]);
    stage.settle(1, corners[4]);
    stage.settle(1, by_the_desert);
    stage.draw(1, Cards::of(Ore, 1));
    stage.robber = None;
    stage.roll(7);
    assert_eq!(
        stage.refusal(0, Action::Robber(WHEAT)),
        "the robber must spare Blue, who has under 3 points"
    );
    stage.play(0, Action::Robber(DESERT));
    assert_eq!(stage.phase(), Phase::Main);

    stage.settle(1, corners[0]);
    stage.roll(7);
    stage.play(0, Action::Robber(WHEAT));
    assert!(stage.view(0).victims().eq([1]));
}

#[test]
fn a_friendly_robber_with_nowhere_to_go_stays() {
    let mut stage =
        Stage::on(&"M8.F5".parse().unwrap(), Rules { friendly_robber: true, ..Rules::default() });
    let between = stage.round(Hex::new(0, 0))[1];
    stage.settle(1, between);
    stage.roll(7);
    assert_eq!((stage.phase(), stage.public_view().robber()), (Phase::Main, None));
}

#[test]
fn a_random_robber_goes_everywhere_and_steals_by_itself() {
    let mut stage = stage(|rules| rules.random_robber = true);
    let corner = stage.round(WHEAT)[4];
    stage.settle(1, corner);
    stage.draw(1, Cards::of(Ore, 7));
    let mut visited = std::collections::BTreeSet::new();
    for _ in 0..120 {
        let before = (stage.public_view().robber(), stage.hand(1));
        stage.roll(7);
        let robber = stage.public_view().robber();
        assert!(robber != before.0 && stage.phase() == Phase::Main);
        assert_eq!(stage.hand(1) != before.1, robber == Some(WHEAT) && !before.1.is_empty());
        visited.insert(robber);
    }
    assert_eq!(visited.len(), 19);
}

#[test]
fn a_deck_of_dice_gives_each_throw_once() {
    let mut stage = stage(|rules| (rules.dice_deck, rules.robber) = (true, false));
    for pass in 1..=2 {
        for _ in 0..36 {
            stage.begin_turn(0, &mut |_| {});
            stage.turn.number = 2;
            stage.play(0, Action::Roll);
        }
        assert_eq!(
            stage.public_view().rolls(),
            [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map(|ways| pass * ways)
        );
    }
}

#[test]
fn prices_points_rates_and_trade_follow_the_rule_set() {
    let mut stage = stage(|rules| {
        (rules.city_price, rules.city_points) = (Cards::of(Sheep, 2), 4);
        (rules.bank_rate, rules.player_trade) = (2, false);
    });
    let corner = stage.round(DESERT)[0];
    stage.settle(0, corner);
    assert_eq!(stage.refusal(0, Action::City(corner)), "a city costs 2 sheep; you have no sheep");
    stage.draw(0, cards([2, 0, 1, 0, 0]));
    let offer = Action::offer(Cards::of(Lumber, 1), Cards::of(Sheep, 1));
    assert_eq!(stage.check(0, offer).unwrap_err().kind(), RefusalKind::NotInRules);
    stage.play(0, Action::Bank { give: Lumber, get: Sheep, amount: Amount::ONE });
    stage.play(0, Action::City(corner));
    assert_eq!((stage.points(0), stage.hand(0)), (4, Cards::NONE));
}
