use serde::Serialize;

use super::Shown;
use crate::diagnostic::{Diagnostic, Rule};
use crate::rules::Position;

#[derive(Serialize)]
pub struct DiagnosticJson<'a> {
    severity: &'static str,
    code: &'static str,
    message: &'a str,
    line: u64,
    column: u64,
    end_column: u64,
    token: &'a str,
    ply: usize,
    fen: Option<Shown<Position>>,
    rules: Vec<Shown<Rule>>,
    suggestions: &'a [String],
    suspects: Vec<SuspectJson<'a>>,
    label: Option<&'a str>,
    help: &'a [String],
}

#[derive(Serialize)]
struct SuspectJson<'a> {
    line: u64,
    column: u64,
    ply: usize,
    token: &'a str,
    suggestion: &'a str,
}

pub fn diagnostics(diagnostics: &[Diagnostic]) -> Vec<DiagnosticJson<'_>> {
    diagnostics.iter().map(diagnostic).collect()
}

fn diagnostic(diagnostic: &Diagnostic) -> DiagnosticJson<'_> {
    let Diagnostic {
        code,
        wording,
        location,
        ..
    } = diagnostic;
    let suspects = diagnostic.suspects.iter().map(|suspect| SuspectJson {
        line: suspect.location.line,
        column: suspect.location.column,
        ply: suspect.ply,
        token: &suspect.token,
        suggestion: &suspect.suggestion,
    });
    DiagnosticJson {
        severity: code.severity().name(),
        code: code.name(),
        message: &wording.message,
        line: location.line,
        column: location.column,
        end_column: diagnostic.end_column,
        token: &diagnostic.token,
        ply: diagnostic.ply,
        fen: diagnostic.position.map(Shown),
        rules: wording.rules.iter().copied().map(Shown).collect(),
        suggestions: &diagnostic.suggestions,
        suspects: suspects.collect(),
        label: diagnostic.label(),
        help: &wording.help,
    }
}
