//! The top-level help, with the commands grouped by who needs them.

use std::fmt::Write;

const WIDTH: usize = 100;
const NAME_WIDTH: usize = 13;
const GROUPS: [(&str, &[&str]); 4] = [
    ("For players", &["serve", "shuffle", "advise", "play", "review", "rules"]),
    (
        "For map authors",
        &[
            "new", "check", "explain", "fmt", "render", "score", "simulate", "improve", "convert",
            "diff", "lsp",
        ],
    ),
    ("For organisers", &["pack", "standings"]),
    ("For programmers", &["api", "snapshot", "completions", "man"]),
];

/// Clap lists all commands under one heading, so the list goes into its template.
pub fn grouped(command: clap::Command) -> clap::Command {
    let (heading, literal) =
        (*command.get_styles().get_header(), *command.get_styles().get_literal());
    let indent = " ".repeat(2 + NAME_WIDTH);
    let mut list = String::new();
    for (title, names) in GROUPS {
        let _ = writeln!(list, "{heading}{title}:{heading:#}");
        for member in names.iter().filter_map(|name| command.find_subcommand(name)) {
            let about = member.get_about().map(ToString::to_string).unwrap_or_default();
            let about = textwrap::wrap(&about, WIDTH - indent.len()).join(&format!("\n{indent}"));
            let _ =
                writeln!(list, "  {literal}{:NAME_WIDTH$}{literal:#}{about}", member.get_name());
        }
        list.push('\n');
    }
    command.help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{list}{heading}Options:{heading:#}\n{{options}}{{after-help}}"
    ))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    #[test]
    fn every_command_is_in_a_group() {
        let definition = <crate::Cli as clap::CommandFactory>::command();
        let names = BTreeSet::from_iter(definition.get_subcommands().map(clap::Command::get_name));
        assert_eq!(names, super::GROUPS.iter().flat_map(|group| group.1).copied().collect());
    }
}
