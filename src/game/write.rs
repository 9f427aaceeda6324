//! Writing a game in canonical form.

use std::fmt;

use super::Game;
use super::layout::Layout;
use super::movetext::{Entry, Part, TextKind};
use crate::board::accelerated;
use crate::notation::Style;
use crate::notation::ppgn::{GameResult, Variant};
use crate::rules::Position;

impl Game {
    /// The game in canonical form, with the tags that are needed to read it back.
    ///
    /// ```
    /// use portalchess::{Game, Language, Style};
    ///
    /// let game: Game = "e4 e5 nf3".parse()?;
    /// let polish = game.to_ppgn(Style::default().language(Language::Polish));
    /// assert!(polish.ends_with("[Pieces \"pl\"]\n\n1. e4 e5 2. Sf3 *\n"));
    /// # Ok::<(), portalchess::ParseGameError>(())
    /// ```
    pub fn to_ppgn(&self, style: Style) -> String {
        let mut writer = self.write_moves(style, self.result());
        writer.layout.result(self.result());
        writer.notes(&mut self.closing.part());
        writer.layout.finish()
    }

    /// The same without the comments after the result, and without the last line break.
    pub(crate) fn to_ppgn_up_to_result(&self, style: Style) -> String {
        let mut writer = self.write_moves(style, self.result());
        writer.layout.result(self.result());
        writer.layout.finish().trim_end().into()
    }

    /// This game, and then the moves of `other` from `first` on, which need not be legal after it.
    pub(crate) fn to_ppgn_before(&self, other: &Game, first: usize) -> String {
        let mut game = self.clone();
        game.result = Some(other.result());
        game.update_tags();
        let mut writer = game.write_moves(Style::default(), other.result());
        let rest = other.movetext.part().starting_at(other.place_of(first));
        writer.lines(rest, other.track.position_at(first));
        writer.layout.result(other.result());
        writer.notes(&mut self.closing.part());
        writer.layout.finish()
    }

    fn write_moves(&self, style: Style, result: GameResult) -> Writer {
        let start = self.start();
        let mut text = String::with_capacity(512 + 8 * self.movetext.items.len());
        self.write_tags(&mut text, &start, result, style);
        text.push('\n');
        let mut writer = Writer {
            layout: Layout::after(text, Variant::of(&start)),
            style,
        };
        writer.lines(self.movetext.part(), start);
        writer
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_ppgn(Style::default()))
    }
}

struct Writer {
    layout: Layout,
    style: Style,
}

/// How far the main line or a variation is written.
struct Cursor<'a> {
    /// What is left of the last move's notes, and the moves after them.
    notes: Part<'a>,
    moves: Part<'a>,
    /// The positions on both sides of the last move.
    before: Position,
    after: Position,
}

impl<'a> Cursor<'a> {
    fn new(mut line: Part<'a>, start: Position) -> Cursor<'a> {
        Cursor {
            notes: line.take_notes(),
            moves: line,
            before: start,
            after: start,
        }
    }
}

impl Writer {
    /// Variations nest a thousand deep, so the lines around one wait on the heap.
    fn lines(&mut self, main_line: Part<'_>, start: Position) {
        let mut line = Cursor::new(main_line, start);
        let mut outer = Vec::new();
        loop {
            if let Some(variation) = self.up_to_variation(&mut line) {
                self.layout.open();
                let variation = Cursor::new(variation, line.before);
                outer.push(std::mem::replace(&mut line, variation));
            } else if let Some(waiting) = outer.pop() {
                self.layout.close();
                line = waiting;
            } else {
                return;
            }
        }
    }

    /// Writes the line up to its next variation, or else to its end.
    fn up_to_variation<'a>(&mut self, line: &mut Cursor<'a>) -> Option<Part<'a>> {
        accelerated(
            #[inline(always)]
            || loop {
                if !line.notes.items.is_empty()
                    && let Some(variation) = self.notes(&mut line.notes)
                {
                    return Some(variation);
                }
                let Entry::Move(mv) = line.moves.take_entry()? else {
                    return None;
                };
                line.before = line.after;
                line.after = line.before.after_move_or_pass(mv);
                let text = self.layout.start_move(&line.before);
                self.style.write(text, &line.before, mv, &line.after);
                line.notes = line.moves.take_notes();
                // A NAG must stand right behind its move: after a variation, other readers lose
                // the game.
                for entry in line.notes.entries() {
                    if let Entry::Nag(nag) = entry {
                        self.layout.nag(nag);
                    }
                }
            },
        )
    }

    /// Writes comments up to the next variation, and returns that.
    #[inline(never)]
    fn notes<'a>(&mut self, notes: &mut Part<'a>) -> Option<Part<'a>> {
        let mut free = Vec::new();
        loop {
            let entry = notes.take_entry();
            match entry {
                Some(Entry::Text(TextKind::Free | TextKind::Stray, text)) => free.push(text),
                Some(Entry::Nag(_)) => {}
                _ if free.is_empty() => {}
                _ => self.layout.free_text(&std::mem::take(&mut free)),
            }
            match entry? {
                Entry::Text(TextKind::Braced, text) => self.layout.comment(text),
                Entry::Text(TextKind::Escape, text) => self.layout.line(text),
                Entry::Variation(variation) => return Some(variation),
                _ => {}
            }
        }
    }
}
