//! The connected runs of a map's tiles.

use super::slot::Slot;
use super::template::Template;
use crate::base::hex::Hex;

impl Template {
    /// The connected runs of land that lies face up.
    pub(crate) fn islands(&self) -> Vec<Vec<Hex>> {
        self.runs(Slot::is_land)
    }

    /// Whether each stretch of land but the first touches land in the row above. That is quick to
    /// see, and shows most maps to be one island.
    pub(crate) fn is_plainly_joined(&self) -> bool {
        let (mut loose, mut above, mut above_start) = (0, &[][..], 0);
        for row in self.rows() {
            let slots = &self.slot_list()[row.tiles.clone()];
            let is_land_above = |q: i32| {
                above.get((q - above_start) as usize).is_some_and(|it: &Slot| it.is_land())
            };
            let mut is_loose = None;
            for (q, slot) in (row.start..).zip(slots) {
                if !slot.is_land() {
                    loose += usize::from(is_loose.take() == Some(true));
                } else if is_loose != Some(false) {
                    is_loose = Some(!is_land_above(q) && !is_land_above(q + 1));
                }
            }
            loose += usize::from(is_loose == Some(true));
            (above, above_start) = (slots, row.start);
        }
        loose <= 1 && !self.has_fog()
    }

    /// The connected runs of the slots that `belongs` picks, each starting with its first in
    /// reading order.
    pub(crate) fn runs(&self, belongs: impl Fn(Slot) -> bool) -> Vec<Vec<Hex>> {
        let mut is_unplaced: Vec<bool> = self.slot_list().iter().copied().map(&belongs).collect();
        let mut take =
            |hex| self.index_of(hex).is_some_and(|index| std::mem::take(&mut is_unplaced[index]));
        let mut runs = Vec::new();
        for (first, _) in self.slots().filter(|&(_, slot)| belongs(slot)) {
            if take(first) {
                let (mut run, mut next) = (vec![first], 0);
                while let Some(hex) = run.get(next) {
                    run.extend(hex.neighbours().into_iter().filter(|&hex| take(hex)));
                    next += 1;
                }
                runs.push(run);
            }
        }
        runs
    }
}
