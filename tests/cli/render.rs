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
