//! Filling lines of movetext.

use std::fmt::Write;

use crate::board::Color;
use crate::diagnostic::Span;
use crate::notation::ppgn::{GameResult, Variant, has_blank_line, is_meant_as_move};
use crate::notation::write_move_number;

/// PGN wants lines of fewer than 80 characters (8.2.1).
const COLUMNS: usize = 79;

/// A comment that takes no more columns than this is not broken.
const SHORT: usize = COLUMNS / 3;

/// Lays out canonical movetext: numbers where a reader needs them, and filled lines.
pub struct Layout {
    text: String,
    /// Where the last word starts. It is not placed yet, since a `)` may still join it.
    word_start: usize,
    /// The width of its line before that word and the space in front of it.
    column: usize,
    last: Written,
    variant: Variant,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Written {
    /// An opening bracket, which the next word joins.
    Bracket,
    /// A move or its NAG, so that Black's reply needs no number.
    Move,
    Other,
}

impl Layout {
    /// Movetext that starts on a new line, at the end of `text`.
    pub fn after(text: String, variant: Variant) -> Layout {
        Layout {
            word_start: text.len(),
            text,
            column: 0,
            last: Written::Other,
            variant,
        }
    }

    /// Writes the number of the move, if it needs one, and returns the text to append the move to.
    /// The two stay on one line.
    #[inline(always)]
    pub fn start_move(&mut self, (number, turn): (u32, Color)) -> &mut String {
        let needs_number = turn == Color::White || self.last != Written::Move;
        self.start_word(Written::Move);
        if needs_number {
            write_move_number(&mut self.text, number, turn);
            self.text.push(' ');
        }
        &mut self.text
    }

    pub fn nag(&mut self, nag: u32) {
        self.start_word(Written::Move);
        _ = write!(self.text, "${nag}");
    }

    /// A comment in braces, filled like the moves. It must hold no `}`.
    pub fn comment(&mut self, comment: &str) {
        self.start_word(Written::Other);
        self.text.push('{');
        // Databases have a short one, such as a clock time, after every move.
        if comment.len() < SHORT && is_single_spaced(comment) {
            self.text.push_str(comment);
            return self.text.push('}');
        }
        for (index, (start, paragraph)) in paragraphs(comment).into_iter().enumerate() {
            if index > 0 {
                self.end_line();
                self.text
                    .push_str(if start == Start::BlankLine { "\n" } else { "" });
                self.word_start = self.text.len();
            }
            self.fill(paragraph);
        }
        self.text.push('}');
    }

    /// The words of one paragraph of a comment.
    fn fill(&mut self, paragraph: &str) {
        let words = paragraph.split_ascii_whitespace();
        let is_short = words.clone().map(|word| word.len() + 1).sum::<usize>() <= SHORT;
        let mut closers_left = paragraph.bytes().filter(|&byte| byte == b']').count();
        let mut is_in_command = false;
        for (index, word) in words.enumerate() {
            let rest = &paragraph[Span::of(word, paragraph).start()..];
            let stays_on_line = is_short || is_in_command || cannot_start_line(word);
            if index > 0 && (stays_on_line || starts_list_item(rest)) {
                self.text.push(' ');
            } else if index > 0 {
                self.start_word(Written::Other);
            }
            self.text.push_str(word);
            // Other readers look for a command such as `[%clk 0:03:00]` on one line.
            if !is_short {
                closers_left -= word.matches(']').count();
                let is_open =
                    word.rfind("[%") > word.rfind(']') || (is_in_command && !word.contains(']'));
                is_in_command = is_open && closers_left > 0;
            }
        }
    }

    /// Comments in a row that may hold braces. Braces cannot hold those, so then all of them go
    /// behind a `;`. Without portals that is `%;`, since pgn-extract loses the game at a `;`.
    pub fn free_text(&mut self, comments: &[&str]) {
        if !comments.iter().any(|comment| comment.contains(['{', '}'])) {
            return comments.iter().for_each(|comment| self.comment(comment));
        }
        let lead = if self.variant == Variant::Portal {
            ";"
        } else {
            "%;"
        };
        for (start, paragraph) in comments.iter().flat_map(|comment| paragraphs(comment)) {
            if start == Start::BlankLine {
                self.line(lead);
            }
            let mut line = String::from(lead);
            for word in paragraph.split_ascii_whitespace() {
                if line != lead && width(&line) + 1 + width(word) > COLUMNS {
                    self.line(&std::mem::replace(&mut line, lead.into()));
                }
                line.extend([" ", word]);
            }
            self.line(&line);
        }
    }

    /// Text that has a line to itself.
    pub fn line(&mut self, line: &str) {
        self.end_line();
        self.text.extend([line, "\n"]);
        self.word_start = self.text.len();
        self.last = Written::Other;
    }

    pub fn open(&mut self) {
        self.start_word(Written::Bracket);
        self.text.push('(');
    }

    pub fn close(&mut self) {
        if width(&self.text[self.word_start..]) >= COLUMNS {
            self.start_word(Written::Other);
        }
        self.text.push(')');
        self.last = Written::Other;
    }

    pub fn result(&mut self, result: GameResult) {
        self.start_word(Written::Other);
        self.text.push_str(result.text());
    }

    pub fn finish(mut self) -> String {
        self.end_line();
        self.text
    }

    #[inline(always)]
    fn start_word(&mut self, kind: Written) {
        if std::mem::replace(&mut self.last, kind) == Written::Bracket {
            return;
        }
        self.place_word();
        if self.column > 0 {
            self.text.push(' ');
        }
        self.word_start = self.text.len();
    }

    /// Moves the last word to a new line, if it does not fit on its own.
    #[inline(always)]
    fn place_word(&mut self) {
        let width = width(&self.text[self.word_start..]);
        if self.column == 0 {
            self.column = width;
        } else if self.column + 1 + width <= COLUMNS {
            self.column += 1 + width;
        } else {
            self.text
                .replace_range(self.word_start - 1..self.word_start, "\n");
            self.column = width;
        }
    }

    fn end_line(&mut self) {
        self.place_word();
        if std::mem::take(&mut self.column) > 0 {
            self.text.push('\n');
        }
    }
}

/// What sets a paragraph of a comment apart from the text above it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    NewLine,
    BlankLine,
}

/// The paragraphs of a comment. Each item of a list is one.
fn paragraphs(comment: &str) -> Vec<(Start, &str)> {
    let mut paragraphs = Vec::new();
    let (mut own, mut from, mut end) = (Start::NewLine, 0, 0);
    for word in comment.split_ascii_whitespace() {
        let span = Span::of(word, comment);
        let gap = &comment[std::mem::replace(&mut end, span.end())..span.start()];
        let start = match gap {
            _ if !gap.contains(['\n', '\r']) || cannot_start_line(word) => continue,
            _ if has_blank_line(gap) => Start::BlankLine,
            _ if starts_list_item(&comment[span.start()..]) => Start::NewLine,
            _ => continue,
        };
        paragraphs.push((own, &comment[from..span.start()]));
        (own, from) = (start, span.start());
    }
    paragraphs.push((own, &comment[from..]));
    paragraphs
}

/// Whether `text` starts with a bullet or a number, and goes on with a word: `- castle` or
/// `2) attack`, but not `2. Nf3`.
fn starts_list_item(text: &str) -> bool {
    let mut words = text.split_ascii_whitespace();
    let (Some(marker), Some(next)) = (words.next(), words.next()) else {
        return false;
    };
    let is_number = |digits: &str| digits.len() <= 2 && digits.parse::<u8>().is_ok();
    let is_numbered = marker.strip_suffix(['.', ')']).is_some_and(is_number);
    next.contains(char::is_alphanumeric)
        && (["-", "*", "•", "–"].contains(&marker) || (is_numbered && !is_meant_as_move(next)))
}

#[inline]
fn width(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else {
        text.chars().count()
    }
}

fn is_single_spaced(text: &str) -> bool {
    let mut previous = b' ';

    text.bytes().all(|byte| {
        let is_tidy = byte > b' ' || (byte == b' ' && previous != b' ');
        previous = byte;
        is_tidy
    }) && previous != b' '
}

/// At the start of a line, readers would take a `%` for an escape and an `Event` tag for a new
/// game.
fn cannot_start_line(word: &str) -> bool {
    let is_event = word
        .get(..6)
        .is_some_and(|start| start.eq_ignore_ascii_case("[Event"));
    word.starts_with('%') || is_event
}
