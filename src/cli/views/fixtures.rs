//! The results of rule fixtures.

use std::collections::BTreeSet;

use anstyle::AnsiColor;
use itertools::Itertools;
use portalchess::tools::{CaseResult, CaseStatus};
use portalchess::{Palette, RuleId, Severity, Value, message, printable};
use schemars::JsonSchema;
use serde::Serialize;

use super::{github, text};

/// What is wrong with a case: its place, its failures or warnings, and the diagram. It is empty if
/// nothing is.
pub fn text(result: &CaseResult, file: &str, palette: Palette) -> String {
    if let (CaseStatus::Pending, Some(name), Some(why)) =
        (result.status, &result.name, &result.pending)
    {
        let place = printable(&format!("{file}:{}: {name}: {why}", result.line));
        return format!("{} {place}\n", say!("cli-test-pending"));
    }
    let heading = if result.status == CaseStatus::Failed {
        palette.paint(AnsiColor::Red.on_default().bold(), say!("cli-test-failed"))
    } else if !result.warnings.is_empty() {
        palette.paint(AnsiColor::Yellow.on_default().bold(), say!("cli-warning"))
    } else {
        return String::new();
    };
    let mut text = format!("{heading} {}:{}", printable(file), result.line);
    if let Some(name) = &result.name {
        text += &format!(": {}", printable(name));
    }
    text += "\n";
    for failure in &result.failures {
        text += &format!("  - {}\n", printable(failure));
    }
    let prefix = match result.status {
        CaseStatus::Passed => String::new(),
        _ => say!("cli-warning") + ": ",
    };
    for warning in &result.warnings {
        text += &format!("  - {prefix}{}\n", printable(warning));
    }
    if let Some(position) = &result.position {
        text += &text::position(position, palette);
    }
    text + "\n"
}

/// The failures and the warnings of a case, for programs. Those of a pending case are expected.
fn remarks(result: &CaseResult) -> impl Iterator<Item = (Severity, &Vec<String>)> {
    let remarks = [
        (Severity::Error, &result.failures),
        (Severity::Warning, &result.warnings),
    ];
    let is_pending = result.status == CaseStatus::Pending;
    remarks
        .into_iter()
        .filter(move |(_, lines)| !is_pending && !lines.is_empty())
}

/// One annotation for the failures of a case, and one for its warnings.
pub fn annotations(result: &CaseResult, file: &str) -> String {
    let title = result.name.clone().unwrap_or_else(|| say!("cli-test-file"));
    let properties = [("line", result.line.to_string()), ("title", title)];
    let mut text = String::new();
    for (severity, lines) in remarks(result) {
        let fen = result.position.map(Value::text);
        let mut lines = lines.clone();
        lines.extend(fen.map(|fen| say!("cli-test-position", fen)));
        text += &github::annotation(severity, file, &properties, &lines);
    }
    text
}

/// One line for each failure and each warning, which an editor can jump to.
pub fn short(result: &CaseResult, file: &str) -> String {
    let mut text = String::new();
    for (severity, lines) in remarks(result) {
        let heading = format!("{file}:{}:1: {severity}[fixture]", result.line);
        for line in lines {
            let parts = [Some(&heading), result.name.as_ref(), Some(line)];
            text += &(printable(&parts.iter().flatten().join(": ")) + "\n");
        }
    }
    text
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct CaseJson<'a> {
    file: &'a str,
    line: u64,
    /// null when the file cannot be read as cases.
    name: Option<&'a str>,
    passed: bool,
    failures: &'a [String],
    rules: &'a [RuleId],
    /// Moves that pass, but are not written as what they do. With --strict they are failures instead.
    warnings: &'a [String],
    status: CaseStatus,
    /// Why it is expected to fail.
    pending: Option<&'a str>,
}

pub fn json<'a>(result: &'a CaseResult, file: &'a str) -> CaseJson<'a> {
    CaseJson {
        file,
        line: result.line,
        name: result.name.as_deref(),
        passed: result.status == CaseStatus::Passed,
        failures: &result.failures,
        rules: &result.rules,
        warnings: &result.warnings,
        status: result.status,
        pending: result.pending.as_deref(),
    }
}

#[derive(Default)]
pub struct Tally {
    passed: u64,
    pending: u64,
    pub failed: u64,
    warnings: u64,
    cited: BTreeSet<RuleId>,
}

impl Tally {
    pub fn add(&mut self, result: &CaseResult) {
        match result.status {
            CaseStatus::Passed => self.passed += 1,
            CaseStatus::Failed => self.failed += 1,
            // It shows nothing about the rules that it cites.
            CaseStatus::Pending => return self.pending += 1,
        }
        self.warnings += result.warnings.len() as u64;
        self.cited.extend(&result.rules);
    }

    pub fn cases(&self) -> u64 {
        self.passed + self.failed + self.pending
    }

    pub fn text(&self) -> String {
        let (covered, uncovered): (Vec<_>, _) =
            RuleId::all().partition(|it| self.cited.contains(it));
        let listed = |rules: Vec<RuleId>| Value::all(rules.iter().map(Value::text));
        let coverage = match (covered.len(), uncovered.len()) {
            (count, 0) => say!("cli-test-covers-all", count),
            (0, _) => say!("cli-test-covers-none"),
            _ => {
                let (covered, uncovered) = (listed(covered), listed(uncovered));
                say!("cli-test-covers-some", covered, uncovered)
            }
        };
        let verdict = match self.pending {
            0 => message!("cli-test-tally"),
            pending => message!("cli-test-tally-pending", pending),
        };
        let verdict =
            message!(+verdict, cases = self.cases(), passed = self.passed, failed = self.failed);
        let tally = match self.warnings {
            0 => say!(+verdict),
            warnings => say!("cli-with-warnings", verdict, warnings),
        };
        format!("{tally}\n{coverage}\n")
    }
}
