use std::collections::HashSet;

use super::prelude::*;
use crate::base::hex::Hex;
use crate::map::board::{Slot, Template};
use crate::map::lint::reach::{Reach, home, mainland};
use crate::map::rules::{Rules, Start};

pub(super) const RULE: Rule = Rule {
    name: "unearnable-bonus",
    severity: Severity::Warning,
    what: "The map has a `@bonus`, but no second region that a player could get to.",
    why: "The bonus is for settling a region where one didn't start: another island, another \
        zone, or land beyond a desert. Without it, the points to win may be out of reach.",
    example: "@rules(seafarers) @bonus(2) F5.G4.S",
    check: Check::Always(check),
};

/// Past so many regions that lead nowhere, the search gives up, and nothing is reported.
const MOST_STARTS: usize = 20;

fn check(lint: &mut Lint<'_>) {
    let board = lint.board;
    if board.settings().get("bonus").is_none() {
        return;
    }
    let (rules, regions) = (Rules::of_map(board.settings()), board.regions());
    if !rules.has_bonus() || mainland(board, &rules).is_empty() {
        return;
    }
    if let Some(help) = error(board, &rules, &regions) {
        lint.on_setting("bonus", "nobody can earn this bonus", help);
    }
}

fn error(board: &Template, rules: &Rules, regions: &[Vec<Hex>]) -> Option<&'static str> {
    let hides_a_region = board.stack().any(|slot| slot.is_productive() || slot == Slot::AnyLand);
    let fog = board.slots().filter(|&(_, slot)| hides_a_region && slot == Slot::FOG);
    let goals: Vec<Hex> =
        regions.iter().map(|region| region[0]).chain(fog.map(|(hex, _)| hex)).collect();
    if goals.len() < 2 {
        return Some(
            "the land is all one region; add an island, or give a part a zone, as in F5:b",
        );
    }
    let home: HashSet<Hex> = home(board).collect();
    let may_start = |hex: &Hex| rules.start != Start::Home || home.contains(hex);
    let starts: Vec<Hex> = regions.iter().map(|region| region[0]).filter(may_start).collect();
    let leads_on = |&start: &Hex| {
        let reach = Reach::from(board, [start], rules.ships);
        goals.iter().any(|&goal| goal != start && reach.has(goal))
    };
    let is_stuck = (1..=MOST_STARTS).contains(&starts.len()) && !starts.iter().any(leads_on);
    is_stuck.then_some(match rules.has_ships() {
        true => "no ship can get from one region to another",
        false => "no road can get from one region to another, and the map has no ships",
    })
}
