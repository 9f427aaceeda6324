//! What `repair` tells people: each change at its line, how sure it is, and the counts at the end.

use annotate_snippets::Level;

use super::{Palette, Place, text};
use crate::diagnostic::{Code, Diagnostic, clipped, say};
use crate::explain::{counted, listed};
use crate::game::Record;
use crate::notation::Style;
use crate::repair::{Edit, Repair, RepairStatus, Slip};

/// An edit in words, with its line of the source.
pub struct Change {
    kind: Slip,
    /// Only its words and its place are shown, and not its code.
    shown: Diagnostic,
}

impl Change {
    pub fn of(edit: &Edit, record: &Record, style: Style) -> Change {
        let written = clipped(edit.written().unwrap_or_default(), 40);
        let played = edit
            .played()
            .map(|played| played.numbered(style))
            .unwrap_or_default();
        let read_as = |label| say(format!("{written} is read as {played}")).label(label);
        let mut wording = match edit.kind() {
            Slip::Character => read_as("a letter or digit is wrong or missing"),
            Slip::Mirrored => read_as("counted from the other side of the board"),
            Slip::Origin => read_as("it does not say which piece moves"),
            Slip::Exit => read_as("the square after the > is wrong"),
            Slip::Replaced => read_as("another move fits the game"),
            Slip::Illegible => read_as("it stands for a move that cannot be read"),
            Slip::Swapped => read_as("it stands in its neighbour's column"),
            Slip::Omitted => {
                say(format!("{played} is put in")).label("a move is left out before this")
            }
            Slip::Doubled => say(format!("{written} is taken out")).label("it is written twice"),
            Slip::Extra => {
                say(format!("{written} is taken out")).label("it is no move of the game")
            }
            Slip::Remark => say(format!("\"{written}\" becomes a comment")).label("it is no move"),
            Slip::Variation => say("this variation becomes a comment")
                .label("it is not legal, and no repair is certain"),
        };
        let others = edit.other_moves(style);
        if !others.is_empty() {
            wording = wording.help(format!("other readings have {}", listed(others, "or")));
        }
        let lexed = record.lexed();
        Change {
            kind: edit.kind(),
            shown: Diagnostic::at(
                Code::StrayText,
                wording,
                lexed.text,
                lexed.span,
                edit.span,
                edit.location(),
            ),
        }
    }

    pub fn text(&self, place: Place<'_>, palette: Palette) -> String {
        let level = Level::NOTE.with_name("repair");
        text::titled(level, &self.kind.to_string(), &self.shown, place, palette)
    }
}

/// How sure a repair is, to follow the name of its game. Nothing is said of one that is legal.
pub fn conclusion(repair: &Repair, style: Style) -> Option<String> {
    let changes = counted(repair.edits().len(), "change");
    let reason = repair.reason().unwrap_or_default();
    Some(match repair.status() {
        RepairStatus::Unchanged => return None,
        RepairStatus::Certain => format!("certain, with {changes}"),
        RepairStatus::Likely => format!("likely, with {changes}: {reason}"),
        RepairStatus::Failed => match repair.game().map(|game| game.last_move()) {
            Some(Some(last)) => format!(
                "failed: {reason}; it is sound up to {}",
                last.numbered(style)
            ),
            Some(None) => format!("failed: {reason}; no move of it is sound"),
            None => format!("failed: {reason}"),
        },
    })
}

/// How many games have each status.
#[derive(Default)]
pub struct Totals(Vec<(RepairStatus, u64)>);

impl Totals {
    pub fn add(&mut self, status: RepairStatus) {
        match self.0.iter_mut().find(|(known, _)| *known == status) {
            Some((_, count)) => *count += 1,
            None => self.0.push((status, 1)),
        }
    }

    /// `3 games: 1 unchanged, 2 certain`. One game that needed repair has had its own line.
    pub fn text(mut self) -> Option<String> {
        if let [] | [(RepairStatus::Certain | RepairStatus::Likely | RepairStatus::Failed, 1)] =
            self.0[..]
        {
            return None;
        }
        self.0.sort_by_key(|&(status, _)| status as u8);
        let games: u64 = self.0.iter().map(|(_, count)| count).sum();
        let parts: Vec<_> = self
            .0
            .iter()
            .map(|&(status, count)| format!("{} {status}", counted(count, "")))
            .collect();
        Some(format!("{}: {}", counted(games, "game"), parts.join(", ")))
    }
}
