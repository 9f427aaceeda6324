//! The rules from the catalogue, and the diagnostic codes from their page of the docs.

use itertools::Itertools;
use portalchess::{Code, Locale, RuleId, Switch, message};

use crate::cli::locale;

const DIAGNOSTICS: &str = include_str!("../../../docs/diagnostics.md");

/// What the docs say of a rule ID, a house rule or a diagnostic code.
pub fn entry(name: &str) -> Option<String> {
    let is_named = |switch: &Switch| switch.name().eq_ignore_ascii_case(name);
    if let Some(rule) = RuleId::named(name) {
        Some(rule_entry(rule, locale::get()))
    } else if let Some(switch) = Switch::ALL.into_iter().find(is_named) {
        Some(switch_entry(switch, locale::get()))
    } else {
        code_entry(Code::named(name)?)
    }
}

fn rule_entry(rule: RuleId, locale: Locale) -> String {
    let text = locale.say(&message!(format!("manual-{rule}")));
    // A ruling starts with its ID and its title, in bold.
    if text.starts_with("**") {
        text.replace("**", "")
    } else {
        format!("{rule}. {text}")
    }
}

fn switch_entry(switch: Switch, locale: Locale) -> String {
    let (name, [usual, other]) = (switch.name(), switch.values());
    let meaning = message!(format!("manual-house-{name}"));
    locale.say(&message!("cli-rules-switch", name, usual, other, meaning))
}

fn code_entry(code: Code) -> Option<String> {
    let heading = format!("### `{code}`");
    let mut lines = DIAGNOSTICS.lines();
    lines.find(|line| *line == heading)?;
    let section = lines.take_while(|line| !line.starts_with('#'));
    let text = section.filter(|line| !line.starts_with("```")).join("\n");
    let severity = locale::heading(code.severity());
    Some(format!("{severity}[{code}]\n{}", text.trim_end()))
}

/// The rules and house rules that have every word of `topic`, in the user's language or in English,
/// and then the codes that have.
pub fn search(topic: &str) -> Vec<String> {
    let own = locale::get();
    let is_about = |text: &dyn Fn(Locale) -> String| {
        [own, Locale::ENGLISH].into_iter().any(|locale| {
            let (wanted, found) = (stems(topic, locale), stems(&text(locale), locale));
            !wanted.is_empty() && wanted.iter().all(|stem| found.contains(stem))
        })
    };
    let rules = RuleId::all().filter(|&rule| {
        is_about(&|locale| rule_entry(rule, locale))
            || is_about(&|locale| locale.say(&rule.message()))
    });
    let switches = Switch::ALL
        .into_iter()
        .filter(|&switch| is_about(&|locale| switch_entry(switch, locale)));
    let mut entries: Vec<_> = rules.map(|rule| rule_entry(rule, own)).collect();
    entries.extend(switches.map(|switch| switch_entry(switch, own)));

    let codes = Code::ALL.iter().map(|code| code.name());
    let codes = codes.filter(|&name| is_about(&|_| name.into())).join(", ");
    if !codes.is_empty() {
        entries.push(say!("cli-rules-codes", codes));
    }
    entries
}

/// The words of `text` without their endings, so that `castle` finds `Castling`.
fn stems(text: &str, locale: Locale) -> Vec<String> {
    let endings = locale.say(&message!("cli-rules-endings"));
    let stem = |word: &str| {
        let word = word.to_lowercase();
        let mut stems = endings
            .split(' ')
            .filter_map(|ending| word.strip_suffix(ending));
        let stem = stems.find(|stem| stem.chars().count() >= 3);
        stem.unwrap_or(&word).to_owned()
    };
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(stem).collect()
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
                "{name} is not in the manual"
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
