//! Moves and events as a review tells of them.

use crate::base::text::listed;
use crate::map::board::{CornerId, EdgeId, Slot};
use crate::play::game::{
    Action, Cards, Development, Event, EventKind, Game, Player, Purchase, Rules, Seat, View,
};

const MOST_DEEDS: usize = 4;

/// Such as "build a city on corner 12 (ore 8, wheat 5)". Like trades with the bank are told as one.
pub(super) fn moves(game: &Game, seat: Seat, actions: &[Action], players: &[Player]) -> String {
    let mut game = game.clone();
    let told = actions.chunk_by(|a, b| a == b && matches!(a, Action::Bank { .. })).map(|alike| {
        let mut whole = alike[0];
        if let Action::Bank { amount, .. } = &mut whole {
            *amount = (1..alike.len()).fold(*amount, |sum, _| sum + *amount);
        }
        let words = one_move(game.view(seat), whole, players);
        game.apply_while_legal(seat, alike);
        words
    });
    Vec::from_iter(told).join(", then ")
}

fn one_move(view: View<'_>, action: Action, players: &[Player]) -> String {
    let (board, rules) = (view.board(), view.rules());
    let on = |id| format!("corner {id} ({})", board.corner_in_words(id));
    let build = |building, id| format!("build a {} on {}", rules.name_of(building), on(id));
    let name = |seat: usize| players.get(seat).map_or("", |player| &player.name);
    match action {
        Action::Settlement(id) => build(Purchase::Settlement, id),
        Action::City(id) => build(Purchase::City, id),
        Action::Tower(id) => build(Purchase::Tower, id),
        Action::Mortgage(id) => format!("mortgage {}", on(id)),
        Action::Road(id) => format!("build a road on {}", edge(view, id)),
        Action::Ship(id) => format!("build a ship on {}", edge(view, id)),
        Action::MoveShip { from, to } => {
            format!("move a ship from edge {from} to {}", edge(view, to))
        }
        Action::Buy => "buy a development card".into(),
        Action::Knight => "play a knight".into(),
        Action::RoadBuilding => "play Road Building".into(),
        Action::Plenty(cards) => format!("play Year of Plenty for {cards}"),
        Action::Monopoly(resource) => format!("play Monopoly on {resource}"),
        Action::Bank { give, get, amount } => {
            let price = Cards::only(give, view.bank_price(give, amount));
            format!("trade {price} for {} with the bank", Cards::only(get, amount))
        }
        Action::Accept => "accept the offer".into(),
        Action::Decline => "decline the offer".into(),
        Action::TradeWith(seat) => format!("trade with {}", name(seat)),
        Action::Cancel => "withdraw the offer".into(),
        Action::Discard(cards) => format!("discard {cards}"),
        Action::Gold(cards) => format!("pick {cards} for gold"),
        Action::Robber(hex) => {
            let tile = board.get(hex).map(Slot::in_words).unwrap_or_default();
            format!("move the {} to {tile}", rules.name_of_robber())
        }
        Action::Pirate(hex) => format!("move the pirate to {}", board.place(hex)),
        Action::Steal(seat) => format!("rob {}", name(seat)),
        Action::End => "end the turn".into(),
        Action::Roll | Action::LoadedRoll(_) => "roll".into(),
        Action::Offer { give, get, .. } | Action::Counter { give, get } => {
            format!("offer {give} for {get}")
        }
    }
}

/// Such as "edge 12 (towards ore 8, wheat 5)", where only one end is the player's.
fn edge(view: View<'_>, id: EdgeId) -> String {
    let ends = view.layout().ends.get(id.0 as usize).into_iter().flatten();
    let is_new = |&&end: &&u16| view.own_corners().all(|own| own != usize::from(end));
    let towards = match Vec::from_iter(ends.filter(is_new))[..] {
        [&end] => view.board().corner_in_words(CornerId(end.into())),
        _ => String::new(),
    };
    if towards.is_empty() { format!("edge {id}") } else { format!("edge {id} (towards {towards})") }
}

/// The few events of a turn that matter most to `seat`, as a clause.
pub(super) fn deeds(events: &[Event], seat: Seat, rules: &Rules, players: &[Player]) -> String {
    let built = |building| format!("builds a {}", rules.name_of(building));
    let deed = |event: &Event| {
        let if_own = |own, other| if event.seat == seat { own } else { other };
        let (rank, deed) = match event.kind {
            EventKind::Rolled(sum) => (0, format!("rolls {sum}")),
            EventKind::Gained(award) => (0, format!("takes the {award}")),
            EventKind::Played(card) => {
                let rank = if card == Development::Monopoly { 1 } else { if_own(3, 6) };
                (rank, format!("plays a {} card", card.title()))
            }
            EventKind::BuiltTower(_) => (2, built(Purchase::Tower)),
            EventKind::BuiltCity(_) => (2, built(Purchase::City)),
            EventKind::BuiltSettlement(_) => (2, built(Purchase::Settlement)),
            EventKind::Bought(Some(Development::Point)) => (2, "buys a point card".into()),
            EventKind::Bought(Some(card)) => {
                (if_own(3, 6), format!("buys a {} card", card.title()))
            }
            EventKind::Discarded(cards) => {
                (if_own(3, 5), format!("discards {} cards", cards.total()))
            }
            EventKind::Stole(victim, _) => (4, format!("robs {}", players[victim].name)),
            EventKind::Collected(cards) => (if_own(3, 7), format!("gets {cards}")),
            _ => return None,
        };
        Some((rank, event.seat, deed))
    };
    let mut deeds = Vec::from_iter(events.iter().filter_map(deed));
    deeds.dedup();
    while let Some(least) =
        (0..deeds.len()).max_by_key(|&at| deeds[at].0).filter(|_| deeds.len() > MOST_DEEDS)
    {
        deeds.remove(least);
    }
    let own = deeds.chunk_by(|a, b| a.1 == b.1);
    let own =
        own.map(|own| format!("{} {}", players[own[0].1].name, listed(own.iter().map(|it| &it.2))));
    Vec::from_iter(own).join("; ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::game::Amount;
    use crate::{Board, Colour, Resource};

    fn players() -> Vec<Player> {
        let player = |seat| Player { name: format!("P{seat}"), colour: Colour::of_seat(seat) };
        (0..4).map(player).collect()
    }

    #[test]
    fn like_trades_with_the_bank_are_told_as_one_with_their_price() {
        let game = Game::with_rules(&Board::base(), Rules::default(), 1.into()).unwrap();
        let trade = Action::Bank { give: Resource::Wheat, get: Resource::Ore, amount: Amount::ONE };
        assert_eq!(
            moves(&game, 0, &[trade, trade, Action::Buy], &players()),
            "trade 8 wheat for 2 ore with the bank, then buy a development card"
        );
    }

    #[test]
    fn a_turn_is_told_by_what_it_did_for_the_seat_that_it_swung() {
        let ore = EventKind::Collected(Cards::only(Resource::Ore, Amount::ONE));
        let knight = EventKind::Bought(Some(Development::Knight));
        let turn = [(3, EventKind::Rolled(6)), (0, ore), (1, ore), (2, ore), (3, ore), (3, knight)];
        let events = turn.map(|(seat, kind)| Event { turn: 1, seat, kind, dice: None });
        assert_eq!(
            deeds(&events, 3, &Rules::default(), &players()),
            "P3 rolls 6; P0 gets 1 ore; P3 gets 1 ore and buys a Knight card"
        );
    }
}
