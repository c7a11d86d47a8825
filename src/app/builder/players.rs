//! How many play, and what follows from that.

use std::ops::RangeInclusive;

use super::refusal::{Refusal, RefusalKind};
use crate::base::limits::{PLAYERS, check_players};
use crate::map::board::Template;
use crate::map::shape::{tiles_for, usual_board};
use crate::map::shuffle::{Options, are_alike};
use crate::map::tabletop::{Frame, Outline, differences};
use crate::play::game::{Edition, RuleSet, Rules};

/// The rules of every game that the builder plays on a map: its own, for the page's players.
pub(super) fn rules(map: &Template, players: Option<usize>) -> Result<Rules, Refusal> {
    let mut set = RuleSet::from(map.settings());
    let seated = players.map_or(Ok(()), |players| {
        check_players(players)?;
        set.set("players", players)
    });
    seated.and_then(|()| set.rules()).map_err(|refusal| RefusalKind::Unplayable.because(refusal))
}

pub(super) fn stated(board: &Template) -> Option<usize> {
    let set = RuleSet::from(board.settings());
    let by_edition =
        Some(set.players()).filter(|&usual| usual != Edition::Standard.usual_players());
    set.stated_players().or(by_edition)
}

/// The players whose usual board this is a shuffle of. A map of somebody's own has none.
pub(super) fn usual_for(board: &Template) -> Option<RangeInclusive<usize>> {
    let mut suited = PLAYERS.filter(|&players| tiles_for(players) == Ok(board.land_count()));
    let (fewest, most) = (suited.next()?, suited.next_back()?);
    let is_from_the_box = Outline::of(board).is_some_and(|outline| {
        Frame::on(board, &outline).is_some() && differences(board, outline.set).next().is_none()
    });
    let bare = [board, &usual_board(most).ok()?].map(Template::without_settings);
    let is_usual = is_from_the_box || are_alike(bare.each_ref(), &Options::default());
    let is_plain = board.settings().iter().all(|(name, _)| name == "players");
    (is_usual && is_plain && !board.has_holes()).then_some(fewest..=most)
}
