//! The pieces that a map keeps in its box, for its holes.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::cell::{Cell, Zone};
use super::slot::Slot;
use super::tile::{Number, Resource, Terrain, Trade};
use crate::base::limits::MAX_LAND;
use crate::base::text::quoted;

/// What `@box` states: the tiles, tokens and ports of each zone, which fill a template's holes.
///
/// ```
/// let template: mapkey::Template = "@box(MD,8;b:A,4) ?.?.S.?:b".parse()?;
/// let board = mapkey::shuffle::filled(&template, 1.into())?;
/// assert!(board.to_string().ends_with(".S.A4:b"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pieces(Arc<[ZonePieces]>);

/// Those of one zone, each kind in the order in which holes take them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ZonePieces {
    pub zone: Zone,
    pub tiles: Vec<Terrain>,
    pub numbers: Vec<Number>,
    pub trades: Vec<Trade>,
}

impl Pieces {
    /// From what stands between the setting's brackets.
    pub(crate) fn read(text: &str) -> Result<Self, String> {
        let mut zones: Vec<ZonePieces> = Vec::new();
        for part in text.split(';').filter(|part| !part.trim().is_empty()) {
            let pieces = ZonePieces::read(part)?;
            if zones.iter().any(|earlier| earlier.zone == pieces.zone) {
                return Err(format!("the box lists {} twice", pieces.zone.in_words()));
            }
            zones.push(pieces);
        }
        if zones.is_empty() {
            Err("the box lists no pieces".into())
        } else {
            Ok(Self(zones.into()))
        }
    }

    /// Those of a board's `cells`, in its `zones`, unless there are none, or more than a box holds.
    pub(crate) fn of_cells(cells: &[Cell], zones: Vec<Zone>) -> Option<Self> {
        let of_zone = |zone| {
            let slots = || cells.iter().filter(|cell| cell.zone() == zone).map(|cell| cell.slot());
            let land = || slots().filter(|slot| slot.is_land());
            ZonePieces {
                zone,
                tiles: land().filter_map(|slot| slot.terrain()).collect(),
                numbers: land().filter_map(|slot| slot.number()).collect(),
                trades: slots().flat_map(Slot::ports).filter_map(Slot::trade).collect(),
            }
        };
        let mut zones: Vec<ZonePieces> = zones.into_iter().map(of_zone).collect();
        zones.retain(|pieces| !pieces.tiles.is_empty() || !pieces.trades.is_empty());
        let fits = |pieces: &ZonePieces| pieces.tiles.len().max(pieces.trades.len()) <= MAX_LAND;
        (!zones.is_empty() && zones.iter().all(fits)).then(|| Self(zones.into()))
    }

    pub(crate) fn zones(&self) -> impl Iterator<Item = Zone> + '_ {
        self.0.iter().map(|pieces| pieces.zone)
    }

    pub(crate) fn of(&self, zone: Zone) -> &ZonePieces {
        static NONE: ZonePieces = ZonePieces {
            zone: Zone::HOME,
            tiles: Vec::new(),
            numbers: Vec::new(),
            trades: Vec::new(),
        };
        self.0.iter().find(|pieces| pieces.zone == zone).unwrap_or(&NONE)
    }
}

impl ZonePieces {
    fn read(text: &str) -> Result<Self, String> {
        let (name, list) = text.split_once(':').unwrap_or(("home", text));
        let mut pieces = Self { zone: zone(name.trim())?, ..Self::default() };
        for word in words(list) {
            pieces.add(word)?;
        }
        let zone = pieces.zone;
        if words(list).next().is_none() {
            Err(format!("the box lists no pieces for {}", zone.in_words()))
        } else if pieces.tiles.len().max(pieces.numbers.len()).max(pieces.trades.len()) > MAX_LAND {
            Err("a box holds at most 1,000 tiles, tokens or ports for a zone".into())
        } else if zone != Zone::FOG && pieces.tiles.contains(&Terrain::Sea) {
            Err("only the fog's box can hold sea, since any other `?` is land".into())
        } else if zone == Zone::FOG && !pieces.trades.is_empty() {
            Err("the fog's box can't hold a port, since none lies under fog".into())
        } else {
            Ok(pieces)
        }
    }

    fn add(&mut self, word: &str) -> Result<(), String> {
        let capitals = word.to_ascii_uppercase();
        if let Ok(value) = word.parse::<i64>() {
            self.numbers.push(value.try_into()?);
        } else if let Some(trade) = trade(&capitals) {
            self.trades.push(trade);
        } else {
            let tiles: Option<Vec<Terrain>> = capitals.chars().map(terrain).collect();
            self.tiles.extend(tiles.ok_or_else(|| {
                let word = quoted(word);
                format!("a box holds tiles like JJA, tokens like 8 and ports like O2, not {word}")
            })?);
        }
        Ok(())
    }
}

/// The items of a list, which commas or spaces part.
pub(super) fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
}

/// The piece with this capital letter.
pub(super) fn terrain(letter: char) -> Option<Terrain> {
    let pieces = Terrain::ALL.iter().filter(|tile| !matches!(tile, Terrain::Fog | Terrain::Gap));
    pieces.copied().find(|terrain| terrain.letter() == letter)
}

fn zone(name: &str) -> Result<Zone, String> {
    let zone = match name.to_ascii_lowercase().as_str() {
        "home" => Some(Zone::HOME),
        "fog" | "~" => Some(Zone::FOG),
        letter => letter.parse().ok().and_then(Zone::named),
    };
    zone.ok_or_else(|| format!("a zone is home, fog or a letter, not {}", quoted(name)))
}

fn trade(word: &str) -> Option<Trade> {
    let &[goods, ratio] = word.as_bytes() else { return None };
    let resource = match char::from(goods) {
        '*' => None,
        letter => Some(*Resource::ALL.iter().find(|resource| resource.letter() == letter)?),
    };
    Trade::new(resource, ratio.checked_sub(b'0')?)
}

impl fmt::Display for ZonePieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.zone != Zone::HOME {
            write!(f, "{}:", self.zone)?;
        }
        let tiles: String = self.tiles.iter().map(|tile| tile.letter()).collect();
        let port = |trade: &Trade| {
            format!("{}{}", trade.resource().map_or('*', Resource::letter), trade.ratio())
        };
        let words = (!tiles.is_empty()).then_some(tiles).into_iter();
        let words = words.chain(self.numbers.iter().map(Number::to_string));
        f.write_str(&Vec::from_iter(words.chain(self.trades.iter().map(port))).join(","))
    }
}

/// As `MD,8;b:A,4`.
impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Vec::from_iter(self.0.iter().map(ZonePieces::to_string)).join(";"))
    }
}

/// As it displays.
impl Serialize for Pieces {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
