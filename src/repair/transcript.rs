//! The copies of one game, read in the piece letters and from the start that fit them best.

use std::iter::zip;

use super::model::{Cost, Model};
use super::search::input::Input;
use super::search::narrow_search;
use super::search::reading::{ReadMove, Reading};
use super::sheet::Sheet;
use super::sheet::cell::{Cell, Content, Number};
use super::sheet::guess::reopen_guesses;
use super::sheet::language::better_languages;
use super::slip::Slip;
use crate::diagnostic::Code;
use crate::game::{PlayedMove, Record};
use crate::notation::CheckMark;
use crate::notation::ppgn::TagName;
use crate::replay::Fault;
use crate::rules::{Pattern, Position};

/// Other piece letters are a rival if their reading costs less than this more, which is one plain slip.
const RIVAL_MARGIN: Cost = 10.0;

/// A rival that needs a slip for the same move agrees with it if it gives that move this chance.
const AGREEING: f64 = 0.5;

/// One player's copy.
pub struct Transcript {
    pub record: Record,
    pub sheet: Sheet,
    /// Whether an earlier repair has left guesses in it.
    pub has_guesses: bool,
    /// The plies that are in doubt whatever the search finds: a saved guess that cannot be reopened,
    /// or the first move that other piece letters, or another start, would change.
    pub disputed: Vec<usize>,
}

/// There are none if something else than a move is wrong: a tag, a bracket or the result. Copies
/// are of one game only if they start alike.
pub fn transcripts(records: &[Record], model: &Model) -> Option<Vec<Transcript>> {
    let copies = records.iter().map(|it| Transcript::best_fit(it, model));
    let mut copies: Vec<_> = copies.collect::<Option<_>>()?;
    let starts = copies.iter().map(|copy| copy.sheet.start);
    let start = starts.min_by_key(|start| start.is_orthodox())?;
    for copy in copies.iter_mut().filter(|copy| copy.sheet.start != start) {
        if !copy.record.lexed().leaves_variant_open() || copy.sheet.start.board() != start.board() {
            return None;
        }
        *copy = Transcript::new(&copy.record, start);
    }
    Some(copies)
}

pub fn sheets(copies: &[Transcript]) -> Vec<&Sheet> {
    copies.iter().map(|copy| &copy.sheet).collect()
}

impl Transcript {
    pub fn new(record: &Record, start: Position) -> Transcript {
        let lexed = record.lexed();
        let mut sheet = Sheet {
            may_pass: record.settings().allowed.has(Code::NullMove),
            result: record.result(),
            ..Sheet::read(&lexed, lexed.before_result(), start)
        };
        sheet.add_unread_end(&lexed);
        let guesses = reopen_guesses(&mut sheet, &lexed);
        Transcript {
            record: record.clone(),
            sheet,
            has_guesses: guesses.has_any,
            disputed: guesses.kept,
        }
    }

    /// Whether a person has yet to settle one of its disputed moves.
    pub fn is_disputed(&self, input: &Input<'_>) -> bool {
        self.disputed.iter().any(|&ply| !input.is_settled(ply))
    }

    /// Whether it stays `likely` for an earlier repair's guess, even if nothing is changed.
    pub fn keeps_guess(&self, input: &Input<'_>) -> bool {
        self.has_guesses && self.is_disputed(input)
    }

    fn best_fit(record: &Record, model: &Model) -> Option<Transcript> {
        let lexed = record.lexed();
        let mut records = vec![record.clone()];
        if record.findings().counts.total() > 0 && lexed.tag(TagName::Pieces).is_none() {
            let languages = better_languages(&lexed).into_iter();
            records.extend(languages.filter_map(|language| record.read_in(language)));
        }
        let mut copies = Vec::new();
        for record in records.into_iter().filter(has_only_slips) {
            let start = record.game()?.start();
            copies.push(Transcript::new(&record, start));
            // The first move says whether a game has portals, but it may be the one with the slip.
            if copies.last()?.may_have_portals() {
                copies.push(Transcript::new(
                    &record,
                    Position::start(start.house_rules()),
                ));
            }
        }
        if copies.len() < 2 {
            return copies.pop();
        }
        likeliest(copies, model)
    }

    fn may_have_portals(&self) -> bool {
        let shows_portal = |cell: &Cell| {
            matches!(cell.letters[..], [b'O' | b'P', b'a'..=b'h', ..])
                || cell.letters.iter().any(|c| b"@>".contains(c))
        };
        // Past the placements, one such cell may be a slip of its own.
        let (first, later) = self.sheet.cells.split_at(self.sheet.cells.len().min(2));
        self.sheet.start.is_orthodox()
            && self.record.findings().counts.total() > 0
            && self.record.lexed().leaves_variant_open()
            && (first.iter().any(shows_portal)
                || later.iter().filter(|it| shows_portal(it)).count() > 1)
    }

    /// The main line as it is written, if all of it is legal.
    pub fn reading_if_legal(&self) -> Option<Reading> {
        let (mut position, mut plies, mut skipped) = (self.sheet.start, Vec::new(), Vec::new());
        for (index, cell) in self.sheet.cells.iter().enumerate() {
            // The reader takes stray digits for a comment.
            if cell.content != Content::Blank && cell.letters.iter().all(u8::is_ascii_digit) {
                skipped.push((index, Slip::Remark));
                continue;
            }
            let played = PlayedMove::new(position, self.sheet.legal_move_at(index, &position)?);
            let mut turn = ReadMove::sure(played, Some(index), None);
            turn.alignments[0].skipped = std::mem::take(&mut skipped);
            plies.push(turn);
            position = *played.after();
        }
        Some(Reading::unsearched(plies, skipped))
    }

    /// Whether the numbers or the marks of a main line that is legal as `reading` betray a slip.
    pub fn points_to_slip(&self, reading: &Reading) -> bool {
        let cells = &self.sheet.cells;
        let jumps = cells.iter().filter(|cell| cell.number == Number::Jumps);
        if cells.len() != reading.plies.len()
            || cells.iter().any(|cell| cell.tokens.len() > 1)
            || jumps.count() > usize::from(self.is_numbered_anew())
        {
            return true;
        }
        let (mut marked, mut unmarked) = (0, 0);
        for (cell, turn) in zip(cells, &reading.plies) {
            let captures = turn.played.captures().next().is_some();
            let checks = turn.played.after().is_check();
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

    /// Whether the first number is not that of the FEN. Such a game is often numbered from 1.
    pub fn is_numbered_anew(&self) -> bool {
        let first = self.sheet.cells.first();
        self.record.lexed().tag(TagName::Fen).is_some()
            && first.is_some_and(|first| first.number == Number::Jumps)
    }
}

/// The one of several `copies` of the same text that has the cheapest reading.
fn likeliest(mut copies: Vec<Transcript>, model: &Model) -> Option<Transcript> {
    let read = |copy: &Transcript| narrow_search(&Input::new(&[&copy.sheet], model));
    let readings = copies.iter().map(read).enumerate();
    let mut readings = Vec::from_iter(readings.filter_map(|(index, it)| Some((index, it?))));
    readings.sort_by(|a, b| a.1.cost.total_cmp(&b.1.cost));
    let Some(((index, best), others)) = readings.split_first() else {
        return copies.into_iter().next();
    };
    let rivals = others
        .iter()
        .filter(|(_, it)| it.cost < best.cost + RIVAL_MARGIN);
    let disputes = |(own, other): (&ReadMove, &ReadMove)| {
        let has_slip = other.alignments[0].slip.is_some();
        own.played.mv() != other.played.mv() || (has_slip && other.chance < AGREEING)
    };
    let parting = |(_, rival): &(_, Reading)| zip(&best.plies, &rival.plies).position(disputes);
    let mut likeliest = copies.swap_remove(*index);
    likeliest.disputed.extend(rivals.filter_map(parting).min());
    Some(likeliest)
}

fn has_only_slips(record: &Record) -> bool {
    let is_slip = |fault: &Fault| match fault {
        Fault::Refused { .. } | Fault::NotAMove { .. } | Fault::Unwritten { .. } => true,
        Fault::UncheckedMoves | Fault::VariationWithoutMove => true,
        other => other.is_in_numbers(),
    };
    let mut errors = record.findings().errors();
    errors.all(|error| is_slip(&error.fault)) && record.lexed().has_clear_structure()
}
