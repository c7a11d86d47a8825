//! Picks that look no further ahead than the picker's own two corners.

use super::best::{best, best_place, marked};
use super::draft::Draft;
use super::glance::{SIDE_BY_SIDE, Taste};
use super::style::Style;
use crate::base::rng::{Rng, mix};
use crate::play::network::BySeat;

/// The open corners that a casual player and a keen one look at, at the least.
const GLANCES: [usize; 2] = [18, 14];
/// How far a keen player's score of a corner may be off.
const KEEN_WHIM: f32 = 0.12;
/// The ranks that a casual player looks at, at the most. Ten players close under 80.
const MOST_RANKS: usize = 256;
/// Evenly between -0.5 and 0.5, in no order.
static ERRORS: [f32; 1024 + MOST_RANKS] = {
    let (mut errors, mut place) = ([0.0; 1024 + MOST_RANKS], 0);
    while place < errors.len() {
        errors[place] = (mix(place as u64 + 1) >> 40) as f32 / (1 << 24) as f32 - 0.5;
        place += 1;
    }
    errors
};

/// An imagined player. It misjudges a corner in the same way whatever else is taken, so two drafts
/// among the same players differ only as they must.
#[derive(Clone)]
pub(crate) struct Picker {
    /// A keen player has none, and goes by what two corners are truly worth together.
    style: Option<Style>,
    /// For each of its settlements: its error about each corner, by rank.
    errors: [&'static [f32]; 2],
}

impl Picker {
    /// One who picks as a `standard` bot of this style would.
    pub fn casual(style: Style, rng: &mut Rng) -> Self {
        Self { style: Some(style), ..Self::keen(rng) }
    }

    fn keen(rng: &mut Rng) -> Self {
        let errors = |()| &ERRORS[rng.below(ERRORS.len() - MOST_RANKS)..][..MOST_RANKS];
        Self { style: None, errors: [(); 2].map(errors) }
    }

    /// Each in a style of their own.
    pub fn casual_table(players: usize, rng: &mut Rng) -> BySeat<Self> {
        (0..players).map(|_| Self::casual(Style::draw(rng), rng)).collect()
    }

    pub(super) fn keen_table(players: usize, rng: &mut Rng) -> BySeat<Self> {
        (0..players).map(|_| Self::keen(rng)).collect()
    }
}

impl Draft<'_> {
    /// The corner that `picker` would take next.
    #[inline]
    pub fn pick_of(&self, picker: &Picker) -> Option<u16> {
        let first = self.own_first();
        let errors = picker.errors[usize::from(first.is_some())];
        match &picker.style {
            Some(style) => self.casual_pick(style, first, errors),
            None => self.keen_pick(first, errors),
        }
    }

    #[inline]
    fn casual_pick(&self, style: &Style, first: Option<u16>, errors: &[f32]) -> Option<u16> {
        let own = first.map(|first| self.survey.spot(first));
        let (pips, port_gain, harbour_worth) =
            own.map_or_else(Default::default, |own| (own.pips, own.port_gain, own.harbour_worth));
        let [per_pip, for_any] = style.wants(&pips);
        let taste = Taste { per_pip, for_any, ports: style.ports, pips, port_gain, harbour_worth };
        let (mut glances, mut seen) = ([0; SIDE_BY_SIDE], 0);
        let shelves = self.survey.shelves.iter().zip(errors.chunks_exact(SIDE_BY_SIDE));
        for (number, ((shelf, errors), closing)) in shelves.zip(self.closing_by_rank()).enumerate()
        {
            let worths = shelf.worths(&taste);
            for (lane, best) in glances.iter_mut().enumerate() {
                // The 1 keeps a barren corner above a closed one.
                let glance = 1.0 + worths[lane] * (1.0 + style.whim * errors[lane]);
                let glance = marked(glance, number * SIDE_BY_SIDE + lane);
                *best = if closing[lane] == 0 { glance } else { 0 }.max(*best);
            }
            seen += closing.iter().map(|&picks| u32::from(picks == 0)).sum::<u32>() as usize;
            if seen >= GLANCES[0] {
                break;
            }
        }
        Some(self.survey.ranking[best_place(&glances)?])
    }

    #[inline]
    fn keen_pick(&self, first: Option<u16>, errors: &[f32]) -> Option<u16> {
        let ranks = self.survey.ranking.iter().copied().zip(errors);
        let open = ranks.filter(|&(corner, _)| self.is_open(corner)).take(GLANCES[1]);
        let glance = |&(corner, error): &(u16, &f32)| {
            let score = match first {
                Some(first) => self.survey.pair_score(first, corner),
                None => self.survey.first_score(corner),
            };
            score + KEEN_WHIM * error
        };
        best(open, glance).map(|(corner, _)| corner)
    }

    /// Makes the rest of the picks by `pick`. It fails if the board runs out of room.
    #[inline]
    pub fn finish(&mut self, mut pick: impl FnMut(&mut Self, usize) -> Option<u16>) -> Option<()> {
        while let Some(seat) = self.seat() {
            let corner = pick(self, seat)?;
            self.push(corner);
        }
        Some(())
    }

    /// With these players in the seats.
    pub fn finish_among(&mut self, table: &[Picker]) -> Option<()> {
        self.finish(|draft, seat| draft.pick_of(&table[seat]))
    }
}
