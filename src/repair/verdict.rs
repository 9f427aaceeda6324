//! How far the best reading of a game can be trusted.

use std::iter::zip;

use itertools::Itertools;

use super::cause::RepairCause::{self, *};
use super::edit::Edit;
use super::model::event::Event;
use super::model::{Model, Tally};
use super::search::input::Input;
use super::search::reading::{Alignment, ReadMove, Reading};
use super::sheet::cell::{Cell, Content};
use super::slip::Slip;
use super::transcript::Transcript;
use crate::diagnostic::Code;
use crate::notation::ppgn::has_near_move;

/// No move of a certain repair has a smaller chance.
const LEAST_CERTAIN: f64 = 0.9;

/// The least chance of a certain move that is on no sheet. Only the prior speaks for such a move.
const LEAST_UNWRITTEN: f64 = 0.995;

/// So many plies cannot be guessed from what follows them.
const LATE_START: usize = 8;

/// A remark that ends in one of these words goes on into the move after it.
const CONNECTIVES: [&str; 15] = [
    "after", "and", "as", "because", "but", "by", "for", "if", "is", "of", "or", "then", "to",
    "was", "with",
];

/// Whether the sheets start at a late move, and the reading has had to invent the moves before it.
pub fn lacks_start(copies: &[Transcript], reading: &Reading) -> bool {
    let mut firsts = copies.iter().filter_map(|copy| copy.sheet.cells.first());
    firsts.all(|first| first.numbered_ply >= LATE_START as i64)
        && reading.plies.iter().take(LATE_START).any(is_unwritten)
}

/// Whether most of what is written on each sheet is no spelling of the reading's moves.
pub fn is_mostly_unread(copies: &[Transcript], reading: &Reading) -> bool {
    copies.iter().enumerate().all(|(place, copy)| {
        let cells = &copy.sheet.cells;
        let is_read = |turn: &&ReadMove| {
            let Alignment { cell, slip, .. } = turn.alignments[place];
            cell.is_some_and(|cell| cells[cell].content != Content::Blank)
                && (slip != Some(Slip::Replaced) || turn.is_settled)
        };
        let read = reading.plies.iter().filter(is_read).count();
        let written = cells.iter().filter(|it| it.content != Content::Blank);
        let is_no_move = |slip: &Slip| matches!(slip, Slip::Doubled | Slip::Remark);
        // Kings in the centre that are left over signal the result.
        let left_over = &cells[reading.cells_read(place)..];
        let signals = left_over.iter().filter_map(Cell::king_to_centre).count();
        2 * read + reading.slips(place).filter(is_no_move).count() + signals < written.count()
    })
}

fn is_unwritten(turn: &ReadMove) -> bool {
    let mut alignments = turn.alignments.iter();
    alignments.all(|it| it.cell.is_none() || it.slip == Some(Slip::Illegible))
}

/// Why `reading` is not certain, by the checks that main lines and variations share.
pub fn doubt_in_reading(reading: &Reading, model: &Model) -> Option<RepairCause> {
    let open = || reading.plies.iter().filter(|turn| !turn.is_settled);
    // The chances hold only where some sheet has something like the move.
    let is_replaced = |alignment: &Alignment| alignment.slip == Some(Slip::Replaced);
    let is_overruled = open().any(|turn| turn.alignments.iter().all(is_replaced));
    // Moves that are out of order fit other orders too, of which the model knows few.
    let is_reordered = happens_on_each_sheet(reading, &[Event::Transposed]);
    let is_sure = |turn: &ReadMove| match is_unwritten(turn) {
        true => turn.chance >= LEAST_UNWRITTEN,
        false => turn.chance >= LEAST_CERTAIN,
    };
    let expected_errors: f64 = open().map(|turn| 1.0 - turn.chance).sum();
    // A last cell that is taken for no move may be one after all.
    let is_whole = reading.left_over.iter().all(Vec::is_empty)
        || 1.0 - reading.chance_of_more >= LEAST_CERTAIN;
    let are_sure = is_whole && open().all(is_sure) && expected_errors < model.certain_below.into();
    first_cause([
        (EndUnread, reading.has(Event::Unreadable)),
        (Overruled, is_overruled),
        (OtherReadings, is_reordered || !are_sure),
    ])
}

/// Why the main line of a changed game is not certain.
pub fn doubt_in_main_line(
    copies: &[Transcript],
    input: &Input<'_>,
    reading: &Reading,
) -> Option<RepairCause> {
    let is_legal = |copy: &Transcript| {
        copy.record.is_valid() && !copy.has_guesses && copy.sheet.filled == copy.sheet.cells.len()
    };
    let changes_legal_text =
        copies.iter().all(is_legal) && input.constraints.is_empty() && reading.slip_count() > 0;
    let has_blank_end = |(place, Transcript { sheet, .. }): (usize, &Transcript)| {
        sheet.cells.len() > sheet.filled.max(reading.cells_read(place))
    };
    // A `?` stands for a move that was played, also if the other copy has ended.
    let is_missed =
        |cell: &Cell| cell.has_question_mark && cell.numbered_ply >= reading.plies.len() as i64;
    let misses_move = |own @ (_, copy): (usize, &Transcript)| {
        has_blank_end(own) && copy.sheet.cells.last().is_some_and(is_missed)
    };
    let has_other_meaning = |(place, copy)| has_other_meaning(place, copy, reading);
    let is_ambiguous = copies.iter().enumerate().any(has_other_meaning)
        || copies.iter().all(|copy| copy.is_disputed(input));
    let are_misnumbered = zip(copies, &reading.tallies).all(has_unexplained_numbers);
    first_cause([
        (CopiesDiffer, changes_legal_text && copies.len() > 1),
        (LegalAsWritten, changes_legal_text),
        (ResultsDiffer, input.results.len() > 1),
        (EndUnread, copies.iter().enumerate().all(has_blank_end)),
        (EndUnread, copies.iter().enumerate().any(misses_move)),
    ])
    .or(doubt_in_reading(reading, input.model))
    // The chances hold only among the slips that the model knows. These are signs of another.
    .or(first_cause([
        (OtherReadings, is_ambiguous),
        (UncheckedMoves, drops_move(reading)),
        (UnexplainedNumbers, are_misnumbered),
    ]))
}

/// Why the game that `edits` make of the copies is not certain, although its main line may be.
pub fn doubt_in_edits(copies: &[Transcript], edits: &[Edit]) -> Option<RepairCause> {
    let errors = copies.iter().flat_map(|it| it.record.findings().errors());
    let faults = errors.map(|error| &error.fault).collect_vec();
    let hides_move =
        |edit: &Edit| edit.kind == Slip::Remark && edit.written().is_some_and(has_near_move);
    let has_unchecked_moves =
        edits.iter().any(hides_move) || faults.iter().any(|it| it.code() == Code::UncheckedMoves);
    let has_wrong_numbers = faults.iter().any(|fault| fault.is_in_numbers());
    let cuts_variation = edits.iter().any(|edit| edit.kind == Slip::Variation);
    first_cause([
        (VariationCut, cuts_variation),
        (UncheckedMoves, has_unchecked_moves),
        (LegalAsWritten, has_wrong_numbers && edits.is_empty()),
    ])
}

/// The first of the causes that holds.
fn first_cause<const N: usize>(causes: [(RepairCause, bool); N]) -> Option<RepairCause> {
    Some(causes.into_iter().find(|&(_, holds)| holds)?.0)
}

/// Whether the copy at `place` may mean something that the search does not weigh: a remark runs on
/// into moves that no other copy has, as in "resigned in view of 4. Bxc6", or a last capture that is
/// written twice is a recapture.
fn has_other_meaning(place: usize, copy: &Transcript, reading: &Reading) -> bool {
    let (lexed, cells) = (copy.record.lexed(), &copy.sheet.cells);
    let follows_open_remark = |cell: usize| {
        let before = &lexed.tokens[..cells[cell].tokens.start];
        let word = before.iter().rfind(|token| token.number().is_none());
        let word = word.map_or("", |word| {
            word.span.text(lexed.text).trim_end_matches([':', ','])
        });
        CONNECTIVES.iter().any(|it| it.eq_ignore_ascii_case(word))
    };
    let is_on_one_sheet =
        |turn: &&ReadMove| turn.alignments.iter().filter_map(|it| it.cell).count() == 1;
    let unconfirmed = reading.plies.iter().filter(is_on_one_sheet);
    let may_recapture =
        |&(cell, slip): &(usize, _)| slip == Slip::Doubled && cells[cell].captures.any();
    unconfirmed
        .filter_map(|it| it.alignments[place].cell)
        .any(follows_open_remark)
        || reading.left_over[place].iter().any(may_recapture)
}

/// Whether each sheet has a move that is none of the reading's, and no plain copy of the cells
/// before it.
pub fn drops_move(reading: &Reading) -> bool {
    let events = [Event::Extra, Event::CopiedAgain, Event::Unreadable];
    happens_on_each_sheet(reading, &events)
}

/// Whether each sheet has one of `events`.
fn happens_on_each_sheet(reading: &Reading, events: &[Event]) -> bool {
    let has_one = |tally: &Tally| events.iter().any(|&event| tally.count(event) > 0.0);
    reading.tallies.iter().all(has_one)
}

/// Whether a number fits no reading, or the numbers go back by more than a row.
fn has_unexplained_numbers((copy, tally): (&Transcript, &Tally)) -> bool {
    let goes_back = |pair: &[Cell]| pair[1].numbered_ply + 2 < pair[0].numbered_ply;
    tally.count(Event::Misnumbered) > f32::from(copy.is_numbered_anew())
        || copy.sheet.cells.windows(2).any(goes_back)
}
