//! `mapkey.toml`, and how folders are walked.

use mapkey::Preset;

use crate::schema::Schema;
use crate::shell::*;

fn project(config: &str) -> Shell {
    let shell = Shell::new();
    shell.write("mapkey.toml", config);
    shell.write("maps/deep/base.mapkey", Preset::Base.key());
    shell
}

#[test]
fn the_nearest_config_steers_a_file_and_flags_override_it() {
    let shell = project("deny = ['unmet-want']\nwants = ['no red on ore']");
    shell.run("check maps").fails(1, "error[unmet-want]");
    assert_eq!(shell.run("check maps --allow unmet-want").ok(), "");
    assert_eq!(shell.run("check maps --no-config").ok(), "");
    shell.write("maps/mapkey.toml", "");
    assert_eq!(shell.run("check maps").ok(), "");
    shell.run("check maps --config mapkey.toml").fails(1, "error[unmet-want]");
}

#[test]
fn standard_input_takes_the_config_and_the_name_that_it_is_given() {
    let shell = project("");
    shell.write("strict/mapkey.toml", "deny = ['warnings']");
    shell.pipe("F5", "check").ok();
    let run = shell.pipe("F5", "check - --stdin-filename strict/a.mapkey --format concise");
    run.fails(1, "strict/a.mapkey:1:1: error[");
}

#[test]
fn a_config_sets_the_style_and_not_a_seeds_board() {
    let shell = project("style = 'compact'\nwants = ['no red on ore', 'no red on wheat']");
    assert_eq!(shell.pipe("S.S\n-S.F5", "fmt").ok(), "S.S-S.F5\n");
    assert_eq!(shell.run("shuffle --seed 1").ok(), Shell::new().run("shuffle --seed 1").ok());
}

#[test]
fn excluded_ignored_and_hidden_files_are_passed_over_unless_named() {
    let shell = project("exclude = ['maps/drafts/**']");
    shell.write(".git/HEAD", "");
    shell.write(".gitignore", "built/\n");
    for name in ["maps/drafts/a.mapkey", "maps/built/b.mapkey", "maps/.c.mapkey"] {
        shell.write(name, "M7");
        shell.run(&format!("check {name}")).fails(1, "bad-number");
    }
    shell.run("check .").ok();
    shell.run("snapshot maps --update").ok();
    assert_eq!(shell.names_in("maps/drafts"), ["a.mapkey"]);
    shell.run("check maps/drafts/a.mapkey --force-exclude").ok();
}

#[test]
fn a_bad_config_is_an_error_with_its_line() {
    for (config, cause) in [
        ("\nalow = []", "mapkey.toml:2: unknown key `alow`; did you mean `allow`"),
        ("style = 'tidy'", "mapkey.toml:1: "),
        ("balance = 'yes'", "mapkey.toml:1: balance is true or false"),
        ("allow = 'rich-port'", "mapkey.toml:1: allow is a list"),
        ("allow = [\n'rich-prot']", "mapkey.toml:2: "),
        ("wants = [\n\n'no red on oar']", "mapkey.toml:3: "),
        ("\n\nbalance = ", "mapkey.toml:3: "),
    ] {
        project(config).run("check maps").fails(2, cause);
    }
}

#[test]
fn the_config_in_the_docs_is_read_and_fits_the_schema() {
    let docs = repository("docs/cli.md");
    let config = docs.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let value: serde_json::Value = toml::from_str(config).unwrap();
    Schema::named("config").parse(&value.to_string());
    project(config).run("check maps").fails(1, "unmet-want");
    let schema: serde_json::Value =
        serde_json::from_str(&repository("grammar/config.schema.json")).unwrap();
    assert!(schema["properties"].as_object().unwrap().keys().eq(value.as_object().unwrap().keys()));
}
