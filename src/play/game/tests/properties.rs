//! What holds after every move of any game on any outline, by any rule set.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::chance::play;
use super::stage::*;
use crate::play::game::fleet::Fleet;
use crate::play::game::network::{Junction, RoadNetwork};
use crate::{Rng, Slot, Tile};

/// Every move of the kinds that are listed in full, legal or not.
fn candidates(game: &Game) -> Vec<Action> {
    use Action as A;
    let (board, topology) = (game.board(), game.topology());
    let mut all =
        vec![A::Roll, A::End, A::Buy, A::Knight, A::RoadBuilding, A::Accept, A::Decline, A::Cancel];
    let edges = || (0..=topology.edges().len() as u32).map(EdgeId);
    all.extend(edges().flat_map(|id| [A::Road(id), A::Ship(id)]));
    let ships = edges().filter(|&id| game.public_view().ship(id).is_some());
    all.extend(ships.flat_map(|from| edges().map(move |to| A::MoveShip { from, to })));
    all.extend(
        (0..=topology.corners().len() as u32)
            .map(CornerId)
            .flat_map(|id| [A::Settlement(id), A::City(id), A::Tower(id), A::Mortgage(id)]),
    );
    all.extend(board.slots().flat_map(|(hex, _)| [A::Robber(hex), A::Pirate(hex)]));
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

type Laid = ([u16; 2], Way);

/// The longest walk from `corner` over `laid`, each used once, that begins with a piece of a kind.
fn longest_walk(
    corner: u16,
    kinds: &[Way],
    laid: &[Laid],
    junction: &impl Fn(u16) -> Junction,
) -> u32 {
    let by = |(index, &([a, b], way)): (usize, &Laid)| {
        let (far, rest) = (a + b - corner, [&laid[..index], &laid[index + 1..]].concat());
        1 + match junction(far) {
            Junction::Cut => 0,
            Junction::Bare => longest_walk(far, &[way], &rest, junction),
            Junction::Own => longest_walk(far, &Way::BOTH, &rest, junction),
        }
    };
    let fits = |(_, (ends, way)): &(usize, &Laid)| ends.contains(&corner) && kinds.contains(way);
    laid.iter().enumerate().filter(fits).map(by).max().unwrap_or(0)
}

fn brute_force(laid: &[Laid], junction: impl Fn(u16) -> Junction) -> u32 {
    let corners = laid.iter().flat_map(|&(ends, _)| ends);
    corners.map(|corner| longest_walk(corner, &Way::BOTH, laid, &junction)).max().unwrap_or(0)
}

/// All that begin with `path`, and pass no corner twice.
fn paths(edges: &[[u16; 2]], path: Vec<u16>) -> Vec<Vec<u16>> {
    let last = path[path.len() - 1];
    let next = edges.iter().filter(|ends| ends.contains(&last)).map(|[a, b]| a + b - last);
    let longer = next.filter(|to| !path.contains(to)).map(|to| [&path[..], &[to]].concat());
    longer.flat_map(|path| paths(edges, path)).chain([path.clone()]).collect()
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
        let (rules, topology) = (&game.rules, game.topology());
        for (seat, own) in game.public_view().standings().enumerate() {
            let built = || topology.corners().filter_map(|(id, corner)| {
                Some((game.public_view().building(id).filter(|building| building.seat() == seat)?.kind(), corner))
            });
            let awards = u32::from(own.has_longest_road) * rules.longest_road_points
                + u32::from(own.has_largest_army) * rules.largest_army_points;
            prop_assert_eq!(own.points, built().map(|(kind, _)| rules.points_of(kind)).sum::<u32>() + awards + own.bonus);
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
            let is_on_land = corner.hexes().iter().any(|&hex| game.board().is_land(hex));
            prop_assert_eq!(game.pieces.is_open(id.0 as usize), is_on_land && near.all(|id| game.public_view().building(id).is_none()));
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
                let legal = candidates(game).into_iter().filter(|&action| game.check(seat, action).is_ok());
                let sampled = listed.iter().filter(|action| matches!(action, Action::Discard(_) | Action::Gold(_))).count();
                assert_eq!(legal.inspect(|action| assert!(listed.contains(action))).count(), listed.len() - sampled);
            }
        });
    }

    #[test]
    fn road_lengths_and_sites_follow_from_the_pieces(seed: u64) {
        play(seed, |game, action| {
            use Action as A;
            let has_built = matches!(action, A::Road(_) | A::Ship(_) | A::MoveShip { .. } | A::Settlement(_) | A::Mortgage(_));
            for seat in (0..game.rules.players).filter(|_| has_built) {
                let (view, junction) = (game.view(seat), |end| game.pieces.junction(seat, end));
                let edges = || game.topology().edges().map(|(id, edge)| (id, edge, game.layout.ends[id.0 as usize]));
                let own = edges().filter_map(|(id, _, ends)| Some((ends, game.pieces.way(id.0 as usize).filter(|own| own.0 == seat)?.1)));
                let laid: Vec<Laid> = own.collect();
                let counted = if game.rules.has_longest_road() { &laid[..] } else { &[] };
                assert_eq!(game.standing(seat).road_length, brute_force(counted, junction));

                for way in Way::BOTH.into_iter().filter(|&way| way == Way::Road || game.rules.has_ships()) {
                    let leads_on = |&end: &u16| match junction(end) {
                        Junction::Bare => laid.iter().any(|(ends, kind)| *kind == way && ends.contains(&end)),
                        junction => junction == Junction::Own,
                    };
                    let is_frame = |hex| game.board().is_frame(hex);
                    let bears = |hex| !is_frame(hex) && game.board().get(hex).is_some_and(if way == Way::Road { Slot::is_land } else { Slot::is_sea });
                    let is_safe = |hex| way == Way::Road || view.pirate() != Some(hex) || is_frame(hex);
                    let sites = edges().filter(|&(id, edge, ends)| {
                        let fits = edge.hexes().into_iter().any(bears) && edge.hexes().into_iter().all(is_safe);
                        fits && view.road(id).or(view.ship(id)).is_none() && ends.iter().any(leads_on)
                    });
                    assert!(view.edges_for(way).eq(sites.map(|(id, ..)| id.0 as usize)), "{way:?}");
                }
                let touches_fog = |&end: &u16| game.layout.corners[usize::from(end)].fog > 0;
                assert!(!laid.iter().flat_map(|(ends, _)| ends).any(touches_fog));
            }
        });
    }

    #[test]
    fn a_ship_is_open_at_a_tip_or_on_a_ring_that_is_on_no_line_between_buildings(seed: u64) {
        let mut rng = Rng::new(seed.into());
        let mut edges = Stage::on(&"D.D-D.D".parse()?, Rules::default()).layout.ends.clone();
        rng.shuffle(&mut edges);
        edges.truncate(6 + rng.below(14));
        let mut homes = vec![edges[0][0], edges[1][0], edges[2][0]];
        homes.truncate(rng.below(4));
        let junction = |end| if homes.contains(&end) { Junction::Own } else { Junction::Bare };
        let mut fleet = Fleet::default();
        (0..).zip(&edges).for_each(|(edge, &ends)| fleet.add(edge, ends, ends.map(junction), false));
        for (ship, &[a, b]) in edges.iter().enumerate() {
            let others = [&edges[..ship], &edges[ship + 1..]].concat();
            let is_tip = |end| !homes.contains(&end) && !others.as_flattened().contains(&end);
            let is_ring = |path: &Vec<u16>| path.ends_with(&[b]) && !path[1..path.len() - 1].iter().any(|it| homes.contains(it));
            let home_ward = |from| paths(&others, vec![from]).into_iter().filter(|path| homes.contains(&path[path.len() - 1]));
            let is_on_a_line = home_ward(a).any(|one| home_ward(b).any(|other| other.iter().all(|it| !one.contains(it))));
            let is_open = is_tip(a) || is_tip(b) || paths(&others, vec![a]).iter().any(is_ring) && !is_on_a_line;
            prop_assert_eq!(fleet.is_open(ship), is_open);
        }
    }

    #[test]
    fn income_follows_from_the_pieces_and_the_robber(seed: u64) {
        let (record, game) = play(seed, |_, _| {});
        let mut income = vec![[Cards::NONE; 13]; record.rules.players];
        for (id, corner) in game.topology().corners() {
            for hex in corner.hexes().into_iter().filter(|&hex| game.public_view().robber() != Some(hex)) {
                if let (Some(building), Some(Tile::Producer(resource, number))) = (game.public_view().building(id), game.board().tile(hex)) {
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

    /// Games seldom close a ring, so this crowds roads and ships onto a few tiles.
    #[test]
    fn a_dense_web_of_roads_has_the_brute_force_length(seed: u64) {
        let mut rng = Rng::new(seed.into());
        let mut edges = Stage::on(&"D.D-D.D.D".parse()?, Rules::default()).layout.ends.clone();
        rng.shuffle(&mut edges);
        let (mut chain, mut blocked, mut laid) = (RoadNetwork::default(), Vec::new(), Vec::new());
        let (own, odds_of_a_ship) = (rng.below(1 << 30), rng.below(4));
        let junction = |blocked: &[u16], end: u16| match blocked.contains(&end) {
            true => Junction::Cut,
            false => [Junction::Bare, Junction::Own][own >> end & 1],
        };
        while let Some(ends) = edges.pop() {
            let way = Way::BOTH[usize::from(rng.below(6) < odds_of_a_ship)];
            laid.push((ends, way));
            chain.add(ends, way, ends.map(|end| junction(&blocked, end)));
            let ship = Some(rng.below(laid.len())).filter(|&at| laid[at].1 == Way::Ship);
            if let Some((ship, to)) = ship.and_then(|ship| Some((ship, edges.pop()?))) {
                chain.move_ship(laid[ship].0, to, to.map(|end| junction(&blocked, end)));
                edges.insert(0, std::mem::replace(&mut laid[ship].0, to));
            }
            if rng.below(12) == 0 {
                chain.rejoin(|end| junction(&blocked, end));
            }
            if rng.below(12) == 0 {
                blocked.push(ends[rng.below(2)]);
                chain.cut(blocked[blocked.len() - 1]);
            }
            prop_assert_eq!(chain.longest(), brute_force(&laid, |end| junction(&blocked, end)));
        }
    }
}

/// Or else the properties would hold of them for want of trying.
#[test]
fn the_random_games_hold_every_new_kind_of_move() {
    let mut seen = [0; 9];
    for seed in 0..120 {
        play(seed, |game, action| match action {
            Action::Tower(_) => seen[0] += 1,
            Action::Mortgage(_) => seen[1] += 1,
            Action::Offer { give, get, .. } if give.has_cards() || get.has_cards() => seen[2] += 1,
            Action::Ship(_) if game.pieces.finds > 0 => seen[3] += 1,
            Action::Road(_) if game.pieces.finds > 0 => seen[4] += 1,
            Action::MoveShip { .. } => seen[5] += 1,
            Action::Pirate(_) if game.phase() == Phase::Steal => seen[6] += 1,
            Action::Gold(_) => seen[7] += 1,
            Action::Settlement(_) if game.public_view().standings().any(|own| own.bonus > 0) => {
                seen[8] += 1
            }
            _ => {}
        });
    }
    assert!(seen.iter().all(|&count| count >= 3), "{seen:?}");
}
