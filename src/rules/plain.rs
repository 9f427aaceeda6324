//! Nine written moves in ten are plain: one named piece goes directly to a square, or a portal to an empty one,
//! spelled as it would be written.
//!
//! They are matched and played here in place, with few instructions and few branches that depend on the move. Any
//! other move is declined, and left to `matching`.

use super::{Captures, Move, MoveKind, Mover, Pattern, PiecePattern, Portals, Position, StepPattern};
use crate::board::{Bitboard, File, Piece, Role, Square, attacks};

impl Position {
    /// The direct move that `pattern` plainly means, with its `x` right and no origin but a pawn's. It may be pinned.
    #[inline(always)]
    pub(crate) fn plain_move(&self, pattern: &Pattern) -> Option<Move> {
        let &Pattern::Piece(PiecePattern { mover, origin, square: to, end: None, promotion: None, captures }) = pattern
        else {
            return self.plain_step(pattern);
        };
        let (role, file) = match mover {
            Mover::Role(role) => (role, origin.file),
            Mover::SmallB if origin.file.is_none() => (Role::Pawn, Some(File::B)),
            _ => return None,
        };
        let (is_capture, occupied) = (captures == Captures::First, self.board.occupied());
        let targets = if is_capture { self.theirs() } else { !occupied };
        let promotes = (role == Role::Pawn) & Bitboard::BACK_RANKS.has(to);
        if !targets.has(to)
            || promotes
            || origin.rank.is_some()
            || file.is_some() != ((role == Role::Pawn) & is_capture)
        {
            return None;
        }
        let candidates = attacks::origins(Piece { color: self.turn, role }, to, is_capture)
            & self.board.pieces(self.turn, role)
            & file.map_or(Bitboard::FULL, Bitboard::from);
        if !self.is_orthodox() && self.meets_portal(candidates, to) {
            return None;
        }
        let is_clear = |&from: &Square| (attacks::between(from, to) & occupied).is_empty();
        let from = match candidates.only() {
            Some(from) => Some(from).filter(is_clear),
            None => candidates.into_iter().filter(is_clear).collect::<Bitboard>().only(),
        };
        Some(Move::direct(role, from?, to))
    }

    #[inline(always)]
    fn meets_portal(&self, pieces: Bitboard, to: Square) -> bool {
        let paths = pieces.into_iter().fold(Bitboard::from(to), |paths, from| paths | attacks::between(from, to));
        self.portals.in_setup() || (paths & self.portals.active()).any()
    }

    /// A step onto an empty square.
    #[inline(always)]
    fn plain_step(&self, pattern: &Pattern) -> Option<Move> {
        let Portals::Placed(portals) = self.portals else { return None };
        let &Pattern::Step(StepPattern { from: None, to, end: None, promotion: None, captures: Captures::Neither }) =
            pattern
        else {
            return None;
        };
        let from = portals[self.turn as usize];
        (attacks::king(from) - self.board.occupied()).has(to).then(|| Move::step(from, to))
    }

    /// Plays a plain move in place. If that exposes the king it returns `false`, and the position must be restored.
    #[inline(always)]
    pub(crate) fn play_plain(&mut self, mv: Move) -> bool {
        let us = self.turn;
        let doubts = if mv.kind == MoveKind::Step { self.step_plainly(mv) } else { self.move_plainly(mv) };
        if doubts.may_expose && self.is_exposed(us) {
            return false;
        }
        if doubts.may_check_otherwise {
            self.settle();
        }
        true
    }

    #[inline(always)]
    fn step_plainly(&mut self, mv: Move) -> Doubts {
        self.portals = self.portals.with(self.turn, mv.to);
        self.end_turn();
        Doubts::BOTH
    }

    /// Moves the piece, and sets the checkers as if only that piece could give check, and only directly.
    #[inline(always)]
    fn move_plainly(&mut self, mv: Move) -> Doubts {
        let (us, was_check) = (self.turn, self.is_check());
        self.move_directly(mv, Bitboard::EMPTY);
        let (Some(our_king), Some(their_king)) = (self.board.king(us), self.board.king(!us)) else {
            return Doubts::BOTH;
        };
        let path = attacks::between(mv.to, their_king);
        let aims = attacks::origins(Piece { color: us, role: mv.role }, their_king, true) & mv.to;
        self.checkers = if (path & self.board.occupied()).is_empty() { aims } else { Bitboard::EMPTY };

        // Apart from the portals, a move uncovers a king only along the line from it through the square that was left.
        let uncovered = |king, by| attacks::ray(king, (king, mv.from)) & self.board.sliders() & self.board.side(by);
        let mut may_expose = was_check | (mv.role == Role::King) | uncovered(our_king, !us).any();
        let mut may_check_otherwise = self.en_passant.is_some() | uncovered(their_king, us).any();
        if let Portals::Placed(portals) = self.portals {
            // A piece that leaves a portal opens the other for its friends.
            let left_portal = (mv.from == portals[0]) | (mv.from == portals[1]);
            may_expose |= self.may_teleport_onto(our_king, !us, portals);
            may_check_otherwise |= left_portal | self.is_check() | self.may_teleport_onto(their_king, us, portals);
        }
        Doubts { may_expose, may_check_otherwise }
    }
}

/// Which kings need a full look after a plain move.
struct Doubts {
    may_expose: bool,
    may_check_otherwise: bool,
}

impl Doubts {
    const BOTH: Doubts = Doubts { may_expose: true, may_check_otherwise: true };
}
