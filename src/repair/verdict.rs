//! How far the best reading of a sheet can be trusted.

use super::choice::Action;
use super::illegal::{Breach, breach};
use super::sheet::{Script, Sheet};
use super::solve::{Reading, solve};
use crate::slips::{Cost, Slip, king_to_centre};

/// A reading is certain when all others together have less than the rest of this chance.
const CERTAIN: f64 = 0.95;

/// Why a reading is not certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    OtherReadings,
    /// The chances hold only for a text that is a game with a few common slips.
    HeavyChanges,
    /// The game also goes on if the illegal move at this entry was played.
    IllegalMove(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Something else than a move is wrong: a tag, a bracket or the result.
    NotASlip,
    TooManySlips,
    /// Only the illegal move at this entry explains how the game goes on.
    IllegalMove(usize),
}

/// The best reading of a sheet, and the doubt about it if there is one.
pub fn judge(sheet: &Sheet<'_>) -> Result<(Reading, Option<Doubt>), Failure> {
    let entries = sheet.entries.len();
    let is_unread = |script| matches!(script, Script::Words | Script::Illegible | Script::Dashes);
    let unread = sheet
        .entries
        .iter()
        .filter(|entry| is_unread(entry.script))
        .count();
    let reading = solve(sheet);
    let changes = reading
        .iter()
        .flat_map(|reading| &reading.choices)
        .filter(|choice| choice.is_edit())
        .count();
    let mut reading = match reading {
        Some(reading) if changes == 0 => return Ok((reading, None)),
        Some(reading) if 2 * unread <= entries => reading,
        _ => return Err(Failure::TooManySlips),
    };

    let breach = breach(sheet, &reading.choices);
    // No one slip stands out against it.
    let is_best = |breach: &Breach| breach.explains > 1 || reading.chance < 0.5;
    if let Some(breach) = breach.filter(|breach| breach.reaches_end && is_best(breach)) {
        return Err(Failure::IllegalMove(breach.entry));
    }
    // Any text is some game with enough slips. The moves that are right must outweigh them.
    let length = entries as Cost;
    let right = (entries - changes) as Cost;
    if reading.slips > (18.0 + 0.8 * length).min(8.0 + 6.0 * right) {
        return Err(Failure::TooManySlips);
    }
    let is_heavy = reading.slips > (14.0 + 0.5 * length).min(3.0 + 3.0 * right);
    let overrules = overrules_a_move(sheet, &reading);
    // Many slips, and still a move that fits nowhere: the text is of more than one game.
    if is_heavy && overrules && changes > 2 {
        return Err(Failure::TooManySlips);
    }
    let doubt = match breach {
        Some(breach) => Some(Doubt::IllegalMove(breach.entry)),
        None if is_heavy || overrules => Some(Doubt::HeavyChanges),
        None => (reading.chance < CERTAIN).then_some(Doubt::OtherReadings),
    };
    if doubt.is_none() {
        reading.alternatives.clear();
    }
    Ok((reading, doubt))
}

/// Whether a well-formed move is dropped or replaced with no common slip to explain it, and
/// without the caller's word for it.
fn overrules_a_move(sheet: &Sheet<'_>, reading: &Reading) -> bool {
    reading.choices.iter().any(|choice| {
        let written = sheet.written(choice.entry as usize);
        match (choice.slip, choice.action) {
            (Some(Slip::Replaced), Action::Play(mv)) => {
                !sheet.fixes.iter().any(|&(_, fixed)| fixed == mv)
            }
            (Some(Slip::Extra), _) => {
                written.is_some_and(|written| king_to_centre(written).is_none())
            }
            _ => false,
        }
    })
}
