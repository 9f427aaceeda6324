//! Making a game of a reading, with the notes of its sheets and a comment at each change.

use std::fmt::Write;
use std::ops::Range;

use super::doubt::alternatives;
use super::edit::Edit;
use super::model::Model;
use super::search::reading::{ReadMove, Reading};
use super::sheet::{Sheet, after_token_or_variation};
use super::slip::Slip;
use super::transcript::Transcript;
use super::variation::{Budget, read_variation};
use crate::diagnostic::{Excerpt, Location, Span, single_spaced};
use crate::game::{Element, PlayedMove};
use crate::notation::Style;
use crate::notation::ppgn::{Dots, GameText, Token, TokenKind};
use crate::replay::spelling_in_doubt;
use crate::rules::Position;

/// A change elsewhere is listed with an edit that is at most so many plies away.
const NEARBY: usize = 6;
const MAX_ELSEWHERE: usize = 3;

/// A move that is written right is a change of other readings if it is less sure than this.
const DISPUTED: f64 = 0.95;

/// How a repair shows in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comments {
    None,
    /// What was written, and the moves of other readings.
    AtEachChange,
}

pub struct Rebuilt<'a> {
    pub parts: Vec<Element<'a>>,
    pub edits: Vec<Edit>,
}

/// What is still to be built. Variations nest a thousand deep, so it waits on the heap.
enum Pending<'a> {
    Part(Element<'a>),
    Variation(Box<Variation>),
}

/// The `tokens` of one copy, with their brackets. They start in `before`, after `ply` moves.
struct Variation {
    copy: usize,
    tokens: Range<usize>,
    before: Position,
    ply: usize,
    replaced: Option<PlayedMove>,
}

pub struct Rebuilder<'a> {
    pub texts: &'a [GameText<'a>],
    pub model: &'a Model,
    pub style: Style,
    pub comments: Comments,
    /// Whether edits list the moves of other readings.
    pub is_unsure: bool,
}

/// One line while it is built.
struct LineBuilder<'a, 'b> {
    builder: &'b Rebuilder<'a>,
    /// Each with the index of its copy.
    sheets: &'b [(usize, &'b Sheet)],
    is_variation: bool,
    /// Where the line stands, after so many plies of the game and this move of its own.
    position: Position,
    ply: usize,
    last: Option<PlayedMove>,
    /// The notes of that move so far, of which the other copy may have the same.
    notes: Vec<(usize, String)>,
    pending: Vec<Pending<'a>>,
    edits: &'b mut Vec<Edit>,
}

impl<'a> Rebuilder<'a> {
    pub fn rebuild(&self, copies: &[Transcript], reading: &Reading) -> Rebuilt<'a> {
        let mut edits = Vec::new();
        let sheets: Vec<_> = copies.iter().map(|copy| &copy.sheet).enumerate().collect();
        let mut pending = self
            .line(&sheets, false, copies[0].start, 0, &mut edits)
            .build(reading);
        pending.reverse();
        for (copy, transcript) in copies.iter().enumerate() {
            let record = &transcript.record;
            let tokens = self.texts[copy].tokens.iter();
            for token in tokens.filter(|&&token| record.is_unchecked_prose(token)) {
                let is_below = token.span.start() >= self.texts[copy].body.end();
                let ply = if is_below { reading.plies.len() } else { 0 };
                let line = self.line(&sheets, false, transcript.start, ply, &mut edits);
                let edit = line.edit(copy, Slip::Remark, token.span);
                edits.push(edit);
            }
        }
        let mut budget = Budget::beside(&copies[0].sheet);
        let mut parts = Vec::new();
        while let Some(next) = pending.pop() {
            match next {
                Pending::Part(part) => parts.push(part),
                Pending::Variation(variation) => {
                    let Variation {
                        copy,
                        tokens,
                        before,
                        ply,
                        replaced,
                    } = *variation;
                    let text = &self.texts[copy];
                    let sheet = Sheet::read(text, tokens.start + 1..tokens.end - 1, &before);
                    let reading =
                        read_variation(text, &sheet, &before, replaced, self.model, &mut budget);
                    let sheets = [(copy, &sheet)];
                    let mut line = self.line(&sheets, true, before, ply, &mut edits);
                    if reading.plies.is_empty()
                        && (!sheet.cells.is_empty() || has_remark(text, &tokens))
                    {
                        line.not_a_variation(
                            copy,
                            tokens,
                            !sheet.cells.iter().any(|cell| cell.written.is_some()),
                        );
                        pending.extend(line.pending.into_iter().rev());
                    } else {
                        pending.push(Pending::Part(Element::Close));
                        pending.extend(line.build(&reading).into_iter().rev());
                        parts.push(Element::Open);
                    }
                }
            }
        }
        Rebuilt { parts, edits }
    }

    fn line<'b>(
        &'b self,
        sheets: &'b [(usize, &'b Sheet)],
        is_variation: bool,
        position: Position,
        ply: usize,
        edits: &'b mut Vec<Edit>,
    ) -> LineBuilder<'a, 'b> {
        LineBuilder {
            builder: self,
            sheets,
            is_variation,
            position,
            ply,
            last: None,
            notes: Vec::new(),
            pending: Vec::new(),
            edits,
        }
    }
}

fn has_remark(text: &GameText<'_>, tokens: &Range<usize>) -> bool {
    after_token_or_variation(text.tokens, tokens.start + 1) == tokens.start + 2
        && is_remark(&text.tokens[tokens.start + 1])
}

/// Outside a cell, such a token is a word of a remark.
fn is_remark(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Unknown | TokenKind::Move(_))
}

impl<'a> LineBuilder<'a, '_> {
    fn build(mut self, reading: &Reading) -> Vec<Pending<'a>> {
        let sheets = self.sheets;
        for &(copy, sheet) in sheets {
            self.notes(copy, sheet.notes(None));
        }
        for (index, turn) in reading.plies.iter().enumerate() {
            for (&(copy, sheet), alignment) in sheets.iter().zip(&turn.alignments) {
                self.skip(copy, sheet, alignment.skipped.start, &alignment.skips);
            }
            let played = PlayedMove::new(turn.before, turn.mv);
            self.keep_doubt(turn);
            self.pending
                .push(Pending::Part(Element::Move(played.to_san())));
            for (place, (&(copy, sheet), alignment)) in
                sheets.iter().zip(&turn.alignments).enumerate()
            {
                let Some(slip) = alignment.slip else { continue };
                // A move that is left out belongs before the next cell, or else after the last.
                let next = reading.plies[index..]
                    .iter()
                    .find_map(|later| later.alignments[place].cell);
                let span = next.map_or_else(
                    || end_of(sheet, &self.builder.texts[copy]),
                    |cell| sheet.cells[cell].span,
                );
                let mut edit = self.edit(copy, slip, span);
                edit.played = Some(played);
                if self.builder.is_unsure && !turn.is_settled {
                    edit.alternatives = alternatives(turn);
                    edit.elsewhere = self.elsewhere(reading, index);
                }
                self.report(edit);
            }
            (self.position, self.ply, self.last) = (*played.after(), self.ply + 1, Some(played));
            self.notes.clear();
            for (&(copy, sheet), alignment) in sheets.iter().zip(&turn.alignments) {
                if alignment.cell.is_some() {
                    self.notes(copy, sheet.notes(alignment.cell));
                }
            }
        }
        for (place, (&(copy, sheet), end)) in sheets.iter().zip(&reading.ends).enumerate() {
            self.skip(copy, sheet, end.cells.start, &end.skips);
            let first = (end.cells.start + end.skips.len()).max(reading.cells_read(place));
            self.leave_unread(copy, sheet, first);
        }
        self.pending
    }

    /// Keeps the spelling of a move that is taken as written, if that could also mean another.
    fn keep_doubt(&mut self, turn: &ReadMove) {
        for (&(copy, sheet), alignment) in self.sheets.iter().zip(&turn.alignments) {
            let text = &self.builder.texts[copy];
            if let (Some(cell), None, Some(mv)) = (alignment.cell, alignment.slip, turn.mv)
                && let Some(span) =
                    spelling_in_doubt(text, sheet.cells[cell].tokens.start, &turn.before, mv)
            {
                self.pending
                    .push(Pending::Part(Element::Doubt(span.text(text.text))));
            }
        }
    }

    /// The changes that other readings make to moves near the turn at `index`.
    fn elsewhere(&self, reading: &Reading, index: usize) -> Vec<(usize, PlayedMove)> {
        let is_disputed = |turn: &ReadMove| {
            turn.chance < DISPUTED && turn.alignments.iter().all(|it| it.slip.is_none())
        };
        let nearby = reading
            .plies
            .iter()
            .enumerate()
            .take(index + NEARBY + 1)
            .skip(index.saturating_sub(NEARBY));
        let mut disputed: Vec<_> = nearby.filter(|(_, turn)| is_disputed(turn)).collect();
        disputed.sort_by(|a, b| a.1.chance.total_cmp(&b.1.chance));
        let rival = |(other, turn): (usize, &ReadMove)| {
            Some((self.ply + other - index, *alternatives(turn).first()?))
        };
        disputed
            .into_iter()
            .filter_map(rival)
            .take(MAX_ELSEWHERE)
            .collect()
    }

    /// The cells from `first` on stand for no move, each by its slip.
    fn skip(&mut self, copy: usize, sheet: &Sheet, first: usize, slips: &[Slip]) {
        for (cell, &slip) in (first..).zip(slips) {
            self.report(self.edit(copy, slip, sheet.cells[cell].span));
            self.notes(copy, sheet.notes(Some(cell)));
        }
    }

    /// The line ends before the cell `first`. What is left stays as comments.
    fn leave_unread(&mut self, copy: usize, sheet: &Sheet, first: usize) {
        let Some(cell) = sheet.cells.get(first) else {
            return;
        };
        let text = &self.builder.texts[copy];
        let slip = match (self.is_variation, first < sheet.filled) {
            (true, _) => Slip::Variation,
            (false, true) => Slip::Unread,
            (false, false) => Slip::Illegible,
        };
        let cells = sheet.cells[first..]
            .iter()
            .map(|cell| cell.span.text(text.text));
        let mut edit = self.edit(copy, slip, cell.span);
        edit.written = Some(single_spaced(&cells.collect::<Vec<_>>().join(" ")));
        if slip == Slip::Illegible {
            // What is written into a game is a format, so it is English in every locale.
            self.comment(match sheet.cells.len() - first {
                1 => "repair: 1 more move could not be read".into(),
                count => format!("repair: {count} more moves could not be read"),
            });
            self.edits.push(edit);
        } else {
            self.report(edit);
        }
        for cell in first..sheet.cells.len() {
            self.retell(copy, sheet.notes(Some(cell)));
        }
    }

    /// Brackets that hold no legal move.
    fn not_a_variation(&mut self, copy: usize, tokens: Range<usize>, is_remark: bool) {
        let slip = if is_remark {
            Slip::Remark
        } else {
            Slip::Variation
        };
        self.report(self.edit(copy, slip, self.span(copy, &tokens)));
    }

    fn notes(&mut self, copy: usize, mut tokens: Range<usize>) {
        let text = &self.builder.texts[copy];
        while let Some(&token) = text.tokens[tokens.clone()].first() {
            let is_word = |token: &&Token| {
                is_remark(token)
                    || token.kind == TokenKind::Prose
                    || (token.number().is_some() && !self.is_move_number(token))
            };
            let run = text.tokens[tokens.clone()].iter().take_while(is_word);
            let words = if run.clone().any(is_remark) {
                run.count()
            } else {
                0
            };
            let note = tokens.start..if words > 0 {
                tokens.start + words
            } else {
                after_token_or_variation(text.tokens, tokens.start)
            };
            tokens.start = note.end;
            if self.is_move_number(&token) || self.is_repeated(copy, &note) {
                continue;
            }
            match token.kind {
                _ if words > 0 => {
                    self.report(self.edit(copy, Slip::Remark, self.span(copy, &note)))
                }
                TokenKind::Open if self.last.is_none() && !self.is_variation => {
                    self.not_a_variation(copy, note, false)
                }
                TokenKind::Open => self.pending.push(Pending::Variation(Box::new(Variation {
                    copy,
                    tokens: note,
                    before: self.last.map_or(self.position, |last| *last.before()),
                    ply: self.ply - usize::from(self.last.is_some()),
                    replaced: self.last,
                }))),
                _ => self
                    .pending
                    .push(Pending::Part(Element::Note(token, text.text))),
            }
        }
    }

    /// Digits without a dot are a move's number only if that move is at hand.
    fn is_move_number(&self, token: &Token) -> bool {
        token.number().is_some_and(|number| {
            number.dots() != Dots::None
                || number.value().abs_diff(self.position.fullmove_number()) <= 1
        })
    }

    /// Whether the other copy has given the last move this note already.
    fn is_repeated(&mut self, copy: usize, note: &Range<usize>) -> bool {
        if self.sheets.len() < 2 {
            return false;
        }
        let words = single_spaced(self.span(copy, note).text(self.builder.texts[copy].text));
        let is_repeated = copy > 0 && self.notes.contains(&(0, words.clone()));
        self.notes.push((copy, words));
        is_repeated
    }

    /// Notes that have no move to go with any more become comments.
    fn retell(&mut self, copy: usize, mut tokens: Range<usize>) {
        let text = &self.builder.texts[copy];
        while let Some(&token) = text.tokens[tokens.clone()].first() {
            let note = tokens.start..after_token_or_variation(text.tokens, tokens.start);
            tokens.start = note.end;
            match token.kind {
                TokenKind::Number(number) if number.dots() != Dots::None => {}
                TokenKind::Comment(_) => self
                    .pending
                    .push(Pending::Part(Element::Note(token, text.text))),
                _ => self.quote(self.span(copy, &note).text(text.text)),
            }
        }
    }

    fn edit(&self, copy: usize, kind: Slip, span: Span) -> Edit {
        let text = &self.builder.texts[copy];
        Edit {
            kind,
            sheet: copy,
            span,
            location: Location::START,
            excerpt: Excerpt::new(text.text, text.span, span),
            ply: self.ply,
            is_in_variation: self.is_variation || kind == Slip::Variation,
            written: (kind != Slip::Omitted).then(|| single_spaced(span.text(text.text))),
            played: None,
            alternatives: Vec::new(),
            elsewhere: Vec::new(),
        }
    }

    /// Keeps an edit, and says in a comment what was written.
    fn report(&mut self, edit: Edit) {
        let written = edit.written().unwrap_or_default();
        let mut words = match edit.kind {
            Slip::Remark => String::new(),
            Slip::Variation => format!("not a legal variation: {written}"),
            Slip::Unread => format!("could not be read: {written}"),
            Slip::Omitted => "left out".to_owned(),
            Slip::Illegible if written.is_empty() => "not written".to_owned(),
            Slip::Extra if written.is_empty() => "an empty cell stood here".to_owned(),
            Slip::Doubled => format!("{written} was written twice"),
            Slip::Swapped => format!("{written} was in the other column"),
            Slip::Transposed => format!("{written} was in the other row"),
            Slip::Extra => format!("{written} was written here"),
            _ => format!("written {written}"),
        };
        if self.builder.texts.len() > 1 {
            words = format!("sheet {}: {words}", edit.sheet + 1);
        }
        let others = edit.other_moves(self.builder.style);
        if !others.is_empty() {
            _ = write!(words, "; or {}", others.join(", "));
        }
        // The author's own words and unread moves stay even in a game without our comments.
        match (edit.kind, self.builder.comments) {
            (Slip::Remark, _) | (Slip::Variation | Slip::Unread, Comments::None) => {
                self.quote(written)
            }
            _ => self.comment(format!("repair: {words}")),
        }
        self.edits.push(edit);
    }

    fn comment(&mut self, ours: String) {
        if self.builder.comments != Comments::None {
            self.quote(&ours);
        }
    }

    /// A comment cannot hold braces, so the text is cut into several there.
    fn quote(&mut self, text: &str) {
        let parts = text
            .split(['{', '}'])
            .map(str::trim)
            .filter(|part| !part.is_empty());
        self.pending
            .extend(parts.map(|part| Pending::Part(Element::Comment(part.into()))));
    }

    fn span(&self, copy: usize, tokens: &Range<usize>) -> Span {
        let all = self.builder.texts[copy].tokens;
        let (first, last) = (all[tokens.start].span, all[tokens.end - 1].span);
        Span::new(first.start(), last.end().max(first.end()))
    }
}

fn end_of(sheet: &Sheet, text: &GameText<'_>) -> Span {
    let end = sheet
        .cells
        .last()
        .map_or(text.body.end(), |last| last.span.end());
    Span::new(end, end)
}
