//! Making a problem symmetric: what is pinned on one tile is pinned on its mates, and the recipe
//! is dealt by orbit.

use super::error::ShuffleError;
use super::hint::Hint;
use super::leftovers::{Leftovers, deserts_among};
use super::options::{Mode, Options, Ports};
use super::pile::Pile;
use crate::base::text::{counted, listed};
use crate::map::balance::land::Land;
use crate::map::balance::symmetry::Mates;
use crate::map::board::{Number, Settings, Slot, Symmetry, Template, Terrain, Tile, Zone};

/// The template and the piles for shuffling `board` symmetrically, given the `template` of its
/// holes, and the mates of its places.
pub(super) fn symmetric(
    board: &Template,
    template: &Template,
    symmetry: Symmetry,
    options: &Options,
) -> Result<(Template, Vec<Pile>, Mates), ShuffleError> {
    if options.mode == Mode::Official {
        let hints = vec![Hint::BalancedMode, Hint::NoSymmetry];
        return Err(ShuffleError::conflict("the official spiral has no symmetry", hints));
    }
    if options.ports != Ports::Tokens {
        let hints = vec![Hint::PortTokens, Hint::NoSymmetry];
        return Err(ShuffleError::conflict("the ports of the box's frame have no symmetry", hints));
    }
    let all = Mates::all(template, symmetry);
    let all = all.map_err(|cause| ShuffleError::unsuitable(cause, vec![Hint::NoSymmetry]))?;
    // Of a mirror's axes, the first that suits the pins and the pieces.
    let ways = all.into_iter().map(|mates| with_mates(board, template, mates));
    let flaws = |way: &Result<(Template, Vec<Pile>, Mates), _>| match way {
        Ok((_, piles, mates)) => usize::from(!has_room_for_odd_ports(piles, mates)),
        Err(_) => 2,
    };
    ways.min_by_key(flaws).unwrap_or_else(|| Err(ShuffleError::gave_up(0)))
}

fn has_room_for_odd_ports(piles: &[Pile], mates: &Mates) -> bool {
    let kinds = piles.iter().flat_map(|pile| pile.trades.chunk_by(|a, b| a == b));
    kinds.filter(|like| like.len() % 2 == 1).count()
        <= mates.sites.iter().filter(|it| it.len() == 1).count()
}

fn with_mates(
    board: &Template,
    template: &Template,
    mates: Mates,
) -> Result<(Template, Vec<Pile>, Mates), ShuffleError> {
    let unsuitable = |cause| ShuffleError::unsuitable(cause, vec![Hint::NoSymmetry]);
    let pinned = spread_pins(template, &Land::of(template), &mates).map_err(unsuitable)?;
    let mut piles = match board.has_holes() {
        true => piles_by_orbit(&pinned, &mates).map_err(unsuitable)?,
        false => Pile::lifted(board, template),
    };
    let pool = pools(&pinned, &mates);
    for index in 1..piles.len() {
        let (before, rest) = piles.split_at_mut(index);
        let first = before.iter_mut().find(|pile| pile.zone == pool(rest[0].zone));
        first.into_iter().for_each(|first| first.pool(&mut rest[0]));
    }
    if !board.has_holes() {
        take_pins(template, &pinned, &mut piles, pool).map_err(unsuitable)?;
    }
    Ok((pinned, piles, mates))
}

/// Takes what `pinned` has more than `template` out of the piles.
fn take_pins(
    template: &Template,
    pinned: &Template,
    piles: &mut [Pile],
    pool: impl Fn(Zone) -> Zone,
) -> Result<(), String> {
    fn take<T: PartialEq>(pieces: &mut Vec<T>, before: Option<T>, now: Option<T>) -> bool {
        let Some(piece) = now.filter(|_| before.is_none()) else { return true };
        pieces.iter().position(|own| *own == piece).map(|at| pieces.remove(at)).is_some()
    }
    for ((hex, old), (_, new)) in
        template.slots().zip(pinned.slots()).filter(|(old, new)| old != new)
    {
        let Some(pile) = piles.iter_mut().find(|pile| pile.zone == pool(pinned.zone(hex))) else {
            continue;
        };
        let [terrain, number] =
            [|it: Slot| it.terrain().map(|it| it as u8), |it: Slot| it.number().map(Number::get)];
        let is_there = match new.terrain() {
            Some(Terrain::Desert) => {
                pile.deserts.checked_sub(1).map(|left| pile.deserts = left).is_some()
            }
            Some(Terrain::Sea) => old
                .ports()
                .zip(new.ports())
                .all(|(a, b)| take(&mut pile.trades, a.trade(), b.trade())),
            _ => {
                take(&mut pile.terrain, terrain(old), terrain(new))
                    && take(&mut pile.numbers, number(old), number(new))
            }
        };
        if !is_there {
            let (piece, place) = (new.in_words(), pinned.place(hex));
            return Err(format!(
                "the symmetry needs another {piece} at {place}, and the board has none to spare"
            ));
        }
    }
    Ok(())
}

/// The template with its pins on their mates too.
fn spread_pins(template: &Template, land: &Land, mates: &Mates) -> Result<Template, String> {
    let mut slots = template.slot_list().to_vec();
    let clash = |a, b| {
        let [a, b] = [a, b]
            .map(|(hex, slot): (_, Slot)| format!("{} ({})", slot.in_words(), template.place(hex)));
        format!("the symmetry maps {a} on to {b}, and neither may move")
    };
    for (tile, orbit) in mates.tiles.iter().enumerate() {
        for &mate in orbit {
            let (own, other) = (slots[land.slots[tile]], template.slot_list()[land.slots[mate]]);
            slots[land.slots[tile]] = merged(own, other)
                .ok_or_else(|| clash((land.hexes[tile], own), (land.hexes[mate], other)))?;
        }
    }
    for (site, orbit) in land.sites.iter().zip(&mates.sites) {
        for mate in orbit.iter().map(|&mate| &land.sites[mate]) {
            let (own, other) = (site.port(&slots), mate.port(template.slot_list()));
            match (own.trade(), other.trade()) {
                (Some(a), Some(b)) if a != b => {
                    return Err(clash((site.hex, own), (mate.hex, other)));
                }
                (None, trade) => site.put(&mut slots, trade),
                _ => {}
            }
        }
    }
    Ok(template.refilled(slots))
}

/// All that either says, unless they disagree.
fn merged(a: Slot, b: Slot) -> Option<Slot> {
    fn either<T: PartialEq>(a: Option<T>, b: Option<T>) -> Option<Option<T>> {
        (a.is_none() || b.is_none() || a == b).then(|| a.or(b))
    }
    let (terrain, number) = (either(a.terrain(), b.terrain())?, either(a.number(), b.number())?);
    if terrain.zip(a.choices()).is_some_and(|(terrain, choices)| !choices.allow(terrain)) {
        return None;
    }
    match (terrain, number) {
        (None, None) => Some(a),
        (None, number) => Some(Slot::producer(None, number)),
        (Some(Terrain::Desert), None) => Some(Tile::Desert.into()),
        (Some(Terrain::Desert), Some(_)) => None,
        (Some(terrain), number) => Some(Slot::numbered(terrain, number)),
    }
}

/// Zones that map on to each other pool their pieces. This gives each zone's pool, as a zone.
pub(super) fn pools(template: &Template, mates: &Mates) -> impl Fn(Zone) -> Zone + use<> {
    let (land, zones) = (Land::of(template), template.zones());
    let mut pools = zones.clone();
    let tiles =
        mates.tiles.iter().map(|orbit| Vec::from_iter(orbit.iter().map(|&at| land.slots[at])));
    let sites =
        mates.sites.iter().map(|orbit| orbit.iter().map(|&at| land.sites[at].slot).collect());
    for slots in tiles.chain(sites) {
        let pool = |&slot: &usize| pools[zones.partition_point(|&it| it < template.zone_at(slot))];
        let joined = Vec::from_iter(slots.iter().map(pool));
        let first = joined.iter().copied().min().unwrap_or_default();
        pools.iter_mut().filter(|pool| joined.contains(pool)).for_each(|pool| *pool = first);
    }
    move |zone| pools[zones.partition_point(|&it| it < zone)]
}

/// The recipe's pieces for one place of each orbit, as many times over as that has places.
fn piles_by_orbit(template: &Template, mates: &Mates) -> Result<Vec<Pile>, String> {
    let mut piles = Pile::for_holes(template)?;
    if template.settings().get(Settings::BOX).is_some() {
        return Ok(piles);
    }
    let (land, slots, pool) = (Land::of(template), template.slot_list(), pools(template, mates));
    let mut leftovers = Leftovers::new(template)?.for_orbits();
    for pile in piles.iter_mut().filter(|pile| pile.zone != Zone::FOG) {
        let firsts = |mates: &[Vec<usize>], size: usize, at: &dyn Fn(usize) -> (usize, Slot)| {
            let orbits =
                mates.iter().enumerate().filter(|&(own, it)| it[0] == own && it.len() == size);
            let in_pool = orbits
                .map(|(own, _)| at(own))
                .filter(|it| pool(template.zone_at(it.0)) == pile.zone);
            Vec::from_iter(in_pool.map(|(_, slot)| slot))
        };
        let tiles =
            |size| firsts(&mates.tiles, size, &|at| (land.slots[at], slots[land.slots[at]]));
        let mut deserts = deserts_among((1..=6).map(|size| size * tiles(size).len()).sum());
        let (mut terrain, mut numbers, mut trades) = (Vec::new(), Vec::new(), Vec::new());
        for size in (1..=6).rev().filter(|&size| size == 1 || !tiles(size).is_empty()) {
            // With no place by itself, the nearest number of whole orbits will do.
            let own =
                if tiles(1).is_empty() { (deserts + size / 2) / size } else { deserts / size };
            deserts = deserts.saturating_sub(own * size);
            let (its_terrain, its_numbers) = leftovers.for_tiles(pile.zone, &tiles(size), own)?;
            terrain.extend(its_terrain.repeat(size));
            numbers.extend(its_numbers.repeat(size));
        }
        for size in (1..=6).rev() {
            let ports =
                firsts(&mates.sites, size, &|at| (land.sites[at].slot, land.sites[at].port(slots)));
            trades.extend(leftovers.for_ports(pile.zone, &ports)?.repeat(size));
        }
        *pile = Pile::new(pile.zone, terrain, numbers, trades);
    }
    Ok(piles)
}

/// Says which of a pile's pieces have no mates.
pub(super) fn odd_pieces(piles: &[Pile], symmetry: Symmetry) -> ShuffleError {
    let size = symmetry.order();
    let mut odd = Vec::new();
    for pile in piles {
        let terrain = pile
            .terrain
            .iter()
            .map(|&it| format!("{} tile", Terrain::ALL[usize::from(it)].common_name()));
        let deserts = std::iter::repeat_n("desert".to_owned(), pile.deserts);
        let numbers = pile.numbers.iter().map(|number| format!("number-{number} token"));
        let names = Vec::from_iter(terrain.chain(deserts).chain(numbers));
        let names =
            [names, pile.trades.iter().map(|trade| format!("{trade} port")).collect()].concat();
        let kinds = names.chunk_by(String::eq).filter(|like| like.len() % size > 0);
        odd.extend(kinds.map(|like| {
            if like.len() == 1 { format!("one {}", like[0]) } else { counted(like.len(), &like[0]) }
        }));
    }
    let cause = format!(
        "the symmetry needs pieces in sets of {size}, and has too few places by themselves for {}",
        listed(odd)
    );
    ShuffleError::unsuitable(cause, vec![Hint::BlankTemplate, Hint::NoSymmetry])
}
