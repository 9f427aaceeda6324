//! What an audit tells a player, and its table over many games.

use std::fmt::Write;

use portalchess::tools::{Audit, Deciding};
use portalchess::words::{counted, listed};
use portalchess::{Code, Diagnostic, Diagram, Palette, Switch, printable};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Place, text};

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
    let number = place
        .game
        .map(|game| format!(", game {game}"))
        .unwrap_or_default();
    let verdict = match conclusion(audit) {
        Conclusion::EveryReading => "legal under every reading that the house rules cover".into(),
        Conclusion::Depends => {
            let rulings = listed(
                audit.deciding.iter().map(|deciding| deciding.switch.name()),
                "and",
            );
            format!(
                "legal under the default rules, but it depends on {rulings} \
                 ({} of {} readings)",
                audit.valid_under.len(),
                Audit::READINGS
            )
        }
        Conclusion::NeedsTag => format!("legal only with [Rules \"{}\"]", audit.valid_under[0]),
        Conclusion::NoReading if place.game.is_none() => "nothing to audit".into(),
        Conclusion::NoReading
            if audit
                .error
                .as_ref()
                .is_some_and(|error| error.code() == Code::UnsupportedVariant) =>
        {
            "no reading of the rules covers this variant".into()
        }
        Conclusion::NoReading => "legal under no reading that the house rules cover".into(),
    };
    let source = printable(place.source);
    let mut text = match audit.warnings.len() {
        0 => format!("{source}{number}: {verdict}\n"),
        count => {
            let warnings = counted(count as u64, "warning");
            format!("{source}{number}: {verdict}; {warnings}\n")
        }
    };
    for Deciding { switch, divergence } in &audit.deciding {
        let need = audit.needed(*switch).map_or(
            format!("{} matters beside the other rulings", switch.name()),
            |setting| format!("it needs {setting}"),
        );
        let at = divergence
            .as_ref()
            .map_or("the starting position".into(), |at| {
                format!("{} on line {}", printable(&at.mv), at.line)
            });
        _ = writeln!(text, "  {need}, first at {at}");
    }
    if let Some(first) = audit
        .deciding
        .first()
        .and_then(|deciding| deciding.divergence.as_ref())
    {
        let diagram = text::indented(
            &Diagram::new(&first.position),
            &[format!("Before {}", printable(&first.mv))],
            palette,
        );
        text.push('\n');
        text.push_str(&diagram);
        text.push('\n');
    }
    for warning in audit
        .warnings
        .iter()
        .filter(|warning| admits(warning.code()))
    {
        text += &text::diagnostic(warning, place, palette);
    }
    match &audit.error {
        Some(error) if audit.lacks_advice() => {
            _ = writeln!(text, "  {}", printable(&error.to_string()))
        }
        Some(error) => text += &text::diagnostic(error, place, palette),
        None => {}
    }
    text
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
        let on_rank_4 = audit
            .valid_under
            .first()
            .filter(|house| house.has(Switch::BothPlaceOnRank4))
            .map(|_| Switch::BothPlaceOnRank4);
        for switch in audit
            .deciding
            .iter()
            .map(|deciding| deciding.switch)
            .chain(on_rank_4)
        {
            self.switches[switch as usize] += 1;
        }
    }

    pub fn text(&self) -> String {
        let row = |name: &str, count: u64| {
            format!(
                "  {name:<34}{:>9}{:>7.1}%\n",
                counted(count, ""),
                100.0 * count as f64 / self.games.max(1) as f64
            )
        };
        let conclusions = [
            "legal under every reading",
            "legal by default, but not always",
            "legal only with a Rules tag",
            "legal under no reading",
        ];
        let conclusions: String = conclusions
            .iter()
            .zip(self.conclusions)
            .map(|(name, count)| row(name, count))
            .collect();
        let switches: String = Switch::ALL
            .iter()
            .zip(self.switches)
            .map(|(switch, count)| row(switch.name(), count))
            .collect();
        format!(
            "{}\n{conclusions}Games that depend on each ruling\n{switches}",
            counted(self.games, "game")
        )
    }
}
