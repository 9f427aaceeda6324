//! The other plain moves: steps, passages, placements and castling.

use super::Declined;
use crate::board::{Bitboard, Role, Square, attacks};
use crate::rules::{
    Captures, Move, MoveKind, Mover, Origin, Pattern, PiecePattern, Portals, Position, Promotions,
    StepEffect, StepPattern,
};

impl Position {
    #[inline(always)]
    pub(super) fn play_indirect(&mut self, pattern: &Pattern) -> Result<Move, Declined> {
        match (pattern, self.portals) {
            (Pattern::Step(written), Portals::Placed(portals)) => self.play_step(written, portals),
            (Pattern::Piece(written), Portals::Placed(portals)) => {
                self.play_passage(written, portals)
            }
            _ => self.play_other(pattern),
        }
    }

    /// Makes a step that is written with its `>` part and its `x`, if it has them.
    #[inline(always)]
    fn play_step(&mut self, written: &StepPattern, portals: [Square; 2]) -> Result<Move, Declined> {
        let (us, to) = (self.turn, written.to);
        let (from, other) = (portals[us as usize], portals[!us as usize]);
        let stepped = Portals::Placed([to, other]);
        if !attacks::king(from).has(to) || written.from.is_some() || written.promotion.is_some() {
            return Err(Declined::Unusual);
        }
        match self.step_effect(to) {
            StepEffect::Teleports { piece, exit } => {
                let may_promote = (piece.role == Role::Pawn) & Bitboard::BACK_RANKS.has(exit);
                let captures = Captures::on(false, self.board.occupied().has(exit));
                if may_promote || (written.end, written.captures) != (Some(exit), captures) {
                    return Err(Declined::Unusual);
                }
                self.end_turn(us);
                self.relocate(piece, to, exit, None, Bitboard::EMPTY);
                self.portals = self.portals.with(us, to);
                if piece.color == us {
                    self.look_at_kings(us, [from, to, other], Some((piece.role, exit)), stepped)?;
                } else {
                    self.look_in_full(us)?;
                }
            }
            _ if written.end.is_some() || written.captures.any() || self.is_step_barred(to) => {
                return Err(Declined::Unusual);
            }
            _ => {
                self.end_turn(us);
                self.portals = self.portals.with(us, to);
                self.look_at_kings(us, [from, other], None, stepped)?;
            }
        }
        Ok(Move::step(from, to))
    }

    /// Makes a passage that is written with its `>` part.
    #[inline(always)]
    fn play_passage(
        &mut self,
        written: &PiecePattern,
        portals: [Square; 2],
    ) -> Result<Move, Declined> {
        let us = self.turn;
        let mv = self.plain_passage(written).ok_or(Declined::Unusual)?;
        *self = self.moved(mv);
        let opened = [mv.from, portals[0], portals[1]];
        self.look_at_kings(us, opened, Some((mv.role, mv.to)), Portals::Placed(portals))?;
        Ok(mv)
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
        if self.en_passant == Some(square) {
            return None;
        }
        let from = self.passage_origins(role, square, end).only()?;
        let mv = Move::passage(role, from, square, end);
        let file = Some(from.file()).filter(|&file| (role == Role::Pawn) & (file != square.file()));
        let is_exact = origin == Origin { file, rank: None } && captures == self.captures(mv);
        (is_exact && self.promotions(mv) == Promotions::None).then_some(mv)
    }

    /// Makes a placement, or castles.
    #[inline(never)]
    fn play_other(&mut self, pattern: &Pattern) -> Result<Move, Declined> {
        let us = self.turn;
        let mv = match (*pattern, self.portals.in_setup()) {
            (Pattern::Placement(square), true) => self.placement_move(square).ok(),
            (Pattern::Castle(side), false) => self.castling_move(side).ok(),
            _ => None,
        };
        let mv = mv.ok_or(Declined::Unusual)?;
        *self = self.moved(mv);
        match mv.kind {
            MoveKind::Placement => self.look_at_kings(us, [], None, self.portals)?,
            _ => self.look_in_full(us)?,
        }
        Ok(mv)
    }
}
