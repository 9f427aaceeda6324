//! The results of rule fixtures.

use std::collections::BTreeSet;

use anstyle::AnsiColor;
use portalchess::tools::{CaseResult, CaseStatus};
use portalchess::words::{counted, listed};
use portalchess::{Diagram, Palette, RuleId, Severity, printable};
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
        return format!("pending {place}\n");
    }
    let heading = if result.status == CaseStatus::Failed {
        palette.paint(AnsiColor::Red.on_default().bold(), "FAILED")
    } else if !result.warnings.is_empty() {
        palette.paint(AnsiColor::Yellow.on_default().bold(), "warning")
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
    let prefix = if result.status == CaseStatus::Passed {
        ""
    } else {
        "warning: "
    };
    for warning in &result.warnings {
        text += &format!("  - {prefix}{}\n", printable(warning));
    }
    if let Some(position) = &result.position {
        let diagram = text::indented(&Diagram::new(position), &[], palette);
        text += &format!("\n{diagram}    {position}\n");
    }
    text + "\n"
}

/// One annotation for the failures of a case, and one for its warnings.
pub fn annotations(result: &CaseResult, file: &str) -> String {
    if result.status == CaseStatus::Pending {
        return String::new();
    }
    let title = result.name.as_deref().unwrap_or("fixture file");
    let properties = [("line", result.line.to_string()), ("title", title.into())];
    let annotation = |severity, remarks: &[String]| {
        if remarks.is_empty() {
            return String::new();
        }
        let mut lines = remarks.to_vec();
        lines.extend(result.position.map(|fen| format!("position: {fen}")));
        github::annotation(severity, file, &properties, &lines)
    };
    annotation(Severity::Error, &result.failures) + &annotation(Severity::Warning, &result.warnings)
}

/// One line for each failure and each warning, which an editor can jump to.
pub fn short(result: &CaseResult, file: &str) -> String {
    if result.status == CaseStatus::Pending {
        return String::new();
    }
    let failures = result.failures.iter().map(|it| (Severity::Error, it));
    let warnings = result.warnings.iter().map(|it| (Severity::Warning, it));
    let name = result
        .name
        .as_ref()
        .map_or(String::new(), |name| format!("{name}: "));
    let lines = failures.chain(warnings).map(|(severity, remark)| {
        printable(&format!(
            "{file}:{}:1: {severity}[fixture]: {name}{remark}",
            result.line
        )) + "\n"
    });
    lines.collect()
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
        let uncited: Vec<_> = RuleId::all()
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
        let cases = counted(self.cases(), "case");
        let pending = match self.pending {
            0 => String::new(),
            count => format!(", {count} pending"),
        };
        let warnings = match self.warnings {
            0 => String::new(),
            count => format!("; {}", counted(count, "warning")),
        };
        format!(
            "{cases}: {} passed, {} failed{pending}{warnings}\nrules covered: {coverage}\n",
            self.passed, self.failed
        )
    }
}
