use crate::shell::*;

fn stored() -> Shell {
    let shell = Shell::new();
    shell.write("maps/a.mapkey", "S.S-S.M10.S");
    shell.run("snapshot maps").fails(1, "new");
    shell.run("snapshot maps --update").ok();
    shell
}

#[test]
fn spelling_and_comments_do_not_count() {
    let shell = stored();
    shell.write("maps/a.mapkey", "s.s # north\n-S.M10.S\n");
    shell.run("snapshot maps").ok();
}

#[test]
fn a_change_is_told_and_drawn_until_it_is_stored() {
    let shell = stored();
    shell.write("maps/a.mapkey", "S.S-S.M11.S");
    shell.run("snapshot maps --pictures changed").fails(1, "row 2, tile 2: M10 → M11");
    assert!(shell.read(&format!("changed/{}", shell.names_in("changed")[0])).contains("M10 → M11"));
    shell.run("snapshot maps --update").ok();
    shell.run("snapshot maps").ok();
}

#[test]
fn a_broken_board_keeps_its_snapshot_and_the_others_are_stored() {
    let shell = stored();
    let before = shell.read("maps/a.mapkey.snapshot");
    shell.write("maps/a.mapkey", "M7");
    shell.write("maps/b.mapkey", "F5");
    shell.run("snapshot maps --update").fails(1, "M7");
    assert!(
        shell.read("maps/a.mapkey.snapshot") == before
            && shell.read("maps/b.mapkey.snapshot").contains("F5")
    );
}

#[test]
fn a_damaged_snapshot_is_not_called_unchanged() {
    let shell = stored();
    shell.write("maps/a.mapkey.snapshot", "<<<<<<< ours");
    let run = shell.run("snapshot maps");
    assert!(!run.err.contains("no changes"));
    run.fails(1, "damaged");
}
