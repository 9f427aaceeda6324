//! The top-level help, with the commands in groups. clap itself has only one list of them.

use std::fmt::Write;

use clap::Command;
use itertools::Itertools;

/// The first group is the main job, and the only one that `-h` describes.
#[rustfmt::skip]
const GROUPS: [(&str, &[&str]); 5] = [
    ("Main commands", &["validate", "moves", "show", "replay", "test"]),
    ("Recording and reviewing games", &["fmt", "repair", "play", "analyze"]),
    ("Studying the rules", &["rules", "explain", "audit", "solve"]),
    ("For other programs", &["query", "perft", "generate"]),
    ("Setting up", &["completions", "man"]),
];

const TEMPLATE: &str = "{about}\n\n{usage-heading} {usage}\n\n{before-help}";

/// `command`, whose help lists its subcommands by group.
pub fn grouped(command: Command) -> Command {
    let styles = command.get_styles();
    let (heading, literal) = (styles.get_header(), styles.get_literal());
    let list = |(title, names): (&str, &[&str])| {
        let mut list = format!("{heading}{title}:{heading:#}");
        for name in names {
            let about = command.find_subcommand(name).and_then(Command::get_about);
            let about = about.map(ToString::to_string).unwrap_or_default();
            _ = write!(list, "\n  {literal}{name:11}{literal:#}  {about}");
        }
        list
    };
    let mut others = GROUPS[1..].iter().flat_map(|(_, names)| *names);
    let short = format!("{}\n\nAlso: {}", list(GROUPS[0]), others.join(", "));
    let long = GROUPS.map(list).join("\n\n");
    let template = format!("{TEMPLATE}{heading}Options:{heading:#}\n{{options}}{{after-help}}");
    command
        .help_template(template)
        .before_help(short)
        .before_long_help(long)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_is_in_one_group() {
        let cli = crate::cli::Cli::command();
        let mut commands: Vec<_> = cli.get_subcommands().map(Command::get_name).collect();
        let mut grouped = GROUPS.map(|(_, names)| names).concat();
        commands.sort_unstable();
        grouped.sort_unstable();
        assert_eq!(grouped, commands);
    }
}
