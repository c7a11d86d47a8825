//! Ports that come in whole frames, not one by one.
//!
//! Each sea tile has one side on which some frame has a port. Where the frames differ, the problem
//! gets a hole, and a frame fills them all at once. No port is priced as a 3:1, which no rule minds.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::error::ShuffleError;
use super::hint::Hint;
use super::hold::Holds;
use super::options::{Options, Part, Ports};
use crate::base::hex::Hex;
use crate::base::rng::Rng;
use crate::base::text::counted;
use crate::map::balance::land::Land;
use crate::map::board::{Resource, Slot, Template, Trade, Zone};
use crate::map::tabletop::{Frame, Outline};

/// A set of pairs of a site and a resource.
type Pairs = u128;

/// The sea tiles round the extension.
const MOST_SITES: usize = 22;
const _: () = assert!(MOST_SITES * Resource::COUNT <= Pairs::BITS as usize);

/// One frame, as a problem sees it.
#[derive(Debug, PartialEq)]
pub(super) struct Framing {
    /// By site.
    pub trades: Vec<Option<Trade>>,
    /// Its ports of one resource that not every frame has.
    own_ports: Pairs,
}

/// Those that a deal may have. With loose ports, or with only one frame, there are none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Frames(pub Arc<[Framing]>);

impl Frames {
    /// `template`, which has sea all round, with the ports that all its frames share and holes for
    /// the others. Its written ports must stay as they are.
    pub fn fit(
        template: &Template,
        options: &Options,
        holds: &Holds,
    ) -> Result<(Template, Self), ShuffleError> {
        let outline = Outline::of(template).ok_or_else(|| no_frame_fits(template))?;
        if template.cells().any(|(_, cell)| cell.slot().is_sea() && cell.zone() != Zone::HOME) {
            let cause = "the box's frame can't keep ports in their zones";
            return Err(ShuffleError::unsuitable(cause, vec![Hint::PortTokens]));
        }
        let rulebook = [Frame::of_the_rulebook(outline.set)];
        let frames =
            if options.ports == Ports::Fixed { &rulebook } else { Frame::all(outline.set) };
        let stays = |(_, slot): &(Hex, Slot)| slot.trade().is_some();
        let kept: Vec<(Hex, Slot)> = template.ports().filter(stays).collect();
        let mut frames: Vec<Vec<(Hex, Slot)>> =
            frames.iter().map(|frame| frame.ports(&outline).collect()).collect();
        frames.retain(|ports| kept.iter().all(|&(hex, slot)| slot_at(ports, hex) == slot));
        if frames.is_empty() {
            return Err(no_frame_agrees(options.ports, holds));
        }

        let sites: BTreeMap<Hex, Slot> = frames.iter().flatten().copied().collect();
        let written = |(hex, port): (Hex, Slot)| {
            let is_shared = frames.iter().all(|ports| slot_at(ports, hex) == port);
            Some((hex, if is_shared { port } else { Slot::AnyPort(port.port_side()?) }))
        };
        let sites: Vec<(Hex, Slot)> = sites.into_iter().filter_map(written).collect();
        let framing = |ports: &Vec<(Hex, Slot)>| {
            let trades: Vec<_> =
                sites.iter().map(|&(hex, _)| slot_at(ports, hex).trade()).collect();
            let own = |site: usize| {
                let trade = trades[site].filter(|_| sites[site].1.trade().is_none());
                trade.and_then(Trade::resource).map_or(0, |resource| 1 << resource as u8)
            };
            Framing { own_ports: pairs(sites.len(), own), trades }
        };
        let choices = frames.iter().filter(|_| frames.len() > 1).map(framing).collect();
        Ok((Outline::with_ports(template, sites.iter().copied()), Self(choices)))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those with no port too rich. `rich` gives the resources that would be, at each site.
    pub fn fitting(
        &self,
        land: &Land,
        rich: impl Fn(usize) -> u8,
    ) -> impl Iterator<Item = usize> + Clone + '_ {
        let too_rich = pairs(land.sites.len(), rich);
        (0..self.0.len()).filter(move |&frame| self.0[frame].own_ports & too_rich == 0)
    }

    /// Any one of those.
    pub fn draw(&self, land: &Land, rich: impl Fn(usize) -> u8, rng: &mut Rng) -> Option<usize> {
        let mut fitting = self.fitting(land, rich);
        let count = fitting.clone().count();
        fitting.nth(rng.below(count))
    }

    /// Writes a frame's trades as they are priced.
    pub fn lay(&self, frame: usize, trades: &mut [Trade]) {
        let priced = self.0[frame].trades.iter().map(|trade| trade.unwrap_or(Trade::ANY));
        trades.iter_mut().zip(priced).for_each(|(old, new)| *old = new);
    }
}

fn slot_at(ports: &[(Hex, Slot)], hex: Hex) -> Slot {
    ports.iter().find(|(sea, _)| *sea == hex).map_or(Slot::SEA, |&(_, port)| port)
}

fn pairs(sites: usize, resources_at: impl Fn(usize) -> u8) -> Pairs {
    let resources = |site| Pairs::from(resources_at(site)) & ((1 << Resource::COUNT) - 1);
    (0..sites).fold(0, |pairs, site| pairs << Resource::COUNT | resources(site))
}

fn no_frame_fits(template: &Template) -> ShuffleError {
    let tiles = counted(template.land_count(), "land tile");
    let own = match template.has_fog() || template.slot_list().contains(&Slot::GAP) {
        true => "fog or gaps".into(),
        false => format!("{tiles} in another"),
    };
    let cause = format!(
        "the box's frame fits only the outlines of `base` and `extension`, and this board has {own}"
    );
    ShuffleError::unsuitable(cause, vec![Hint::PortTokens])
}

fn no_frame_agrees(ports: Ports, holds: &Holds) -> ShuffleError {
    let hold = holds.needing_all(&[Part::Ports]);
    let frame = match ports {
        Ports::Fixed => "the rulebook's frame does not have",
        _ => "no order of the frame's pieces has",
    };
    ShuffleError::unsuitable(
        format!("{frame} the ports that are {hold}"),
        vec![hold.hint(), Hint::PortTokens],
    )
}
