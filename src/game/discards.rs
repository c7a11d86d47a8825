//! The ways to give up part of a hand.

use crate::board::Resource;
use crate::rng::Rng;
use crate::rules::{Amount, Cards};

/// A hand of 20 has about 400 ways; the list stops here for larger ones.
const MOST_LISTED: usize = 1_000;
/// Each try succeeds at least one time in five.
const MOST_TRIES: usize = 200;

/// The ways in whole cards. With fractions they are a sample, each topped up to what is due.
pub(super) fn list(hand: Cards, due: Amount) -> Vec<Cards> {
    let (held, count) = whole_part(hand, due);
    let mut ways = Vec::new();
    extend(&held, &mut [0; Resource::COUNT], 0, count, &mut ways);
    ways.into_iter().map(|way| topped_up(way, hand, due)).collect()
}

/// One of the ways in whole cards, each as likely as any other.
pub(super) fn random(hand: Cards, due: Amount, rng: &mut Rng) -> Cards {
    let (held, count) = whole_part(hand, due);
    let largest = (0..held.len()).max_by_key(|&pile| held[pile]).unwrap_or(0);
    let attempt = |_| {
        let mut way = held.map(|cards| rng.below(cards.min(count) as usize + 1) as u32);
        way[largest] = 0;
        way[largest] = count.checked_sub(way.iter().sum()).filter(|&rest| rest <= held[largest])?;
        Some(way)
    };
    topped_up((0..MOST_TRIES).find_map(attempt).unwrap_or_default(), hand, due)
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

fn extend(
    held: &[u32; Resource::COUNT],
    way: &mut [u32; Resource::COUNT],
    pile: usize,
    left: u32,
    ways: &mut Vec<[u32; Resource::COUNT]>,
) {
    if pile == held.len() {
        return ways.push(*way);
    }
    let later: u32 = held[pile + 1..].iter().sum();
    for taken in left.saturating_sub(later)..=left.min(held[pile]) {
        if ways.len() < MOST_LISTED {
            way[pile] = taken;
            extend(held, way, pile + 1, left - taken, ways);
        }
    }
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
