use super::stage::*;

/// Land at corners 2 to 6, and 10 to 12.
fn strait() -> (Stage, Vec<CornerId>) {
    Stage::at_sea("S.M8.J5.S.S.G6.S", seafarers())
}

fn loose(stage: &Stage) -> Vec<EdgeId> {
    let mut ships: Vec<_> = stage.view(0).loose_ships().map(|edge| EdgeId(edge as u32)).collect();
    ships.sort();
    ships
}

fn edges(stage: &Stage, ends: &[[CornerId; 2]]) -> Vec<EdgeId> {
    let mut edges: Vec<_> = ends.iter().map(|&[a, b]| stage.edge(a, b)).collect();
    edges.sort();
    edges
}

#[test]
fn a_ship_costs_lumber_and_sheep_and_joins_a_building_or_a_ship() {
    let (mut stage, line) = strait();
    let [first, second] = [6, 7].map(|at| Action::Ship(stage.edge(line[at], line[at + 1])));
    stage.settle(0, line[6]);
    stage.draw(0, cards([2, 0, 2, 0, 0]));
    assert!(stage.refusal(0, second).ends_with("joins none of your ships or buildings"));
    stage.play(0, first);
    assert_eq!(stage.hand(0), cards([1, 0, 1, 0, 0]));
    stage.play(0, second);
    assert_eq!((stage.length(0), stage.standing(0).ships), (2, 2));
}

#[test]
fn a_coast_holds_a_road_or_a_ship_but_the_sea_no_road_and_the_land_no_ship() {
    let (mut stage, line) = strait();
    stage.settle(0, line[4]);
    stage.draw(0, cards([5; 5]));
    let (coast, inland) =
        (stage.edge(line[4], line[5]), stage.edge(line[4], stage.round(stage.tile(1, 1))[2]));
    assert!(stage.refusal(0, Action::Ship(inland)).starts_with("a ship needs sea beside it"));
    assert!(stage.check(0, Action::Road(coast)).is_ok());
    stage.play(0, Action::Ship(coast));
    assert!(stage.refusal(0, Action::Road(coast)).ends_with("has a ship already"));
    stage.settle(0, line[6]);
    let offshore = Action::Road(stage.edge(line[6], line[7]));
    assert!(stage.refusal(0, offshore).starts_with("a road needs land beside it"));
}

#[test]
fn no_ship_goes_on_past_a_rivals_building_or_along_a_gap() {
    let (mut stage, line) = strait();
    stage.settle(0, line[2]);
    stage.sail(0, &line[2..=4]);
    stage.settle(1, line[4]);
    stage.fund(0, Purchase::Ship);
    let past = Action::Ship(stage.edge(line[4], line[5]));
    assert_eq!(stage.refusal(0, past), "a ship can't go on through an opponent's building");

    let mut stage = Stage::on(&"M8._.S".parse().unwrap(), seafarers());
    stage.settle(0, stage.round(Hex::new(0, 0))[1]);
    assert!(stage.pieces.sites(0, Way::Ship).is_empty());
}

#[test]
fn a_settlement_joins_its_owners_road_to_their_ships_at_once() {
    let (mut stage, line) = strait();
    stage.pave(0, &line[2..=4]);
    stage.sail(0, &line[4..=7]);
    assert_eq!(stage.length(0), 3);
    let kinds = stage.buy_for_0(Purchase::Settlement, Action::Settlement(line[4]));
    assert_eq!((stage.length(0), kinds[1]), (5, EventKind::Gained(Award::LongestRoad)));
}

#[test]
fn a_road_at_a_ships_tip_is_not_joined_and_leaves_it_open() {
    let (mut stage, line) = strait();
    stage.settle(0, line[2]);
    stage.sail(0, &line[2..=4]);
    stage.draw(0, cards([1, 1, 0, 0, 0]));
    let onward = Action::Road(stage.edge(line[4], line[5]));
    assert!(stage.refusal(0, onward).ends_with("a road and a ship join only at your building"));
    stage.settle(0, line[6]);
    stage.pave(0, &line[4..=6]);
    assert_eq!((stage.length(0), loose(&stage)), (2, edges(&stage, &[[line[3], line[4]]])));
}

#[test]
fn a_rival_on_a_line_between_two_buildings_cuts_the_route_but_opens_nothing() {
    let (mut stage, line) = strait();
    stage.settle(0, line[2]);
    stage.settle(0, line[6]);
    stage.sail(0, &line[2..=6]);
    stage.settle(1, line[4]);
    assert_eq!((stage.length(0), loose(&stage)), (2, vec![]));
    let (from, to) = (stage.edge(line[3], line[4]), stage.edge(line[6], line[7]));
    assert!(
        stage.refusal(0, Action::MoveShip { from, to }).ends_with("not at the open end of a line")
    );
}

#[test]
fn a_loop_opens_at_its_building_a_ring_anywhere_and_a_spur_at_its_tip() {
    let (mut stage, line) = strait();
    let ring = stage.round(stage.tile(1, 3));
    stage.sail(0, &[&ring[..], &ring[..1]].concat());
    assert_eq!(loose(&stage).len(), 6);
    stage.settle(0, line[6]);
    assert_eq!(loose(&stage), edges(&stage, &[[ring[5], ring[0]], [ring[5], ring[4]]]));

    let (mut stage, line) = strait();
    stage.settle(0, line[2]);
    stage.settle(0, line[6]);
    stage.sail(0, &line[2..=6]);
    let above = stage.round(stage.tile(0, 2));
    stage.sail(0, &[line[3], above[5], above[0]]);
    assert_eq!(loose(&stage), edges(&stage, &[[above[5], above[0]]]));
}

#[test]
fn a_moved_ship_is_not_its_own_anchor_and_moves_once_after_the_roll() {
    let (mut stage, line) = strait();
    stage.settle(0, line[6]);
    stage.sail(0, &line[6..=8]);
    let [from, beyond, back] = [7, 8, 5].map(|at| stage.edge(line[at], line[at + 1]));
    let to = |to| Action::MoveShip { from, to };
    assert!(stage.refusal(0, to(beyond)).ends_with("joins none of your other ships or buildings"));
    assert_eq!(stage.refusal(0, to(from)), "the ship must move to another edge");
    stage.play(0, to(back));
    assert_eq!((stage.public_view().ship(from), stage.public_view().ship(back)), (None, Some(0)));
    let again = Action::MoveShip { from: back, to: from };
    assert_eq!(stage.refusal(0, again), "you have moved a ship this turn already");
    stage.begin_turn(0, &mut |_| {});
    assert_eq!(stage.refusal(0, again), "first roll the dice");
    stage.play(0, Action::LoadedRoll(2));
    stage.play(0, again);
}

#[test]
fn the_route_is_counted_once_after_a_move() {
    let (mut stage, line) = strait();
    stage.settle(0, line[4]);
    stage.sail(0, &line[4..=9]);
    stage.sail(1, &stage.round(stage.tile(2, 3)));
    assert_eq!((stage.holder(Award::LongestRoad), stage.length(1)), (Some(0), 5));
    let (from, to) = (stage.edge(line[8], line[9]), stage.edge(line[3], line[4]));
    assert_eq!(stage.kinds(0, Action::MoveShip { from, to }).len(), 1);
    assert_eq!(stage.holder(Award::LongestRoad), Some(0));

    stage.turn_of(0);
    let (from, to) = (to, stage.edge(line[5], stage.round(stage.tile(0, 3))[5]));
    stage.play(0, Action::MoveShip { from, to });
    assert_eq!(stage.holder(Award::LongestRoad), Some(1));
}

#[test]
fn road_building_gives_ships_even_with_no_road_left_and_they_stay_for_the_turn() {
    let (mut stage, line) = Stage::at_sea("S.M8.J5.S.S.G6.S", Rules { roads: 2, ..seafarers() });
    stage.settle(0, line[6]);
    stage.pave(0, &line[4..=6]);
    stage.deal(0, Development::RoadBuilding);
    stage.play(0, Action::RoadBuilding);
    assert!(stage.view(0).legal_actions().iter().all(|action| matches!(action, Action::Ship(_))));
    let [first, from] = [6, 7].map(|at| stage.edge(line[at], line[at + 1]));
    stage.play(0, Action::Ship(first));
    stage.play(0, Action::Ship(from));
    let moving =
        Action::MoveShip { from, to: stage.edge(line[6], stage.round(stage.tile(1, 3))[4]) };
    assert_eq!(stage.refusal(0, moving), "a ship can't move in the turn that it was built");
    stage.play(0, Action::End);
    stage.turn_of(0);
    stage.play(0, moving);
}

#[test]
fn a_ship_of_set_up_may_move_in_the_first_turn() {
    let mut game = Game::with_rules(
        &between_seas("S.M8.J5.F9.G6.C4.S"),
        Rules { loaded_dice: true, ..Edition::Seafarers.rules(2) },
        1.into(),
    )
    .unwrap();
    while let Some(seat) = game.next_to_act().filter(|_| game.turn() == 0) {
        game.apply(seat, game.view(seat).legal_actions().pop().unwrap()).unwrap();
    }
    game.apply(0, Action::LoadedRoll(2)).unwrap();
    assert_eq!(game.view(0).loose_ships().count(), 2);
}

#[test]
fn a_ring_on_a_line_between_two_buildings_is_closed() {
    let loose_on = |buildings: &[usize], open_rings| {
        let (mut stage, line) = Stage::at_sea("S.M8.S.J5.S", Rules { open_rings, ..seafarers() });
        let ring = stage.round(stage.tile(1, 2));
        stage.sail(0, &line[3..=4]);
        stage.sail(0, &[&ring[..], &ring[..1]].concat());
        stage.sail(0, &line[6..=7]);
        buildings.iter().for_each(|&corner| stage.settle(0, line[corner]));
        loose(&stage).len()
    };
    assert_eq!(loose_on(&[3, 7], false), 0);
    assert_eq!(loose_on(&[4, 7], false), 1, "only the spur behind a building on the ring");
    assert_eq!(loose_on(&[3], false), 7, "the ring, and the spur that leads nowhere");
    assert_eq!(loose_on(&[3, 7], true), 6);
}

#[test]
fn a_ship_needs_an_edge_of_the_sea_inside_the_frame() {
    let board = format!("@frame {}", between_seas("S.M8.S.J5.S")).parse().unwrap();
    let mut stage = Stage::on(&board, seafarers());
    let [land, sea] = [1, 2].map(|n| stage.round(stage.tile(1, n)));
    stage.settle(0, land[1]);
    stage.draw(0, cards([5; 5]));
    let by_the_frame = stage.edge(land[0], land[1]);
    assert!(stage.refusal(0, Action::Ship(by_the_frame)).ends_with("has only the frame"));
    stage.play(0, Action::Road(by_the_frame));
    stage.play(0, Action::Ship(stage.edge(sea[5], sea[0])));
    let outwards = stage.edge(sea[0], stage.round(stage.tile(0, 2))[1]);
    assert!(stage.refusal(0, Action::Ship(outwards)).ends_with("has only the frame"));
}
