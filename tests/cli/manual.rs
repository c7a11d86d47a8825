//! Help, the man page, and the docs that come from the code.

use crate::shell::*;

#[test]
fn every_command_has_examples_and_is_in_the_man_page_and_the_completions() {
    let shell = Shell::new();
    let [help, man, completions] =
        ["--help", "man", "completions bash"].map(|arguments| shell.run(arguments).ok());
    shell.run("man --dir pages").ok();
    let groups = help.split_once("For players:").unwrap().1.split_once("Options:").unwrap().0;
    let list = groups.lines().filter(|line| line.starts_with("  "));
    let commands: Vec<_> = list
        .filter_map(|line| line[2..].split(' ').next())
        .filter(|name| !name.is_empty())
        .collect();
    assert_eq!(commands.len(), 23);
    for command in commands {
        assert!(shell.run(&format!("{command} --help")).ok().contains("Examples:"), "{command}");
        // A bare word would be found in the prose too.
        assert!(man.contains(&format!("\nmapkey\\-{command}(1)\n")), "{command}");
        assert!(completions.contains(&format!("mapkey,{command})")), "{command}");
        let page = shell.read(&format!("pages/mapkey-{command}.1"));
        assert!(page.contains(".SH SYNOPSIS") && page.contains("Examples:"), "{command}");
    }
}

#[test]
fn explain_lists_the_rules_and_shows_each_at_work() {
    let shell = Shell::new();
    assert_eq!(shell.run("explain").ok().lines().count(), mapkey::lint::rules().count());
    insta::assert_snapshot!(shell.run("explain adjacent-reds").ok());
    shell.run("explain adjacent-red").fails(2, "did you mean");
}

/// The page is its introduction, and then the rules as the code describes them.
#[test]
fn the_rules_page_is_up_to_date() {
    let stored = repository("docs/rules.md");
    let mut page = stored.split("\n## ").next().unwrap().to_owned();
    for rule in mapkey::lint::rules() {
        page += &format!(
            "\n## {}\n\nLevel: {}. {}\n\n{}\n",
            rule.name,
            rule.level(),
            rule.what,
            rule.why
        );
        if !rule.example.is_empty() {
            page += &format!("\n```text\n{}\n```\n", rule.example);
        }
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/rules.md"), page)
            .unwrap();
    }
    assert!(stored == page, "run the tests with UPDATE_DOCS=1");
}

#[test]
fn the_readme_shows_what_the_binary_prints() {
    let (shell, readme) = (Shell::new(), repository("README.md"));
    shell.write("harbour.mapkey", "S.S(bl_O2).S\n-S.W5.M7.S\n+S.S.S\n");
    for arguments in ["shuffle --ports frame --seed friday", "check harbour.mapkey"] {
        let printed = shell.run(arguments).out;
        assert!(!printed.is_empty() && readme.contains(printed.trim_end()), "{printed}");
    }
    shell.run("shuffle --ports frame --seed friday -o board.svg").ok();
    assert!(shell.read("board.svg") == repository("docs/board.svg"), "draw docs/board.svg again");
}
