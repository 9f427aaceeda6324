//! Writing a reading as movetext, with the notes of the original and a comment at each change.

use std::fmt::Write;
use std::ops::Range;

use super::choice::{Action, Choice};
use super::edit::{Edit, edits};
use super::sheet::{Sheet, note_length};
use super::solve::Reading;
use super::verdict::judge;
use crate::diagnostic::Span;
use crate::game::PlayedMove;
use crate::notation::Style;
use crate::notation::ppgn::{GameText, TokenKind};
use crate::rules::Position;
use crate::slips::Slip;

/// Deeper variations are copied as they are, so that the recursion stays shallow.
const MAX_DEPTH: usize = 50;

/// Its text is only for the reader, which lays it out anew. Each token has a line to itself, as
/// some comments need.
pub struct Rewriter<'a> {
    game: &'a GameText<'a>,
    start: Position,
    /// Of the moves in comments.
    style: Style,
    depth: usize,
    pub text: String,
    pub edits: Vec<Edit>,
}

impl<'a> Rewriter<'a> {
    pub fn new(main_line: &Sheet<'a>, style: Style) -> Rewriter<'a> {
        Rewriter {
            game: main_line.game,
            start: main_line.start,
            style,
            depth: 0,
            text: String::new(),
            edits: Vec::new(),
        }
    }

    pub fn line(&mut self, sheet: &Sheet<'_>, reading: &Reading) {
        let own_letters = Style::default().language(self.game.language);
        let mut edits = edits(sheet, reading, &self.start).into_iter();
        let mut position = sheet.start;
        let mut last = None;
        self.notes(sheet.opening_notes.clone(), &sheet.start, last);
        for choice in &reading.choices {
            if choice.action == Action::Skip {
                self.comment_on(edits.next());
            }
            for turn in choice.turns(&mut position) {
                let played = PlayedMove::new(turn.before, turn.mv);
                self.push(&played.numbered(own_letters));
                self.comment_on(turn.slip.and_then(|_| edits.next()));
                last = Some(played);
            }
            self.notes(
                sheet.entries[choice.entry as usize].notes.clone(),
                &sheet.start,
                last,
            );
        }
    }

    /// The tokens that follow `last`, in a line from `start`.
    fn notes(&mut self, mut tokens: Range<usize>, start: &Position, last: Option<PlayedMove>) {
        while !tokens.is_empty() {
            let note = tokens.start..tokens.start + note_length(&self.game.tokens[tokens.clone()]);
            tokens.start = note.end;
            let text = self.span_of(&note).text(self.game.text);
            let is_closed = self.game.tokens[note.end - 1].kind == TokenKind::Close;
            match self.game.tokens[note.start].kind {
                TokenKind::Number(_) => {}
                TokenKind::Nag(nag) => self.push(&format!("${nag}")),
                TokenKind::Prose => self.comment(text),
                TokenKind::Open if is_closed && self.depth < MAX_DEPTH => {
                    self.variation(note, start, last)
                }
                _ => self.push(text),
            }
        }
    }

    fn variation(&mut self, tokens: Range<usize>, start: &Position, replaced: Option<PlayedMove>) {
        let before = replaced.map_or(*start, |replaced| *replaced.before());
        let sheet = Sheet::read(self.game, tokens.start + 1..tokens.end - 1, before);
        let replaces_nothing = replaced.is_none() && self.depth == 0;
        let reading = if replaces_nothing || self.has_stray_brace(&tokens) {
            None
        } else {
            let continued = replaced.and_then(|replaced| continuation(&sheet, replaced));
            continued.or_else(|| match judge(&sheet) {
                Ok((reading, None)) => Some(reading),
                _ => None,
            })
        };
        if let Some(reading) = reading {
            self.push("(");
            self.depth += 1;
            self.line(&sheet, &reading);
            self.depth -= 1;
            self.push(")");
        } else {
            let span = self.span_of(&tokens);
            let has_moves = (0..sheet.entries.len()).any(|entry| sheet.written(entry).is_some());
            let slip = if has_moves {
                Slip::Variation
            } else {
                Slip::Remark
            };
            let edit = Edit::new(slip, span, self.game.text, &self.start, &before);
            self.comment_on(Some(edit));
        }
    }

    /// Whether the variation has a `}` of its own, before which any word may be part of a comment.
    fn has_stray_brace(&self, variation: &Range<usize>) -> bool {
        let mut depth = 0;
        self.game.tokens[variation.clone()].iter().any(|token| {
            depth += token.nesting();
            depth == 1 && token.kind == TokenKind::StrayBracket
        })
    }

    fn comment_on(&mut self, edit: Option<Edit>) {
        let Some(mut edit) = edit else {
            return;
        };
        edit.is_in_variation = self.depth > 0 || edit.kind == Slip::Variation;
        let written = edit.written().unwrap_or_default();
        let mut comment = match edit.kind {
            Slip::Remark => written.to_owned(),
            Slip::Variation => format!("repair: not a legal variation: {written}"),
            Slip::Omitted => "repair: left out".to_owned(),
            Slip::Doubled => format!("repair: {written} was written twice"),
            Slip::Swapped => format!("repair: {written} was in the other column"),
            Slip::Extra => format!("repair: {written} was written here"),
            _ => format!("repair: written {written}"),
        };
        let others = edit.other_moves(self.style);
        if !others.is_empty() {
            _ = write!(comment, "; or {}", others.join(", "));
        }
        self.comment(&comment);
        self.edits.push(edit);
    }

    /// A comment cannot hold braces, so it is cut into several there.
    fn comment(&mut self, text: &str) {
        for part in text
            .split(['{', '}'])
            .filter(|part| !part.trim().is_empty())
        {
            self.push(&format!("{{{part}}}"));
        }
    }

    fn push(&mut self, text: &str) {
        self.text.extend([text, "\n"]);
    }

    fn span_of(&self, tokens: &Range<usize>) -> Span {
        let first = self.game.tokens[tokens.start].span;
        Span::new(first.start(), self.game.tokens[tokens.end - 1].span.end())
    }
}

/// A variation that goes on from the move which it should replace gets that move in front.
fn continuation(sheet: &Sheet<'_>, replaced: PlayedMove) -> Option<Reading> {
    let as_written = |mut position: Position| -> Option<Vec<Choice>> {
        let choices = (0..sheet.entries.len()).map(|entry| {
            let choice;
            (choice, position) = Choice::as_written(sheet, entry, &position)?;
            Some(choice)
        });
        choices.collect()
    };
    // One move alone is as likely to be a slip, unless it stands under its own number.
    let is_numbered_on = sheet.entries.first()?.number == Some(replaced.after().fullmove_number())
        && replaced.after().fullmove_number() > replaced.before().fullmove_number();
    if as_written(sheet.start).is_some() || (sheet.entries.len() < 2 && !is_numbered_on) {
        return None;
    }
    let mut choices = as_written(*replaced.after())?;
    choices[0].omitted[0] = Some(replaced.mv()?);
    Some(Reading::of(choices))
}
