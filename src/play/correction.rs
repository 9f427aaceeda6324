//! Correcting the moves of a game, and telling whether one game continues another.

use std::ops::Range;

use crate::diagnostic::{Code, Diagnostic};
use crate::game::movetext::Entry;
use crate::game::{EditError, Game, MoveError, PlayedMove, ReadOptions, Visit, tags};
use crate::notation::ppgn::GameResult;
use crate::replay::Track;
use crate::rules::{HouseRules, Position};

/// A changed game, and what is left over if the later moves do not all fit it.
///
/// ```
/// let game: portalchess::Game = "1. e4 e5 2. Nf3 Nc6 3. Bb5 {Spanish} a6 4. Nxe5 *".parse()?;
///
/// let correction = game.replace_moves(3..4, ["Nf6"])?;
/// assert!(correction.misfit().is_none());
/// assert!(correction.accept().to_string().ends_with("2. Nf3 Nf6 3. Bb5 {Spanish} 3... a6 4. Nxe5 *\n"));
///
/// let correction = game.replace_moves(2..3, ["Nc3"])?;
/// let misfit = correction.misfit().unwrap();
/// assert_eq!((misfit.ply(), misfit.moves()[0].san()), (6, "Nxe5".into()));
/// assert_eq!(correction.accept().plies(), 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "the game is changed only in the copy that `accept` gives"]
pub struct Correction {
    game: Game,
    misfit: Option<Misfit>,
}

/// The later moves that a [`Correction`] has no place for.
#[derive(Clone, Debug)]
pub struct Misfit {
    moves: Vec<PlayedMove>,
    diagnostic: Diagnostic,
    ppgn: String,
}

impl Correction {
    /// Where the later moves stop being legal, if they do.
    pub fn misfit(&self) -> Option<&Misfit> {
        self.misfit.as_ref()
    }

    /// The corrected game. This is the caller's word that the moves of a [misfit](Correction::misfit)
    /// and the result may go. Their notes stay as comments.
    pub fn accept(self) -> Game {
        self.game
    }
}

impl Misfit {
    /// How many moves of the corrected game come before the first that does not fit.
    pub fn ply(&self) -> usize {
        self.diagnostic.ply()
    }

    /// That move and all after it, as they were played before the correction.
    pub fn moves(&self) -> &[PlayedMove] {
        &self.moves
    }

    /// Why the first is refused.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.diagnostic
    }

    /// The corrected game with all its later moves as they were written, for a
    /// [`Repairer`](crate::Repairer).
    pub fn ppgn(&self) -> &str {
        &self.ppgn
    }
}

impl Game {
    /// Puts `moves` in the place of those at `plies`, which count the moves before, as a
    /// [`Diagnostic`] does. An empty range puts moves in, and no moves take some out. The later moves
    /// and their notes stay as far as they are legal.
    ///
    /// A new move inherits the notes of the one that it replaces. Notes that have no move any more,
    /// and the part of a variation that is no longer legal, become comments.
    ///
    /// ```
    /// let game: portalchess::Game = "1. e4 e5 2. Nf3 Nc6 *".parse()?;
    /// let longer = game.replace_moves(2..2, ["a3", "a6"])?.accept();
    /// assert!(longer.to_string().ends_with("1. e4 e5 2. a3 a6 3. Nf3 Nc6 *\n"));
    /// let shorter = longer.replace_moves(0..2, [])?.accept();
    /// assert!(shorter.to_string().ends_with("1. a3 a6 2. Nf3 Nc6 *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `plies` is not within the game, or a new move is not legal.
    pub fn replace_moves<'a>(
        &self,
        plies: Range<usize>,
        moves: impl IntoIterator<Item = &'a str>,
    ) -> Result<Correction, EditError> {
        if plies.start > plies.end || plies.end > self.plies() {
            let last = plies.start.max(plies.end.saturating_sub(1));
            return Err(EditError::NoSuchMove(last));
        }
        let mut game = self.clone();
        game.keep_first(plies.start);
        let mut replaced = plies.clone();
        for text in moves {
            game.play(text).map_err(EditError::Refused)?;
            if let Some(ply) = replaced.next() {
                game.inherit_notes(self, ply);
            }
        }
        for ply in replaced {
            game.movetext.append(self.notes_as_comments(ply).part());
        }
        Ok(game.followed_by(self, plies.end))
    }

    /// The same game under other house rules, as far as its moves are legal there.
    ///
    /// ```
    /// let game: portalchess::Game = "1. O@e4 O@a5 2. e4>a5 *".parse()?;
    /// let game = game.with_house_rules("blocked=stop".parse()?)?.accept();
    /// assert_eq!((game.tag("Rules"), game.plies()), (Some("blocked=stop"), 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The starting position cannot arise under those rules.
    pub fn with_house_rules(&self, house: HouseRules) -> Result<Correction, EditError> {
        let start = Position::from_fen(&self.start().to_string(), house)
            .map_err(|_| EditError::ImpossibleStart)?;
        let mut game = self.clone();
        game.keep_first(0);
        game.track = Track::new(start);
        game.tags.retain(|tag| !tags::tells_start(tag.known));
        game.tags.extend(tags::for_start(&start));
        Ok(game.followed_by(self, 0))
    }

    /// Whether it starts as `other` does, under the same rules, and has all of its moves. Tags, notes
    /// and results do not count, and a game continues itself.
    ///
    /// ```
    /// use portalchess::Game;
    ///
    /// let (sent, answered): (Game, Game) = ("1. e4 *".parse()?, "1. e4 c5 *".parse()?);
    /// assert!(answered.continues(&sent) && !sent.continues(&answered));
    /// assert_eq!(answered.shared_plies(&"1. e4 e5 *".parse()?), Some(1));
    /// # Ok::<(), portalchess::ParseGameError>(())
    /// ```
    pub fn continues(&self, other: &Game) -> bool {
        self.shared_plies(other) == Some(other.plies())
    }

    /// How many first moves the two games share, if they start alike.
    pub fn shared_plies(&self, other: &Game) -> Option<usize> {
        let plies = 0..self.plies().min(other.plies());
        let shared = plies.take_while(|&ply| self.move_at(ply) == other.move_at(ply));
        (self.start() == other.start()).then(|| shared.count())
    }

    /// Plays the moves of `old` from `first` on.
    fn followed_by(mut self, old: &Game, first: usize) -> Correction {
        for ply in first..old.plies() {
            match counterpart(old.played_at(ply), self.position()) {
                Ok(played) => self.push(played),
                Err(refusal) => return self.stopped_before(old, ply, refusal),
            }
            self.inherit_notes(old, ply);
        }
        self.set_result(old.result.unwrap_or(GameResult::Unfinished));
        Correction {
            game: self,
            misfit: None,
        }
    }

    fn stopped_before(mut self, old: &Game, first: usize, refusal: MoveError) -> Correction {
        // Only the game knows whether a castling right was lost on the way.
        let in_game = self.clone().play(&old.played_at(first).san()).err();
        let misfit = Misfit {
            moves: (first..old.plies()).map(|ply| old.played_at(ply)).collect(),
            diagnostic: Diagnostic {
                ply: self.plies(),
                ..in_game.unwrap_or(refusal).diagnostic().clone()
            },
            ppgn: self.to_ppgn_before(old, first),
        };
        for ply in first..old.plies() {
            self.movetext.append(old.notes_as_comments(ply).part());
        }
        self.set_result(GameResult::Unfinished);
        Correction {
            game: self,
            misfit: Some(misfit),
        }
    }

    /// Gives the last move the notes that `old` has at `ply`. Each variation is kept as far as it
    /// is legal, and the rest of it as comments.
    fn inherit_notes(&mut self, old: &Game, ply: usize) {
        // The positions on both sides of the last move that is copied.
        let mut before = self.track.position_at(self.plies() - 1);
        let mut after = *self.position();
        // For each open variation: the index of its item, and those positions in the line around it.
        let mut open = Vec::new();
        let mut walk = old.notes_at(ply);
        while let Some(visit) = walk.next() {
            match visit {
                Visit::Nag(nag) => self.movetext.push(Entry::Nag(nag)),
                Visit::Text(kind, text) => self.movetext.push_text(kind, text),
                Visit::Open(_) => {
                    open.push((self.movetext.open_variation(), before, after));
                    after = before;
                }
                Visit::Move(was, _) if let Ok(is) = counterpart(was, &after) => {
                    self.movetext.push(Entry::Move(is.to_san()));
                    (before, after) = (after, *is.after());
                }
                Visit::Move(..) | Visit::Close => {
                    let Some(outer) = open.pop() else { return };
                    let is_cut = matches!(visit, Visit::Move(..));
                    if is_cut {
                        let rest = std::iter::once(visit).chain(&mut walk);
                        let comments = self.as_comments("no longer legal:".into(), rest);
                        self.movetext.append(comments.part());
                    }
                    let has_move = before != after;
                    let bracket;
                    (bracket, before, after) = outer;
                    if is_cut && !has_move {
                        self.movetext.items.remove(bracket);
                    } else {
                        self.movetext.close_variation(bracket);
                    }
                }
            }
        }
    }
}

/// The move of `position` that `old` stands for: the one on the same squares, or else the one that
/// is written the same.
fn counterpart(old: PlayedMove, position: &Position) -> Result<PlayedMove, MoveError> {
    let same = match old.mv() {
        Some(mv) => position.played(mv),
        None => (!position.is_check()).then(|| PlayedMove::new(*position, None)),
    };
    if let Some(played) = same {
        return Ok(played);
    }
    let options = ReadOptions::default().without_warnings();
    let reply = Game::new(*position).enter(&old.san(), options.disallow(Code::Shorthand));
    let (mv, warnings) = reply.into_result()?;
    // A move that did not teleport is not the passage that it could be short for.
    match warnings.into_iter().next() {
        Some(shorthand) => Err(MoveError::new(shorthand)),
        None => Ok(PlayedMove::new(*position, Some(mv))),
    }
}
