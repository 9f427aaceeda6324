//! What `repair` tells people: each change at its line, how sure it is, and the counts at the end.

use std::collections::HashMap;

use annotate_snippets::Level;
use itertools::Itertools;
use portalchess::words::clipped;
use portalchess::{
    Diagram, Doubt, Edit, Game, Language, Message, Palette, Repair, RepairStatus, Slip, Style,
    Value, message, printable,
};

use super::text::{Quotation, quote};
use crate::cli::locale;

/// An edit in words, with its line of the `file`.
pub fn change(edit: &Edit, file: &str, style: Style, palette: Palette) -> String {
    let (message, label) = wording(edit, style);
    let others = edit.other_moves(style);
    let mut notes = Vec::new();
    if !others.is_empty() {
        let moves = Value::any(&others);
        notes.push((say!("cli-help"), say!("cli-slip-others", moves)));
    }
    let quotation = Quotation {
        level: Level::NOTE.with_name(say!("cli-repair")),
        id: &edit.kind().to_string(),
        message: &message,
        label: Some(&label),
        notes,
        excerpt: edit.excerpt(),
        location: edit.location(),
    };
    quote(quotation, file, palette)
}

/// The message and the label.
fn wording(edit: &Edit, style: Style) -> (String, String) {
    let is_blank = edit.written() == Some("");
    let written = &clipped(edit.written().unwrap_or_default(), 40);
    let Some(played) = edit.played().map(|played| played.numbered(style)) else {
        let taken_out = if is_blank {
            say!("cli-edit-blank-removed")
        } else {
            say!("cli-edit-removed", written)
        };
        return match edit.kind() {
            Slip::Doubled => (taken_out, say!("cli-slip-doubled")),
            Slip::Remark => (say!("cli-edit-remark", written), say!("cli-slip-remark")),
            Slip::Variation => (say!("cli-edit-variation"), say!("cli-slip-variation")),
            Slip::Unread | Slip::Illegible => (say!("cli-edit-stop"), say!("cli-slip-unread")),
            _ => (taken_out, say!("cli-slip-extra")),
        };
    };
    let label = match edit.kind() {
        Slip::Omitted => return (say!("cli-edit-inserted", played), say!("cli-slip-omitted")),
        Slip::Character => say!("cli-slip-character"),
        Slip::Mirrored => say!("cli-slip-mirrored"),
        Slip::Origin => say!("cli-slip-origin"),
        Slip::Exit => say!("cli-slip-exit"),
        Slip::Illegible => say!("cli-slip-illegible"),
        Slip::Swapped => say!("cli-slip-swapped"),
        Slip::Transposed => say!("cli-slip-transposed"),
        _ => say!("cli-slip-other"),
    };
    if is_blank {
        (say!("cli-edit-blank-read", played), label)
    } else {
        (say!("cli-edit-read", written, played), label)
    }
}

/// How sure a repair is, to follow the name of its game. Nothing is said of one that is legal. It
/// was `asked` to be read in those piece letters.
pub fn conclusion(repair: &Repair, asked: Language, style: Style) -> Option<Message> {
    let count = repair.edits().len();
    let changes = match repair.language() {
        letters if letters == asked => message!("cli-repair-changes", count),
        letters => message!("cli-repair-changes-in-letters", count, letters),
    };
    let reason = repair.reason().unwrap_or_default();
    Some(match repair.status() {
        RepairStatus::Unchanged => return None,
        RepairStatus::Certain => message!("cli-repair-certain", changes),
        RepairStatus::Likely if repair.doubts().is_empty() => {
            message!("cli-repair-likely", changes, reason)
        }
        RepairStatus::Likely => {
            let least_sure = repair.doubts().iter().take(3);
            let moves = Value::all(least_sure.map(|doubt| doubted(doubt, style)));
            message!("cli-repair-doubtful", changes, reason, moves)
        }
        _ => match repair.game().map(|game| game.last_move()) {
            Some(Some(last)) => {
                let last = last.numbered(style);
                message!("cli-repair-failed-after", reason, last)
            }
            Some(None) => message!("cli-repair-failed-at-once", reason),
            None => message!("cli-repair-failed", reason),
        },
    })
}

/// `12... Nf6 (61%)`.
fn doubted(doubt: &Doubt, style: Style) -> String {
    let percent = (100.0 * doubt.chance()).floor();
    format!("{} ({percent:.0}%)", doubt.played().numbered(style))
}

/// The board before the move that has `ply` moves before it, what each of the `files` has for that
/// move, and the likely moves.
pub fn question(
    repair: &Repair,
    game: &Game,
    ply: usize,
    files: &[String],
    style: Style,
    palette: Palette,
) -> String {
    let last = ply.checked_sub(1).and_then(|last| game.moves().nth(last));
    let diagram = last.map_or(Diagram::new(&game.start()), Diagram::after);
    let diagram = diagram.spelled(style).in_locale(locale::get());
    let mut text = format!("\n{}", diagram.text(&[], palette));
    let Some(doubt) = repair.doubts().iter().find(|doubt| doubt.ply() == ply) else {
        return text + &say!("cli-ask-unread") + "\n";
    };
    for (file, written) in std::iter::zip(files, repair.written(ply)) {
        text += &printable(&match written.filter(|written| !written.is_empty()) {
            Some(written) => say!("cli-ask-written", file, written = clipped(written, 40)),
            None => say!("cli-ask-blank", file),
        });
        text.push('\n');
    }
    let played = doubted(doubt, style);
    text += &match doubt.alternatives() {
        [] => say!("cli-ask-likeliest", played),
        others => {
            let moves = Value::any(others.iter().take(4).map(|other| other.spell(style)));
            say!("cli-ask-others", played, moves)
        }
    };
    text + "\n"
}

/// `3 games: 1 unchanged, 2 certain`. One game that needed repair has had its own line.
pub fn totals(counts: &HashMap<RepairStatus, u64>) -> Option<String> {
    let games: u64 = counts.values().sum();
    if games <= 1 && !counts.contains_key(&RepairStatus::Unchanged) {
        return None;
    }
    let ids = [
        (RepairStatus::Unchanged, "cli-unchanged"),
        (RepairStatus::Certain, "cli-certain"),
        (RepairStatus::Likely, "cli-likely"),
        (RepairStatus::Failed, "cli-failed"),
    ];
    let verdict = |(status, id)| Some(say!(id, count = *counts.get(&status)?));
    let verdicts = ids.into_iter().filter_map(verdict).join(", ");
    Some(say!("cli-repair-totals", games, verdicts))
}
