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
    shell.write("large.mapkey", shell.run("convert extension --plain").ok());
    for command in ["simulate --games 10", "advise --games 10", "play --bots 4 --turns 0"] {
        shell.run(&format!("{command} large.mapkey")).fails(0, "@players(6)");
    }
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
fn a_new_template_states_its_players_and_its_rules() {
    let shell = Shell::new();
    let five = shell.run("new --players 5").ok();
    let plain = five.strip_prefix("@players(5)\n").unwrap();
    assert!(!shell.run("new --players 4").ok().contains('@'));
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

#[test]
fn a_board_or_a_save_for_other_than_four_is_played_by_as_many() {
    let shell = Shell::new();
    shell.run("play base --players 3 --bots 3 --seed 1 --turns 1 --save three.json").ok();
    let made = |arguments: &str| shell.run(arguments).ok();
    for (text, players) in [
        (made("shuffle --players 3 --seed 1"), 3),
        (made("shuffle base --players 2 --seed 1"), 2),
        (made("shuffle --players 5 --count 1 --seed 1"), 5),
        (made("new --players 8"), 8),
        (made("fmt extension"), 6),
        (made("convert extension --to words"), 6),
        (shell.read("three.json"), 3),
    ] {
        let report = shell.pipe(&text, "simulate --games 2 --casual --format json").ok();
        let seats = Schema::named("simulate").parse(&report)["seats"].as_array().unwrap().len();
        assert_eq!(seats, players, "{text}");
    }
    let advice = made("advise three.json --taken 8,44,22 --games 20 --format json");
    assert_eq!(Schema::named("advise").parse(&advice)["seat"], 2);
    let link = made("convert three.json --to game-url");
    assert!(link.contains("player_count%22%3A3") && !link.contains("%40"), "{link}");
    shell.run("convert extension --to game-url").fails(2, "2 to 4 players, not 6");
    shell.run("fmt three.json --write").fails(1, "is not a key");
}
