use super::stage::*;

/// The rates of someone who settles on the north-west corner of the one land tile.
fn rates_on(key: &str) -> Cards {
    let mut stage = Stage::on(&key.parse().unwrap(), Rules::for_players(2));
    let corner = stage.round(Hex::new(0, 1))[5];
    stage.settle(0, corner);
    stage.standing(0).rates
}

#[test]
fn a_two_for_one_port_helps_with_its_own_resource_alone() {
    assert_eq!(rates_on("S(br_O2).S-S.F5"), cards([4, 4, 4, 4, 2]));
}

#[test]
fn of_two_ports_on_a_corner_the_better_rate_counts() {
    assert_eq!(rates_on("S(br_O2).S-S(r_*3).F5"), cards([3, 3, 3, 3, 2]));
}

#[test]
fn a_port_serves_only_the_corners_of_its_own_side() {
    assert_eq!(rates_on("S(r_O2).S-S.F5"), cards([4; 5]));
}

#[test]
fn the_bank_sells_only_what_it_has() {
    let mut stage = Stage::base();
    stage.draw(0, Cards::of(Sheep, 8));
    stage.draw(1, Cards::of(Ore, 19));
    let buy = |get| Action::Bank { give: Sheep, get, amount: Amount::whole(2) };
    assert_eq!(stage.refusal(0, buy(Ore)), "the bank has no ore");
    assert_eq!(stage.refusal(0, buy(Sheep)), "the bank won't trade sheep for sheep");
    stage.play(0, buy(Brick));
    assert_eq!(stage.hand(0), Cards::of(Brick, 2));
}

fn sheep_for_ore() -> Stage {
    let mut stage = Stage::base();
    stage.draw(0, Cards::of(Sheep, 2));
    stage.draw(1, Cards::of(Ore, 1));
    stage.draw(2, Cards::of(Ore, 1));
    stage.play(0, Action::offer(Cards::of(Sheep, 2), Cards::of(Ore, 1)));
    stage
}

#[test]
fn the_proposer_picks_one_of_those_who_accept() {
    let mut stage = sheep_for_ore();
    assert_eq!(stage.refusal(3, Action::Accept), "the offer asks for 1 ore; you have no ore");
    for (seat, answer) in [(2, Action::Accept), (3, Action::Decline), (1, Action::Accept)] {
        stage.play(seat, answer);
    }
    assert_eq!(stage.refusal(0, Action::TradeWith(3)), "White has not accepted the offer");
    stage.play(0, Action::TradeWith(2));
    assert_eq!(
        [0, 1, 2].map(|seat| stage.hand(seat)),
        [Cards::of(Ore, 1), Cards::of(Ore, 1), Cards::of(Sheep, 2)]
    );
}

#[test]
fn a_cancelled_offer_moves_no_card() {
    let mut stage = sheep_for_ore();
    stage.play(1, Action::Accept);
    stage.play(0, Action::Cancel);
    assert_eq!((stage.phase(), stage.hand(0)), (Phase::Main, Cards::of(Sheep, 2)));
}

#[test]
fn gifts_and_cards_that_are_not_held_cannot_be_offered() {
    let mut stage = Stage::base();
    stage.draw(0, Cards::of(Sheep, 1));
    let mut offer = |give, get| stage.refusal(0, Action::offer(cards(give), cards(get)));
    assert_eq!(offer([0, 0, 1, 0, 0], [0; 5]), "a trade must have cards on both sides");
    assert_eq!(
        offer([0, 0, 1, 0, 0], [0, 0, 2, 0, 0]),
        "a trade can't have one kind of card on both sides"
    );
    assert_eq!(offer([0, 0, 2, 0, 0], [1, 0, 0, 0, 0]), "you offer 2 sheep; you have 1 sheep");
}

#[test]
fn an_offer_to_one_player_asks_only_them() {
    let mut stage = Stage::base();
    stage.draw(0, Cards::of(Sheep, 1));
    let (give, get) = (Cards::of(Sheep, 1).into(), Cards::of(Ore, 1).into());
    assert_eq!(stage.refusal(0, Action::Offer { give, get, to: Some(0) }), "the offer is your own");
    stage.play(0, Action::Offer { give, get, to: Some(2) });
    assert!(stage.public_view().waiting_for().eq([2]));
    assert!(stage.refusal(1, Action::Counter { give: get, get: give }).contains("not your move"));
}

#[test]
fn the_proposer_may_take_a_players_last_counter_offer() {
    let mut stage = Stage::base();
    stage.draw(0, Cards::of(Sheep, 2));
    stage.draw(1, Cards::of(Ore, 1));
    let ore_for = |sheep| Action::Counter {
        give: Cards::of(Ore, 1).into(),
        get: Cards::of(Sheep, sheep).into(),
    };
    assert_eq!(stage.refusal(1, ore_for(2)), "there is no offer on the table");
    stage.play(0, Action::offer(Cards::of(Sheep, 1), Cards::of(Ore, 1)));
    stage.play(1, Action::Decline);
    stage.play(1, ore_for(4));
    assert!(stage.refusal(0, Action::TradeWith(1)).contains("asks for 4 sheep; you have 2"));
    assert!(stage.refusal(2, ore_for(2)).contains("you have no ore"));
    stage.play(1, ore_for(3));
    stage.play(1, ore_for(2));
    assert_eq!(stage.refusal(1, ore_for(1)), "an offer may be countered 3 times");
    stage.play(0, Action::TradeWith(1));
    assert_eq!([stage.hand(0), stage.hand(1)], [Cards::of(Ore, 1), Cards::of(Sheep, 2)]);
    assert_eq!(stage.phase(), Phase::Main);
}
