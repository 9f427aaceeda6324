//! Nearly all written moves are plain: spelled as they would be written here, with no promotion.
//!
//! They are matched and played in place, with few instructions and few branches that depend on the
//! move. Any other move is declined, and left to `matching`.

use std::hint::select_unpredictable;

use super::{
    Captures, Move, Mover, Origin, Pattern, PiecePattern, Portals, Position, Promotions,
    StepEffect, StepPattern,
};
use crate::board::{Bitboard, File, Piece, Role, Square, attacks};

/// Why a move was not played here.
pub enum Declined {
    /// It is not plain, and the position is untouched.
    Unusual,
    /// It exposes the king, and the position must be restored.
    Exposing,
}

impl Position {
    #[inline(always)]
    pub(crate) fn play_plain(&mut self, pattern: &Pattern) -> Result<Move, Declined> {
        let mv = match pattern {
            Pattern::Piece(
                written @ PiecePattern {
                    end: None,
                    promotion: None,
                    ..
                },
            ) => {
                let (role, from) = self.plain_mover(written).ok_or(Declined::Unusual)?;
                return self.move_plainly(Move::direct(role, from, written.square));
            }
            Pattern::Step(written) => self.step_plainly(written),
            Pattern::Piece(written) => self.plain_passage(written).map(|mv| self.make(mv)),
            Pattern::Placement(square) => self.placement_move(*square).map(|mv| self.make(mv)),
            Pattern::Castle(side) => self.castling_move(*side).map(|mv| self.make(mv)),
            Pattern::Null => None,
        };
        let mv = mv.ok_or(Declined::Unusual)?;
        if self.is_exposed(!self.turn) {
            return Err(Declined::Exposing);
        }
        self.settle();
        Ok(mv)
    }

    #[inline(never)]
    fn make(&mut self, mv: Move) -> Move {
        *self = self.moved(mv);
        mv
    }

    /// Who makes a direct move that has its `x` right, and no more of its origin than is needed.
    #[inline(always)]
    fn plain_mover(&self, written: &PiecePattern) -> Option<(Role, Square)> {
        let &PiecePattern {
            mover,
            mut origin,
            square: to,
            captures,
            ..
        } = written;
        let role = match mover {
            Mover::Role(role) => role,
            Mover::SmallB if origin.file.replace(File::B).is_none() => Role::Pawn,
            _ => return None,
        };
        let is_capture = captures == Captures::First;
        let occupied = self.board.occupied();
        let targets = select_unpredictable(is_capture, self.theirs(), !occupied);
        let is_pawn = role == Role::Pawn;
        if !targets.has(to) | (is_pawn & Bitboard::BACK_RANKS.has(to)) {
            return None;
        }
        let pieces = attacks::origins(
            Piece {
                color: self.turn,
                role,
            },
            to,
            is_capture,
        ) & self.board.pieces(self.turn, role);
        if !self.is_orthodox() && self.meets_portal(pieces, to) {
            return None;
        }
        let is_clear = |&from: &Square| (attacks::between(from, to) & occupied).is_empty();
        if origin.rank.is_some() | (origin.file.is_some() != (is_pawn & is_capture)) {
            let from = (pieces & origin.squares()).only().filter(is_clear)?;
            return (!is_pawn && self.rivals(Move::direct(role, from, to)).any())
                .then_some((role, from));
        }
        let pieces = pieces & origin.file.map_or(Bitboard::FULL, Bitboard::from);
        let from = match pieces.only() {
            Some(from) => Some(from).filter(is_clear),
            None => pieces
                .into_iter()
                .filter(is_clear)
                .collect::<Bitboard>()
                .only(),
        };
        Some((role, from?))
    }

    #[inline(always)]
    fn meets_portal(&self, pieces: Bitboard, to: Square) -> bool {
        let paths = pieces.into_iter().fold(Bitboard::from(to), |paths, from| {
            paths | attacks::between(from, to)
        });
        self.portals.in_setup() || (paths & self.portals.active()).any()
    }

    /// A king gets a full look only if the move may have opened a line to it.
    #[inline(always)]
    fn move_plainly(&mut self, mv: Move) -> Result<Move, Declined> {
        let us = self.turn;
        let was_check = self.is_check();
        let (Some(our_king), Some(their_king)) = (self.board.king(us), self.board.king(!us)) else {
            return Err(Declined::Unusual);
        };
        self.move_directly(mv, Bitboard::EMPTY);
        let is_in_sight = (attacks::between(mv.to, their_king) & self.board.occupied()).is_empty();
        let aims = attacks::origins(
            Piece {
                color: us,
                role: mv.role,
            },
            their_king,
            true,
        ) & mv.to;
        self.checkers = select_unpredictable(is_in_sight, aims, Bitboard::EMPTY);

        // Apart from the portals, a move uncovers a king only along the line from it through the
        // square that was left.
        let uncovered = |king, by| {
            attacks::ray(king, (king, mv.from)) & self.board.sliders() & self.board.side(by)
        };
        let mut may_expose = was_check | (mv.from == our_king) | uncovered(our_king, !us).any();
        let mut may_check_otherwise = self.en_passant.is_some() | uncovered(their_king, us).any();
        if let Portals::Placed(portals) = self.portals {
            // A piece that leaves a portal opens the other for its friends.
            let left_portal = (mv.from == portals[0]) | (mv.from == portals[1]);
            may_expose |= self.may_teleport_onto(our_king, !us, portals);
            may_check_otherwise |=
                left_portal | self.is_check() | self.may_teleport_onto(their_king, us, portals);
        }
        if may_expose && self.is_exposed(us) {
            return Err(Declined::Exposing);
        }
        if may_check_otherwise {
            self.settle();
        }
        Ok(mv)
    }

    /// Makes a step that is written with its `>` part and its `x`, if it has them.
    #[inline(always)]
    fn step_plainly(&mut self, written: &StepPattern) -> Option<Move> {
        let Portals::Placed(portals) = self.portals else {
            return None;
        };
        let us = self.turn;
        let &StepPattern {
            from: None,
            to,
            end,
            promotion: None,
            captures,
        } = written
        else {
            return None;
        };
        let from = portals[us as usize];
        let occupied = self.board.occupied();
        if !attacks::king(from).has(to) {
            return None;
        }
        if end.is_some() | captures.any() | occupied.has(to) {
            let StepEffect::Teleports { piece, exit } = self.step_effect(to) else {
                return None;
            };
            let may_promote = (piece.role == Role::Pawn) & Bitboard::BACK_RANKS.has(exit);
            if may_promote
                | (end != Some(exit))
                | (captures != Captures::on(false, occupied.has(exit)))
            {
                return None;
            }
            self.end_turn();
            self.relocate(piece, to, exit, None, Bitboard::EMPTY);
        } else {
            self.end_turn();
        }
        self.portals = self.portals.with(us, to);
        Some(Move::step(from, to))
    }

    /// A passage that only one piece can make, with its marks right and no origin but a capturing
    /// pawn's.
    #[inline(never)]
    fn plain_passage(&self, written: &PiecePattern) -> Option<Move> {
        let &PiecePattern {
            mover: Mover::Role(role),
            origin,
            square,
            end,
            promotion: None,
            captures,
        } = written
        else {
            return None;
        };
        let from = self.origins(role, square, Some(end?)).only()?;
        let mv = Move::passage(role, from, square, end?);
        let file = Some(from.file()).filter(|&file| (role == Role::Pawn) & (file != square.file()));
        let is_exact = origin == Origin { file, rank: None } && captures == self.captures(mv);
        (is_exact && self.promotions(mv) == Promotions::None).then_some(mv)
    }
}
