use super::stage::*;

/// The two 8s of the base board.
const MOUNTAIN: Hex = Hex::new(2, 3);
const JUNGLE: Hex = Hex::new(-2, 4);

/// Seat 0 has a city on the mountain, and seat 1 a settlement in the jungle.
fn on_the_eights() -> Stage {
    let mut stage = Stage::base();
    let (ore, lumber) = (stage.round(MOUNTAIN)[0], stage.round(JUNGLE)[0]);
    stage.found_city(0, ore);
    stage.settle(1, lumber);
    stage
}

#[test]
fn a_city_draws_two_and_a_settlement_one() {
    let mut stage = on_the_eights();
    stage.roll(8);
    assert_eq!([stage.hand(0), stage.hand(1)], [Cards::of(Ore, 2), Cards::of(Lumber, 1)]);
}

#[test]
fn what_the_bank_cannot_pay_everyone_goes_to_nobody() {
    let mut stage = on_the_eights();
    let corner = stage.round(MOUNTAIN)[3];
    stage.settle(1, corner);
    stage.draw(3, Cards::of(Ore, 17));
    stage.roll(8);
    assert_eq!([stage.hand(0), stage.hand(1)], [Cards::NONE, Cards::of(Lumber, 1)]);
}

#[test]
fn a_sole_claimant_gets_what_is_left() {
    let mut stage = on_the_eights();
    stage.draw(3, Cards::of(Ore, 18));
    stage.roll(8);
    assert_eq!([stage.hand(0), stage.hand(1)], [Cards::of(Ore, 1), Cards::of(Lumber, 1)]);
}

#[test]
fn on_a_seven_hands_over_the_limit_give_half_to_the_bank() {
    let mut stage = Stage::base();
    for (seat, resource, count) in [(0, Ore, 7), (1, Wheat, 8), (2, Sheep, 9)] {
        stage.draw(seat, Cards::of(resource, count));
    }
    stage.roll(7);
    assert_eq!(
        [0, 1, 2].map(|seat| stage.view(seat).discard_due().map(Amount::floor)),
        [None, Some(4), Some(4)]
    );
    assert_eq!(
        stage.refusal(2, Action::Discard(Cards::of(Sheep, 5))),
        "you must discard exactly 4, not 5"
    );
    stage.play(2, Action::Discard(Cards::of(Sheep, 4)));
    stage.play(1, Action::Discard(Cards::of(Wheat, 4)));
    assert_eq!((stage.bank, stage.phase()), (cards([19, 19, 14, 15, 12]), Phase::Robber));
}

#[test]
fn the_robber_must_move_to_other_land() {
    let mut stage = Stage::base();
    stage.roll(7);
    assert_eq!(stage.refusal(0, Action::Robber(DESERT)), "the robber must move to another tile");
    for hex in [Hex::new(0, 0), Hex::new(i32::MIN, i32::MAX)] {
        assert!(stage.refusal(0, Action::Robber(hex)).contains("must stand on land"));
    }
    assert_eq!(stage.view(0).legal_actions().len(), 18);
}

#[test]
fn the_robber_blocks_its_tile_alone_until_it_leaves() {
    let mut stage = on_the_eights();
    for (hex, ore) in [(MOUNTAIN, 0), (DESERT, 2)] {
        stage.roll(7);
        stage.play(0, Action::Robber(hex));
        stage.roll(8);
        assert_eq!(stage.hand(0), Cards::of(Ore, ore));
    }
    assert_eq!(stage.hand(1), Cards::of(Lumber, 2));
}

#[test]
fn only_the_thief_and_the_victim_learn_what_was_stolen() {
    let mut stage = on_the_eights();
    stage.draw(1, Cards::of(Brick, 1));
    stage.roll(7);
    stage.play(0, Action::Robber(JUNGLE));
    assert!(stage.refusal(0, Action::Steal(3)).starts_with("you can't rob White"));
    let mut events = Vec::new();
    stage.apply_with(0, Action::Steal(1), |event| events.push(event)).unwrap();
    let seen = [Some(0), Some(1), Some(2), None].map(|seat| events[0].seen_by(seat).kind);
    assert_eq!(seen, [Some(Brick), Some(Brick), None, None].map(|loot| EventKind::Stole(1, loot)));
    assert_eq!([stage.hand(0), stage.hand(1)], [Cards::of(Brick, 1), Cards::NONE]);
}

#[test]
fn a_rival_with_no_card_may_be_robbed_but_nothing_is_asked_if_none_has_one() {
    let mut stage = on_the_eights();
    stage.settle(2, stage.round(JUNGLE)[4]);
    stage.roll(7);
    stage.play(0, Action::Robber(JUNGLE));
    assert_eq!(stage.phase(), Phase::Main);

    stage.roll(7);
    stage.play(0, Action::Robber(DESERT));
    stage.draw(1, Cards::of(Brick, 1));
    stage.roll(7);
    stage.play(0, Action::Robber(JUNGLE));
    assert_eq!(stage.view(0).legal_actions(), [Action::Steal(1), Action::Steal(2)]);
    let mut bot = crate::play::bots::Kind::Standard.bot(1.into());
    assert!((0..20).all(|_| bot.act(stage.view(0)) == Action::Steal(1)));
    assert_eq!(stage.kinds(0, Action::Steal(2)), [EventKind::StoleNothing(2)]);
    assert_eq!((stage.phase(), stage.hand(0)), (Phase::Main, Cards::NONE));
}

#[test]
fn the_dice_follow_the_odds_of_two_dice() {
    let mut stage = Stage::base();
    for _ in 0..36_000 {
        stage.later.clear();
        stage.ask(0, crate::play::game::decision::Decision::Roll);
        stage.play(0, Action::Roll);
    }
    for (&count, ways) in stage.public_view().rolls().iter().zip([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1])
    {
        assert!(count.abs_diff(1_000 * ways) < 250, "{count} rolls for {ways} ways");
    }
}
