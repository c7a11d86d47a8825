use super::stage::*;

fn decimal() -> Stage {
    Stage::on(&Board::base(), Rules { decimal: true, ..Rules::default() })
}

fn dynamic(key: &str) -> Stage {
    Stage::on(
        &key.parse().unwrap(),
        Rules { decimal: true, dynamic_rates: true, ..Rules::default() },
    )
}

fn some(resource: Resource, text: &str) -> Cards {
    Cards::only(resource, amount(text))
}

#[test]
fn fractions_need_the_decimal_variant() {
    let half_an_ore = Action::Bank { give: Sheep, get: Ore, amount: amount("0.5") };
    let (mut whole, mut decimal) = (Stage::base(), decimal());
    whole.draw(0, Cards::of(Sheep, 3));
    decimal.draw(0, Cards::of(Sheep, 3));
    assert_eq!(whole.refusal(0, half_an_ore), "fractions of a card need the decimal variant");
    decimal.play(0, half_an_ore);
    assert_eq!(decimal.hand(0), Cards::of(Sheep, 1) + some(Ore, "0.5"));
}

#[test]
fn a_hand_just_over_seven_discards_half_rounded_down_to_a_hundredth() {
    let mut stage = decimal();
    stage.draw(1, some(Ore, "7.01"));
    stage.draw(2, some(Ore, "7.13"));
    stage.roll(7);
    assert_eq!(
        [1, 2].map(|seat| stage.view(seat).discard_due()),
        [Some(amount("3.5")), Some(amount("3.56"))]
    );
}

#[test]
fn a_theft_takes_a_whole_card_or_none() {
    let (mut stage, hex) = (decimal(), Hex::new(1, 3));
    let corners = stage.round(hex);
    stage.settle(1, corners[0]);
    stage.settle(2, corners[3]);
    stage.draw(1, some(Ore, "0.99") + some(Sheep, "1.2"));
    stage.draw(2, some(Ore, "0.99") + some(Sheep, "0.99"));
    stage.roll(7);
    stage.play(0, Action::Robber(hex));
    assert_eq!(stage.view(0).legal_actions(), [Action::Steal(1), Action::Steal(2)]);
    stage.play(0, Action::Steal(1));
    assert_eq!(stage.hand(0), Cards::of(Sheep, 1));
}

#[test]
fn plenty_and_monopoly_deal_in_fractions() {
    let mut stage = decimal();
    stage.deal(0, Development::Plenty);
    stage.deal(1, Development::Monopoly);
    stage.play(0, Action::Plenty(some(Ore, "0.25") + some(Wheat, "1.75")));
    stage.turn_of(1);
    stage.play(1, Action::Monopoly(Ore));
    assert_eq!([stage.hand(0), stage.hand(1)], [some(Wheat, "1.75"), some(Ore, "0.25")]);
}

#[test]
fn a_resource_that_everyone_holds_buys_less() {
    let mut stage = dynamic("F5");
    assert_eq!(stage.standing(0).rates, cards([4; 5]));
    // The scores are 81/36 for ore and 9/36 for sheep: 5.02, 3.18, and 2.98 for the rest.
    stage.draw(1, cards([0, 0, 3, 0, 9]));
    assert_eq!(stage.standing(0).rates, cards([3, 3, 0, 3, 5]) + some(Sheep, "3.2"));
}

#[test]
fn ports_cut_a_dynamic_rate_and_halves_round_up() {
    let mut stage = dynamic("S(br_O2).S-S(r_*3).F5");
    let corner = stage.round(Hex::new(0, 1))[5];
    stage.settle(0, corner);
    stage.draw(1, cards([0, 0, 3, 0, 9]));
    let rates = stage.standing(0).rates;
    assert_eq!(
        [Ore, Sheep, Wheat].map(|resource| rates[resource]),
        ["2.5", "2.4", "2.3"].map(amount)
    );
}

#[test]
fn the_bank_rounds_a_price_up() {
    let mut stage = dynamic("F5");
    stage.draw(1, cards([0, 0, 3, 0, 9]));
    assert_eq!(stage.view(0).bank_price(Sheep, amount("0.01")), amount("0.04"));
}
