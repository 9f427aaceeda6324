//! The outcomes of rule fixtures.

use std::collections::BTreeSet;

use anstyle::AnsiColor;
use serde::Serialize;

use super::json::Shown;
use super::{Palette, Scene, board, github, printable};
use crate::diagnostic::{Rule, Severity};
use crate::explain::{counted, listed};
use crate::tools::fixture::Outcome;

/// A failed case: its place, what is wrong, and the diagram.
pub fn failure(outcome: &Outcome, file: &str, palette: Palette) -> String {
    let name = outcome
        .name
        .as_ref()
        .map(|name| format!(": {}", printable(name)))
        .unwrap_or_default();
    let mut text = format!(
        "{} {}:{}{name}\n",
        palette.paint(AnsiColor::Red.on_default().bold(), "FAILED"),
        printable(file),
        outcome.line
    );
    text.extend(
        outcome
            .failures
            .iter()
            .map(|failure| format!("  - {}\n", printable(failure))),
    );
    if let Some(position) = &outcome.position {
        text.push('\n');
        text.push_str(&board::indented(&Scene::of(position), &[], palette));
        text.push_str(&format!("    {position}\n"));
    }
    text + "\n"
}

pub fn annotation(outcome: &Outcome, file: &str) -> String {
    let properties = [
        ("line", outcome.line.to_string()),
        (
            "title",
            outcome.name.clone().unwrap_or("fixture file".into()),
        ),
    ];
    let lines: Vec<_> = outcome
        .failures
        .iter()
        .cloned()
        .chain(
            outcome
                .position
                .map(|position| format!("position: {position}")),
        )
        .collect();
    github::annotation(Severity::Error, file, &properties, &lines)
}

#[derive(Serialize)]
pub struct CaseJson<'a> {
    file: &'a str,
    line: u64,
    name: Option<&'a str>,
    passed: bool,
    failures: &'a [String],
    rules: Vec<Shown<Rule>>,
}

pub fn json<'a>(outcome: &'a Outcome, file: &'a str) -> CaseJson<'a> {
    let Outcome {
        line,
        name,
        failures,
        rules,
        ..
    } = outcome;
    CaseJson {
        file,
        line: *line,
        name: name.as_deref(),
        passed: failures.is_empty(),
        failures,
        rules: rules.iter().copied().map(Shown).collect(),
    }
}

#[derive(Default)]
pub struct Tally {
    pub passed: u64,
    pub failed: u64,
    cited: BTreeSet<Rule>,
}

impl Tally {
    pub fn add(&mut self, outcome: &Outcome) {
        *if outcome.failures.is_empty() {
            &mut self.passed
        } else {
            &mut self.failed
        } += 1;
        self.cited.extend(&outcome.rules);
    }

    pub fn text(&self) -> String {
        let uncited: Vec<_> = Rule::all()
            .filter(|rule| !self.cited.contains(rule))
            .collect();
        let coverage = match (self.cited.len(), uncited.len()) {
            (all, 0) => format!("all {all} (R1 to R17, J1 to J16)"),
            (0, _) => "none".into(),
            _ => format!(
                "{}\nnot covered: {}",
                listed(&self.cited, "and"),
                listed(uncited, "and")
            ),
        };
        let cases = counted(self.passed + self.failed, "case");
        format!(
            "{cases}: {} passed, {} failed\nrules covered: {coverage}\n",
            self.passed, self.failed
        )
    }
}
