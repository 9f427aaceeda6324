//! What an audit tells a player, and its table over many games.

use std::iter::zip;

use portalchess::tools::{Audit, Deciding};
use portalchess::{Code, Diagnostic, Diagram, Palette, Switch, Value, message, printable};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Place, text};
use crate::cli::locale::decimal;

/// In a few words, what an audit found.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Conclusion {
    EveryReading,
    Depends,
    NeedsTag,
    NoReading,
}

fn conclusion(audit: &Audit) -> Conclusion {
    match audit.valid_under.first() {
        None => Conclusion::NoReading,
        Some(plainest) if !plainest.is_default() => Conclusion::NeedsTag,
        Some(_) if audit.deciding.is_empty() => Conclusion::EveryReading,
        Some(_) => Conclusion::Depends,
    }
}

/// `admits` says which warnings are shown in full.
pub fn game(
    audit: &Audit,
    place: Place<'_>,
    palette: Palette,
    mut admits: impl FnMut(Code) -> bool,
) -> String {
    let mut verdict = match conclusion(audit) {
        Conclusion::EveryReading => message!("cli-audit-always"),
        Conclusion::Depends => {
            let switches = Value::all(audit.deciding.iter().map(|it| it.switch.name()));
            let (count, total) = (audit.valid_under.len(), Audit::READINGS);
            message!("cli-audit-depends", switches, count, total)
        }
        Conclusion::NeedsTag => {
            let settings = Value::text(audit.valid_under[0]);
            message!("cli-audit-needs-tag", settings)
        }
        Conclusion::NoReading => match audit.error.as_ref().map(Diagnostic::code) {
            _ if place.game.is_none() => message!("cli-audit-nothing"),
            Some(Code::UnsupportedVariant) => message!("cli-audit-variant"),
            _ => message!("cli-audit-never"),
        },
    };
    if let warnings @ 1.. = audit.warnings.len() {
        verdict = message!("cli-with-warnings", verdict, warnings);
    }
    let file = printable(place.source);
    let mut text = match place.game {
        Some(game) => say!("cli-audit-game", file, game, verdict) + "\n",
        None => say!("cli-audit-file", file, verdict) + "\n",
    };
    for Deciding { switch, divergence } in &audit.deciding {
        let need = match audit.needed(*switch) {
            Some(setting) => message!("cli-audit-needs", setting),
            None => message!("cli-audit-matters", switch = switch.name()),
        };
        let line = match divergence {
            Some(at) => {
                let written = printable(&at.mv);
                say!("cli-audit-at-move", need, written, line = at.line)
            }
            None => say!("cli-audit-at-start", need),
        };
        text += &format!("  {line}\n");
    }
    if let Some(first) = audit.deciding.first().and_then(|it| it.divergence.as_ref()) {
        let note = say!("cli-legend-before", written = printable(&first.mv));
        let diagram = text::indented(&Diagram::new(&first.position), &[note], palette);
        text += &format!("\n{diagram}\n");
    }
    for warning in audit.warnings.iter().filter(|it| admits(it.code())) {
        text += &text::diagnostic(warning, place, palette);
    }
    match &audit.error {
        Some(error) if audit.lacks_advice() => {
            format!("{text}  {}\n", printable(&text::one_line(error)))
        }
        Some(error) => text + &text::diagnostic(error, place, palette),
        None => text,
    }
}

/// The readings of the rules under which a game is legal.
#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct AuditJson<'a> {
    /// Each legal reading, as the switches that differ from the default; placement only if the game
    /// needs it.
    valid_under: Vec<String>,
    depends_on: Vec<&'static str>,
    /// When it is legal under none, the error of the reading that gets furthest; then the warnings.
    diagnostics: Vec<&'a Diagnostic>,
}

impl AuditJson<'_> {
    pub fn new(audit: &Audit) -> AuditJson<'_> {
        AuditJson {
            valid_under: audit.valid_under.iter().map(ToString::to_string).collect(),
            depends_on: audit.deciding.iter().map(|it| it.switch.name()).collect(),
            diagnostics: audit.error.iter().chain(&audit.warnings).collect(),
        }
    }
}

#[derive(Default)]
pub struct Totals {
    pub games: u64,
    conclusions: [u64; 4],
    switches: [u64; Switch::ALL.len()],
}

impl Totals {
    pub fn add(&mut self, audit: &Audit) {
        self.games += 1;
        self.conclusions[conclusion(audit) as usize] += 1;
        for Deciding { switch, .. } in &audit.deciding {
            self.switches[*switch as usize] += 1;
        }
        // A game's own placements settle this switch, so it is never among the deciding ones.
        let placement = Switch::BothPlaceOnRank4;
        let needs_placement = audit
            .valid_under
            .first()
            .is_some_and(|it| it.has(placement));
        self.switches[placement as usize] += u64::from(needs_placement);
    }

    pub fn text(&self) -> String {
        let conclusions = [
            say!("cli-audit-row-always"),
            say!("cli-audit-row-depends"),
            say!("cli-audit-row-needs-tag"),
            say!("cli-audit-row-never"),
        ];
        let widths = conclusions.iter().map(|name| name.chars().count() + 2);
        let width = widths.max().unwrap_or_default();
        let row = |name: &str, count: u64| {
            let share = decimal(100.0 * count as f64 / self.games.max(1) as f64);
            format!("  {name:<width$}{:>9}{share:>7}%", say!("cli-count", count))
        };
        let mut lines = vec![say!("cli-games", games = self.games)];
        lines.extend(zip(&conclusions, self.conclusions).map(|(name, count)| row(name, count)));
        lines.push(say!("cli-audit-rulings"));
        lines.extend(zip(Switch::ALL, self.switches).map(|(it, count)| row(it.name(), count)));
        lines.join("\n") + "\n"
    }
}
