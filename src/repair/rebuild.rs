//! Making a game of a reading, with the notes of its sheets and a comment at each change.

use std::iter::zip;
use std::ops::Range;

use itertools::Itertools;

use super::edit::Edit;
use super::model::Model;
use super::search::reading::{Alignment, ReadMove, Reading, Skipped};
use super::sheet::Sheet;
use super::slip::Slip;
use super::transcript::Transcript;
use super::variation::read_variation;
use crate::diagnostic::{Excerpt, Location, Span, single_spaced};
use crate::game::{Element, Game, PlayedMove};
use crate::notation::Style;
use crate::notation::ppgn::{Dots, GameText, Token, TokenKind};
use crate::replay::spelling_in_doubt;
use crate::rules::Position;

/// A change elsewhere is listed with an edit that is at most so many plies away.
const NEARBY: usize = 6;
const MAX_ELSEWHERE: usize = 3;

/// A move that is written right is a change of other readings if it is less sure than this.
const DISPUTED: f64 = 0.95;

/// The variations of a game may have so many more cells searched than its main line has. A narrow
/// search of them takes about as long as a short main line does.
const VARIATION_CELLS: usize = 600;

/// How a repair shows in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comments {
    None,
    /// What was written, and the moves of other readings.
    AtEachChange,
}

pub struct Rebuilder<'a> {
    pub copies: &'a [Transcript],
    pub model: &'a Model,
    pub style: Style,
    pub comments: Comments,
    /// Whether edits list the moves of other readings.
    pub is_unsure: bool,
}

/// What is still to be built. Variations nest a thousand deep, so it waits on the heap.
enum Pending<'a> {
    Part(Element<'a>),
    /// The tokens of one copy, with their brackets, and the place at which they stand.
    Variation(usize, Range<usize>, Box<Place>),
}

/// A place in a line: after so many plies of the game, and this move of the line's own.
#[derive(Clone, Copy)]
struct Place {
    position: Position,
    ply: usize,
    last: Option<PlayedMove>,
    is_in_variation: bool,
}

/// One copy's part in a line.
struct Source<'a, 'b> {
    copy: usize,
    game: GameText<'a>,
    sheet: &'b Sheet,
}

/// Builds one line after another.
struct Builder<'a> {
    options: &'a Rebuilder<'a>,
    place: Place,
    /// The first copy's notes to the last move, of which the other copy may have the same.
    notes: Vec<String>,
    line: Vec<Pending<'a>>,
    edits: Vec<Edit>,
}

impl Rebuilder<'_> {
    /// The game, and its edits in the order of the text.
    pub fn rebuild(&self, reading: &Reading) -> (Game, Vec<Edit>) {
        let Transcript { record, sheet, .. } = &self.copies[0];
        let mut builder = Builder {
            options: self,
            place: Place {
                position: sheet.start,
                ply: 0,
                last: None,
                is_in_variation: false,
            },
            notes: Vec::new(),
            line: Vec::new(),
            edits: Vec::new(),
        };
        let source = |copy: usize| self.source(copy, &self.copies[copy].sheet);
        let sources = (0..self.copies.len()).map(source).collect_vec();
        builder.line(&sources, reading);
        for source in &sources {
            builder.report_prose(source);
        }

        let mut budget = VARIATION_CELLS + sheet.cells.len();
        let (mut parts, mut stack) = (Vec::new(), Vec::new());
        loop {
            stack.extend(builder.line.drain(..).rev());
            match stack.pop() {
                Some(Pending::Part(part)) => parts.push(part),
                Some(Pending::Variation(copy, tokens, place)) => {
                    builder.variation(copy, tokens, *place, &mut budget)
                }
                None => break,
            }
        }

        let mut edits = builder.edits;
        edits.sort_by_key(|edit| (edit.sheet, edit.span.start()));
        for (source, copy) in zip(&sources, self.copies) {
            let mut locator = copy.record.locator();
            for edit in edits.iter_mut().filter(|edit| edit.sheet == source.copy) {
                edit.location = locator.advance(source.game.text, edit.span.start());
            }
        }
        (record.game_of(sheet.start, parts), edits)
    }

    fn source<'b>(&self, copy: usize, sheet: &'b Sheet) -> Source<'_, 'b> {
        let game = self.copies[copy].record.lexed();
        Source { copy, game, sheet }
    }
}

impl<'a> Builder<'a> {
    /// The variation that has these `tokens`, and stands at `place`.
    fn variation(&mut self, copy: usize, tokens: Range<usize>, place: Place, budget: &mut usize) {
        let (options, replaced) = (self.options, place.last);
        self.place = Place {
            position: replaced.map_or(place.position, |it| *it.before()),
            ply: place.ply - usize::from(replaced.is_some()),
            last: None,
            is_in_variation: true,
        };
        let game = options.copies[copy].record.lexed();
        let inner = tokens.start + 1..tokens.end - 1;
        let sheet = Sheet::read(&game, inner.clone(), self.place.position);
        let reading = read_variation(&sheet, replaced, options.model, budget);
        let has_words = !sheet.cells.is_empty() || is_word(&game.tokens[inner.start]);
        let source = options.source(copy, &sheet);
        if reading.plies.is_empty() && has_words {
            let slip = match sheet.cells.iter().find_map(|cell| cell.written) {
                Some(_) => Slip::Variation,
                None => Slip::Remark,
            };
            self.report(self.edit(&source, slip, source.span(&tokens)));
        } else {
            self.push(Element::Open);
            self.line(&[source], &reading);
            self.push(Element::Close);
        }
    }

    fn line(&mut self, sources: &[Source<'a, '_>], reading: &Reading) {
        for source in sources {
            self.notes(source, None);
        }
        for (index, turn) in reading.plies.iter().enumerate() {
            let aligned = || zip(sources, &turn.alignments);
            aligned().for_each(|(source, it)| self.skip(source, &it.skipped));
            aligned()
                .for_each(|(source, it)| self.keep_ambiguous_spelling(source, it, turn.played));
            self.push(Element::Move(turn.played.to_san()));
            for (nth, (source, alignment)) in aligned().enumerate() {
                let Some(slip) = alignment.slip else { continue };
                // A move that is left out belongs before the next cell, or else after the last.
                let mut later = reading.plies[index..].iter();
                let next = later.find_map(|turn| turn.alignments[nth].cell);
                let span = next.map_or(source.end(), |cell| source.sheet.cells[cell].span);
                let mut edit = self.edit(source, slip, span);
                edit.played = Some(turn.played);
                if self.options.is_unsure && !turn.is_settled {
                    edit.alternatives = turn.alternatives.clone();
                    edit.elsewhere = self.elsewhere(reading, index);
                }
                self.report(edit);
            }
            self.place.position = *turn.played.after();
            self.place.ply += 1;
            self.place.last = Some(turn.played);
            self.notes.clear();
            for (source, alignment) in aligned().filter(|(_, it)| it.cell.is_some()) {
                self.notes(source, alignment.cell);
            }
        }
        for (nth, source) in sources.iter().enumerate() {
            let mut explained = reading.left_over[nth].clone();
            explained.retain(|&(_, slip)| slip != Slip::Unread);
            self.skip(source, &explained);
            self.leave_unread(source, reading.cells_read(nth) + explained.len());
        }
    }

    /// An edit for each piece of prose around the main line that holds moves.
    fn report_prose(&mut self, source: &Source<'a, '_>) {
        let (record, game) = (&self.options.copies[source.copy].record, &source.game);
        let is_unchecked = |token: &&Token| record.is_unchecked_prose(**token);
        for token in game.tokens.iter().filter(is_unchecked) {
            let mut edit = self.edit(source, Slip::Remark, token.span);
            if token.span.start() < game.body.end() {
                edit.ply = 0;
            }
            self.edits.push(edit);
        }
    }

    /// Keeps the spelling of a move that is taken as written, if that could also mean another.
    fn keep_ambiguous_spelling(
        &mut self,
        source: &Source<'a, '_>,
        alignment: &Alignment,
        played: PlayedMove,
    ) {
        if let (Some(cell), None, Some(mv)) = (alignment.cell, alignment.slip, played.mv())
            && let token = source.sheet.cells[cell].tokens.start
            && let Some(span) = spelling_in_doubt(&source.game, token, played.before(), mv)
        {
            self.push(Element::Doubt(span.text(source.game.text)));
        }
    }

    /// The changes that other readings make to moves near the turn at `index`.
    fn elsewhere(&self, reading: &Reading, index: usize) -> Vec<(usize, PlayedMove)> {
        let is_disputed = |(_, turn): &(usize, &ReadMove)| {
            turn.chance < DISPUTED && turn.alignments.iter().all(|it| it.slip.is_none())
        };
        let first = index.saturating_sub(NEARBY);
        let nearby = zip(first..=index + NEARBY, &reading.plies[first..]);
        let by_chance = nearby.sorted_by(|a, b| a.1.chance.total_cmp(&b.1.chance));
        let disputed = by_chance.filter(is_disputed);
        let alternative = |(other, turn): (usize, &ReadMove)| {
            Some((self.place.ply + other - index, *turn.alternatives.first()?))
        };
        disputed
            .filter_map(alternative)
            .take(MAX_ELSEWHERE)
            .collect()
    }

    fn skip(&mut self, source: &Source<'a, '_>, skipped: &Skipped) {
        for &(cell, slip) in skipped {
            self.report(self.edit(source, slip, source.sheet.cells[cell].span));
            self.notes(source, Some(cell));
        }
    }

    /// The line ends before the cell `first`. What is left stays as comments.
    fn leave_unread(&mut self, source: &Source<'a, '_>, first: usize) {
        let (sheet, text) = (source.sheet, source.game.text);
        let Some(cells @ [cell, ..]) = sheet.cells.get(first..) else {
            return;
        };
        let slip = match first < sheet.filled {
            _ if self.place.is_in_variation => Slip::Variation,
            true => Slip::Unread,
            false => Slip::Illegible,
        };
        let mut edit = self.edit(source, slip, cell.span);
        let written = cells.iter().map(|cell| cell.span.text(text)).join(" ");
        edit.written = Some(single_spaced(&written));
        if slip == Slip::Illegible {
            let (count, moves) = (cells.len(), if cells.len() == 1 { "move" } else { "moves" });
            self.comment(&format!("{count} more {moves} could not be read"));
            self.edits.push(edit);
        } else {
            self.report(edit);
        }
        // Notes that have no move to go with any more become comments.
        for cell in first..sheet.cells.len() {
            let mut tokens = sheet.notes(Some(cell));
            while !tokens.is_empty() {
                let token = source.game.tokens[tokens.start];
                let note = source.note_at(tokens.start);
                tokens.start = note.end;
                match token.kind {
                    TokenKind::Number(number) if number.dots() != Dots::None => {}
                    TokenKind::Comment(_) => self.push(Element::Note(token, text)),
                    _ => self.quote(source.span(&note).text(text)),
                }
            }
        }
    }

    /// The notes that follow `cell`, or for `None` those before the first cell.
    fn notes(&mut self, source: &Source<'a, '_>, cell: Option<usize>) {
        let (all, mut tokens) = (source.game.tokens, source.sheet.notes(cell));
        // A run of numbers without a word is not looked through again from each of them.
        let mut no_remark_before = 0;
        while let Some(&token) = all[tokens.clone()].first() {
            let run = all[tokens.clone()].iter().take_while(|token| {
                is_word(token)
                    || token.kind == TokenKind::Prose
                    || (token.number().is_some() && !self.is_move_number(token))
            });
            let mut is_remark = false;
            if tokens.start >= no_remark_before {
                is_remark = run.clone().any(is_word);
                no_remark_before = tokens.start + run.count();
            }
            let note = match is_remark {
                true => tokens.start..no_remark_before,
                false => source.note_at(tokens.start),
            };
            tokens.start = note.end;
            let span = source.span(&note);
            match token.kind {
                _ if self.is_move_number(&token) || self.is_repeated(source, span) => {}
                _ if is_remark => self.report(self.edit(source, Slip::Remark, span)),
                TokenKind::Open if self.place.last.is_none() && !self.place.is_in_variation => {
                    self.report(self.edit(source, Slip::Variation, span))
                }
                TokenKind::Open => {
                    let variation = Pending::Variation(source.copy, note, Box::new(self.place));
                    self.line.push(variation);
                }
                _ => self.push(Element::Note(token, source.game.text)),
            }
        }
    }

    /// Digits without a dot are a move's number only if that move is at hand.
    fn is_move_number(&self, token: &Token) -> bool {
        let at_hand = self.place.position.fullmove_number();
        let number = token.number();
        number.is_some_and(|it| it.dots() != Dots::None || it.value().abs_diff(at_hand) <= 1)
    }

    /// Whether the first copy has given the last move this note already.
    fn is_repeated(&mut self, source: &Source<'a, '_>, note: Span) -> bool {
        if self.options.copies.len() < 2 || self.place.is_in_variation {
            return false;
        }
        let words = single_spaced(note.text(source.game.text));
        if source.copy > 0 {
            return self.notes.contains(&words);
        }
        self.notes.push(words);
        false
    }

    fn edit(&self, source: &Source<'a, '_>, kind: Slip, span: Span) -> Edit {
        let game = &source.game;
        Edit {
            kind,
            sheet: source.copy,
            span,
            location: Location::START,
            excerpt: Excerpt::new(game.text, game.span, span),
            ply: self.place.ply,
            is_in_variation: self.place.is_in_variation || kind == Slip::Variation,
            written: (kind != Slip::Omitted).then(|| single_spaced(span.text(game.text))),
            played: None,
            alternatives: Vec::new(),
            elsewhere: Vec::new(),
        }
    }

    /// Keeps an edit, and says in a comment what was written.
    fn report(&mut self, edit: Edit) {
        let options = self.options;
        match (edit.kind, options.comments) {
            // The author's own words and unread moves stay even in a game without our comments.
            (Slip::Remark, _) | (Slip::Variation | Slip::Unread, Comments::None) => {
                self.quote(edit.written().unwrap_or_default())
            }
            _ if options.copies.len() == 1 => self.comment(&edit.comment(options.style)),
            _ => self.comment(&format!(
                "sheet {}: {}",
                edit.sheet + 1,
                edit.comment(options.style)
            )),
        }
        self.edits.push(edit);
    }

    fn comment(&mut self, ours: &str) {
        if self.options.comments != Comments::None {
            self.quote(&format!("repair: {ours}"));
        }
    }

    /// A comment cannot hold braces, so the text is cut into several there.
    fn quote(&mut self, text: &str) {
        for part in text
            .split(['{', '}'])
            .map(str::trim)
            .filter(|it| !it.is_empty())
        {
            self.push(Element::Comment(part.into()));
        }
    }

    fn push(&mut self, part: Element<'a>) {
        self.line.push(Pending::Part(part));
    }
}

/// Outside a cell, such a token is a word of a remark.
fn is_word(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Unknown | TokenKind::Move(_))
}

impl Source<'_, '_> {
    /// The token at `index`, or the whole variation that starts there.
    fn note_at(&self, index: usize) -> Range<usize> {
        let (tokens, mut depth) = (self.game.tokens, 0);
        let last = tokens[index..].iter().position(|token| {
            depth += token.nesting();
            depth <= 0
        });
        index..last.map_or(tokens.len(), |last| index + last + 1)
    }

    fn span(&self, tokens: &Range<usize>) -> Span {
        let [first, last] = [tokens.start, tokens.end - 1].map(|at| self.game.tokens[at].span);
        Span::new(first.start(), last.end().max(first.end()))
    }

    /// The empty place after the last cell.
    fn end(&self) -> Span {
        let end = self
            .sheet
            .cells
            .last()
            .map_or(self.game.body, |last| last.span)
            .end();
        Span::new(end, end)
    }
}
