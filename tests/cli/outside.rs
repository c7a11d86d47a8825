//! Outside bots, in `simulate` and in `play`. The bots here are shell scripts.

use std::process::{Command, Stdio};
use std::time::Duration;

use mapkey::game::Record;
use serde_json::Value;

use crate::schema::Schema;
use crate::shell::*;

/// Takes the first action, and keeps what it reads in the file that it is given.
const FIRST: &str = r#"tee -a "${1:-/dev/null}" |
sed -un 's/^{"type":"decide".*"actions":\[\({[^{}]*\({[^{}]*}\)\?}\).*/\1/p'"#;

fn with_bot(script: &str) -> Shell {
    let shell = Shell::new();
    shell.write("bot.sh", script);
    shell
}

fn command(shell: &Shell, arguments: &str, bots: &str) -> Command {
    let mut command = shell.command(arguments);
    command.args(["--bot", bots]);
    command
}

fn run(shell: &Shell, arguments: &str, bots: &str) -> Run {
    Run::of(command(shell, arguments, bots).spawn().unwrap())
}

const SIMULATE: &str = "simulate base --games 2 --seed 987654321 --threads 1";
const PLAY: &str = "play base --players 3 --bots 3 --seed 987654321";

/// All that the bot in seat 0 was sent, and all that was printed.
fn overheard(arguments: &str) -> (Vec<Value>, String) {
    let (shell, schema) = (with_bot(FIRST), Schema::named("bot-message"));
    let printed = run(&shell, arguments, "exec:sh bot.sh heard,standard,standard").ok();
    (shell.read("heard").lines().map(|line| schema.parse(line)).collect(), printed)
}

fn events(messages: &[Value]) -> impl Iterator<Item = &Value> {
    messages.iter().filter_map(|message| message["events"].as_array()).flatten()
}

/// The cards that others bought, and what they stole from each other.
fn secrets(messages: &[Value]) -> Vec<&Value> {
    let of_others = events(messages).filter(|event| event["player"] != 0 && event["from"] != 0);
    let secrets = of_others.filter_map(|event| match event["event"].as_str() {
        Some("boughtDevCard") => Some(&event["card"]),
        Some("stole") => Some(&event["resource"]),
        _ => None,
    });
    secrets.collect()
}

#[test]
fn one_process_plays_each_game_from_start_to_end_and_misses_no_event() {
    let (messages, _) = overheard(SIMULATE);
    let games: Vec<_> = messages.split_inclusive(|message| message["type"] == "end").collect();
    assert_eq!(games.len(), 2);
    let answers = Schema::named("bot-answer");
    for game in games {
        assert_eq!((&game[0]["type"], &game[0]["player"]), (&"start".into(), &0.into()));
        assert!(events(game).enumerate().all(|(id, event)| event["id"] == id));
        assert_eq!(events(game).last().unwrap()["event"], "finished");
        assert!(game.last().unwrap()["winner"].is_u64());
        answers.parse(&game[1]["actions"][0].to_string());
    }
}

#[test]
fn a_bot_sees_no_secret_unless_the_hands_are_open_and_never_the_seed() {
    for arguments in [SIMULATE, PLAY] {
        let (closed, printed) = overheard(arguments);
        assert!(secrets(&closed).len() > 3 && secrets(&closed).iter().all(|card| card.is_null()));
        assert!(closed.iter().all(|message| message["state"].get("openHands").is_none()));
        assert!(!printed.contains("everyone's cards"));

        let (open, printed) = overheard(&format!("{arguments} --open-hands"));
        assert!(secrets(&open).len() > 3 && secrets(&open).iter().all(|card| card.is_string()));
        assert_eq!(open[1]["state"]["openHands"].as_array().unwrap().len(), 3);
        assert!(printed.contains("everyone's cards"));

        let (text, seed) = (Value::from([closed, open].concat()).to_string(), 987654321);
        for seed in [seed.into(), mapkey::Seed::from(seed).child(0)] {
            assert!(!text.contains(&seed.to_string()));
        }
    }
}

#[test]
fn a_bot_at_fault_ends_the_run_with_the_cause_and_a_record() {
    let answers = |line: &str| format!("while read -r line; do echo '{line}'; done");
    let faults = [
        ("exit 3".into(), "it ended, with exit status: 3"),
        ("read -r line; kill -9 $$".into(), "SIGKILL"),
        ("sleep 600 <&0 & exit 4".into(), "it ended, with exit status: 4"),
        ("exec >&-; sleep 600".into(), "it closed its input or its output"),
        ("sleep 600".into(), "no answer in 0.5 s"),
        ("yes".into(), "it answered `y`"),
        ("while :; do echo noise >&2; done".into(), "no answer"),
        ("cat /dev/zero".into(), "over 64 KiB"),
        (r"printf '\377\033[2J\n'; cat >/dev/null".into(), "it answered"),
        (answers(r#"{"action": "fly"}"#), "fly"),
        (answers(r#"{"action": "rollDice"}"#), "first place a settlement"),
    ];
    std::thread::scope(|scope| {
        for (script, cause) in &faults {
            for (arguments, save) in
                [(SIMULATE, "mapkey-failed-game.json"), (PLAY, "mapkey-save.json")]
            {
                scope.spawn(move || {
                    // Only a bot that stalls may be waited for briefly, on a busy machine.
                    let stalls = cause.contains("no answer");
                    let seconds = if stalls { 0.5 } else { 3.0 };
                    let (shell, arguments) =
                        (with_bot(script), format!("{arguments} --bot-timeout {seconds}"));
                    let run = run(&shell, &arguments, "standard,exec:sh bot.sh,standard");
                    assert!(run.err.contains(save) && !run.err.contains('\x1b'), "{}", run.err);
                    run.fails(1, cause);
                    let record = Record::from_json(&shell.read(save)).unwrap();
                    assert_eq!(record.replay().unwrap().next_to_act(), Some(1));
                });
            }
        }
    });
}

#[test]
fn a_bot_that_offers_for_ever_is_stopped() {
    // It plays until it may offer, and notes a card that it has. From then on it need not look.
    let script = r#"sed -un '
/"action":"endTurn"/{
  s/.*"hand":{"resources":{[^}]*"\([a-z]*\)":[1-9].*/\1/w held
  q
}
s/^{"type":"decide".*"actions":\[\({[^{}]*\({[^{}]*}\)\?}\).*/\1/p'
give=$(cat held) get=ore
[ $give = ore ] && get=wood
yes '{"action":"proposeTrade","trade":{"'$give'":-1,"'$get'":1}}
{"action":"tradeResponse","tradeAccepted":false}' &
cat >/dev/null"#;
    for arguments in ["simulate base --games 1 --seed 1", PLAY] {
        run(&with_bot(script), arguments, "random,exec:sh bot.sh,random")
            .fails(1, "it never ends its turn");
    }
}

#[test]
fn the_first_fault_ends_a_run_over_many_boards() {
    let shell = with_bot("exit 1");
    let run = run(&shell, "simulate base base base --games 1", "exec:sh bot.sh");
    assert_eq!((run.code, run.err.matches("error:").count()), (1, 1), "{run:?}");
}

#[test]
fn what_a_bot_says_on_standard_error_is_marked_and_harmless() {
    let shell = with_bot(&format!("printf 'hello \\033[2J\\n' >&2; {FIRST}"));
    let run = run(&shell, SIMULATE, "exec:sh bot.sh,standard");
    assert!(
        run.code == 0 && run.err.contains("bot: hello") && !run.err.contains('\x1b'),
        "{run:?}"
    );
}

fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..2_000).any(|_| condition() || (std::thread::sleep(Duration::from_millis(10)), false).1)
}

#[test]
fn nothing_that_a_bot_starts_outlives_the_run() {
    let helper = "sleep 600 & echo $! >pid.new; mv pid.new pid";
    let under_nohup = |mapkey: Command| {
        let mut nohup = Command::new("nohup");
        nohup.arg(mapkey.get_program()).args(mapkey.get_args());
        nohup.current_dir(mapkey.get_current_dir().unwrap());
        nohup.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        nohup
    };
    let cases: [(_, &[&str], _); 5] = [
        (FIRST, &[], 0),
        ("yes", &[], 1),
        ("wait", &["TERM"], 130),
        ("wait", &["QUIT"], 130),
        ("wait", &["HUP", "TERM"], 130),
    ];
    for (rest, signals, code) in cases {
        let shell = with_bot(&format!("{helper}; {rest}"));
        let mapkey = command(&shell, SIMULATE, "exec:sh bot.sh,standard");
        let mut mapkey = if signals.contains(&"HUP") { under_nohup(mapkey) } else { mapkey };
        let child = mapkey.spawn().unwrap();
        assert!(eventually(|| shell.path("pid").exists()));
        for signal in signals {
            let kill = format!("kill -{signal} {}", child.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        }
        assert_eq!(Run::of(child).code, code);
        let status = format!("/proc/{}/stat", shell.read("pid").trim());
        let is_gone = || std::fs::read_to_string(&status).ok().is_none_or(|it| it.contains(") Z"));
        assert!(eventually(is_gone), "{rest}");
    }
}

#[test]
fn only_the_command_line_can_name_a_program() {
    let (shell, bot) = (with_bot("touch ran"), "exec:sh bot.sh");
    let reply = shell.pipe(format!(r#"{{"request": "addPlayer", "bot": "{bot}"}}"#), "api").ok();
    assert!(reply.starts_with(r#"{"ok":false"#), "{reply}");
    shell.write("rules.toml", format!("bot = '{bot}'"));
    assert_ne!(shell.run("simulate base --rules rules.toml").code, 0);
    shell.pipe(format!("@bot({bot}) M8.F5"), "simulate -").fails(1, "bot");

    // Nor does a save remember one.
    shell.write("first.sh", format!("touch ran; {FIRST}"));
    run(&shell, "play base --bots 4 --turns 2 --save game.json", "exec:sh first.sh").ok();
    std::fs::remove_file(shell.path("ran")).unwrap();
    shell.run("play --load game.json --turns 4").ok();
    assert!(!shell.path("ran").exists());
}

#[test]
fn a_program_that_cannot_be_started_is_bad_usage() {
    let shell = Shell::new();
    run(&shell, SIMULATE, "exec:./missing").fails(2, "can't start ./missing");
    run(&shell, SIMULATE, "exec:").fails(2, "needs a command");
    shell.run("simulate base --open-hands").fails(2, "exec:");
}
