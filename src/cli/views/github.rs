//! Workflow commands that GitHub Actions shows as annotations.

use std::env;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use itertools::Itertools;
use portalchess::{Diagnostic, Severity, Value, printable};

use super::text::{Place, notes};

/// One annotation. `properties` follow the file, and each of `lines` is one line of the message.
pub fn annotation(
    severity: Severity,
    file: &str,
    properties: &[(&str, String)],
    lines: &[String],
) -> String {
    let file = name_in_repository(Path::new(file)).unwrap_or_else(|| file.into());
    let mut text = format!("::{} file={}", severity.name(), property(&file));
    for (name, value) in properties {
        text += &format!(",{name}={}", property(value));
    }
    let mut lines = lines.iter().map(|line| printable(line).replace('%', "%25"));
    format!("{text}::{}\n", lines.join("%0A"))
}

/// A file as GitHub knows it: from the root of its repository, with `/` between the parts.
fn name_in_repository(path: &Path) -> Option<String> {
    let absolute = path.canonicalize().ok()?;
    let root = match absolute.ancestors().find(|it| it.join(".git").exists()) {
        Some(repository) => repository.into(),
        None => {
            let workspace = env::var_os("GITHUB_WORKSPACE").unwrap_or(".".into());
            PathBuf::from(workspace).canonicalize().ok()?
        }
    };
    let relative = absolute.strip_prefix(root).ok()?;
    Some(relative.to_string_lossy().replace(MAIN_SEPARATOR, "/"))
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
    if let Some(label) = diagnostic.label() {
        lines.push(format!("{}: {label}", diagnostic.token()));
    }
    for (name, note) in notes(diagnostic) {
        lines.push(format!("{name}: {note}"));
    }
    lines.extend(place.game.map(|game| match diagnostic.position() {
        Some(at) => {
            let (number, fen) = (at.fullmove_number(), Value::text(at));
            say!("cli-in-position", game, number, fen)
        }
        None => say!("cli-in-game", game),
    }));
    let properties = [
        ("line", diagnostic.location().line.to_string()),
        ("col", diagnostic.location().column.to_string()),
        ("endColumn", diagnostic.end_column().to_string()),
        ("title", diagnostic.code().to_string()),
    ];
    annotation(diagnostic.severity(), place.source, &properties, &lines)
}
