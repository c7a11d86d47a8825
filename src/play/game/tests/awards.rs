use super::stage::*;
use crate::Direction;

#[test]
fn a_chain_that_ends_at_opponents_keeps_its_length() {
    let mut stage = Stage::base();
    let line = stage.zigzag(3);
    stage.settle(1, line[0]);
    stage.pave(0, &line[..8]);
    assert_eq!(stage.length(0), 7);
    stage.settle(2, line[7]);
    assert_eq!(stage.length(0), 7);
}

#[test]
fn a_ring_with_a_tail_loses_one_when_cut_opposite_the_tail() {
    let mut stage = Stage::base();
    let ring = stage.round(DESERT);
    let above = stage.round(DESERT.step(Direction::TopRight))[5];
    stage.pave(0, &[&[above][..], &ring, &ring[..1]].concat());
    assert_eq!(stage.length(0), 7);
    stage.settle(1, ring[3]);
    assert_eq!(stage.length(0), 6);
}

#[test]
fn two_rings_that_share_an_edge_make_eleven() {
    let mut stage = Stage::base();
    let (left, right) = (stage.round(DESERT), stage.round(DESERT.step(Direction::Right)));
    stage.pave(0, &[&left[..], &left[..1]].concat());
    stage.pave(0, &[5, 0, 1, 2, 3, 4].map(|index| right[index]));
    assert_eq!(stage.length(0), 11);
}

#[test]
fn the_longest_road_takes_five_and_stays_on_a_tie() {
    let mut stage = Stage::base();
    let (mine, theirs) = (stage.zigzag(3), stage.zigzag(4));
    stage.pave(0, &mine[..5]);
    assert_eq!(stage.holder(Award::LongestRoad), None);
    stage.pave(0, &mine[4..6]);
    stage.pave(1, &theirs[..6]);
    assert_eq!((stage.holder(Award::LongestRoad), stage.points(0)), (Some(0), 2));
    stage.pave(1, &theirs[5..7]);
    assert_eq!((stage.points(0), stage.points(1)), (0, 2));
}

/// Seat 0 holds the award with 10 roads, and is cut after `left` of them.
fn cut_after(left: usize, rivals: [usize; 2]) -> Stage {
    let mut stage = Stage::base();
    let lines = [3, 2, 4].map(|row| stage.zigzag(row));
    stage.pave(0, &lines[0]);
    stage.pave(1, &lines[1][..=rivals[0]]);
    stage.pave(2, &lines[2][..=rivals[1]]);
    stage.settle(3, lines[0][left]);
    stage
}

#[test]
fn a_cut_road_keeps_the_award_while_it_is_longest_or_tied() {
    assert_eq!(cut_after(3, [6, 0]).holder(Award::LongestRoad), Some(0));
    assert_eq!(cut_after(3, [7, 7]).holder(Award::LongestRoad), Some(0));
}

#[test]
fn a_cut_road_loses_the_award_to_a_sole_leader() {
    assert_eq!(cut_after(5, [5, 6]).holder(Award::LongestRoad), Some(2));
}

#[test]
fn after_a_cut_tied_rivals_wait_until_one_leads() {
    let mut stage = cut_after(5, [6, 6]);
    assert_eq!(stage.holder(Award::LongestRoad), None);
    let line = stage.zigzag(2);
    stage.pave(1, &line[6..8]);
    assert_eq!(stage.holder(Award::LongestRoad), Some(1));
}

#[test]
fn a_road_cut_to_under_five_earns_nothing() {
    let mut stage = Stage::base();
    let line = stage.zigzag(3);
    stage.pave(0, &line[..8]);
    stage.settle(1, line[3]);
    assert_eq!((stage.length(0), stage.holder(Award::LongestRoad)), (4, None));
}

#[test]
fn the_largest_army_takes_three_and_stays_on_a_tie() {
    let mut stage = Stage::base();
    let holders = [0, 0, 0, 1, 1, 1, 1].map(|seat| {
        stage.turn_of(seat);
        stage.deal(seat, Development::Knight);
        stage.play(seat, Action::Knight);
        stage.holder(Award::LargestArmy)
    });
    assert_eq!(holders, [None, None, Some(0), Some(0), Some(0), Some(0), Some(1)]);
}

#[test]
fn points_reached_on_another_turn_win_only_on_ones_own() {
    let mut stage = Stage::on(&Board::base(), Rules { points: 3, ..Rules::default() });
    let (line, other) = (stage.zigzag(3), stage.zigzag(5));
    stage.pave(2, &line[..8]);
    stage.pave(1, &other[..6]);
    stage.settle(1, other[0]);
    stage.settle(0, line[3]);
    assert_eq!((stage.points(1), stage.outcome()), (3, None));
    stage.play(0, Action::End);
    assert_eq!(stage.outcome(), Some(Outcome::Won(1)));
    assert_eq!(stage.refusal(1, Action::Roll), "the game is over");
}
