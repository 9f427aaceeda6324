//! Filling lines of movetext.

use super::GameResult;
use crate::board::Color;
use crate::rules::Position;

const COLUMNS: usize = 80;

/// Lays out canonical movetext: numbers where a reader needs them, and lines of at most 80 columns.
#[derive(Default)]
pub struct Layout {
    text: String,
    column: usize,
    /// The word that is not placed yet, since a `)` may still join it.
    word: String,
    /// Whether the word is still only an opening bracket, which the next one joins.
    is_opening: bool,
    /// Whether the last thing written is a move, so that Black's reply needs no number.
    follows_move: bool,
    /// The open variations, outermost first.
    variations: Vec<Variation>,
}

/// Other readers need a move before each `(`, so `((d4) c4)` is written as `(d4) (c4)`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Variation {
    /// Its `(` is written, and no move yet.
    Opened,
    Playing,
    /// It has given its `(` to a variation at its start, and gets another when there is something to write.
    Displaced,
}

impl Layout {
    /// A move that is played in `before`. Its number stays on its line.
    pub fn push_move(&mut self, before: &Position, spelling: &str) {
        if before.turn() == Color::White || !self.follows_move {
            self.start_word(&format!("{} {spelling}", before.move_number()));
        } else {
            self.start_word(spelling);
        }
        self.follows_move = true;
        if let Some(variation) = self.variations.last_mut() {
            *variation = Variation::Playing;
        }
    }

    pub fn nag(&mut self, nag: u32) {
        self.start_word(&format!("${nag}"));
    }

    /// A comment in braces, filled like the moves. It must hold no `}`.
    pub fn comment(&mut self, comment: &str) {
        self.start_word("{");
        let is_short = comment
            .split_ascii_whitespace()
            .map(|word| word.len() + 1)
            .sum::<usize>()
            <= COLUMNS / 3;
        for (index, word) in comment.split_ascii_whitespace().enumerate() {
            // At the start of a line, readers would take a `%` for an escape and a tag for a new game.
            if index > 0 && (is_short || word.starts_with('%') || word.starts_with("[Event")) {
                self.word.push(' ');
            } else if index > 0 {
                self.place_word();
            }
            self.word.push_str(word);
        }
        self.word.push('}');
        self.follows_move = false;
    }

    /// Text as a comment. Braces cannot hold a brace, so a line's worth of text with one in it goes behind a `;`.
    pub fn free_text(&mut self, text: &str) {
        if !text.contains(['{', '}']) {
            return self.comment(text);
        }
        let mut lines = vec![String::from(";")];
        for word in text.split_ascii_whitespace() {
            match lines.last_mut() {
                Some(line)
                    if line == ";"
                        || line.chars().count() + 1 + word.chars().count() <= COLUMNS =>
                {
                    line.extend([" ", word])
                }
                _ => lines.push(format!("; {word}")),
            }
        }
        for line in lines {
            if line.contains(['{', '}']) {
                self.line(&line)
            } else {
                self.comment(&line[1..])
            }
        }
    }

    /// Text that has a line to itself.
    pub fn line(&mut self, line: &str) {
        self.reopen();
        self.end_line();
        self.text.extend([line, "\n"]);
        self.follows_move = false;
    }

    pub fn open(&mut self) {
        match self.variations.last_mut() {
            Some(outer @ Variation::Opened) => *outer = Variation::Displaced,
            _ => self.bracket(),
        }
        self.variations.push(Variation::Opened);
    }

    pub fn close(&mut self) {
        if self.variations.pop() == Some(Variation::Displaced) {
            return;
        }
        if self.word.chars().count() >= COLUMNS {
            self.place_word();
        }
        self.word.push(')');
        (self.is_opening, self.follows_move) = (false, false);
    }

    pub fn result(&mut self, result: GameResult) {
        self.start_word(result.text());
    }

    pub fn finish(mut self) -> String {
        self.end_line();
        self.text
    }

    fn start_word(&mut self, start: &str) {
        self.reopen();
        self.next_word(start);
    }

    fn reopen(&mut self) {
        if let Some(variation @ Variation::Displaced) = self.variations.last_mut() {
            *variation = Variation::Opened;
            self.bracket();
        }
    }

    fn bracket(&mut self) {
        self.next_word("(");
        (self.is_opening, self.follows_move) = (true, false);
    }

    fn next_word(&mut self, start: &str) {
        if !std::mem::take(&mut self.is_opening) {
            self.place_word();
        }
        self.word.push_str(start);
    }

    fn place_word(&mut self) {
        let width = self.word.chars().count();
        if width > 0 && self.column > 0 {
            let fits = self.column + 1 + width <= COLUMNS;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text.push_str(&self.word);
        self.column += width;
        self.word.clear();
    }

    fn end_line(&mut self) {
        self.place_word();
        self.is_opening = false;
        if std::mem::take(&mut self.column) > 0 {
            self.text.push('\n');
        }
    }
}
