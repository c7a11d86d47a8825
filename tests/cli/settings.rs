use serde_json::Value;

use crate::schema::Schema;
use crate::shell::*;

fn with_map(settings: &str) -> Shell {
    let shell = Shell::new();
    shell.write("map.mapkey", format!("{settings}\n{}", mapkey::Preset::Base.key()));
    shell
}

#[test]
fn games_obey_the_map_and_a_flag_overrides_it() {
    let shell = with_map("@players(3) @points(4)");
    for (flag, points) in [("", 4), (" --points 7", 7)] {
        let log = shell.run(&format!("play map.mapkey --bots 3 --seed 1{flag}")).ok();
        // An award brings two points at once.
        assert!((points..points + 2).any(|won| log.contains(&format!("wins with {won} points"))));
    }
    let seats = |flags: &str| {
        let report = shell.run(&format!("simulate map.mapkey --games 10 --format json{flags}"));
        serde_json::from_str::<Value>(&report.ok()).unwrap()["seats"].as_array().unwrap().len()
    };
    assert_eq!([seats(""), seats(" --players 4"), seats(" --rules peaceful")], [3, 4, 3]);
    shell.run("simulate map.mapkey --games 10 --players 2").fails(0, "made for 3 players");
    shell.run("simulate extension --games 10").fails(0, "@players(6)");
    shell.run("convert map.mapkey --to game-url").fails(0, "player_count%22%3A3");
    shell.run("convert map.mapkey --to game-url --players 4").fails(0, "player_count%22%3A4");
}

#[test]
fn a_key_with_a_bad_setting_is_not_taken_for_a_path() {
    let shell = Shell::new();
    shell.run("check @plyers(3)").fails(1, "did you mean `players`");
    shell.run("check @rules(./house.toml)").fails(1, "a map's rules are one of");
    shell.run("check @maps/gone.mapkey").fails(2, "no such file");
}

#[test]
fn a_new_template_states_settings_only_when_asked() {
    let shell = Shell::new();
    let plain = shell.run("new --players 5").ok();
    assert_eq!(
        shell.run("new --players 5 --rules paired --set decimal").ok(),
        format!("@rules(paired) @players(5) @decimal\n{plain}")
    );
    shell.write("dear.toml", "road_price = { ore = 2 }");
    shell.run("new --rules dear.toml").fails(2, "a map can't state road_price");
    shell.run("new --points 99").fails(2, "nobody can ever reach");
}

#[test]
fn converted_lines_can_be_joined_and_read_back() {
    let shell = Shell::new();
    let rows = shell.pipe("M7\n'@players(3) M8.D\n", "convert - --lines --to json").out;
    let row = Schema::named("board").parse(&rows);
    assert_eq!([&row["mapkey"], &row["source"]], ["@players(3) M8.D", "<stdin>:2"]);
    assert_eq!(shell.pipe(rows, "convert - --lines").ok(), "@players(3) M8.D\n");
}

#[test]
fn a_player_is_told_the_rules_that_the_map_chose() {
    let welcome = |settings| with_map(settings).pipe("quit\n", "play map.mapkey --seed 1").out;
    let told = welcome("@rules(peaceful) @hand_limit(9) @points(8)");
    assert!(told.contains("to 8 points.\nRule set peaceful. For three"), "{told}");
    assert!(told.contains("\nHouse rules: hand_limit = 9.\n"), "{told}");
    assert!(welcome("@players(5)").contains("to 10 points.\n`help`"));
}
