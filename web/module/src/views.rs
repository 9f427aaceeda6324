//! The library's views of a diagnostic and a move, where JavaScript's differ from them.

use portalchess::{Diagnostic, PlayedMove, Style};
use serde::Serialize;

#[derive(Serialize)]
pub struct DiagnosticJs {
    #[serde(flatten)]
    view: Diagnostic,
    rules: Vec<CitedRule>,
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
            view: diagnostic.clone(),
            rules: rules.collect(),
        }
    }
}

#[derive(Serialize)]
pub struct MoveJs {
    #[serde(flatten)]
    view: PlayedMove,
    /// In the caller's piece letters.
    san: String,
}

impl MoveJs {
    pub fn new(played: PlayedMove, style: Style) -> MoveJs {
        MoveJs {
            view: played,
            san: played.spell(style),
        }
    }
}
