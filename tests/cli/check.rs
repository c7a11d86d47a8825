use insta_cmd::assert_cmd_snapshot;

use crate::schema::Schema;
use crate::shell::*;

fn maps() -> Shell {
    let shell = Shell::new();
    shell.write("maps/a.mapkey", "S.M7.S");
    shell.write("maps/deep/b.mapkey", mapkey::Preset::Base.key().replace("J9", "j9"));
    shell.write("maps/notes.txt", "not a map");
    shell
}

#[test]
fn a_folder_is_checked_past_its_bad_file() {
    let shell = maps();
    assert_cmd_snapshot!(shell.command("check maps"));
    assert_cmd_snapshot!(shell.command("check maps --format github"));
}

#[test]
fn json_has_a_line_for_each_board() {
    let (run, schema) = (maps().run("check maps base --format json"), Schema::named("check"));
    let counts: Vec<_> = run
        .out
        .lines()
        .map(|line| schema.parse(line)["diagnostics"].as_array().unwrap().len())
        .collect();
    assert_eq!((run.code, counts), (1, vec![1, 1, 0]));
}

#[test]
fn warnings_fail_only_when_denied() {
    let shell = maps();
    let code = |flags| shell.run(&format!("check maps/deep{flags}")).code;
    assert_eq!(
        ["", " --deny warnings", " --deny rich-port --deny adjacent-same-terrain"].map(code),
        [0, 1, 1]
    );
    shell.run("check base --allow adjacent-red").fails(2, "did you mean `adjacent-reds`");
}

#[test]
fn a_fix_keeps_comments_line_endings_and_the_encoding() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let shell = Shell::new();
    shell.write("a.mapkey", utf16("\u{feff}m8 . D # é\r\n+F05\r\n"));
    shell.run("check a.mapkey --fix").ok();
    assert_eq!(
        std::fs::read(shell.path("a.mapkey")).unwrap(),
        utf16("\u{feff}M8 . D # é\r\n+F5\r\n")
    );
}

#[test]
fn a_likely_mend_is_made_only_with_unsafe_fixes() {
    let shell = Shell::new();
    shell.write("a.mapkey", "W5");
    shell.run("check a.mapkey --fix").fails(1, "F5");
    assert_eq!(shell.read("a.mapkey"), "W5");
    shell.run("check a.mapkey --fix --unsafe-fixes --allow open-coast").ok();
    assert_eq!(shell.read("a.mapkey"), "F5");
}

#[test]
fn a_board_that_breaks_its_own_never_gets_a_warning() {
    let shell = Shell::new();
    let check = |never: &str| {
        shell.pipe(
            format!("@never({never}) {}", mapkey::Preset::Base.key()),
            "check --deny warnings",
        )
    };
    check("M6,M8,F6")
        .fails(1, "[unmet-want]: @never(F6,M6,M8) rules out 2 tiles of the board: F6 and M8");
    assert_eq!(check("M6").ok(), "");
}

#[test]
fn an_allow_after_a_row_covers_only_what_touches_that_row() {
    let rules = |first: &str, last: &str| {
        let key = format!("{first}\nS.S.S\n-S.M6.F8.S\n+S.S.S\n-S.J6.C8.S {last}\n+S.S.S");
        let run = Shell::new().pipe(key, "check --format concise");
        ["adjacent-reds]", "unused-allow]"].map(|rule| run.out.matches(rule).count())
    };
    let allow = "# mapkey: allow adjacent-reds -- the far isle is meant to be rich";
    assert_eq!([rules("", ""), rules("", allow), rules(allow, "")], [[2, 0], [1, 0], [0, 0]]);
    assert_eq!(rules("", "# mapkey: allow red-gold"), [2, 1]);
}

#[test]
fn sarif_has_each_finding_with_its_rule_and_place() {
    let run = maps().run("check maps --format sarif");
    let log: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    let result = &log["runs"][0]["results"][0];
    let place = &result["locations"][0]["physicalLocation"];
    assert_eq!((run.code, result["ruleId"].as_str()), (1, Some("bad-number")));
    assert_eq!(place["artifactLocation"]["uri"], "maps/a.mapkey");
    assert_eq!(place["region"]["startColumn"], 3);
}
