//! Settling which of the holes that may be land or sea are which.

use crate::base::hex::Hex;
use crate::base::rng::Rng;
use crate::map::board::{Slot, Template, Terrain};

fn may_sink(slot: Slot) -> bool {
    slot.choices().is_some_and(|choices| choices.allow(Terrain::Sea))
}

pub(super) fn is_open(template: &Template) -> bool {
    template.slot_list().iter().copied().any(may_sink)
}

/// The template with each such hole made sea or land, as a coin falls, or as many as leave room for
/// the tiles of its `@box`. Every port still faces land, and without ships no island is cut in two.
pub(super) fn draw(template: &Template, rng: &mut Rng) -> Template {
    let (mut slots, boxed) = (template.slot_list().to_vec(), template.settings().pieces());
    let mut holes = Vec::from_iter(template.slots().enumerate().filter(|(_, it)| may_sink(it.1)));
    rng.shuffle(&mut holes);
    let has_port = |hex: Hex| {
        template.ports().any(|(at, port)| port.port_side().is_some_and(|it| at.step(it) == hex))
    };
    // A hole that would cut an island may be free to sink once its neighbours have.
    for is_first_round in [true, false] {
        for &(index, (hex, _)) in &holes {
            let zone = template.zone_at(index);
            let land =
                (0..slots.len()).filter(|&at| slots[at].is_land() && template.zone_at(at) == zone);
            let (land, tiles) = (land.count(), boxed.of(zone).tiles.len());
            let is_due = if tiles > 0 {
                land > tiles
            } else {
                is_first_round && land > 1 && rng.below(2) == 0
            };
            let round = hex
                .neighbours()
                .map(|next| template.index_of(next).is_some_and(|at| slots[at].is_land()));
            let shores = (0..6).filter(|&side| round[side] && !round[(side + 1) % 6]).count();
            if is_due && !has_port(hex) && (shores <= 1 || template.settings().have_ships()) {
                slots[index] = Slot::SEA;
            }
        }
    }
    let settled = |(index, slot): (usize, Slot)| match template.cell_at(index) {
        cell if slot == Slot::FOG => cell,
        cell => cell.with_slot(slot.on_land()),
    };
    let cells = Vec::from_iter(slots.into_iter().enumerate().map(settled));
    Template::from_rows(template.rows().to_vec(), &cells, template.settings().clone())
}
