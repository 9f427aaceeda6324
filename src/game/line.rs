//! Reading the moves and notes of a game.

use super::movetext::{Entry, Part};
use super::{Game, PlayedMove, Walk};
use crate::rules::Position;

/// The main line of a game, or one of its variations.
///
/// ```
/// let game: portalchess::Game = "1. e4! {Best by test} (1. d4 d5) 1... e5 *".parse()?;
/// let (first, notes) = game.main_line().moves().next().unwrap();
/// assert_eq!(first.san(), "e4");
/// assert!(notes.nags().eq([1]) && notes.comments().eq(["Best by test"]));
/// let variation = notes.variations().next().unwrap();
/// assert!(variation.moves().map(|(played, _)| played.san()).eq(["d4", "d5"]));
/// # Ok::<(), portalchess::ParseGameError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    start: Position,
    pub(super) part: Part<'a>,
}

/// The comments, NAGs and variations that follow one move of a [`Line`].
#[derive(Clone, Copy, Debug)]
pub struct Notes<'a> {
    /// Where the variations start.
    before: Position,
    part: Part<'a>,
}

impl<'a> Line<'a> {
    pub(super) fn new(start: Position, part: Part<'a>) -> Line<'a> {
        Line { start, part }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The comments before the first move.
    pub fn comments(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut part = self.part;
        part.take_notes().comments()
    }

    /// Each move, with its notes.
    pub fn moves(&self) -> impl Iterator<Item = (PlayedMove, Notes<'a>)> + use<'a> {
        let (mut before, mut rest) = (self.start, self.part);
        std::iter::from_fn(move || {
            rest.take_notes();
            let Entry::Move(san) = rest.take_entry()? else {
                return None;
            };
            let played = PlayedMove::new(before, san.map(|san| san.mv));
            before = *played.after();
            Some((played, Notes::new(*played.before(), rest)))
        })
    }

    /// Its moves, notes and variations, in the order of the text.
    pub fn walk(&self) -> Walk<'a> {
        Walk::new(self.part, self.start, self.start)
    }

    /// A copy of this line as a game of its own, which can be changed.
    pub fn to_game(&self) -> Game {
        let mut game = Game::new(self.start);
        let mut opening = self.part;
        game.movetext.append(opening.take_notes());
        for (played, notes) in self.moves() {
            game.push(played);
            game.movetext.append(notes.part);
        }
        game
    }
}

impl<'a> Notes<'a> {
    /// The notes at the start of `rest`, which follows the move that is played in `before`.
    pub(super) fn new(before: Position, mut rest: Part<'a>) -> Notes<'a> {
        let part = rest.take_notes();
        Notes { before, part }
    }

    /// The comments, without their braces.
    pub fn comments(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.part.comments()
    }

    /// The numbers of the annotation glyphs, such as 1 for `!` and 18 for `+-`.
    pub fn nags(&self) -> impl Iterator<Item = u32> + use<'a> {
        self.part.nags()
    }

    /// The alternatives to the move. Each starts in the position before it.
    pub fn variations(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let start = self.before;
        self.part.entries().filter_map(move |entry| match entry {
            Entry::Variation(part) => Some(Line { start, part }),
            _ => None,
        })
    }
}
