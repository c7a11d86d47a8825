//! Random boards, rule sets and games, for the property tests.

use super::stage::*;
use crate::map::rules::{FIELDS, Start, Value};
use crate::play::bots::Kind;
use crate::{Bonus, Cell, Direction, Number, Port, Rng, Slot, Template, Tile, Trade, Zone};

/// A patch of 6 by 6 with lakes, islands and ports anywhere. One for `seafarers` has more sea, and
/// gold, gaps, zones and fog.
fn any_board(seafarers: bool, rng: &mut Rng) -> Board {
    let mut cell = |index: i32| {
        let resource = Resource::ALL[rng.below(5)];
        let trade = [Trade::ANY, Trade::two_for_one(resource)][rng.below(2)];
        let is_odd = seafarers && index > 0 && rng.below(5) < 2;
        let tile = match Number::new(rng.below(14) as u8) {
            Some(number) if is_odd && rng.below(3) == 0 => Tile::Gold(number),
            None if is_odd => Tile::Gap,
            _ if is_odd => Tile::Sea(None),
            Some(number) => Tile::Producer(resource, number),
            None if index == 0 || rng.below(4) == 0 => Tile::Desert,
            None => Tile::Sea(Some(Port { side: Direction::ALL[rng.below(6)], trade })),
        };
        let zones = [Zone::FOG, Zone::named('b').unwrap()];
        let zone = zones.get(rng.below(6)).filter(|_| seafarers && index > 7);
        let (hex, slot) = (Hex::new(index % 6, index / 6), Slot::from(tile));
        (hex, zone.and_then(|&zone| Cell::new(slot, zone)).unwrap_or(slot.into()))
    };
    let map = Template::from_cells((0..36).map(&mut cell), Default::default()).unwrap();
    let frame = if seafarers && rng.below(3) == 0 { "@frame " } else { "" };
    format!("{frame}{map}").parse().unwrap()
}

/// An edition, with each field changed one time in four if the rules can bear it.
fn any_rules(rng: &mut Rng) -> Rules {
    let mut rules = Edition::ALL[rng.below(Edition::ALL.len())].rules(4 + rng.below(4));
    if rng.below(4) == 0 {
        rules = Edition::Seafarers.rules(2 + rng.below(3));
    }
    for field in FIELDS {
        let value = match field.standard() {
            Value::Switch(_) => Value::Switch(rng.below(3) > 0),
            Value::Number(usual) => Value::Number(rng.below(2 * usual as usize + 3) as u32),
            Value::Start(_) => Value::Start(Start::ALL[rng.below(2)]),
            Value::Bonus(_) => {
                Value::Bonus(Bonus::new(&[0; 2].map(|_| rng.below(3) as u32)).unwrap())
            }
            Value::Cards(_) => Value::Cards(cards([0; 5].map(|_| rng.below(5) as u32 / 2))),
        };
        let mut changed = rules;
        (field.set)(&mut changed, value);
        if rng.below(4) == 0 && changed.check().is_ok() {
            rules = changed;
        }
    }
    rules
}

/// What no bot does: mortgages, and offers of anything.
fn any_whim(view: View<'_>, rng: &mut Rng) -> Option<Action> {
    let resource = Goods::from(Cards::of(Resource::ALL[rng.below(5)], 1));
    let card = Goods::default().with(Development::ALL[rng.below(5)], 1);
    let [give, get] = if rng.below(2) == 0 { [resource, card] } else { [card, resource] };
    let offer = Action::offer(give, get);
    let whims = [offer, Action::Accept]
        .into_iter()
        .chain(view.random_action(rng).filter(|_| rng.below(3) == 0));
    whims.into_iter().find(|&action| view.check(action).is_ok())
}

/// Plays up to 900 moves among a mix of bots, and calls `inspect` after each.
pub fn play(seed: u64, mut inspect: impl FnMut(&Game, Action)) -> (Record, Game) {
    let mut rng = Rng::new(seed.into());
    let rules = any_rules(&mut rng);
    let board = any_board(rng.below(4) < if rules.has_ships() { 3 } else { 1 }, &mut rng);
    let mut record = Record::new(board, rules, seed.into());
    let mut game = Game::with_rules(&record.board, rules, record.seed).unwrap();
    let mut bots: Vec<_> = (0..rules.players as u64)
        .map(|seat| [Kind::Standard, Kind::Random][rng.below(2)].bot(record.seed.child(seat)))
        .collect();
    while let Some(seat) = game.next_to_act().filter(|_| record.actions.len() < 900) {
        let view = game.view(seat);
        let is_whimsical = seat % 2 == 1 && game.turn() > 0 && rng.below(3) == 0;
        let whim = is_whimsical.then(|| any_whim(view, &mut rng)).flatten();
        let action = whim.unwrap_or_else(|| bots[seat].act(view));
        if whim.is_some() {
            // A bot may take a seat over at any point, but doesn't share one.
            bots[seat] = Kind::Standard.bot(record.seed);
        }
        game.apply(seat, action)
            .unwrap_or_else(|refusal| panic!("{action:?}: {refusal}\n{rules:?}"));
        record.actions.push((seat, action));
        inspect(&game, action);
    }
    (record, game)
}
