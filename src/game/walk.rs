//! The one walk through a game's moves, notes and variations, in the order of its text.

use super::movetext::{Entry, Part, TextKind};
use super::{Line, Notes, PlayedMove};
use crate::rules::Position;

/// What a [`Walk`] meets.
#[derive(Clone, Copy, Debug)]
pub enum Visit<'a> {
    /// A move, with a preview of the notes that are visited after it.
    Move(PlayedMove, Notes<'a>),
    /// An annotation glyph of the last move, by its number.
    Nag(u32),
    /// A comment, or other text that is kept.
    Text(TextKind, &'a str),
    /// An alternative to the last move starts.
    Open(Line<'a>),
    /// The innermost variation ends.
    Close,
}

/// An iterator over a line and all its variations. It takes no stack, however deep they nest.
///
/// ```
/// use portalchess::{Game, Visit};
///
/// let game: Game = "1. e4 (1. d4 d5) 1... e5 *".parse()?;
/// let moves = game.main_line().walk().filter_map(|visit| match visit {
///     Visit::Move(played, _) => Some(played.san()),
///     _ => None,
/// });
/// assert!(moves.eq(["e4", "d4", "d5", "e5"]));
/// # Ok::<(), portalchess::ParseGameError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    line: Cursor<'a>,
    /// The lines that wait while a variation of theirs is walked.
    outer: Vec<Cursor<'a>>,
}

/// What is left of a line, and the positions on both sides of its last move.
#[derive(Clone, Copy, Debug)]
struct Cursor<'a> {
    rest: Part<'a>,
    before: Position,
    after: Position,
}

impl<'a> Walk<'a> {
    /// Walks `rest`, which follows the move from `before` to `after`.
    pub(super) fn new(rest: Part<'a>, before: Position, after: Position) -> Walk<'a> {
        let line = Cursor {
            rest,
            before,
            after,
        };
        let outer = Vec::new();
        Walk { line, outer }
    }
}

impl<'a> Iterator for Walk<'a> {
    type Item = Visit<'a>;

    fn next(&mut self) -> Option<Visit<'a>> {
        let line = &mut self.line;
        Some(match line.rest.take_entry() {
            Some(Entry::Move(san)) => {
                let played = PlayedMove::new(line.after, san.map(|san| san.mv));
                (line.before, line.after) = (line.after, *played.after());
                Visit::Move(played, Notes::new(line.before, line.rest))
            }
            Some(Entry::Nag(nag)) => Visit::Nag(nag),
            Some(Entry::Text(kind, text)) => Visit::Text(kind, text),
            Some(Entry::Variation(part)) => {
                self.outer.push(*line);
                (line.rest, line.after) = (part, line.before);
                Visit::Open(Line::new(line.before, part))
            }
            None => {
                *line = self.outer.pop()?;
                Visit::Close
            }
        })
    }
}
