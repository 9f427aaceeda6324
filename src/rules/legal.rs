//! Listing, testing and playing legal moves, for other programs.

use super::generate::Visitor;
use super::{
    Captures, CastlingSide, Move, MoveKind, Mover, Pattern, PiecePattern, Position, StepPattern,
};
use crate::board::{Bitboard, Role, Square};

impl<F: FnMut(Move)> Visitor for F {
    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self(mv);
    }
}

/// Leaves out the direct moves of pieces that do not end on `targets`.
struct Onto {
    targets: Bitboard,
    moves: Vec<Move>,
}

impl Visitor for Onto {
    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self.moves.push(mv);
    }

    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        self.moves.piece(role, from, targets & self.targets);
    }
}

impl Position {
    /// The legal moves, without most of those that capture nothing.
    pub(crate) fn likely_captures(&self) -> Vec<Move> {
        let (targets, moves) = (self.theirs(), Vec::with_capacity(32));
        let mut onto = Onto { targets, moves };
        self.generate(&mut onto);
        onto.moves
    }

    /// Calls `visit` with each of the [legal moves](Position::legal_moves), and allocates nothing.
    ///
    /// ```
    /// let position = portalchess::Position::orthodox_start();
    /// let mut replies = 0;
    /// position.for_each_move(|mv| position.play_unchecked(mv).for_each_move(|_| replies += 1));
    /// assert_eq!(replies, 400);
    /// ```
    pub fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        self.generate(&mut visit);
    }

    /// Whether `mv` is one of the [legal moves](Position::legal_moves). It generates no others.
    pub fn is_legal(&self, mv: Move) -> bool {
        self.play(mv).is_some()
    }

    /// The position after `mv`, or `None` if it is not one of the
    /// [legal moves](Position::legal_moves).
    pub fn play(&self, mv: Move) -> Option<Position> {
        let found = self.find(&mv.pattern())?;
        (self.canonical(found.mv) == mv).then_some(found.after)
    }

    /// The position after a move that is known to be legal here. After any other move it is safe to
    /// use but means nothing, and a debug build panics.
    #[inline]
    pub fn play_unchecked(&self, mv: Move) -> Position {
        debug_assert!(self.is_legal(mv), "{mv} is not legal in {self}");
        self.after(mv)
    }

    /// The position after a move or a null move that is known to be legal.
    #[inline(always)]
    pub(crate) fn after_move_or_pass(&self, mv: Option<Move>) -> Position {
        match mv {
            Some(mv) => self.after(mv),
            None => self.passed().unwrap_or(*self),
        }
    }
}

impl Move {
    /// The move with nothing left out.
    pub(crate) fn pattern(self) -> Pattern {
        match self.kind {
            MoveKind::Placement => Pattern::Placement(self.to),
            MoveKind::Castle => Pattern::Castle(CastlingSide::towards(self.to)),
            MoveKind::Step => Pattern::Step(StepPattern {
                from: Some(self.from),
                promotion: self.promotion,
                ..StepPattern::to(self.to)
            }),
            MoveKind::Direct | MoveKind::Passage => Pattern::Piece(PiecePattern {
                mover: Mover::Role(self.role),
                origin: self.from.into(),
                square: self.landing,
                end: self.entry().map(|_| self.to),
                promotion: self.promotion,
                captures: Captures::Neither,
            }),
        }
    }
}
