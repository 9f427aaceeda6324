use portalchess::Diagnostic;
use serde::Serialize;

use crate::strings;

#[derive(Serialize)]
pub struct DiagnosticJs {
    severity: &'static str,
    code: String,
    message: String,
    label: Option<String>,
    help: Vec<String>,
    rules: Vec<CitedRule>,
    suggestions: Vec<String>,
    line: u64,
    column: u64,
    token: String,
    ply: usize,
    fen: Option<String>,
    squares: Vec<String>,
}

#[derive(Serialize)]
struct CitedRule {
    id: String,
    summary: &'static str,
}

impl From<&Diagnostic> for DiagnosticJs {
    fn from(diagnostic: &Diagnostic) -> DiagnosticJs {
        let rules = diagnostic.rules().map(|rule| CitedRule {
            id: rule.to_string(),
            summary: rule.summary(),
        });
        DiagnosticJs {
            severity: diagnostic.severity().name(),
            code: diagnostic.code().to_string(),
            message: diagnostic.message().into(),
            label: diagnostic.label().map(String::from),
            help: diagnostic.help().to_vec(),
            rules: rules.collect(),
            suggestions: diagnostic.suggestions().to_vec(),
            line: diagnostic.location().line,
            column: diagnostic.location().column,
            token: diagnostic.token().into(),
            ply: diagnostic.ply(),
            fen: diagnostic.position().map(ToString::to_string),
            squares: strings(diagnostic.squares()),
        }
    }
}
