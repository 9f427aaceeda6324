use serde::{Serialize, Serializer};

use super::Shown;
use crate::board::Square;
use crate::diagnostic::{Diagnostic, Rule};
use crate::rules::Position;

#[derive(Serialize)]
struct DiagnosticJson<'a> {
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
    squares: Vec<Shown<Square>>,
}

#[derive(Serialize)]
struct SuspectJson<'a> {
    line: u64,
    column: u64,
    ply: usize,
    token: &'a str,
    suggestion: &'a str,
}

impl Serialize for Diagnostic {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        diagnostic(self).serialize(serializer)
    }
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
        squares: diagnostic.squares().map(Shown).collect(),
    }
}
