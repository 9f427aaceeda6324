//! The rules and the diagnostic codes, looked up in the pages of the docs themselves.

use crate::diagnostic::{Code, Rule};
use crate::rules::Switch;

pub const RULES: &str = include_str!("../../docs/rules.md");
const DIAGNOSTICS: &str = include_str!("../../docs/diagnostics.md");

/// What the docs say of a rule ID, a house rule or a diagnostic code.
pub fn entry(name: &str) -> Option<String> {
    let switch = Switch::ALL
        .into_iter()
        .find(|switch| switch.name().eq_ignore_ascii_case(name));
    match (Rule::named(name), switch, Code::named(name)) {
        (Some(rule @ Rule::R(_)), ..) => {
            table_row(&rule.to_string()).map(|cells| format!("{rule}. {}", cells[0]))
        }
        (Some(rule @ Rule::J(_)), ..) => {
            let start = RULES.find(&format!("**{rule} "))?;
            Some(
                RULES[start..]
                    .lines()
                    .take_while(|line| !line.is_empty())
                    .collect::<Vec<_>>()
                    .join("\n")
                    .replace("**", ""),
            )
        }
        (_, Some(switch), _) => table_row(&format!("`{}`", switch.name())).map(|cells| {
            format!(
                "{}: {} (the first is the default). With the other: {}",
                switch.name(),
                cells[0],
                cells[1]
            )
        }),
        (.., Some(code)) => {
            let section = DIAGNOSTICS
                .lines()
                .skip_while(|line| *line != format!("### `{code}`"))
                .skip(1);
            let lines: Vec<_> = section
                .take_while(|line| !line.starts_with('#'))
                .filter(|line| !line.starts_with("```"))
                .collect();
            (!lines.is_empty()).then(|| {
                format!(
                    "{}[{code}]\n{}",
                    code.severity().name(),
                    lines.join("\n").trim_end()
                )
            })
        }
        _ => None,
    }
}

/// The cells that follow `first` in its row of a table.
fn table_row(first: &str) -> Option<Vec<&'static str>> {
    let rest = RULES
        .lines()
        .find_map(|line| line.strip_prefix(&format!("| {first} | ")))?;
    Some(rest.trim_end_matches(" |").split(" | ").collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_and_house_rule_has_an_entry() {
        for name in Rule::all()
            .map(|rule| rule.to_string())
            .chain(Switch::ALL.map(|switch| switch.name().into()))
        {
            assert!(
                entry(&name).is_some_and(|text| text.starts_with(&name)),
                "{name} is not in docs/rules.md"
            );
        }
    }

    /// The examples themselves are run by `tests/docs.rs`.
    #[test]
    fn every_code_has_an_example_that_shows_it() {
        for code in Code::ALL {
            let entry = entry(code.name())
                .unwrap_or_else(|| panic!("{code} is not in docs/diagnostics.md"));
            let example = entry.split_once("\n$ ").map_or("", |(_, example)| example);
            assert!(
                example.contains(&format!("[{code}]")),
                "{code} has no example that shows it"
            );
        }
    }
}
