//! How far the best reading of a game can be trusted.

use super::cause::{Reason, RepairCause};
use super::illegal::breach;
use super::model::Model;
use super::search::input::Constraint;
use super::search::reading::{End, ReadMove, Reading};
use super::sheet::cell::{Cell, Content};
use super::slip::Slip;
use super::transcript::{Transcript, results_differ};
use crate::diagnostic::clipped;
use crate::notation::ppgn::TokenKind;

/// No move of a certain repair has a smaller chance.
const LEAST_CERTAIN: f32 = 0.9;

/// The least chance of a certain move that is on no sheet. Only the prior speaks for such a move.
const LEAST_UNWRITTEN: f64 = 0.995;

/// So many plies cannot be guessed from what follows them.
const LATE_START: usize = 8;

/// A sentence does not end with these.
const LEADING_WORDS: [&str; 14] = [
    "after", "and", "because", "but", "by", "for", "if", "is", "of", "or", "then", "to", "was",
    "with",
];

fn is_settled(constraints: &[Constraint], ply: usize) -> bool {
    Constraint::at(constraints, ply).is_some()
}

/// Whether the sheets start at a late move, and the reading has had to invent the moves before it.
pub fn lacks_start(copies: &[Transcript], reading: &Reading) -> bool {
    let starts_late = |copy: &Transcript| {
        let first = copy.sheet.cells.first();
        first.is_none_or(|cell| cell.numbered_ply >= LATE_START as i64)
    };
    copies.iter().all(starts_late) && reading.turns.iter().take(LATE_START).any(is_unwritten)
}

/// Whether most of what is written on each sheet is no spelling of the reading's moves.
pub fn is_mostly_unread(
    copies: &[Transcript],
    reading: &Reading,
    constraints: &[Constraint],
) -> bool {
    copies.iter().enumerate().all(|(sheet, copy)| {
        let is_read = |(ply, turn): &(usize, &ReadMove)| {
            let alignment = &turn.alignments[sheet];
            let is_written = alignment
                .cell
                .is_some_and(|cell| copy.sheet.cells[cell].content != Content::Blank);
            is_written && (alignment.slip != Some(Slip::Replaced) || is_settled(constraints, *ply))
        };
        let read = reading.turns.iter().enumerate().filter(is_read).count();
        let copied = reading
            .slips(sheet)
            .filter(|slip| matches!(slip, Slip::Doubled | Slip::Remark))
            .count();
        // Kings in the centre that are left over signal the result.
        let is_move = |(index, cell): &(usize, &Cell)| {
            let is_signal =
                reading.ends[sheet].cells.contains(index) && cell.king_to_centre().is_some();
            cell.content != Content::Blank && !is_signal
        };
        let written = copy.sheet.cells.iter().enumerate().filter(is_move).count();
        2 * read < written - copied.min(written)
    })
}

fn is_unwritten(turn: &ReadMove) -> bool {
    let mut alignments = turn.alignments.iter();
    alignments.all(|it| it.cell.is_none() || it.slip == Some(Slip::Illegible))
}

/// Whether the moves that nobody has settled are sure enough, each alone and all together.
fn is_sure(reading: &Reading, constraints: &[Constraint], model: &Model) -> bool {
    let open = reading
        .turns
        .iter()
        .enumerate()
        .filter(|(ply, _)| !is_settled(constraints, *ply));
    if open
        .clone()
        .any(|(_, turn)| is_unwritten(turn) && turn.chance < LEAST_UNWRITTEN)
    {
        return false;
    }
    let mut chances = open.map(|(_, turn)| turn.chance as f32);
    let expected_errors: f32 = chances.clone().map(|chance| 1.0 - chance).sum();
    expected_errors < model.certain_below && chances.all(|chance| chance >= LEAST_CERTAIN)
}

pub fn is_certain(reading: &Reading, constraints: &[Constraint], model: &Model) -> bool {
    doubt_in_reading(reading, constraints, model).is_none()
}

fn doubt_in_reading(
    reading: &Reading,
    constraints: &[Constraint],
    model: &Model,
) -> Option<RepairCause> {
    // The chances hold only where some sheet has something like the move.
    let is_overruled = |(ply, turn): (usize, &ReadMove)| {
        !is_settled(constraints, ply)
            && turn
                .alignments
                .iter()
                .all(|it| it.slip == Some(Slip::Replaced))
    };
    if reading
        .ends
        .iter()
        .any(|end| end.skips.len() < end.cells.len())
    {
        Some(RepairCause::EndUnread)
    } else if reading.turns.iter().enumerate().any(is_overruled) {
        Some(RepairCause::Overruled)
    } else {
        (!is_sure(reading, constraints, model)).then_some(RepairCause::OtherReadings)
    }
}

/// Whether the text may mean something that the search does not weigh: a remark runs on into moves,
/// as in "resigned in view of 4. Bxc6", or a last capture that is written twice is a recapture.
fn has_other_meaning(copy: &Transcript, reading: &Reading) -> bool {
    let (lexed, cells) = (copy.record.lexed(), &copy.sheet.cells);
    let follows_open_remark = |cell: usize| {
        let mut before = lexed.tokens[..cells[cell].tokens.start].iter().rev();
        let word = before.find(|token| !matches!(token.kind, TokenKind::Number(..)));
        word.is_some_and(|word| LEADING_WORDS.contains(&word.span.text(lexed.text)))
    };
    let End { cells: left, skips } = &reading.ends[0];
    let mut left = std::iter::zip(&cells[left.clone()], skips);
    let mut read = reading
        .turns
        .iter()
        .filter_map(|turn| turn.alignments[0].cell);
    read.any(follows_open_remark)
        || left.any(|(cell, &slip)| slip == Slip::Doubled && cell.captures.any())
}

/// Why the main line of a changed game is not certain.
pub fn doubt(
    copies: &[Transcript],
    reading: &Reading,
    constraints: &[Constraint],
    model: &Model,
) -> Option<Reason> {
    let first = &copies[0];
    let are_legal = constraints.is_empty() && copies.iter().all(|copy| copy.record.is_valid());
    let is_changed = (0..copies.len()).any(|sheet| reading.slips(sheet).next().is_some());
    let has_blank_end = copies.iter().enumerate().all(|(sheet, copy)| {
        copy.sheet.cells.len() > copy.sheet.written.max(reading.cells_read(sheet))
    });
    if let Some(cell) = breach(first, reading, constraints) {
        return Some(Reason::illegal_move(&clipped(
            cell.text(first.record.lexed().text),
            20,
        )));
    }
    let cause = if are_legal && is_changed {
        Some(if copies.len() > 1 {
            RepairCause::CopiesDiffer
        } else {
            RepairCause::LegalAsWritten
        })
    } else if results_differ(copies) {
        Some(RepairCause::ResultsDiffer)
    } else if has_blank_end {
        Some(RepairCause::EndUnread)
    } else if copies.len() == 1 && has_other_meaning(first, reading) {
        doubt_in_reading(reading, constraints, model).or(Some(RepairCause::OtherReadings))
    } else {
        doubt_in_reading(reading, constraints, model)
    };
    cause.map(Reason::from)
}
