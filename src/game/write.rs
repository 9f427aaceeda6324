//! Writing a game in canonical form.

use std::fmt;

use super::layout::Layout;
use super::movetext::Entry;
use super::{Game, Line, TextKind};
use crate::notation::Style;
use crate::notation::ppgn::Variant;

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
        self.write_end(self.write_moves(style))
    }

    /// [`Game::to_ppgn`] without the comments after the result, and without the last line break.
    pub(crate) fn to_ppgn_up_to_result(&self, style: Style) -> String {
        let mut layout = self.write_moves(style);
        layout.result(self.result());
        layout.finish().trim_end().into()
    }

    /// This game, and then the moves of `other` from `first` on, which need not be legal after it.
    pub(crate) fn to_ppgn_before(&self, other: &Game, first: usize) -> String {
        let mut game = self.clone();
        game.result = Some(other.result());
        game.update_tags();
        let mut layout = game.write_moves(Style::default());
        let rest = other.movetext.part().starting_at(other.place_of(first));
        let line = Line::new(other.track.position_at(first), rest);
        write_line(&mut layout, line, Style::default());
        game.write_end(layout)
    }

    fn write_moves(&self, style: Style) -> Layout {
        let line = self.main_line();
        let mut text = String::with_capacity(512 + 8 * self.movetext.items.len());
        self.write_tags(&mut text, line.start(), style);
        text.push('\n');
        let mut layout = Layout::after(text, Variant::of(line.start()));
        write_line(&mut layout, line, style);
        layout
    }

    fn write_end(&self, mut layout: Layout) -> String {
        layout.result(self.result());
        let closing = Line::new(*self.position(), self.closing.part());
        write_line(&mut layout, closing, Style::default());
        layout.finish()
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_ppgn(Style::default()))
    }
}

/// A [`Walk`](super::Walk) would play every move again. The writer needs only their numbers.
fn write_line(layout: &mut Layout, line: Line<'_>, style: Style) {
    let mut rest = line.part;
    let mut next_number = (line.start().fullmove_number(), line.start().turn());
    let mut last_number = next_number;
    // The lines that wait while a variation of theirs is written.
    let mut outer = Vec::new();
    // Comments in a row that may hold braces are laid out together.
    let mut free = Vec::new();
    loop {
        let entry = rest.take_entry();
        match entry {
            Some(Entry::Text(TextKind::Free | TextKind::Stray, text)) => free.push(text),
            Some(Entry::Nag(_)) => {}
            _ if free.is_empty() => {}
            _ => layout.free_text(&std::mem::take(&mut free)),
        }
        match entry {
            Some(Entry::Move(san)) => {
                style.write(layout.start_move(next_number), san.as_ref());
                let (number, turn) = next_number;
                last_number = next_number;
                next_number = (number.saturating_add(turn as u32), !turn);
                // After a variation, a NAG would make other readers lose the game.
                for nag in { rest }.take_notes().nags() {
                    layout.nag(nag);
                }
            }
            Some(Entry::Text(TextKind::Braced, text)) => layout.comment(text),
            Some(Entry::Text(TextKind::Escape, text)) => layout.line(text),
            Some(Entry::Text(..) | Entry::Nag(_)) => {}
            Some(Entry::Variation(variation)) => {
                outer.push((rest, last_number, next_number));
                (rest, next_number) = (variation, last_number);
                layout.open();
            }
            None => {
                let Some(line) = outer.pop() else { return };
                (rest, last_number, next_number) = line;
                layout.close();
            }
        }
    }
}
