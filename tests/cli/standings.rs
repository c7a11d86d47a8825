use crate::schema::Schema;
use crate::shell::*;

const PACK: &str = "pack --names names.txt --blank results.csv -o cup.html";

/// Eight players and three rounds, of which the first has its points. It gives the rounds' keys.
fn after_one_round(shell: &Shell) -> String {
    shell.write("names.txt", "Ann\nBo\nCy\nDi\nEd\nFlo\n<b>Gus\nZoë");
    let keys = shell.run(PACK).ok();
    let enter = |line: &str| {
        let mut cells = Vec::from_iter(line.split(',').map(str::to_owned));
        if cells[0] == "1" {
            cells[4] = (11 - cells[2].parse::<u32>().unwrap()).to_string();
        }
        cells.join(",") + "\n"
    };
    shell.write("results.csv", String::from_iter(shell.read("results.csv").lines().map(enter)));
    keys
}

#[test]
fn seating_again_keeps_the_results_and_the_boards() {
    let shell = Shell::new();
    let (keys, before) = (after_one_round(&shell), shell.read("results.csv"));
    shell.run(PACK).fails(2, "holds results; pass --results");
    shell.write("names.txt", "Ann\nBo\nCy\nDi\nEd\nFlo\nZoë");
    let later = shell.run(&format!("{PACK} --results results.csv")).ok();
    assert_eq!(Vec::from_iter(later.lines()), Vec::from_iter(keys.lines().skip(1)));
    let after = shell.read("results.csv");
    assert!(after.lines().take(9).eq(before.lines().take(9)));
    assert_eq!((after.lines().count(), after.matches("Gus").count()), (1 + 8 + 2 * 7, 1));
    shell
        .run("pack --results results.csv --cut 4 -o final.html")
        .fails(1, "line 10: table 1 of round 2");
}

#[test]
fn a_cut_s_sheet_leaves_the_seats_to_be_written_in() {
    let shell = Shell::new();
    after_one_round(&shell);
    shell
        .write("results.csv", Vec::from_iter(shell.read("results.csv").lines().take(9)).join("\n"));
    shell.run("pack --results results.csv --cut 4 -o final.html").ok();
    assert_eq!(shell.read("final.html").matches(r#"<tr><td></td><td class="name">"#).count(), 4);
}

#[test]
fn standings_come_as_rows_and_as_a_page_in_which_names_are_text() {
    let shell = Shell::new();
    after_one_round(&shell);
    let json = shell.run("standings results.csv --system places --format json -o all.html").ok();
    let scores = json.lines().map(|line| Schema::named("standings").parse(line)["score"].as_f64());
    assert!(scores.eq([5.0, 5.0, 3.0, 3.0, 2.0, 2.0, 1.0, 1.0].map(Some)));
    assert!(shell.read("all.html").contains("&lt;b&gt;Gus"));
    let csv = shell.run("standings results.csv --format csv").ok();
    assert!(csv.starts_with("rank,player,games,wins,points,share,score,semi,final\n1,"), "{csv}");
    shell.write("results.csv", shell.read("results.csv").replacen(",9,", ",,", 1));
    shell.run("standings results.csv").fails(1, "results.csv: line 3:");
}
