//! Workflow commands that GitHub Actions shows as annotations.

use portalchess::{Diagnostic, Severity, Value, printable};

use super::text::{Place, notes};

/// One annotation. `properties` follow the file, and each of `lines` is one line of the message.
pub fn annotation(
    severity: Severity,
    file: &str,
    properties: &[(&str, String)],
    lines: &[String],
) -> String {
    let properties: String = properties
        .iter()
        .map(|(name, value)| format!(",{name}={}", property(value)))
        .collect();
    let lines: Vec<_> = lines
        .iter()
        .map(|line| printable(line).replace('%', "%25"))
        .collect();
    format!(
        "::{} file={}{properties}::{}\n",
        severity.name(),
        property(file),
        lines.join("%0A")
    )
}

fn property(value: &str) -> String {
    let escaped = |c: char| match c {
        '%' | '\r' | '\n' | ':' | ',' => format!("%{:02X}", u32::from(c)),
        _ => c.to_string(),
    };
    printable(&value.chars().map(escaped).collect::<String>())
}

pub fn diagnostic(diagnostic: &Diagnostic, place: Place<'_>) -> String {
    let mut lines = vec![diagnostic.message().to_owned()];
    lines.extend(
        diagnostic
            .label()
            .map(|label| format!("{}: {label}", diagnostic.token())),
    );
    lines.extend(
        notes(diagnostic)
            .into_iter()
            .map(|(name, note)| format!("{name}: {note}")),
    );
    lines.extend(place.game.map(|game| match diagnostic.position() {
        Some(at) => say!(
            "cli-in-position",
            game,
            number = at.fullmove_number(),
            fen = Value::text(at)
        ),
        None => say!("cli-in-game", game),
    }));
    let properties = [
        ("line", diagnostic.location().line.to_string()),
        ("col", diagnostic.location().column.to_string()),
        ("endColumn", diagnostic.end_column().to_string()),
        ("title", diagnostic.code().to_string()),
    ];
    annotation(
        diagnostic.code().severity(),
        place.source,
        &properties,
        &lines,
    )
}
