use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::ControlFlow;
use std::str::FromStr;

use mapkey::playtest::{
    DEFAULT_TURNS, Demand, Fair, FairSearch, Opening, Playtest, PlaytestError, Progress, Report,
    SeatShare, Unfinished, Verdict, WinningPoints,
};
use mapkey::{Board, CornerId, Resource, Seed, UnknownName, bots, game, shuffle};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{AutoTraits, implements, numbered};

fn free_items() {
    const _: u32 = DEFAULT_TURNS;
}

fn demand_type(value: Demand) {
    implements!(Demand, [AutoTraits, Clone, Copy, Debug, PartialEq, Serialize]);
    let _: Resource = value.resource;
    let _: u32 = value.pips;
    let _: f64 = value.bought;
}

fn fair_type(value: Fair) {
    implements!(Fair, [AutoTraits, Clone, Debug, PartialEq, Display]);
    let _: Board = value.board;
    let _: Report = value.report;
    let _: fn(&Fair) -> bool = Fair::is_fair;
}

fn fair_search_type<'a>() {
    implements!(FairSearch<'a>, [Sync, Unpin]);
    let _: fn(&'a shuffle::Shuffler, game::Rules) -> FairSearch<'a> = FairSearch::new;
    let _: fn(FairSearch<'a>, &'a [Board]) -> FairSearch<'a> = FairSearch::except;
    let _: fn(FairSearch<'a>, f64) -> FairSearch<'a> = FairSearch::effort;
    let _: fn(&FairSearch<'a>, Seed) -> Result<Fair, PlaytestError> = FairSearch::run;
    fn watch<'a>(
        this: FairSearch<'a>,
        watcher: impl Fn(Progress) -> ControlFlow<()> + Sync + 'a,
    ) -> FairSearch<'a> {
        FairSearch::watch(this, watcher)
    }
}

fn opening_type(value: Opening) {
    implements!(Opening, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Serialize]);
    let _: CornerId = value.corner;
    let _: usize = value.games;
    let _: usize = value.wins;
}

fn playtest_type<'a>() {
    implements!(Playtest<'a>, [Sync, Unpin]);
    let _: fn(&'a Board, game::Rules) -> Playtest<'a> = Playtest::new;
    let _: fn(Playtest<'a>, usize) -> Playtest<'a> = Playtest::games;
    let _: fn(Playtest<'a>, u32) -> Playtest<'a> = Playtest::turns;
    let _: fn(&Playtest<'a>, Seed) -> Result<Report, PlaytestError> = Playtest::run;
    fn bots<'a>(
        this: Playtest<'a>,
        make: impl Fn(game::Seat, Seed) -> Box<dyn bots::Bot> + Sync + 'a,
    ) -> Playtest<'a> {
        Playtest::bots(this, make)
    }
    fn watch<'a>(
        this: Playtest<'a>,
        watcher: impl Fn(Progress) -> ControlFlow<()> + Sync + 'a,
    ) -> Playtest<'a> {
        Playtest::watch(this, watcher)
    }
}

fn playtest_error_type() {
    implements!(PlaytestError, [AutoTraits, Clone, Debug, PartialEq, Eq, Error, Display, From<game::Refusal>]);
    let _: fn(game::Refusal) -> PlaytestError = PlaytestError::Refused;
    let _: fn(game::Seat, game::Refusal) -> PlaytestError = PlaytestError::Bot;
    let _: fn(String) -> PlaytestError = PlaytestError::Unplayable;
    let _: PlaytestError = PlaytestError::Cancelled;
}

fn progress_type(value: Progress) {
    implements!(Progress, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq]);
    let _: usize = value.games;
    let _: usize = value.planned;
}

fn report_type(value: Report) {
    implements!(Report, [AutoTraits, Clone, Debug, PartialEq, Serialize]);
    let _: usize = value.games;
    let _: usize = value.finished;
    let _: Unfinished = value.unfinished;
    let _: f64 = value.mean_turns;
    let _: Vec<SeatShare> = value.seats;
    let _: Verdict = value.verdict;
    let _: Vec<Demand> = value.resources;
    let _: WinningPoints = value.winning_points;
    let _: Vec<Opening> = value.openings;
    let _: fn(&Report) -> String = Report::summary;
    let _: fn(&Report) -> Option<String> = Report::warning;
}

fn seat_share_type(value: SeatShare) {
    implements!(SeatShare, [AutoTraits, Clone, Copy, Debug, PartialEq, Serialize]);
    let _: usize = value.wins;
    let _: f64 = value.share;
    let _: f64 = value.low;
    let _: f64 = value.high;
}

fn unfinished_type(value: Unfinished) {
    implements!(Unfinished, [AutoTraits, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize]);
    let _: usize = value.no_room;
    let _: usize = value.stalemate;
    let _: usize = value.out_of_turns;
}

fn verdict_type() {
    implements!(Verdict, [AutoTraits, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, FromStr<Err = UnknownName>, Serialize, DeserializeOwned]);
    numbered!(Verdict, [Fair, Uneven, Inconclusive, Unplayable]);
    const _: &[Verdict] = Verdict::ALL;
    const fn name(this: Verdict) -> &'static str {
        Verdict::name(this)
    }
}

fn winning_points_type(value: WinningPoints) {
    implements!(WinningPoints, [AutoTraits, Clone, Copy, Debug, PartialEq, Serialize]);
    let _: f64 = value.settlements;
    let _: f64 = value.cities;
    let _: f64 = value.longest_road;
    let _: f64 = value.largest_army;
    let _: f64 = value.point_cards;
}
