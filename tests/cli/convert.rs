use crate::shell::*;

#[test]
fn formats_are_recognised_by_content() {
    let shell = Shell::new();
    for format in ["json", "url", "game-url", "catanatron"] {
        shell.write("board.txt", shell.run(&format!("convert base --to {format}")).ok());
        assert_eq!(shell.run("convert board.txt").ok(), mapkey::Preset::Base.key(), "{format}");
    }
}

#[test]
fn a_loss_warns_and_what_cannot_be_done_says_why() {
    let shell = Shell::new();
    shell.run("convert base --to visualizer").fails(0, "loses 9 ports");
    shell.run("convert extension --to constructor").fails(1, "19");
    shell.run("convert base --rotate 45").fails(2, "60");
}

#[test]
fn turning_carries_the_ports_along() {
    assert_eq!(Shell::new().run("convert S(r_O2).M8 --rotate 60").ok(), "S(br_O2)\n+M8\n");
    assert_eq!(Shell::new().run("convert S(r_O2).M8 --mirror").ok(), "M8.S(l_O2)\n");
}
