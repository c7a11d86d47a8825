//! Results as data: rows that join, CSV, and a row and a record for each game.

use std::collections::{BTreeMap, BTreeSet};

use mapkey::game::{Outcome, Record};
use serde_json::Value;

use crate::schema::Schema;
use crate::shell::*;

fn table(text: &str) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn rows(schema: &str, text: &str) -> Vec<Value> {
    let schema = Schema::named(schema);
    text.lines().map(|line| schema.parse(line)).collect()
}

#[test]
fn rows_join_past_a_bad_line() {
    let shell = Shell::new();
    let keys = shell.run("shuffle --count 2 --seed 1").ok();
    let keys: Vec<&str> = keys.lines().collect();
    shell.write("keys.txt", format!("{}\nM7\n{}\n", keys[0], keys[1]));
    let expected = [[keys[0], "keys.txt:1"], [keys[1], "keys.txt:3"]];
    let simulate = "simulate keys.txt --lines --games 1 --games-out games.jsonl";
    for (schema, command) in [("score", "score keys.txt --lines"), ("simulate", simulate)] {
        let [json, csv] = ["json", "csv"].map(|it| shell.run(&format!("{command} --format {it}")));
        assert_eq!((json.code, csv.code), (1, 1));
        let (json, csv) = (rows(schema, &json.out), table(&csv.out));
        let json: Vec<_> = json.iter().map(|row| [&row["mapkey"], &row["source"]]).collect();
        let csv: Vec<_> = csv.iter().map(|row| [&row["mapkey"], &row["source"]]).collect();
        assert!(json == expected && csv == expected, "{json:?} {csv:?}");
    }
    let games = rows("games-out", &shell.read("games.jsonl"));
    assert_eq!(
        games.iter().map(|row| [&row["mapkey"], &row["source"]]).collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn a_cell_that_a_spreadsheet_would_run_or_round_stays_text() {
    let (shell, names) = (Shell::new(), ["'a", "+1", "=SUM(1,2)", "@a", "plain\"é"]);
    let key = shell.run("shuffle --seed 1").ok();
    names.iter().for_each(|name| shell.write(name, &key));
    for (seed, cell) in
        [("123456789012345", "123456789012345"), ("1234567890123456", "'1234567890123456")]
    {
        let command = format!("simulate {} --games 1 --seed {seed} --format csv", names.join(" "));
        let rows = table(&shell.run(&command).ok());
        let sources: Vec<_> = rows.iter().map(|row| &row["source"]).collect();
        assert_eq!(sources, ["''a", "'+1", "'=SUM(1,2)", "'@a", "plain\"é"]);
        assert_eq!(rows[0]["seed"], cell);
    }
}

#[test]
fn a_folder_gives_a_row_for_each_board_and_a_record_for_each_game() {
    let shell = Shell::new();
    for name in ["a", "b"] {
        shell.write(
            &format!("maps/{name}.mapkey"),
            shell.run(&format!("shuffle --seed {name}")).ok(),
        );
    }
    let command =
        "simulate maps --games 3 --seed 1 --format csv --games-out games.csv --records kept";
    assert_eq!(table(&shell.run(command).ok()).len(), 2);
    assert_eq!(table(&shell.run("score maps --format csv").ok()).len(), 2);
    let games = table(&shell.read("games.csv"));
    assert_eq!((games.len(), shell.names_in("kept").len()), (6, 6));
    for (row, name) in games.iter().zip(shell.names_in("kept")) {
        let record = Record::from_json(&shell.read(&format!("kept/{name}"))).unwrap();
        let game = record.replay().unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Won(row["winner"].parse().unwrap())));
        assert_eq!(record.seed.to_string(), row["seed"].trim_start_matches('\''));
        assert_eq!(
            [game.turn(), game.points(3)].map(|it| it.to_string()),
            [&*row["turns"], &row["points_3"]]
        );
        assert_eq!((row["opening_0"].split(' ').count(), &*row["bot_4"]), (2, ""));
    }
}

#[test]
fn a_template_is_filled_afresh_and_a_rows_seed_gives_its_game_again() {
    let shell = Shell::new();
    shell.write("template", shell.run("new").ok());
    for rules in ["standard", "constructor", "peaceful"] {
        let bots = "--bot standard,random,standard --rotate";
        let files = "--games-out games.jsonl --records kept";
        shell
            .run(&format!("simulate template --rules {rules} --games 3 --seed 1 {bots} {files}"))
            .ok();
        let games = rows("games-out", &shell.read("games.jsonl"));
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        assert_eq!(games.iter().map(|row| text(&row["mapkey"])).collect::<BTreeSet<_>>().len(), 3);
        for (number, row) in games.iter().enumerate() {
            let seats = row["seats"].as_array().unwrap();
            let bots: Vec<_> = seats.iter().map(|seat| text(&seat["bot"])).collect();
            assert_eq!(bots[(1 + number) % 3], "random");
            let (seed, bots) = (text(&row["seed"]), bots.join(","));
            shell.write("board", text(&row["mapkey"]));
            let flags = format!("--rules {rules} --players 3 --seed {seed} --bot {bots}");
            shell.run(&format!("play board {flags} --save again.json")).ok();
            let [again, kept] = ["again.json", &format!("kept/game-{number}.json")]
                .map(|name| Record::from_json(&shell.read(name)).unwrap().actions);
            assert!(again == kept, "{rules}: {row}");
        }
    }
}

#[test]
fn rotation_gives_each_bot_its_own_wins() {
    let shell = Shell::new();
    let command = "simulate base --games 30 --seed 1 --bot random,standard,random --rotate";
    let report = shell.run(&format!("{command} --format json --games-out games.csv")).ok();
    let (report, games) = (&rows("simulate", &report)[0], table(&shell.read("games.csv")));
    let won =
        games.iter().filter(|row| row[&format!("bot_{}", row["winner"])] == "standard").count();
    assert!(won > 25 && report["by_bot"][1]["wins"] == won, "{report}");
    assert!((0..3).all(|seat| report["seats"][seat]["wins"].as_u64() > Some(5)));
}

#[test]
fn the_rows_replace_no_input_and_a_bad_name_is_refused() {
    let (shell, key) = (Shell::new(), format!("{:#}", mapkey::Board::base()));
    shell.write("keys.csv", &key);
    shell.run("simulate base keys.csv --games 1 --games-out keys.csv").fails(2, "keys.csv");
    assert_eq!(shell.read("keys.csv"), key);
    shell.run("simulate base --games-out games.txt").fails(2, ".csv or .jsonl");
    shell.run("simulate base --games-out missing/games.csv").fails(2, "missing/games.csv");
}

#[test]
fn a_run_that_is_killed_leaves_its_rows() {
    let shell = Shell::new();
    let command = "simulate base --games 1000000 --threads 1 --games-out games.jsonl";
    let mut child = shell.command(command).spawn().unwrap();
    let lines = || std::fs::read_to_string(shell.path("games.jsonl")).unwrap_or_default();
    while lines().lines().count() < 2 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(Schema::named("games-out").parse(lines().lines().nth(1).unwrap())["game"], 1);
}

#[test]
fn rows_of_games_replace_their_like_and_no_other_table() {
    let shell = Shell::new();
    for name in ["games.csv", "games.jsonl"] {
        let simulate = format!("simulate base --games 2 --games-out {name}");
        shell.run(&simulate).ok();
        shell.run(&simulate).ok();
        shell.write(name, "Name\nAnn\n");
        shell.run(&simulate).fails(2, "other than rows of games");
        assert_eq!(shell.read(name), "Name\nAnn\n");
    }
}
