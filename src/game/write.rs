//! Writing a game in canonical form.

use std::fmt;

use super::Game;
use super::movetext::{Entry, Part, TextKind};
use crate::board::accelerated;
use crate::notation::Style;
use crate::notation::ppgn::{Layout, Variant};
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
        let start = self.start();
        let result = self.result();
        let mut text = String::with_capacity(512 + 8 * self.movetext.items.len());
        self.write_tags(&mut text, &start, result, style);
        text.push('\n');
        let mut writer = Writer {
            layout: Layout::after(text, Variant::of(&start)),
            style,
        };
        writer.line(self.movetext.part(), start);
        writer.layout.result(result);
        writer.notes(self.closing.part(), &start);
        writer.layout.finish()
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

impl Writer {
    fn line(&mut self, mut part: Part<'_>, mut before: Position) {
        self.notes(part.take_notes(), &before);
        accelerated(
            #[inline(always)]
            || {
                while let Some(Entry::Move(mv)) = part.take_entry() {
                    let after = before.after_move_or_pass(mv);
                    self.style
                        .write(self.layout.start_move(&before), &before, mv, &after);
                    let notes = part.take_notes();
                    if !notes.items.is_empty() {
                        self.notes(notes, &before);
                    }
                    before = after;
                }
            },
        );
    }

    /// The notes of the move that is played in `before`.
    #[inline(never)]
    fn notes(&mut self, notes: Part<'_>, before: &Position) {
        // A NAG must stand right behind its move: after a variation, other readers lose the game.
        for entry in notes.entries() {
            if let Entry::Nag(nag) = entry {
                self.layout.nag(nag);
            }
        }
        let others = notes
            .entries()
            .filter(|entry| !matches!(entry, Entry::Nag(_)));
        let mut others = others.peekable();
        while let Some(entry) = others.next() {
            match entry {
                Entry::Text(TextKind::Braced, text) => self.layout.comment(text),
                Entry::Text(TextKind::Escape, text) => self.layout.line(text),
                Entry::Text(TextKind::Free | TextKind::Stray, text) => {
                    let more = std::iter::from_fn(|| others.next_if_map(free_text));
                    self.layout
                        .free_text(&std::iter::once(text).chain(more).collect::<Vec<_>>());
                }
                Entry::Variation(variation) => {
                    self.layout.open();
                    self.line(variation, *before);
                    self.layout.close();
                }
                Entry::Move(_) | Entry::Nag(_) => {}
            }
        }
    }
}

fn free_text(entry: Entry<'_>) -> Result<&str, Entry<'_>> {
    match entry {
        Entry::Text(TextKind::Free | TextKind::Stray, text) => Ok(text),
        other => Err(other),
    }
}
