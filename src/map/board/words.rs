//! Tiles and corners as people say them.

use super::slot::Slot;
use super::template::Template;
use super::tile::{Resource, Terrain};
use super::topology::CornerId;
use crate::base::names::UnknownName;

impl Resource {
    /// The resource that `word` names, as we do or as other editions do: wood, wool or grain.
    pub fn by_any_name(word: &str) -> Result<Self, UnknownName> {
        let others = [("wood", Self::Lumber), ("wool", Self::Sheep), ("grain", Self::Wheat)];
        let other = others.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        other.map_or_else(|| word.parse(), |(_, resource)| Ok(resource))
    }
}

impl Slot {
    /// Such as "ore 8", "desert", "2:1 ore port", or for holes "open land" and "open port".
    pub fn in_words(self) -> String {
        if let Some(choices) = self.choices() {
            return choices.in_words();
        }
        if self.pair().is_some() {
            return Vec::from_iter(self.ports().map(Self::in_words)).join(" and ");
        }
        if self.port_side().is_some() {
            return self.trade().map_or("open port".into(), |trade| format!("{trade} port"));
        }
        let what = self.terrain().map_or("open land", Terrain::common_name);
        self.number().map_or(what.into(), |number| format!("{what} {number}"))
    }
}

impl Template {
    /// The land and the fog, and then the ports at a corner. Empty if there is no such corner.
    ///
    /// ```
    /// let board: mapkey::Board = "S(r_O2).M8".parse()?;
    /// assert_eq!(board.corner_in_words(mapkey::CornerId(1)), "ore 8, 2:1 ore port");
    /// assert_eq!(board.corner_in_words(mapkey::CornerId(2)), "ore 8");
    /// # Ok::<(), mapkey::ParseError>(())
    /// ```
    pub fn corner_in_words(&self, id: CornerId) -> String {
        let Some(corner) = self.topology().corner(id) else { return String::new() };
        let land = corner
            .hexes()
            .into_iter()
            .filter_map(|hex| self.get(hex).filter(|&slot| slot.is_land() || slot == Slot::FOG));
        let ports = self.ports_at(corner).map(|port| Slot::port(port.side, Some(port.trade)));
        land.chain(ports).map(Slot::in_words).collect::<Vec<_>>().join(", ")
    }
}
