//! The copies of one game, read in the piece letters and from the start that fit them best.

use super::model::Model;
use super::search::channel::Channel;
use super::search::input::{Constraint, Input};
use super::search::narrow_search;
use super::search::reading::{ReadMove, Reading};
use super::sheet::Sheet;
use super::sheet::cell::{Cell, Content, Number};
use super::sheet::guess::reopen_guesses;
use super::sheet::language::better_languages;
use crate::diagnostic::Code;
use crate::game::Record;
use crate::notation::CheckMark;
use crate::notation::ppgn::{GameResult, TagName, Variant};
use crate::replay::Fault;
use crate::rules::{Pattern, Position};

/// One player's copy.
pub struct Transcript {
    pub record: Record,
    pub sheet: Sheet,
    pub start: Position,
    /// Whether an earlier repair has left guesses in it.
    pub has_guesses: bool,
}

impl Transcript {
    /// There is none if something else than a move is wrong: a tag, a bracket or the result.
    pub fn best_fit(record: &Record, model: &Model) -> Option<Transcript> {
        let lexed = record.lexed();
        let mut records = vec![record.clone()];
        if record.findings().counts.total() > 0 && lexed.tag(TagName::Pieces).is_none() {
            records.extend(
                better_languages(&lexed)
                    .into_iter()
                    .filter_map(|language| record.read_in(language)),
            );
        }
        let mut copies = Vec::new();
        for record in records.into_iter().filter(has_only_slips) {
            let copy = Transcript::with_start(&record, record.game()?.start());
            // The first move says whether a game has portals, but it may be the one with the slip.
            let with_portals = copy.may_have_portals().then(|| {
                Transcript::with_start(&record, Position::start(copy.start.house_rules()))
            });
            copies.extend([copy].into_iter().chain(with_portals));
        }
        if copies.len() < 2 {
            return copies.pop();
        }
        let costs = copies.into_iter().map(|copy| {
            let reading = narrow_search(&input(std::slice::from_ref(&copy), &[], model));
            (reading.map_or(f32::INFINITY, |reading| reading.cost), copy)
        });
        costs
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, copy)| copy)
    }

    pub fn with_start(record: &Record, start: Position) -> Transcript {
        let lexed = record.lexed();
        let end = lexed.movetext.end - usize::from(lexed.written_result().is_some());
        let mut sheet = Sheet::read(&lexed, lexed.movetext.start..end, &start);
        Transcript {
            has_guesses: reopen_guesses(&mut sheet, &lexed, Variant::of(&start)),
            sheet,
            record: record.clone(),
            start,
        }
    }

    fn may_have_portals(&self) -> bool {
        let shows_portal = |cell: &Cell| {
            matches!(cell.letters[..], [b'O' | b'P', b'a'..=b'h', ..])
                || cell.letters.iter().any(|c| b"@>".contains(c))
        };
        // Past the placements, one such cell may be a slip of its own.
        let (first, later) = self.sheet.cells.split_at(self.sheet.cells.len().min(2));
        self.start.is_orthodox()
            && self.record.findings().counts.total() > 0
            && self.record.lexed().leaves_variant_open()
            && (first.iter().any(shows_portal)
                || later.iter().filter(|it| shows_portal(it)).count() > 1)
    }

    pub fn may_pass(&self) -> bool {
        self.record.settings().allowed.has(Code::NullMove)
    }

    /// The main line as it is written, if all of it is legal.
    pub fn as_written(&self) -> Option<Reading> {
        let mut sheet = self.sheet.clone();
        // The reader takes stray digits for a comment.
        let is_digits = |cell: &Cell| {
            cell.content != Content::Blank && cell.letters.iter().all(u8::is_ascii_digit)
        };
        sheet.cells.retain(|cell| !is_digits(cell));
        let reading = Reading::as_written(&sheet, &self.start, self.may_pass());
        (reading.plies.len() == sheet.cells.len()).then_some(reading)
    }

    /// Whether the numbers or the marks of a main line that is legal as `reading` betray a slip.
    pub fn points_to_slip(&self, reading: &Reading) -> bool {
        let cells = &self.sheet.cells;
        // A game from a FEN is often numbered from 1.
        let numbered =
            usize::from(self.record.lexed().tag(TagName::Fen).is_some()).min(cells.len());
        if cells.len() != reading.plies.len()
            || cells.iter().any(|cell| cell.tokens.len() > 1)
            || cells[numbered..]
                .iter()
                .any(|cell| cell.number == Number::Jumps)
        {
            return true;
        }
        let (mut marked, mut unmarked) = (0, 0);
        for (cell, ReadMove { before, mv, .. }) in std::iter::zip(cells, &reading.plies) {
            let captures = mv.is_some_and(|mv| before.captures(mv).any());
            let checks = before.after_move_or_pass(*mv).is_check();
            if (cell.captures.any() && !captures) || (cell.check != CheckMark::None && !checks) {
                return true;
            }
            // Coordinates and short captures need no `x`.
            let needs_mark = matches!(cell.pattern(), Some(Pattern::Piece(piece)) if piece.origin.square().is_none());
            marked += usize::from(captures && needs_mark && cell.captures.any());
            unmarked += usize::from(captures && needs_mark && !cell.captures.any());
        }
        // A writer who seldom leaves an `x` out may have captured nothing.
        unmarked > 0 && marked > 2 * unmarked
    }
}

fn has_only_slips(record: &Record) -> bool {
    let is_slip = |fault: &Fault| {
        matches!(
            fault,
            Fault::Refused { .. }
                | Fault::NotAMove { .. }
                | Fault::Unwritten { .. }
                | Fault::UncheckedMoves
                | Fault::VariationWithoutMove
        ) || fault.is_in_numbers()
    };
    record
        .findings()
        .errors()
        .all(|error| is_slip(&error.fault))
        && record.lexed().has_clear_structure()
}

/// That of the first copy which has one.
fn result(copies: &[Transcript]) -> GameResult {
    let mut results = copies.iter().map(|copy| copy.record.result());
    results
        .find(|&result| result != GameResult::Unfinished)
        .unwrap_or(GameResult::Unfinished)
}

pub fn results_differ(copies: &[Transcript]) -> bool {
    let agreed = [result(copies), GameResult::Unfinished];
    copies
        .iter()
        .any(|copy| !agreed.contains(&copy.record.result()))
}

pub fn input<'a>(
    copies: &'a [Transcript],
    constraints: &'a [Constraint],
    model: &Model,
) -> Input<'a> {
    let result = result(copies);
    let channel = |copy: &'a Transcript| Channel {
        has_result: result != GameResult::Unfinished,
        ..Channel::new(&copy.sheet, copy.record.lexed().language, model)
    };
    Input {
        start: copies[0].start,
        channels: copies.iter().map(channel).collect(),
        constraints,
        // Copies that differ in their result say nothing about it.
        result: if results_differ(copies) {
            GameResult::Unfinished
        } else {
            result
        },
        may_pass: copies[0].may_pass(),
        missed: Vec::new(),
    }
}
