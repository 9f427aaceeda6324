//! The rules and the diagnostic codes, looked up in the pages of the docs themselves.

use portalchess::{Code, RuleId, Switch};

pub const RULES: &str = include_str!("../../../docs/rules.md");
const DIAGNOSTICS: &str = include_str!("../../../docs/diagnostics.md");

/// What the docs say of a rule ID, a house rule or a diagnostic code.
pub fn entry(name: &str) -> Option<String> {
    let is_named = |switch: &Switch| switch.name().eq_ignore_ascii_case(name);
    if let Some(rule) = RuleId::named(name) {
        rule_entry(rule)
    } else if let Some(switch) = Switch::ALL.into_iter().find(is_named) {
        switch_entry(switch)
    } else {
        code_entry(Code::named(name)?)
    }
}

fn rule_entry(rule: RuleId) -> Option<String> {
    // The published rules are rows of a table, and the rulings are paragraphs.
    if let Some(row) = table_row(&rule.to_string()) {
        return Some(format!("{rule}. {}", row[0]));
    }
    let start = RULES.find(&format!("**{rule} "))?;
    let paragraph = RULES[start..].lines().take_while(|line| !line.is_empty());
    Some(paragraph.collect::<Vec<_>>().join("\n").replace("**", ""))
}

fn switch_entry(switch: Switch) -> Option<String> {
    let name = switch.name();
    let [values, meaning] = table_row(&format!("`{name}`"))?[..] else {
        return None;
    };
    Some(format!(
        "{name}: {values} (the first is the default). With the other: {meaning}"
    ))
}

fn code_entry(code: Code) -> Option<String> {
    let heading = format!("### `{code}`");
    let mut lines = DIAGNOSTICS.lines();
    lines.find(|line| *line == heading)?;
    let section: Vec<_> = lines
        .take_while(|line| !line.starts_with('#'))
        .filter(|line| !line.starts_with("```"))
        .collect();
    let severity = code.severity().name();
    Some(format!(
        "{severity}[{code}]\n{}",
        section.join("\n").trim_end()
    ))
}

/// The rules and house rules that have every word of `topic`, and then the codes that have.
pub fn search(topic: &str) -> Vec<String> {
    let wanted = stems(topic);
    let is_about = |text: &str| {
        let found = stems(text);
        !wanted.is_empty() && wanted.iter().all(|stem| found.contains(stem))
    };
    let rules = RuleId::all().filter_map(|rule| {
        rule_entry(rule).filter(|entry| is_about(entry) || is_about(rule.summary()))
    });
    let switches = Switch::ALL.into_iter().filter_map(switch_entry);
    let mut entries: Vec<_> = rules.collect();
    entries.extend(switches.filter(|entry| is_about(entry)));

    let codes = Code::ALL.iter().map(|code| code.name());
    let codes: Vec<_> = codes.filter(|name| is_about(name)).collect();
    if !codes.is_empty() {
        entries.push(format!("Diagnostic codes: {}", codes.join(", ")));
    }
    entries
}

/// The words of `text` without their endings, so that `castle` finds `Castling`.
fn stems(text: &str) -> Vec<String> {
    let stem = |word: &str| {
        let word = word.to_lowercase();
        let stems = ["ing", "ion", "ed", "es", "e", "s"].map(|ending| word.strip_suffix(ending));
        let stem = stems.into_iter().flatten().find(|stem| stem.len() >= 3);
        stem.unwrap_or(&word).to_owned()
    };
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(stem).collect()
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
        for name in RuleId::all()
            .map(|rule| rule.to_string())
            .chain(Switch::ALL.map(|switch| switch.name().into()))
        {
            assert!(
                entry(&name).is_some_and(|text| text.starts_with(&name)),
                "{name} is not in docs/rules.md"
            );
        }
    }

    /// The examples themselves are run by `tests/cli/docs.rs`.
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
