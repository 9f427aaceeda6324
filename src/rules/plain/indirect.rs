//! The other plain moves: steps, passages, placements and castling.

use super::Declined;
use crate::board::{Bitboard, Piece, Role, Square, accelerated, attacks};
use crate::rules::{
    Captures, Move, Mover, Origin, Pattern, PiecePattern, Portals, Position, Promotions,
    StepEffect, StepPattern,
};

impl Position {
    #[inline(always)]
    pub(super) fn play_indirect(&mut self, pattern: &Pattern) -> Result<Move, Declined> {
        match (pattern, self.portals) {
            (Pattern::Step(written), Portals::Placed(_)) => self.play_step(written),
            (Pattern::Piece(written), Portals::Placed(_)) => self.play_passage(written),
            (Pattern::Placement(square), _) => self.play_placement(*square),
            (Pattern::Castle(side), _) => {
                self.play_found(self.castling_move(*side).ok_or(Declined::Unusual)?)
            }
            _ => Err(Declined::Unusual),
        }
    }

    /// Makes a step that is written with its `>` part and its `x`, if it has them.
    #[inline(never)]
    fn play_step(&mut self, written: &StepPattern) -> Result<Move, Declined> {
        let us = self.turn;
        let &StepPattern {
            from: None,
            to,
            end,
            promotion: None,
            captures,
        } = written
        else {
            return Err(Declined::Unusual);
        };
        let Portals::Placed(portals) = self.portals else {
            return Err(Declined::Unusual);
        };
        let (from, other) = (portals[us as usize], portals[!us as usize]);
        if !attacks::king(from).has(to) {
            return Err(Declined::Unusual);
        }
        if end.is_some() | captures.any() | self.board.occupied().has(to) {
            return self.play_step_onto_piece(written, from);
        }
        self.move_portal(to, [from, other])?;
        Ok(Move::step(from, to))
    }

    #[inline(never)]
    fn play_step_onto_piece(
        &mut self,
        written: &StepPattern,
        from: Square,
    ) -> Result<Move, Declined> {
        let (us, to) = (self.turn, written.to);
        let marks = (written.end, written.captures);
        match self.step_effect(to) {
            StepEffect::Teleports { piece, exit } => {
                let may_promote = (piece.role == Role::Pawn) & Bitboard::BACK_RANKS.has(exit);
                let captures = Captures::on(false, self.board.occupied().has(exit));
                if may_promote || marks != (Some(exit), captures) {
                    return Err(Declined::Unusual);
                }
                self.end_turn();
                self.relocate(piece, to, exit, None, Bitboard::EMPTY);
            }
            _ if marks != (None, Captures::Neither) || self.is_step_barred(to) => {
                return Err(Declined::Unusual);
            }
            _ => self.end_turn(),
        }
        self.portals = self.portals.with(us, to);
        self.settled(Move::step(from, to))
    }

    /// Makes a passage that is written with its `>` part.
    #[inline(never)]
    fn play_passage(&mut self, written: &PiecePattern) -> Result<Move, Declined> {
        accelerated(
            #[inline(always)]
            || {
                let mv = self.plain_passage(written).ok_or(Declined::Unusual)?;
                let (
                    us,
                    Move {
                        role,
                        from,
                        landing,
                        to,
                        ..
                    },
                ) = (self.turn, mv);
                if self.en_passant.is_some() {
                    return self.play_found(mv);
                }
                let portals = [landing, self.portals.exit(landing)];
                self.end_turn();
                self.relocate(Piece { color: us, role }, from, to, None, landing.into());
                self.castling.disturb(landing);
                let opened = [from, portals[0], portals[1]];
                self.look_at_kings(us, opened, Some((role, to)), Portals::Placed(portals))?;
                Ok(mv)
            },
        )
    }

    /// A passage that only one piece can make, with its marks right and no origin but a capturing
    /// pawn's.
    #[inline(always)]
    fn plain_passage(&self, written: &PiecePattern) -> Option<Move> {
        let &PiecePattern {
            mover: Mover::Role(role),
            origin,
            square,
            end: Some(end),
            promotion: None,
            captures,
        } = written
        else {
            return None;
        };
        let from = self.passage_origins(role, square, end).only()?;
        let mv = Move::passage(role, from, square, end);
        let file = Some(from.file()).filter(|&file| (role == Role::Pawn) & (file != square.file()));
        let is_exact = origin == Origin { file, rank: None } && captures == self.captures(mv);
        (is_exact && self.promotions(mv) == Promotions::None).then_some(mv)
    }

    #[inline(never)]
    fn play_placement(&mut self, square: Square) -> Result<Move, Declined> {
        let mv = self.placement_move(square).ok_or(Declined::Unusual)?;
        self.move_portal(square, [])?;
        self.halfmove_clock = 0;
        Ok(mv)
    }

    /// Puts the mover's portal on `to`, and moves no piece.
    #[inline(always)]
    fn move_portal<const N: usize>(
        &mut self,
        to: Square,
        opened: [Square; N],
    ) -> Result<(), Declined> {
        let us = self.turn;
        self.end_turn();
        self.portals = self.portals.with(us, to);
        self.look_at_kings(us, opened, None, self.portals)
    }

    /// Plays a move that can be made, unless it exposes the king.
    #[inline(never)]
    fn play_found(&mut self, mv: Move) -> Result<Move, Declined> {
        *self = self.moved(mv);
        self.settled(mv)
    }

    /// Takes a full look at both kings, once `mv` is made.
    fn settled(&mut self, mv: Move) -> Result<Move, Declined> {
        if self.is_exposed_in_full(!self.turn) {
            return Err(Declined::Exposing);
        }
        self.settle_in_full();
        Ok(mv)
    }
}
