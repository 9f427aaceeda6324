//! How far the best reading of a game can be trusted.

use super::cause::{Reason, RepairCause};
use super::illegal::breach;
use super::model::event::Event;
use super::model::{Model, Tally};
use super::search::input::Constraint;
use super::search::reading::{End, ReadMove, Reading};
use super::sheet::cell::{Cell, Content, Number};
use super::slip::Slip;
use super::transcript::{Transcript, results_differ};
use crate::diagnostic::clipped;
use crate::notation::ppgn::{TagName, TokenKind};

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

/// Whether the sheets start at a late move, and the reading has had to invent the moves before it.
pub fn lacks_start(copies: &[Transcript], reading: &Reading) -> bool {
    let starts_late = |copy: &Transcript| {
        let first = copy.sheet.cells.first();
        first.is_none_or(|cell| cell.numbered_ply >= LATE_START as i64)
    };
    copies.iter().all(starts_late) && reading.plies.iter().take(LATE_START).any(is_unwritten)
}

/// Whether most of what is written on each sheet is no spelling of the reading's moves.
pub fn is_mostly_unread(copies: &[Transcript], reading: &Reading) -> bool {
    copies.iter().enumerate().all(|(sheet, copy)| {
        let is_read = |turn: &&ReadMove| {
            let alignment = &turn.alignments[sheet];
            let is_written = alignment
                .cell
                .is_some_and(|cell| copy.sheet.cells[cell].content != Content::Blank);
            is_written && (alignment.slip != Some(Slip::Replaced) || turn.is_settled)
        };
        let read = reading.plies.iter().filter(is_read).count();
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
fn is_sure(reading: &Reading, model: &Model) -> bool {
    let open = reading.plies.iter().filter(|turn| !turn.is_settled);
    if open
        .clone()
        .any(|turn| is_unwritten(turn) && turn.chance < LEAST_UNWRITTEN)
    {
        return false;
    }
    let mut chances = open.map(|turn| turn.chance as f32);
    let expected_errors: f32 = chances.clone().map(|chance| 1.0 - chance).sum();
    expected_errors < model.certain_below && chances.all(|chance| chance >= LEAST_CERTAIN)
}

pub fn is_certain(reading: &Reading, model: &Model) -> bool {
    doubt_in_reading(reading, model).is_none()
}

fn doubt_in_reading(reading: &Reading, model: &Model) -> Option<RepairCause> {
    // The chances hold only where some sheet has something like the move.
    let is_overruled = |turn: &ReadMove| {
        !turn.is_settled
            && turn
                .alignments
                .iter()
                .all(|it| it.slip == Some(Slip::Replaced))
    };
    // Moves that are out of order fit other orders too, of which the model knows few.
    let is_reordered = (0..reading.ends.len())
        .all(|sheet| reading.slips(sheet).any(|slip| slip == Slip::Transposed));
    if reading
        .ends
        .iter()
        .any(|end| end.skips.len() < end.cells.len())
    {
        Some(RepairCause::EndUnread)
    } else if reading.plies.iter().any(is_overruled) {
        Some(RepairCause::Overruled)
    } else {
        (is_reordered || !is_sure(reading, model)).then_some(RepairCause::OtherReadings)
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
        .plies
        .iter()
        .filter_map(|turn| turn.alignments[0].cell);
    read.any(follows_open_remark)
        || left.any(|(cell, &slip)| slip == Slip::Doubled && cell.captures.any())
}

/// Why the main line of a changed game is not certain.
pub fn why_not_certain(
    copies: &[Transcript],
    reading: &Reading,
    constraints: &[Constraint],
    model: &Model,
) -> Option<Reason> {
    let first = &copies[0];
    let is_legal = |copy: &Transcript| copy.record.is_valid() && !copy.has_guesses;
    let are_legal = constraints.is_empty() && copies.iter().all(is_legal);
    let is_changed = (0..copies.len()).any(|sheet| reading.slips(sheet).next().is_some());
    let has_blank_end = copies.iter().enumerate().all(|(sheet, copy)| {
        copy.sheet.cells.len() > copy.sheet.filled.max(reading.cells_read(sheet))
    });
    if let Some(cell) = breach(first, reading) {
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
        doubt_in_reading(reading, model).or(Some(RepairCause::OtherReadings))
    } else {
        doubt_in_reading(reading, model)
    };
    // The chances hold only among the slips that the model knows. These are signs of another.
    let mut sheets = std::iter::zip(copies, &reading.tallies).peekable();
    let are_numbers_unexplained =
        sheets.peek().is_some() && sheets.all(|(copy, tally)| has_unexplained_numbers(copy, tally));
    let cause = cause
        .or(drops_move(reading).then_some(RepairCause::UncheckedMoves))
        .or(are_numbers_unexplained.then_some(RepairCause::UnexplainedNumbers));
    cause.map(Reason::from)
}

/// Whether each sheet has a move that is none of the reading's, and no plain copy of the cells
/// before it.
pub fn drops_move(reading: &Reading) -> bool {
    let drops = |tally: &Tally| {
        let events = [Event::Extra, Event::CopiedAgain, Event::Unreadable];
        events.into_iter().any(|event| tally.count(event) > 0.0)
    };
    !reading.tallies.is_empty() && reading.tallies.iter().all(drops)
}

/// Whether a number fits no reading, or the numbers go back by more than a row.
fn has_unexplained_numbers(copy: &Transcript, tally: &Tally) -> bool {
    let cells = &copy.sheet.cells;
    let goes_back = |pair: &[Cell]| pair[1].numbered_ply + 2 < pair[0].numbered_ply;
    // A game from a FEN is often numbered from 1.
    let starts_anew = copy.record.lexed().tag(TagName::Fen).is_some()
        && cells
            .first()
            .is_some_and(|first| first.number == Number::Jumps);
    tally.count(Event::Misnumbered) > f32::from(starts_anew) || cells.windows(2).any(goes_back)
}
