//! Picks that look no further ahead than the picker's own two corners.

use super::best::best;
use super::draft::Draft;
use super::glance::{SIDE_BY_SIDE, Taste};
use super::style::Style;
use crate::base::rng::Rng;
use crate::play::network::BySeat;

/// The open corners that a casual player and a keen one look at, at the least.
const GLANCES: [usize; 2] = [18, 14];
/// How far a keen player's score of a corner may be off.
const KEEN_WHIM: f32 = 0.12;

impl Draft<'_> {
    /// As the `standard` bot picks.
    #[inline]
    pub fn casual_pick(&self, style: &Style, rng: &mut Rng) -> Option<u16> {
        let own = self.own_first().map(|first| self.survey.spot(first));
        let (pips, port_gain, harbour_worth) =
            own.map_or_else(Default::default, |own| (own.pips, own.port_gain, own.harbour_worth));
        let [per_pip, for_any] = style.wants(&pips);
        let taste = Taste { per_pip, for_any, ports: style.ports, pips, port_gain, harbour_worth };
        let (mut chosen, mut highest, mut seen) = (None, f32::MIN, 0);
        for (shelf, corners) in
            self.survey.shelves.iter().zip(self.survey.ranking.chunks(SIDE_BY_SIDE))
        {
            for (&corner, worth) in corners.iter().zip(shelf.worths(&taste)) {
                seen += usize::from(self.is_open(corner));
                // Most could not win even if they were overrated, and need no draw.
                if self.is_open(corner) & (worth * (1.0 + style.whim / 2.0) > highest) {
                    let glance = style.glance(worth, rng);
                    (chosen, highest) =
                        if glance > highest { (Some(corner), glance) } else { (chosen, highest) };
                }
            }
            if seen >= GLANCES[0] {
                break;
            }
        }
        chosen
    }

    /// By what two corners are truly worth together.
    #[inline]
    pub(super) fn keen_pick(&self, rng: &mut Rng) -> Option<u16> {
        let first = self.own_first();
        best(self.open_corners().take(GLANCES[1]), |&corner| {
            let score = match first {
                Some(first) => self.survey.pair_score(first, corner),
                None => self.survey.first_score(corner),
            };
            score + KEEN_WHIM * (rng.fraction() as f32 - 0.5)
        })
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

    /// With keen players in every seat.
    #[inline]
    pub fn finish_keenly(&mut self, rng: &mut Rng) -> Option<()> {
        self.finish(|draft, _| draft.keen_pick(rng))
    }

    /// With casual players, each in a style of their own.
    pub fn finish_casually(&mut self, rng: &mut Rng) -> Option<()> {
        let styles: BySeat<Style> = (0..self.players()).map(|_| Style::draw(rng)).collect();
        self.finish(|draft, seat| draft.casual_pick(&styles[seat], rng))
    }
}
