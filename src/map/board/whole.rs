//! A template with no holes.

use std::fmt;
use std::ops::Deref;

use super::slot::Slot;
use super::template::Template;
use super::tile::Tile;
use crate::base::hex::Hex;
use crate::base::order::Order;

/// A whole board: a [`Template`] with no holes, whose methods it has too.
///
/// It displays as a key with a row on each line, or with `{:#}` on one line.
///
/// ```
/// use mapkey::{Board, Hex, Terrain};
///
/// let board: Board = "M8.D + F5".parse()?;
/// assert_eq!(board.tile(Hex::new(0, 1)).map(|tile| tile.terrain()), Some(Terrain::Fields));
/// assert_eq!(board.robber(), Some(Hex::new(1, 0)));
/// assert_eq!(board.to_string(), "M8.D\n+F5");
/// # Ok::<(), mapkey::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board(Template);

impl Board {
    pub(crate) fn whole(template: Template) -> Self {
        debug_assert!(!template.has_holes());
        Self(template)
    }

    /// The tile at `hex`, if the key has one there.
    pub fn tile(&self, hex: Hex) -> Option<Tile> {
        self.get(hex)?.tile()
    }

    pub(crate) fn without_ports(&self) -> Self {
        let slots =
            self.slot_list().iter().map(|&slot| if slot.is_sea() { Slot::SEA } else { slot });
        Self(self.refilled(slots.collect()))
    }

    /// With the fog's stack in an order that says nothing of where the key wrote each tile.
    pub(crate) fn with_sorted_stack(self) -> Self {
        let mut stack: Vec<Slot> = self.stack().collect();
        stack.order_by_key(|slot| (slot.terrain(), slot.number()));
        Self(self.0.restacked(stack))
    }

    /// The tiles of the stack whose token number `drawn` may take. They get its own for it, so
    /// `@never` must allow both, and then the last tile too is left a token that suits it.
    pub(crate) fn tokens_for(&self, drawn: usize) -> Vec<usize> {
        let bans = self.settings().bans();
        let parts = |slot: Slot| slot.terrain().zip(slot.number());
        let Some((terrain, number)) = self.stack().nth(drawn).and_then(parts) else {
            return Vec::new();
        };
        let suits = |(theirs, token)| !bans.forbid(terrain, token) && !bans.forbid(theirs, number);
        let others = self.stack().enumerate().filter(|&(_, slot)| parts(slot).is_some_and(suits));
        others.map(|(at, _)| at).collect()
    }

    /// Turns the fog at `hex` up as number `drawn` of the stack, with the token of number `token`.
    pub(crate) fn lift_fog(&mut self, hex: Hex, drawn: usize, token: usize) -> Option<Tile> {
        let mut stack: Vec<Slot> = self.stack().collect();
        if token != drawn {
            let with_token =
                |tile: Slot, of: Slot| Some(Slot::numbered(tile.terrain()?, of.number()));
            (stack[drawn], stack[token]) =
                (with_token(stack[drawn], stack[token])?, with_token(stack[token], stack[drawn])?);
        }
        let found = stack.remove(drawn);
        self.0.lift_fog(hex, found, stack)?;
        found.tile()
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Hex, Tile)> + '_ {
        self.slots().filter_map(|(hex, slot)| Some((hex, slot.tile()?)))
    }
}

impl Template {
    /// The whole board, unless there are holes.
    pub fn to_board(&self) -> Option<Board> {
        (!self.has_holes()).then(|| Board::whole(self.clone()))
    }
}

impl Deref for Board {
    type Target = Template;

    fn deref(&self) -> &Template {
        &self.0
    }
}

impl From<Board> for Template {
    fn from(board: Board) -> Self {
        board.0
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}
