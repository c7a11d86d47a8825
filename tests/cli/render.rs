use crate::shell::*;

#[test]
fn the_name_of_the_file_picks_the_kind_of_picture() {
    let shell = Shell::new();
    for (name, start) in
        [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG"), ("a.html", b"<!doctype html>")]
    {
        shell.run(&format!("render base --width 200 -o {name}")).ok();
        assert!(std::fs::read(shell.path(name)).unwrap().starts_with(start), "{name}");
    }
    assert_eq!(shell.run("render base").ok(), shell.read("a.svg"));
}

#[test]
fn each_overlay_and_theme_gives_another_picture() {
    let flags = [
        "--overlay corners",
        "--overlay edges",
        "--overlay pips",
        "--overlay lint",
        "--overlay balance",
        "--theme dark",
        "--theme print",
        "--theme color",
    ];
    let pictures: std::collections::HashSet<_> =
        flags.map(|flag| Shell::new().run(&format!("render M6.M8 {flag}")).ok()).into();
    assert_eq!(pictures.len(), flags.len());
}

#[test]
fn a_save_is_drawn_at_any_of_its_turns() {
    let shell = Shell::new();
    shell.write("save.json", repository("fixtures/stored/v1/save.json"));
    let after_set_up = shell.run("render save.json --format text --turn 0").ok();
    assert_eq!(["(R)", "(B)", "(O)"].map(|piece| after_set_up.matches(piece).count()), [2; 3]);
    assert_ne!(shell.run("render save.json --format text").ok(), after_set_up);
    shell.run("render save.json --turn 58").fails(2, "57");
}

#[test]
fn a_pack_has_the_good_lines_and_is_never_empty() {
    let shell = Shell::new();
    shell.pipe("M8\nM7\nF5\n", "render --lines -o pack.html").fails(1, "has only 2 boards");
    let pack = shell.read("pack.html");
    assert!(pack.matches("<section>").count() == 2 && pack.ends_with("</html>\n"));
    assert_eq!(shell.pipe("M7\n", "render --lines -o pack.html").code, 1);
    assert_eq!(shell.read("pack.html"), pack);
}

#[test]
fn a_png_warns_of_text_that_its_font_lacks() {
    let draw =
        |title, name| Shell::new().run(&format!("render M8 --width 99 --title {title} -o {name}"));
    draw("Cup大会", "a.png").fails(0, "no `大会`, and shows empty boxes instead; write .svg");
    assert_eq!([draw("Cup大会", "a.svg").err, draw("Café–Кубок", "a.png").err], ["", ""]);
}

#[test]
fn a_gallery_has_a_folders_maps_with_their_names_and_findings() {
    let shell = Shell::new();
    shell.write("maps/a&b.mapkey", "S.S.S-S.M8.F6.S+S.S.S");
    shell.write("maps/deep/broken.mapkey", "S.<b>.S");
    shell.run("render maps -o gallery.html");
    let page = shell.read("gallery.html");
    for expected in ["a&amp;b.mapkey", "adjacent-reds", "broken.mapkey", "&lt;b&gt;"] {
        assert!(page.contains(expected), "{expected}: {page}");
    }
}

#[test]
fn a_watched_map_is_drawn_on_each_save_past_a_broken_one() {
    use std::io::{BufRead, BufReader};
    let shell = Shell::new();
    shell.write("a.mapkey", "M8");
    let mut child = shell.command("render a.mapkey --watch -o a.txt").spawn().unwrap();
    let mut told = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut wait = |words: &str| told.find(|line| line.contains(words)).unwrap();
    wait("Drawn");
    shell.write("a.mapkey", "M7");
    wait("bad-number");
    shell.write("a.mapkey", "F11");
    wait("Drawn");
    child.kill().and(child.wait()).unwrap();
    assert!(shell.read("a.txt").contains("11"));
}
