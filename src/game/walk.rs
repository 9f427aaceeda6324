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
pub struct Walk<'a>(Entries<'a, Position>);

impl<'a> Walk<'a> {
    /// Walks `part`, which follows the move from `before` to `after`.
    pub(super) fn new(part: Part<'a>, before: Position, after: Position) -> Walk<'a> {
        Walk(Entries::new(part, before, after))
    }
}

impl<'a> Iterator for Walk<'a> {
    type Item = Visit<'a>;

    fn next(&mut self) -> Option<Visit<'a>> {
        let entry = self.0.next()?;
        let line = &mut self.0.line;
        Some(match entry {
            Some(Entry::Move(san)) => {
                let played = PlayedMove::new(line.after, san.map(|san| san.mv));
                line.advance(*played.after());
                Visit::Move(played, Notes::new(line.before, line.rest))
            }
            Some(Entry::Nag(nag)) => Visit::Nag(nag),
            Some(Entry::Text(kind, text)) => Visit::Text(kind, text),
            Some(Entry::Variation(part)) => Visit::Open(Line::new(line.after, part)),
            None => Visit::Close,
        })
    }
}

/// The entries under a [`Walk`], with `None` at the end of each variation. `P` is what the caller
/// keeps of a place in the game: its position or, which is far quicker, only its move number.
#[derive(Clone, Debug)]
pub(super) struct Entries<'a, P> {
    pub line: Cursor<'a, P>,
    /// The lines that wait while a variation of theirs is walked.
    outer: Vec<Cursor<'a, P>>,
}

#[derive(Clone, Debug)]
pub(super) struct Cursor<'a, P> {
    pub rest: Part<'a>,
    /// The places on both sides of the last move.
    before: P,
    pub after: P,
}

impl<P> Cursor<'_, P> {
    pub fn advance(&mut self, after: P) {
        self.before = std::mem::replace(&mut self.after, after);
    }
}

impl<'a, P> Entries<'a, P> {
    pub fn new(rest: Part<'a>, before: P, after: P) -> Entries<'a, P> {
        let line = Cursor {
            rest,
            before,
            after,
        };
        let outer = Vec::new();
        Entries { line, outer }
    }
}

impl<'a, P: Copy> Iterator for Entries<'a, P> {
    type Item = Option<Entry<'a>>;

    #[inline]
    fn next(&mut self) -> Option<Option<Entry<'a>>> {
        let entry = self.line.rest.take_entry();
        match entry {
            Some(Entry::Variation(part)) => {
                let variation = Entries::new(part, self.line.before, self.line.before).line;
                self.outer
                    .push(std::mem::replace(&mut self.line, variation));
            }
            Some(_) => {}
            None => self.line = self.outer.pop()?,
        }
        Some(entry)
    }
}
