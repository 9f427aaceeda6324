//! Changing the notes of a game.

use std::ops::Range;

use super::movetext::{Entry, Movetext, TextKind};
use super::tags::TagPair;
use super::{EditError, Game, PlayedMove, Visit, Walk};
use crate::notation::ppgn::{MAX_DEPTH, TagName};
use crate::notation::{Language, Style};
use crate::replay::Track;
use crate::rules::Position;

/// In these methods a `ply` counts the moves of the main line from 1, and 0 is the start.
impl Game {
    /// Adds a comment after a move, or at ply 0 before the first.
    ///
    /// # Errors
    ///
    /// The game has fewer moves than `ply`.
    pub fn add_comment(&mut self, ply: usize, text: &str) -> Result<(), EditError> {
        self.add_note(ply, Entry::Text(TextKind::Free, text.trim_ascii()))
    }

    /// Adds an annotation glyph to a move by its number, such as 1 for `!`.
    ///
    /// # Errors
    ///
    /// The game has no move at `ply`.
    pub fn add_nag(&mut self, ply: usize, nag: u32) -> Result<(), EditError> {
        self.position_before(ply)?;
        self.add_note(ply, Entry::Nag(nag))
    }

    /// Adds the moves and notes of `variation` as an alternative to a move. It must start in the
    /// position [before](PlayedMove::before) that move.
    ///
    /// # Errors
    ///
    /// The game has no move at `ply`, or the variation starts elsewhere or nests too deep.
    pub fn add_variation(&mut self, ply: usize, variation: &Game) -> Result<(), EditError> {
        if variation.start() != self.position_before(ply)? {
            return Err(EditError::WrongStart);
        }
        let mut depth = 1;
        for visit in variation.main_line().walk() {
            match visit {
                Visit::Open(_) if depth == MAX_DEPTH => return Err(EditError::TooDeep),
                Visit::Open(_) => depth += 1,
                Visit::Close => depth -= 1,
                _ => {}
            }
        }
        self.add_note(ply, Entry::Variation(variation.movetext.part()))
    }

    /// Removes the comments, NAGs and variations of a move, or at ply 0 the opening comments.
    ///
    /// # Errors
    ///
    /// The game has fewer moves than `ply`.
    pub fn remove_notes(&mut self, ply: usize) -> Result<(), EditError> {
        let notes = self.notes_range(ply)?;
        for place in &mut self.move_places[ply..] {
            *place -= notes.len();
        }
        self.movetext.items.drain(notes);
        Ok(())
    }

    fn position_before(&self, ply: usize) -> Result<Position, EditError> {
        if !(1..=self.plies()).contains(&ply) {
            return Err(EditError::NoSuchMove(ply));
        }
        Ok(self.track.position_at(ply - 1))
    }

    /// Where the notes of a ply stand among the items.
    fn notes_range(&self, ply: usize) -> Result<Range<usize>, EditError> {
        if ply > self.plies() {
            return Err(EditError::NoSuchMove(ply));
        }
        let start = self.move_places[..ply].last().map_or(0, |place| place + 1);
        Ok(start..self.place_of(ply))
    }

    /// Puts `note` behind the other notes of `ply`.
    fn add_note(&mut self, ply: usize, note: Entry<'_>) -> Result<(), EditError> {
        let end = self.notes_range(ply)?.end;
        let old_length = self.movetext.items.len();
        self.movetext.push(note);
        let added = self.movetext.items.len() - old_length;
        self.movetext.items[end..].rotate_right(added);
        for place in &mut self.move_places[ply..] {
            *place += added;
        }
        Ok(())
    }

    /// A walk through the notes of the move that has `index` moves before it.
    pub(crate) fn notes_at(&self, index: usize) -> Walk<'_> {
        let played = self.played_at(index);
        let mut rest = self.movetext.part().starting_at(self.place_of(index) + 1);
        Walk::new(rest.take_notes(), *played.before(), *played.after())
    }

    /// The comments that stand for the notes of a move once that move is taken back.
    pub(crate) fn notes_as_comments(&self, index: usize) -> Movetext {
        if self.notes_at(index).next().is_none() {
            return Movetext::default();
        }
        let mv = self.played_at(index).numbered(self.style());
        self.as_comments(format!("taken back: {mv}"), self.notes_at(index))
    }

    /// Turns `visits`, up to the end of their line, into comments that start with `heading`. The
    /// comments among them stay as they are.
    pub(crate) fn as_comments<'a>(
        &self,
        heading: String,
        visits: impl Iterator<Item = Visit<'a>>,
    ) -> Movetext {
        let mut comments = Movetext::default();
        let end_comment = |words: &mut Vec<String>, comments: &mut Movetext| {
            if !words.is_empty() {
                comments.push_text(TextKind::Braced, &std::mem::take(words).join(" "));
            }
        };
        let mut words = vec![heading];
        let mut depth = 0;
        for visit in visits {
            match visit {
                Visit::Move(played, _) => words.push(played.numbered(self.style())),
                Visit::Nag(nag) => words.push(format!("${nag}")),
                Visit::Text(kind, text) => {
                    end_comment(&mut words, &mut comments);
                    comments.push_text(kind, text);
                }
                Visit::Open(_) => {
                    depth += 1;
                    words.push("(".into());
                }
                Visit::Close if depth == 0 => break,
                Visit::Close => {
                    depth -= 1;
                    words.push(")".into());
                }
            }
        }
        end_comment(&mut words, &mut comments);
        comments
    }

    fn style(&self) -> Style {
        Style::default().language(self.language())
    }

    /// A new game of the first `plies` moves, without their notes, and of the tags only `Pieces`.
    #[must_use]
    pub fn bare(mut self, plies: usize) -> Game {
        let plies = plies.min(self.plies());
        let mut bare = Game::new(self.start());
        if self.language() != Language::English {
            let pieces = TagPair::known(TagName::Pieces, self.language().code());
            bare.tags.push(pieces);
        }
        bare.push_moves(self.moves().take(plies).map(PlayedMove::to_san));
        self.track.rewind(plies);
        bare.track = self.track;
        bare
    }

    /// The track, back at the start, for a walk through the lines. A second track would double
    /// the memory of a long game. Afterwards only the lines and the comments can be read.
    pub(crate) fn take_track(&mut self) -> Track {
        self.track.rewind(0);
        let start = Track::new(self.start());
        std::mem::replace(&mut self.track, start)
    }
}
