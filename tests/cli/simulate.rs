use crate::schema::Schema;
use crate::shell::*;

#[test]
fn the_result_is_the_same_whatever_the_threads() {
    let run = |threads| {
        Shell::new()
            .run(&format!("simulate base --games 120 --seed 1 --format json --threads {threads}"))
            .ok()
    };
    let report = Schema::named("simulate").parse(&run(1));
    assert_eq!(
        report["seats"]
            .as_array()
            .unwrap()
            .iter()
            .map(|seat| seat["wins"].as_u64().unwrap())
            .sum::<u64>(),
        120
    );
    assert_eq!(run(1), run(3));
}

#[test]
fn the_report_names_each_seat_in_words_and_in_the_picture() {
    let shell = Shell::new();
    let words = shell
        .run("simulate base --games 60 --seed 1 --bot random,standard,random -o report.svg")
        .ok();
    for report in [words, shell.read("report.svg")] {
        assert_eq!(
            ["Red", "Blue", "Orange", "White"].map(|colour| report.contains(colour)),
            [true, true, true, false]
        );
    }
}

#[test]
fn a_board_on_which_no_game_finishes_fails_with_the_cause() {
    let shell = Shell::new();
    shell.run("simulate M8.F5 --games 10").fails(1, "too small");
    shell.run("simulate base --games 10 --turns 5").fails(1, "turns");
    shell.run("shuffle M8.F5 --fair").fails(1, "too small");
    shell.run("simulate base --players 3 --bot random,random").fails(2, "--bot");
}
