//! Sheets, packs, and the commands that make their boards again.

use mapkey::Board;

use crate::schema::Schema;
use crate::shell::*;

/// The last board that a command of ours prints.
fn made_by(shell: &Shell, command: &str) -> Board {
    let words = shlex::split(command).unwrap();
    assert_eq!(words[..2], ["mapkey", "shuffle"]);
    let out =
        Run::of(shell.command("shuffle --format json").args(&words[2..]).spawn().unwrap()).ok();
    Schema::named("shuffle").parse(out.lines().last().unwrap())["mapkey"]
        .as_str()
        .unwrap()
        .parse()
        .unwrap()
}

#[test]
fn each_board_s_command_makes_it_again_even_when_its_file_is_gone() {
    let (shell, schema) = (Shell::new(), Schema::named("shuffle"));
    for options in [
        "--seed it's$HOME! --ports frame --mode official --allow all --require rich-port",
        "--seed=-a --players 6 --ports fixed --desert coast --corner-pips 4..12 --resource-slack 3",
        "my.mapkey --seed \u{1b}[2J --lock 2:2,1:1 --only numbers,ports --allow adjacent-rares",
        "M3.F4 --seed 1",
        "@points(4)M8.F6.G2.J3+C9.J11.D.F12 --allow all --fair --players 2 --set hand_limit=9 --seed 1",
    ] {
        shell.write("my.mapkey", Board::base().to_string().replace("M10", "M9"));
        let count = if options.contains("--fair") { 2 } else { 4 };
        let rows = shell.run(&format!("shuffle {options} --count {count} --format json")).ok();
        shell.write("my.mapkey", "");
        for row in rows.lines().map(|line| schema.parse(line)) {
            let command = row["command"].as_str().unwrap();
            assert_eq!(format!("{:#}", made_by(&shell, command)), row["mapkey"], "{command}");
        }
    }
}

#[test]
fn a_fresh_seed_comes_with_its_command() {
    let shell = Shell::new();
    let run = shell.run("shuffle --ports frame --players 5");
    let (_, command) = run.err.trim_end().rsplit_once(": ").unwrap();
    assert!(command.starts_with("mapkey shuffle --players 5 --ports frame --seed "));
    assert_eq!(made_by(&shell, command), run.out.parse().unwrap());
}

#[test]
fn a_sheet_has_all_that_a_host_needs() {
    let shell = Shell::new();
    let key = shell.run("shuffle --ports fixed --mode official --seed <b> -o sheet.html").ok();
    let (sheet, words) = (shell.read("sheet.html"), shell.pipe(&key, "convert --to words").ok());
    let rows =
        words.lines().filter_map(|line| Some(line.strip_prefix("Row ")?.split_once(": ")?.1));
    assert_eq!(rows.filter(|row| sheet.contains(&format!("<li>{row}</li>"))).count(), 5);
    let command = "mapkey shuffle --mode official --ports fixed --seed '&lt;b&gt;'";
    for part in [
        "<li>3:1 and wheat</li>\n<li>ore</li>",
        "order of their letters",
        command,
        env!("CARGO_PKG_VERSION"),
    ] {
        assert!(sheet.contains(part), "{part}");
    }
}

#[test]
fn a_pack_draws_each_board_once_and_seats_everyone_by_name() {
    let (shell, schema) = (Shell::new(), Schema::named("pack"));
    let names: Vec<String> =
        (1..15).map(|number| format!("P{number}")).chain(["<script>&".into()]).collect();
    let file = format!("\u{feff}Name\tClub\r\n{}\tA\r\n", names.join("\tA\r\n"));
    shell.write("names.txt", file.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let run = shell
        .run("pack --names names.txt --ports frame --title <i> --seed 1 --format json -o cup.html");
    assert!(
        run.err.contains("3 tables of 4 and 1 table of 3. No two players meet twice"),
        "{run:?}"
    );
    let pack = shell.read("cup.html");
    assert_eq!(
        ["<section>", "<radialGradient", "&lt;script&gt;&amp;", "<script", "<i>"]
            .map(|part| pack.matches(part).count()),
        [12, 3, 4, 0, 0]
    );
    let mut sheets = pack.split("<section>").skip(1);
    for row in run.ok().lines().map(|line| schema.parse(line)) {
        assert_eq!(
            format!("{:#}", made_by(&shell, row["command"].as_str().unwrap())),
            row["mapkey"]
        );
        for (seated, table) in row["tables"].as_array().unwrap().iter().zip(1..) {
            let sheet = sheets.next().unwrap();
            assert!(
                sheet.contains(&format!("Round {}, table {table}<", row["round"]))
                    && sheet.contains(row["mapkey"].as_str().unwrap())
            );
            let first = seated[0].as_str().unwrap();
            assert!(
                first.starts_with('<')
                    || sheet.contains(&format!(r#"<td>1</td><td class="name">{first}<"#))
            );
        }
    }
}

#[test]
fn a_fair_pack_has_each_round_s_evidence() {
    let shell = Shell::new();
    shell.run("pack @points(4)M8.F6.G2.J3+C9.J11.D.F12 --allow all --players 2 --rounds 2 --fair --seed 1 -o cup.html").ok();
    let pack = shell.read("cup.html");
    assert_eq!(
        ["<th>Good openers</th>", "In its games the seats won"]
            .map(|part| pack.matches(part).count()),
        [2, 2]
    );
}

#[test]
fn a_pack_s_summary_names_the_rounds_that_found_no_fair_board() {
    let shell = Shell::new();
    shell.run("pack @points(3)M8.F6.G2.G2.G2 --only numbers --allow all --players 2 --rounds 1 --fair --seed 1 -o cup.html").ok();
    assert!(shell.read("cup.html").contains("No board was shown to be fair for round 1;"));
}

#[test]
fn bad_input_gets_the_cause_and_the_mend_and_writes_nothing() {
    let shell = Shell::new();
    shell.write("names.html", "A\nB\nC\nD\nE\n");
    shell
        .run("pack --names names.html --tables 1 -o cup.html")
        .fails(1, "seat only 4; pass --tables 2");
    shell.run("pack --names names.html -o names.html").fails(2, "names.html");
    shell.run("pack -o cup.pdf").fails(2, ".html");
    shell.run("pack M3.F4 --rounds 5 -o cup.html").fails(1, "--rounds");
    shell.run("pack --players 8 --ports frame -o cup.html").fails(1, "use --ports tokens");
    shell.run("shuffle --lock 9:9").fails(2, "no tile 9 in row 9");
    assert_eq!(
        (shell.names_in(""), shell.read("names.html")),
        (vec!["names.html".into()], "A\nB\nC\nD\nE\n".into())
    );
    Run::of(shell.command("advise").arg("ore 10, shep 2, wood 9").spawn().unwrap())
        .fails(1, "did you mean `sheep`?");
    shell
        .pipe(Board::base().to_string().replace("G2", "G3"), "check --box")
        .fails(0, "a third 3, and no 2");
}

#[test]
fn a_pack_says_who_was_read_and_warns_of_a_table_of_two() {
    let shell = Shell::new();
    shell.write("names.csv", "Name,Notes\nAnn,late; paid\nBo,\nCy,\nDi,\nEd,\nTotal,5\n");
    let run = shell.run("pack --names names.csv --seed 1 -o cup.html");
    for said in ["Read 5 names, from `Ann` to `Ed`.", "`Total, 5`", "two players", "--players 5"] {
        assert!(run.err.contains(said), "{said}: {run:?}");
    }
    let run = shell.run("pack --names names.csv --players 5 --tables 1 --seed 1 -o cup.html");
    assert!(run.err.contains("1 table of 5") && !run.err.contains("warning"), "{run:?}");
}
