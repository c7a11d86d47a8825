//! What some moves do for a player, in words.

use crate::base::text::{counted, listed};
use crate::map::board::Resource;
use crate::play::game::{Action, Amount, Award, Game, Phase, Seat, View, Way};

/// A clause that begins with a verb, such as "gains 1 point and 9 pips". `game` is one that the seat
/// has imagined, so it tells no secret.
pub(crate) fn reason(
    game: &Game,
    seat: Seat,
    actions: &[Action],
    name: impl Fn(Seat) -> String,
) -> String {
    let mut after = game.clone();
    after.apply_while_legal(seat, actions);
    let (was, now) = (game.view(seat), after.view(seat));
    let has = |fits: fn(&Action) -> bool| actions.iter().any(fits);
    let mut clauses = Vec::from_iter(gains(was, now, has(|it| *it == Action::Buy)));
    if has(|it| matches!(it, Action::Robber(_))) {
        clauses.push(blocking(now, &name));
    }
    if has(|it| matches!(it, Action::Road(_) | Action::Ship(_) | Action::MoveShip { .. })) {
        clauses.extend(race(was, now).or_else(|| reach(was, now)));
    }
    clauses.extend(actions.iter().filter_map(|&action| dealing(game, seat, action, &name)));
    let hand = now.hand();
    let ends_the_turn = was.phase() == Phase::Main && now.phase() != Phase::Offer;
    if ends_the_turn && hand.total() > Amount::whole(was.rules().hand_limit) {
        clauses.push(format!("leaves {} cards open to a 7", hand.total()));
    } else if clauses.is_empty() {
        clauses.push(if hand.is_empty() {
            "gains nothing at once".into()
        } else {
            format!("keeps {hand}")
        });
    }
    clauses.join(", and ")
}

fn pips(view: View<'_>) -> [f32; Resource::COUNT] {
    let mut pips = [0.0; Resource::COUNT];
    for corner in view.buildings_of(view.seat()) {
        let level = view.pieces().building(corner).map_or(0, |building| building.level()) as f32;
        let yields = view.layout().corners[corner].yields();
        pips.iter_mut().zip(yields).for_each(|(sum, pips)| *sum += level * pips);
    }
    pips
}

fn gains(was: View<'_>, now: View<'_>, buys: bool) -> Option<String> {
    let (seat, before, after) = (was.seat(), pips(was), pips(now));
    let points = now.public_points(seat).saturating_sub(was.public_points(seat)) as usize;
    let more = (after.iter().sum::<f32>() - before.iter().sum::<f32>()) as usize;
    let is_first = |it: &&Resource| before[**it as usize] == 0.0 && after[**it as usize] > 0.0;
    let first = listed(Resource::ALL.iter().filter(is_first));
    let awards = Award::ALL.iter().filter(|&&it| now.holds_award(it) && !was.holds_award(it));
    let mut gained =
        Vec::from_iter((points > 0 && was.turn() > 0).then(|| counted(points, "point")));
    gained.extend(awards.map(|award| format!("the {award}")));
    gained.extend((more > 0).then(|| counted(more, "pip")).map(|pips| match &*first {
        "" => pips,
        first => format!("{pips} (a first source of {first})"),
    }));
    let has_port = !now.rules().dynamic_rates && now.rates() != was.rates();
    gained.extend(has_port.then(|| "a port".into()));
    gained.extend((now.knights(seat) > was.knights(seat)).then(|| "a knight for the army".into()));
    gained.extend(buys.then(|| "a development card".into()));
    (!gained.is_empty()).then(|| format!("gains {}", listed(gained)))
}

fn blocking(now: View<'_>, name: impl Fn(Seat) -> String) -> String {
    let tile = now.robbed_tile().map(|tile| &now.layout().tiles[tile]);
    let blocked = |seat| {
        let corners = tile.iter().flat_map(|tile| tile.corners.map(|corner| (corner, tile.pips)));
        let lost = corners.filter_map(|(corner, pips)| {
            let own = now.pieces().building(corner.into()).filter(|it| it.seat() == seat)?;
            Some(own.level() as usize * usize::from(pips))
        });
        let (lost, points) =
            (lost.sum::<usize>(), counted(now.public_points(seat) as usize, "point"));
        (lost > 0).then(|| match seat == now.seat() {
            true => format!("{} of its own", counted(lost, "pip")),
            false => format!("{} of {}'s ({points})", counted(lost, "pip"), name(seat)),
        })
    };
    match &*listed((0..now.rules().players).filter_map(blocked)) {
        "" => "blocks nobody".into(),
        blocked => format!("blocks {blocked}"),
    }
}

/// A longer road, where that keeps the award from a rival or comes close to taking it.
fn race(was: View<'_>, now: View<'_>) -> Option<String> {
    let (seat, award) = (now.seat(), Award::LongestRoad);
    let rivals = (0..now.rules().players).filter(|&other| other != seat);
    let (own, theirs) = (now.road_length(seat), rivals.map(|it| now.road_length(it)).max()?);
    let is_close = own.abs_diff(theirs) <= 2 && own.max(theirs) >= now.rules().longest_road;
    let is_told = now.holds_award(award) && !was.holds_award(award);
    (now.rules().has_longest_road() && own > was.road_length(seat) && is_close && !is_told)
        .then(|| format!("makes a road of {own} against a rival's {theirs}"))
}

/// The best open corner that the new roads or ships reach, or else lead towards.
fn reach(was: View<'_>, now: View<'_>) -> Option<String> {
    let (seat, corners, pieces) = (now.seat(), &now.layout().corners, now.pieces());
    let new =
        Vec::from_iter(now.own_corners().filter(|&corner| !was.pieces().reaches(seat, corner)));
    let best = |among: &mut dyn Iterator<Item = usize>| {
        let pips = among.filter(|&it| pieces.is_open(it)).map(|it| corners[it].all_pips()).max();
        pips.map(|pips| counted(pips.into(), "pip"))
    };
    let passable = new.iter().filter(|&&corner| pieces.is_passable(seat, corner));
    let links =
        passable.flat_map(|&corner| Way::BOTH.map(|way| corners[corner].ways(way))).flatten();
    let mut ahead =
        links.filter(|link| pieces.is_free(link.edge.into())).map(|link| usize::from(link.to));
    let has_settled = now.buildings_of(seat).count() > was.buildings_of(seat).count();
    match (best(&mut new.iter().copied()), best(&mut ahead)) {
        (Some(pips), _) => Some(format!("reaches a free corner of {pips}")),
        _ if has_settled => None,
        (_, Some(pips)) => Some(format!("leads towards a free corner of {pips}")),
        _ if now.road_length(seat) > was.road_length(seat).max(2) => {
            Some(format!("makes a road of {}", now.road_length(seat)))
        }
        _ => Some("reaches no free corner".into()),
    }
}

fn dealing(
    game: &Game,
    seat: Seat,
    action: Action,
    name: impl Fn(Seat) -> String,
) -> Option<String> {
    let view = game.view(seat);
    let rival =
        |seat| format!("{} ({})", name(seat), counted(view.public_points(seat) as usize, "point"));
    Some(match action {
        Action::Steal(victim) => format!("takes a card from {}", rival(victim)),
        Action::Monopoly(resource) => {
            format!("takes the {} {resource} that the others hold", view.held_by_others()[resource])
        }
        Action::Offer { give, get, .. } => format!("gets {get} for {give}, if somebody accepts"),
        Action::Accept => {
            let offer = view.offer()?;
            format!("gets {}, but gives {} to {}", offer.give, offer.get, rival(view.current()))
        }
        Action::TradeWith(other) => {
            let [give, get] = view.offer()?.terms_with(other)?;
            format!("gets {get}, but gives {give} to {}", rival(other))
        }
        _ => return None,
    })
}
