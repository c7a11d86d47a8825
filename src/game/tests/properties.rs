//! What holds after every move of any game on any outline.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::stage::*;
use crate::bots::Kind;
use crate::game::network::RoadNetwork;
use crate::{Direction, Number, Port, Rng, Slot, Template, Tile, Trade};

/// A patch of 6 by 6 with lakes, islands and ports anywhere.
fn any_board(rng: &mut Rng) -> Board {
    let mut tile = |index: i32| {
        let resource = Resource::ALL[rng.below(5)];
        let trade = [Trade::ANY, Trade::two_for_one(resource)][rng.below(2)];
        let tile = match Number::new(rng.below(14) as u8) {
            Some(number) => Tile::Producer(resource, number),
            None if index == 0 || rng.below(4) == 0 => Tile::Desert,
            None => Tile::Sea(Some(Port { side: Direction::ALL[rng.below(6)], trade })),
        };
        (Hex::new(index % 6, index / 6), Slot::from(tile))
    };
    Template::from_slots((0..36).map(&mut tile)).unwrap().to_board().unwrap()
}

/// Plays up to 600 moves among a mix of bots, and calls `inspect` after each.
fn play(seed: u64, mut inspect: impl FnMut(&Game, Action)) -> (Record, Game) {
    let mut rng = Rng::new(seed.into());
    let variant = rng.below(4);
    let rules = Rules {
        decimal: variant < 2,
        dynamic_rates: variant == 0,
        ..Rules::for_players(2 + rng.below(6))
    };
    let mut record = Record::new(any_board(&mut rng), rules, seed.into());
    let mut game = Game::new(&record.board, rules, record.seed).unwrap();
    let mut bots: Vec<_> = (0..rules.players as u64)
        .map(|seat| Kind::ALL[rng.below(2)].bot(record.seed.child(seat)))
        .collect();
    while let Some(seat) = game.next_to_act().filter(|_| record.actions.len() < 600) {
        let action = bots[seat].act(game.view(seat));
        game.apply(seat, action).unwrap();
        record.actions.push((seat, action));
        inspect(&game, action);
    }
    (record, game)
}

/// Every move of the kinds that are listed in full, legal or not.
fn candidates(board: &Board) -> Vec<Action> {
    use Action as A;
    let mut all =
        vec![A::Roll, A::End, A::Buy, A::Knight, A::RoadBuilding, A::Accept, A::Decline, A::Cancel];
    all.extend((0..=board.topology().edges().len() as u32).map(|id| A::Road(EdgeId(id))));
    all.extend(
        (0..=board.topology().corners().len() as u32)
            .map(CornerId)
            .flat_map(|id| [A::Settlement(id), A::City(id)]),
    );
    all.extend(board.slots().map(|(hex, _)| A::Robber(hex)));
    all.extend((0..=10).flat_map(|seat| [A::Steal(seat), A::TradeWith(seat)]));
    for &give in Resource::ALL {
        all.push(A::Monopoly(give));
        for &get in Resource::ALL {
            all.push(A::Bank { give, get, amount: Amount::ONE });
            all.extend((give <= get).then(|| A::Plenty(Cards::of(give, 1) + Cards::of(get, 1))));
        }
    }
    all
}

/// The longest walk from `corner` over `roads`, each used once.
fn longest_walk(corner: u16, roads: &[[u16; 2]], is_passable: &impl Fn(u16) -> bool) -> u32 {
    let by = |(index, &[a, b]): (usize, &[u16; 2])| {
        let (far, rest) = (a + b - corner, [&roads[..index], &roads[index + 1..]].concat());
        1 + if is_passable(far) { longest_walk(far, &rest, is_passable) } else { 0 }
    };
    roads.iter().enumerate().filter(|(_, ends)| ends.contains(&corner)).map(by).max().unwrap_or(0)
}

fn brute_force(roads: &[[u16; 2]], is_passable: impl Fn(u16) -> bool) -> u32 {
    roads
        .iter()
        .flatten()
        .map(|&corner| longest_walk(corner, roads, &is_passable))
        .max()
        .unwrap_or(0)
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn cards_are_conserved(seed: u64) {
        play(seed, |game, _| {
            let all = game.players.iter().fold(game.bank, |all, player| all + player.hand);
            assert_eq!(all, cards([game.rules.bank; 5]));
        });
    }

    #[test]
    fn the_list_of_legal_actions_agrees_with_apply(seed: u64) {
        let mut moves = 0;
        play(seed, |game, _| {
            moves += 1;
            for seat in (0..=game.rules.players).filter(|_| moves % 7 == 0) {
                let listed = game.view(seat).legal_actions();
                assert!(listed.iter().all(|&action| game.clone().apply(seat, action).is_ok()));
                let legal = candidates(game.board()).into_iter().filter(|&action| game.check(seat, action).is_ok());
                let discards = listed.iter().filter(|action| matches!(action, Action::Discard(_))).count();
                assert_eq!(legal.inspect(|action| assert!(listed.contains(action))).count(), listed.len() - discards);
            }
        });
    }

    #[test]
    fn road_lengths_and_sites_follow_from_the_pieces(seed: u64) {
        play(seed, |game, action| {
            for seat in (0..game.rules.players).filter(|_| matches!(action, Action::Road(_) | Action::Settlement(_))) {
                let owner = |corner: u16| game.pieces.building(corner.into()).map(Building::seat);
                let edges = || game.layout.ends.iter().enumerate();
                let roads: Vec<_> = edges().filter(|&(edge, _)| game.pieces.road(edge) == Some(seat)).map(|(_, &ends)| ends).collect();
                assert_eq!(game.standing(seat).road_length, brute_force(&roads, |end| owner(end).is_none_or(|owner| owner == seat)));

                let leads_on = |&end: &u16| owner(end).map_or(roads.as_flattened().contains(&end), |owner| owner == seat);
                let sites = edges().filter(|&(edge, ends)| game.pieces.road(edge).is_none() && ends.iter().any(leads_on));
                assert!(game.pieces.buildable_edges(seat).iter().eq(sites.map(|(edge, _)| edge)));
            }
        });
    }

    #[test]
    fn income_follows_from_the_pieces_and_the_robber(seed: u64) {
        let (record, game) = play(seed, |_, _| {});
        let mut income = vec![[Cards::NONE; 13]; record.rules.players];
        for (id, corner) in record.board.topology().corners() {
            for hex in corner.hexes().into_iter().filter(|&hex| game.table().robber() != Some(hex)) {
                if let (Some(building), Some(Tile::Producer(resource, number))) = (game.table().building(id), record.board.tile(hex)) {
                    income[building.seat()][usize::from(number.get())] += Cards::of(resource, building.level());
                }
            }
        }
        prop_assert!(game.players.iter().map(|player| player.income).eq(income));
    }

    #[test]
    fn a_record_replays_to_the_same_state(seed: u64) {
        let (record, game) = play(seed, |_, _| {});
        prop_assert_eq!(Record::from_json(&record.to_json())?.replay()?, game);
    }
}

proptest! {
    #![proptest_config(config(300))]

    /// Games seldom close a ring, so this crowds roads onto a few tiles.
    #[test]
    fn a_dense_web_of_roads_has_the_brute_force_length(seed: u64) {
        let mut rng = Rng::new(seed.into());
        let mut edges = Stage::on(&"D.D-D.D.D".parse()?, Rules::default()).layout.ends.clone();
        rng.shuffle(&mut edges);
        let (mut chain, mut blocked) = (RoadNetwork::default(), Vec::new());
        for (index, &ends) in edges.iter().enumerate() {
            chain.add(ends, ends.map(|end| !blocked.contains(&end)));
            if rng.below(12) == 0 {
                blocked.push(ends[rng.below(2)]);
                chain.cut(blocked[blocked.len() - 1]);
            }
            prop_assert_eq!(chain.longest(), brute_force(&edges[..=index], |end| !blocked.contains(&end)));
        }
    }
}
