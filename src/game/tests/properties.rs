//! What holds after every move of any game on any outline, by any rule set.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::chance::play;
use super::stage::*;
use crate::game::network::RoadNetwork;
use crate::{Rng, Tile};

/// Every move of the kinds that are listed in full, legal or not.
fn candidates(board: &Board) -> Vec<Action> {
    use Action as A;
    let mut all =
        vec![A::Roll, A::End, A::Buy, A::Knight, A::RoadBuilding, A::Accept, A::Decline, A::Cancel];
    all.extend((0..=board.topology().edges().len() as u32).map(|id| A::Road(EdgeId(id))));
    all.extend(
        (0..=board.topology().corners().len() as u32)
            .map(CornerId)
            .flat_map(|id| [A::Settlement(id), A::City(id), A::Tower(id), A::Mortgage(id)]),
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
    #![proptest_config(config(120))]

    #[test]
    fn cards_are_conserved(seed: u64) {
        play(seed, |game, _| {
            let all = game.players.iter().fold(game.bank, |all, player| all + player.hand);
            assert_eq!(all, cards([game.rules.bank; 5]));
        });
    }

    #[test]
    fn development_cards_are_conserved(seed: u64) {
        let mut played = [0; 5];
        play(seed, |game, action| {
            match action {
                Action::Knight => played[Development::Knight as usize] += 1,
                Action::RoadBuilding => played[Development::RoadBuilding as usize] += 1,
                Action::Plenty(_) => played[Development::Plenty as usize] += 1,
                Action::Monopoly(_) => played[Development::Monopoly as usize] += 1,
                _ => {}
            }
            for &card in Development::ALL {
                let held: u32 = game.players.iter().map(|player| player.holds(card)).sum();
                let left = u32::from(game.deck[card as usize]);
                assert_eq!(held + left + played[card as usize], u32::from(game.rules.deck()[card as usize]));
            }
        });
    }

    #[test]
    fn points_pieces_and_rates_follow_from_the_board(seed: u64) {
        let (_, game) = play(seed, |_, _| {});
        let (rules, topology) = (&game.rules, game.board().topology());
        for (seat, own) in game.table().standings().enumerate() {
            let built = || topology.corners().filter_map(|(id, corner)| {
                Some((game.table().building(id).filter(|building| building.seat() == seat)?.kind(), corner))
            });
            let awards = u32::from(own.has_longest_road) * rules.longest_road_points
                + u32::from(own.has_largest_army) * rules.largest_army_points;
            prop_assert_eq!(own.points, built().map(|(kind, _)| rules.points_of(kind)).sum::<u32>() + awards);
            for kind in Purchase::BUILDINGS {
                prop_assert_eq!(built().filter(|own| own.0 == kind).count() as u32 + game.left(seat, kind), rules.stock(kind));
            }
            for &resource in Resource::ALL {
                let ports = built().flat_map(|(_, corner)| game.board().ports_at(corner));
                let ratios = ports.filter(|port| port.trade.resource().is_none_or(|taken| taken == resource));
                let best = ratios.map(|port| port.trade.ratio().into()).fold(rules.bank_rate, u32::min);
                prop_assert_eq!(game.players[seat].rates[resource], Amount::whole(best));
            }
        }
        for (id, corner) in topology.corners() {
            let mut near = corner.neighbours().into_iter().chain([corner]).filter_map(|near| topology.corner_id(near));
            prop_assert_eq!(game.pieces.is_open(id.0 as usize), near.all(|id| game.table().building(id).is_none()));
        }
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
            for seat in (0..game.rules.players).filter(|_| matches!(action, Action::Road(_) | Action::Settlement(_) | Action::Mortgage(_))) {
                let owner = |corner: u16| game.pieces.building(corner.into()).map(Building::seat);
                let edges = || game.layout.ends.iter().enumerate();
                let roads: Vec<_> = edges().filter(|&(edge, _)| game.pieces.road(edge) == Some(seat)).map(|(_, &ends)| ends).collect();
                let counted = if game.rules.has_longest_road() { &roads[..] } else { &[] };
                assert_eq!(game.standing(seat).road_length, brute_force(counted, |end| owner(end).is_none_or(|owner| owner == seat)));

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

/// Or else the properties would hold of them for want of trying.
#[test]
fn the_random_games_hold_every_new_kind_of_move() {
    let mut seen = [0; 3];
    for seed in 0..60 {
        play(seed, |game, action| match action {
            Action::Tower(_) => seen[0] += 1,
            Action::Mortgage(_) => seen[1] += 1,
            Action::TradeWith(_) if game.offer.goods.iter().any(|goods| goods.has_cards()) => {
                seen[2] += 1
            }
            _ => {}
        });
    }
    assert!(seen.iter().all(|&count| count >= 3), "{seen:?}");
}
