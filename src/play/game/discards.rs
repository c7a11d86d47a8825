//! The ways to give up part of a hand.

use arrayvec::ArrayVec;

use crate::base::rng::Rng;
use crate::map::board::Resource;
use crate::map::rules::{Amount, Cards};

/// A row for each pile and one more, with a cell for each number of cards that a bank can hold.
type Table = ArrayVec<u32, { (Resource::COUNT + 1) * (99 * Resource::COUNT + 1) }>;

/// Nearly every discard is of fewer cards.
const FEW: u32 = 8;

/// How many ways there are in whole cards.
#[inline(never)]
pub(super) fn count(hand: Cards, due: Amount) -> usize {
    let (held, count) = whole_part(hand, due);
    if count < FEW {
        return lane(packed_rows(held)[held.len()], count as usize);
    }
    let mut table = Table::new();
    tabulate(&held, count, &mut table);
    table[table.len() - 1] as usize
}

/// Way number `n`. With fractions it is topped up to what is due.
#[inline(never)]
pub(super) fn nth(hand: Cards, due: Amount, n: usize) -> Cards {
    let (held, count) = whole_part(hand, due);
    let way = if count < FEW {
        let rows = packed_rows(held);
        nth_way(count, n, |pile, cards| lane(rows[pile], cards))
    } else {
        let mut table = Table::new();
        tabulate(&held, count, &mut table);
        nth_way(count, n, |pile, cards| table[pile * (count as usize + 1) + cards] as usize)
    };
    topped_up(way, hand, due)
}

/// `ways` says in how many ways some cards can be taken from the piles before one.
#[inline]
fn nth_way(
    count: u32,
    mut n: usize,
    ways: impl Fn(usize, usize) -> usize,
) -> [u32; Resource::COUNT] {
    let (mut way, mut left) = ([0; Resource::COUNT], count as usize);
    for pile in (0..Resource::COUNT).rev() {
        while let Some(rest) = n.checked_sub(ways(pile, left)) {
            (n, left, way[pile]) = (rest, left - 1, way[pile] + 1);
        }
    }
    way
}

/// The rows of [`tabulate`] for few cards, each in one number: a pile multiplies it as a polynomial.
#[inline]
fn packed_rows(held: [u32; Resource::COUNT]) -> [u128; Resource::COUNT + 1] {
    const ONES: u128 = u128::MAX / 0xFFFF;
    let mut rows = [1_u128; Resource::COUNT + 1];
    for (pile, size) in held.into_iter().enumerate() {
        rows[pile + 1] = rows[pile].wrapping_mul(ONES >> (16 * (FEW - 1).saturating_sub(size)));
    }
    rows
}

#[inline]
fn lane(row: u128, cards: usize) -> usize {
    usize::from((row >> (16 * cards)) as u16)
}

/// Row `p` has the ways to take 0 to `count` cards from the first `p` piles.
fn tabulate(held: &[u32], count: u32, table: &mut Table) {
    let width = count as usize + 1;
    table.extend((0..width).map(|cards| u32::from(cards == 0)));
    for (pile, &size) in held.iter().enumerate() {
        let mut ways = 0;
        for cards in 0..width {
            let too_few = cards.checked_sub(size as usize + 1);
            ways += table[pile * width + cards];
            ways -= too_few.map_or(0, |cards| table[pile * width + cards]);
            table.push(ways);
        }
    }
}

/// Cards drawn blind, one after another.
pub(super) fn drawn(hand: Cards, due: Amount, rng: &mut Rng) -> Cards {
    let (held, count) = whole_part(hand, due);
    let (mut left, mut way) = (held.map(|cards| cards as usize), [0; Resource::COUNT]);
    for _ in 0..count {
        let Some(pile) = rng.weighted(&left) else { break };
        (left[pile], way[pile]) = (left[pile] - 1, way[pile] + 1);
    }
    topped_up(way, hand, due)
}

fn whole_part(hand: Cards, due: Amount) -> ([u32; Resource::COUNT], u32) {
    let held = hand.whole_cards();
    (held, due.floor().min(held.iter().sum()))
}

fn topped_up(way: [u32; Resource::COUNT], hand: Cards, due: Amount) -> Cards {
    let mut cards = Cards::counted(way);
    if cards.total() < due {
        for (resource, left) in (hand - cards).iter() {
            cards += Cards::only(resource, left.min(due - cards.total()));
        }
    }
    cards
}
