//! What chance gave, against each way that it might have fallen.

use super::outlook::Playout;
use super::report::Luck;
use super::walk::Step;
use crate::play::game::{Action, Development, Draw, EventKind, Game, Phase};

impl Luck {
    pub(super) fn add(&mut self, more: &Self) {
        self.dice += more.dice;
        self.thefts += more.thefts;
        self.deck += more.deck;
        self.cards += more.cards;
        self.expected_cards += more.expected_cards;
        self.point_cards += more.point_cards;
        self.expected_point_cards += more.expected_point_cards;
    }
}

/// As [`Game::odds`] spells it.
fn fallen(&Step { game, seat, action, .. }: &Step<'_>) -> Option<Draw> {
    let mut draw = None;
    let _ = game.clone().apply_with(seat, action, |event| match event.kind {
        EventKind::Rolled(sum) => draw = Some(Draw::Dice([sum / 2, sum.div_ceil(2)])),
        EventKind::Bought(card) => draw = card.map(Draw::Card),
        EventKind::Stole(_, loot) => draw = loot.map(Draw::Loot),
        _ => {}
    });
    draw
}

/// Adds the luck of one move to each seat's.
pub(super) fn note(step: &Step<'_>, luck: &mut [Luck]) {
    let (mut ways, Step { seat, action, .. }) = (step.game.odds(step.action), *step);
    let Some(fallen) = (!ways.is_empty()).then(|| fallen(step)).flatten() else { return };
    // Another program's dice may do what ours would not.
    ways.extend(ways.iter().all(|way| way.0 != fallen).then_some((fallen, 0.0)));
    for (draw, odds) in ways {
        let (mut game, odds, happened) =
            (step.game.clone(), f64::from(odds), f64::from(draw == fallen));
        let paid = game.give(action, draw).and_then(|()| {
            game.apply_with(seat, action, |event| {
                if let EventKind::Collected(cards) = event.kind {
                    let (own, cards) = (&mut luck[event.seat], f64::from(cards.total().as_f32()));
                    (own.cards, own.expected_cards) =
                        (own.cards + happened * cards, own.expected_cards + odds * cards);
                }
            })
        });
        if draw == Draw::Card(Development::Point) {
            luck[seat].point_cards += happened;
            luck[seat].expected_point_cards += odds;
        }
        let mut playout = Playout::new(game, (step.number as u64).into());
        playout.play(|game: &Game, _| {
            matches!(game.phase(), Phase::Main | Phase::Roll | Phase::SpecialBuild)
        });
        for (own, chance) in luck.iter_mut().zip(playout.chances()).filter(|_| paid.is_ok()) {
            let source = match action {
                Action::Roll => &mut own.dice,
                Action::Buy => &mut own.deck,
                _ => &mut own.thefts,
            };
            *source += (happened - odds) * f64::from(chance);
        }
    }
}
