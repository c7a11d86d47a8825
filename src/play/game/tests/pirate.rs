use super::stage::*;

/// Seat 1 has a settlement on a port and a line of two ships, and seat 0 has rolled a 7.
fn raid() -> (Stage, Vec<CornerId>) {
    let (mut stage, line) = Stage::at_sea("S.M8.J5.S(l_*3).S.G6.S", seafarers());
    stage.settle(1, line[6]);
    stage.sail(1, &line[6..=8]);
    stage.draw(1, cards([0, 0, 0, 1, 0]));
    stage.roll(7);
    (stage, line)
}

#[test]
fn a_seven_moves_the_robber_or_the_pirate_who_robs_a_ship() {
    let (mut stage, _) = raid();
    assert!(stage.check(0, Action::Robber(stage.tile(1, 1))).is_ok());
    assert!(
        stage
            .refusal(0, Action::Pirate(stage.tile(1, 1)))
            .starts_with("the pirate must stand on sea")
    );
    let sea = stage.tile(0, 4);
    stage.play(0, Action::Pirate(sea));
    stage.play(0, Action::Steal(1));
    assert_eq!((stage.hand(0), stage.public_view().pirate()), (cards([0, 0, 0, 1, 0]), Some(sea)));
    stage.deal(0, Development::Knight);
    stage.play(0, Action::Knight);
    assert_eq!(stage.refusal(0, Action::Pirate(sea)), "the pirate must move to another tile");
}

#[test]
fn beside_a_settlement_it_robs_nobody_and_blocks_no_road_port_yield_or_route() {
    let (mut stage, line) = Stage::at_sea("S.M8.J5.S(l_*3).S.G6.S", seafarers());
    stage.settle(1, line[6]);
    stage.sail(1, &line[4..=6]);
    stage.draw(1, cards([1, 1, 0, 0, 0]));
    stage.roll(7);
    stage.play(0, Action::Pirate(stage.tile(1, 3)));
    assert_eq!(stage.phase(), Phase::Main);
    stage.roll(5);
    assert_eq!(stage.hand(1), cards([2, 1, 0, 0, 0]));
    stage.turn_of(1);
    stage.play(1, Action::Road(stage.edge(line[6], stage.round(stage.tile(1, 3))[4])));
    assert_eq!((stage.length(1), stage.standing(1).rates[Ore]), (3, Amount::whole(3)));
}

#[test]
fn no_ship_comes_to_its_edges_or_leaves_them_and_the_one_behind_is_not_freed() {
    let (mut stage, line) = raid();
    stage.play(0, Action::Pirate(stage.tile(0, 4)));
    stage.play(0, Action::Steal(1));
    stage.turn_of(1);
    stage.fund(1, Purchase::Ship);
    let [back, behind, tip, beyond] = [5, 6, 7, 8].map(|at| stage.edge(line[at], line[at + 1]));
    assert!(stage.refusal(1, Action::Ship(beyond)).starts_with("the pirate keeps ships off"));
    assert!(
        stage.refusal(1, Action::MoveShip { from: tip, to: back }).starts_with("the pirate holds")
    );
    assert!(
        stage
            .refusal(1, Action::MoveShip { from: behind, to: back })
            .ends_with("open end of a line")
    );
    stage.play(1, Action::Ship(back));
    stage.play(1, Action::End);
    stage.turn_of(1);
    assert!(
        stage
            .refusal(1, Action::MoveShip { from: back, to: beyond })
            .starts_with("the pirate keeps")
    );
}

#[test]
fn neither_thief_goes_on_fog() {
    let (mut stage, _) = Stage::at_sea("S.M8.J5.~S.~F9", seafarers());
    stage.roll(7);
    for fog in [3, 4].map(|n| stage.tile(1, n)) {
        assert!(stage.refusal(0, Action::Pirate(fog)).contains("must stand on sea"));
        assert!(stage.refusal(0, Action::Robber(fog)).contains("must stand on land"));
    }
}

#[test]
fn with_no_desert_the_robber_starts_on_a_twelve_only_if_the_rules_say_so() {
    let start = |tiles, robber_on_twelve| {
        let (stage, _) = Stage::at_sea(tiles, Rules { robber_on_twelve, ..seafarers() });
        stage.public_view().robber().map(|hex| stage.board().get(hex).unwrap().in_words())
    };
    assert_eq!(start("M8.J12", true).as_deref(), Some("lumber 12"));
    assert_eq!(start("M8.J12.D", true).as_deref(), Some("desert"));
    assert_eq!([start("M8.J12", false), start("M8.J11", true)], [None, None]);
}

#[test]
fn on_the_frame_it_robs_and_blocks_nobody() {
    let board = format!("@frame {}", between_seas("S.M8.S.J5.S")).parse().unwrap();
    let mut stage = Stage::on(&board, seafarers());
    let sea = stage.round(stage.tile(1, 2));
    stage.settle(1, sea[5]);
    stage.sail(1, &[sea[5], sea[0]]);
    stage.draw(1, cards([0, 0, 0, 1, 0]));
    stage.roll(7);
    stage.play(0, Action::Pirate(stage.tile(0, 2)));
    assert_eq!(stage.phase(), Phase::Main);
    stage.turn_of(1);
    let (from, to) = (stage.edge(sea[5], sea[0]), stage.edge(sea[5], sea[4]));
    stage.play(1, Action::MoveShip { from, to });
}
