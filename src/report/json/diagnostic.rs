//! An error or a warning.

use schemars::JsonSchema;
use serde::Serialize;

use crate::board::Square;
use crate::diagnostic::{Code, Diagnostic, Location, RuleId, Severity, Suspect};

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "diagnostic")]
struct DiagnosticJson<'a> {
    severity: Severity,
    code: Code,
    message: &'a str,
    #[serde(flatten)]
    location: Location,
    /// One past the token, or past its first line.
    end_column: u64,
    /// Its first line, cut short after 200 characters.
    token: &'a str,
    /// The plies before it.
    ply: usize,
    /// The position there.
    fen: Option<String>,
    rules: Vec<RuleId>,
    /// Up to five legal moves in the game's piece letters, best first.
    suggestions: &'a [String],
    /// The likeliest is first.
    suspects: &'a [Suspect],
    /// The words beside the marked token.
    label: Option<&'a str>,
    help: &'a [String],
    /// Those that the message is about.
    squares: Vec<Square>,
}

serialize_as!(Diagnostic, DiagnosticJson, view);

fn view(diagnostic: &Diagnostic) -> DiagnosticJson<'_> {
    DiagnosticJson {
        severity: diagnostic.severity(),
        code: diagnostic.code,
        message: diagnostic.message(),
        location: diagnostic.location,
        end_column: diagnostic.end_column,
        token: &diagnostic.token,
        ply: diagnostic.ply,
        fen: diagnostic.position().map(ToString::to_string),
        rules: diagnostic.rules().collect(),
        suggestions: &diagnostic.suggestions,
        suspects: &diagnostic.suspects,
        label: diagnostic.label(),
        help: diagnostic.help(),
        squares: diagnostic.squares().collect(),
    }
}
