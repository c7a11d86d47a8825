//! The ids of tiles.

use super::cell::Zone;
use super::template::Template;
use crate::base::hex::Hex;

impl Template {
    /// The tiles that have ids, which are their positions here: the land and the fog's places in
    /// reading order, and then the rest of the sea. Lifting fog changes no id.
    ///
    /// ```
    /// let template: mapkey::Template = "S.M8._.~S.D".parse()?;
    /// assert_eq!(template.numbered_tiles().map(|hex| hex.q).collect::<Vec<_>>(), [1, 3, 4, 0]);
    /// # Ok::<(), mapkey::ParseError>(())
    /// ```
    pub fn numbered_tiles(&self) -> impl Iterator<Item = Hex> + '_ {
        let tiles = || {
            let slots = self.slots().enumerate();
            slots.map(|(index, (hex, slot))| (hex, slot, self.zone_at(index) == Zone::FOG))
        };
        let ashore = tiles().filter(|&(_, slot, is_fogs)| slot.is_land() || is_fogs);
        let at_sea = tiles().filter(|&(_, slot, is_fogs)| slot.is_sea() && !is_fogs);
        ashore.chain(at_sea).map(|(hex, ..)| hex)
    }
}
