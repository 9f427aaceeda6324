//! Changing the notes of a game.

use std::ops::Range;

use super::movetext::{Entry, Item, Movetext, Part, TextKind};
use super::{EditError, Game, PlayedMove};
use crate::notation::Style;
use crate::notation::ppgn::MAX_DEPTH;
use crate::rules::Position;

/// In these methods a `ply` counts the moves of the main line from 1, and 0 is the start.
impl Game {
    /// Adds a comment after a move, or at ply 0 before the first.
    ///
    /// # Errors
    ///
    /// The game has fewer moves than `ply`.
    pub fn add_comment(&mut self, ply: usize, text: &str) -> Result<(), EditError> {
        self.add_note(ply, |movetext| {
            movetext.push_text(TextKind::Free, text.trim_ascii())
        })
    }

    /// Adds an annotation glyph to a move by its number, such as 1 for `!`.
    ///
    /// # Errors
    ///
    /// The game has no move at `ply`.
    pub fn add_nag(&mut self, ply: usize, nag: u32) -> Result<(), EditError> {
        self.position_before(ply)?;
        self.add_note(ply, |movetext| movetext.items.push(Item::Nag(nag)))
    }

    /// Adds the moves and notes of `variation` as an alternative to a move. It must start in the
    /// position [before](PlayedMove::before) that move.
    ///
    /// # Errors
    ///
    /// The game has no move at `ply`, or the variation starts elsewhere or nests too deep.
    pub fn add_variation(&mut self, ply: usize, variation: &Game) -> Result<(), EditError> {
        let part = variation.movetext.part();
        if variation.start() != self.position_before(ply)? {
            return Err(EditError::WrongStart);
        }
        if part.depth() >= MAX_DEPTH {
            return Err(EditError::TooDeep);
        }
        self.add_note(ply, |movetext| {
            let length = part.items.len() as u32;
            movetext.items.push(Item::Variation { length });
            movetext.append(part);
        })
    }

    /// Removes the comments, NAGs and variations of a move, or at ply 0 the opening comments.
    ///
    /// # Errors
    ///
    /// The game has fewer moves than `ply`.
    pub fn remove_notes(&mut self, ply: usize) -> Result<(), EditError> {
        let notes = self.notes_range(ply)?;
        self.move_places[ply..]
            .iter_mut()
            .for_each(|place| *place -= notes.len());
        self.movetext.items.drain(notes);
        Ok(())
    }

    fn position_before(&self, ply: usize) -> Result<Position, EditError> {
        let is_move = (1..=self.plies()).contains(&ply);
        is_move
            .then(|| self.track.position_at(ply - 1))
            .ok_or(EditError::NoSuchMove(ply))
    }

    /// Where the notes of a ply stand among the items.
    fn notes_range(&self, ply: usize) -> Result<Range<usize>, EditError> {
        if ply > self.plies() {
            return Err(EditError::NoSuchMove(ply));
        }
        let start = self.move_places[..ply].last().map_or(0, |place| place + 1);
        let end = self.move_places.get(ply).copied();
        Ok(start..end.unwrap_or(self.movetext.items.len()))
    }

    /// Lets `push` add items at the end, and moves them behind the other notes of `ply`.
    fn add_note(&mut self, ply: usize, push: impl FnOnce(&mut Movetext)) -> Result<(), EditError> {
        let end = self.notes_range(ply)?.end;
        let old_length = self.movetext.items.len();
        push(&mut self.movetext);
        let added = self.movetext.items.len() - old_length;
        self.movetext.items[end..].rotate_right(added);
        self.move_places[ply..]
            .iter_mut()
            .for_each(|place| *place += added);
        Ok(())
    }

    /// The notes of the move that has `index` moves before it.
    pub(crate) fn notes_at(&self, index: usize) -> Part<'_> {
        let mut rest = self
            .movetext
            .part()
            .starting_at(self.move_places[index] + 1);
        rest.take_notes()
    }

    /// What is kept of those notes when their move is taken back.
    pub(crate) fn notes_as_comments(&self, index: usize) -> Movetext {
        let (played, notes) = (self.played_at(index), self.notes_at(index));
        let mut retelling = self.retelling();
        if !notes.items.is_empty() {
            retelling.word(&format!("taken back: {}", played.numbered(retelling.style)));
            retelling.line(notes, *played.before(), *played.after());
            retelling.end_comment();
        }
        retelling.comments
    }

    /// What is kept of a variation from `start` that is no longer legal.
    pub(crate) fn variation_as_comments(&self, line: Part<'_>, start: Position) -> Movetext {
        let mut retelling = self.retelling();
        retelling.word("no longer legal:");
        retelling.line(line, start, start);
        retelling.end_comment();
        retelling.comments
    }

    fn retelling(&self) -> Retelling {
        Retelling {
            style: Style::default().language(self.language()),
            comments: Movetext::default(),
            words: String::new(),
        }
    }
}

#[cfg(feature = "cli")]
impl Game {
    /// A new game of the first `plies` moves, without their notes, and of the tags only `Pieces`.
    pub(crate) fn bare(mut self, plies: usize) -> Game {
        use super::tags::TagPair;
        use crate::notation::{Language, ppgn::TagName};

        let mut bare = Game::new(self.start());
        if self.language() != Language::English {
            bare.tags
                .push(TagPair::known(TagName::Pieces, self.language().code()));
        }
        self.track.rewind(plies);
        bare.push_moves((0..plies).map(|index| self.move_at(index)));
        bare.track = self.track;
        bare
    }

    /// The track, back at the start, for a walk through the lines. A second one would double the
    /// memory of a long game. Afterwards only the lines and the comments can be read.
    pub(crate) fn take_track(&mut self) -> crate::replay::Track {
        self.track.rewind(0);
        let start = crate::replay::Track::new(self.start());
        std::mem::replace(&mut self.track, start)
    }
}

/// Turns NAGs and variations into comments, and keeps the comments among them.
struct Retelling {
    style: Style,
    comments: Movetext,
    /// The comment that is not finished yet.
    words: String,
}

impl Retelling {
    /// `before` and `position` are on both sides of the move that `part` follows.
    fn line(&mut self, part: Part<'_>, before: Position, position: Position) {
        let mut lines = vec![(part, before, position)];
        while let Some((part, before, position)) = lines.last_mut() {
            match part.take_entry() {
                Some(Entry::Move(mv)) => {
                    let played = PlayedMove::new(*position, mv);
                    self.word(&played.numbered(self.style));
                    *before = std::mem::replace(position, *played.after());
                }
                Some(Entry::Nag(nag)) => self.word(&format!("${nag}")),
                Some(Entry::Text(kind, text)) => {
                    self.end_comment();
                    self.comments.push_text(kind, text);
                }
                Some(Entry::Variation(variation)) => {
                    self.word("(");
                    let start = *before;
                    lines.push((variation, start, start));
                }
                None => {
                    lines.pop();
                    if !lines.is_empty() {
                        self.word(")");
                    }
                }
            }
        }
    }

    fn word(&mut self, word: &str) {
        if !self.words.is_empty() {
            self.words.push(' ');
        }
        self.words.push_str(word);
    }

    fn end_comment(&mut self) {
        if !self.words.is_empty() {
            self.comments.push_text(TextKind::Braced, &self.words);
            self.words.clear();
        }
    }
}
