//! The faults of placements, steps and castling.

use super::{CastlingFault, PlacementFault, StepFault};
use crate::board::{Role, Square, attacks};
use crate::rules::{CastlingSide, Move, Position, StepEffect, StepPattern, Switch};

impl Position {
    pub(super) fn placement_fault(&self, square: Square) -> Option<PlacementFault> {
        let rank = self.house.placement_rank(self.turn);
        if let Some(placed) = self.portals.of(self.turn) {
            Some(PlacementFault::AlreadyPlaced(placed))
        } else if square.rank() != rank {
            Some(PlacementFault::WrongRank(rank))
        } else if let Some(piece) = self.piece_at(square) {
            Some(PlacementFault::Occupied(piece))
        } else {
            self.exposure(Move::placement(square))
                .map(PlacementFault::KingExposed)
        }
    }

    pub(super) fn step_fault(&self, from: Square, written: &StepPattern) -> Option<StepFault> {
        if let Some(origin) = written.from.filter(|&origin| origin != from) {
            return Some(StepFault::NotThere(origin));
        }
        if !attacks::king(from).has(written.to) {
            return Some(StepFault::TooFar);
        }
        let mv = Move::step(from, written.to);
        match (self.step_effect(written.to), written.end) {
            (StepEffect::Cancels, Some(_)) => Some(StepFault::Cancels),
            (StepEffect::Nothing, Some(_)) => Some(StepFault::NoPiece),
            (StepEffect::Blocked { exit }, end)
                if end.is_some() || self.house.has(Switch::NoBlockedStep) =>
            {
                Some(StepFault::Blocked { exit })
            }
            (StepEffect::Teleports { exit, .. }, Some(written)) if written != exit => {
                Some(StepFault::OtherExit { exit, written })
            }
            _ => (self
                .promotion_fault(mv, written.promotion)
                .map(StepFault::Promotion))
            .or_else(|| self.exposure(mv).map(StepFault::KingExposed)),
        }
    }

    pub(super) fn castling_fault(&self, side: CastlingSide) -> Option<CastlingFault> {
        let Some(castling) = self.castling_on(side) else {
            return Some(CastlingFault::RightLost);
        };
        if let Some(portal) = (castling.path() & self.portals.active()).first() {
            return Some(CastlingFault::Portal(portal));
        }
        if let Some(blocker) = (castling.path() & self.board.occupied()).first() {
            return Some(CastlingFault::Blocked(blocker));
        }
        if let Some(threat) = self.threat_to(self.turn) {
            return Some(CastlingFault::OutOfCheck(threat));
        }
        let threat_after = |mv| self.moved(mv).threat_to(self.turn);
        let threat_on = |square| threat_after(Move::direct(Role::King, castling.king, square));
        if let Some(threat) = castling.crossed().into_iter().find_map(threat_on) {
            return Some(CastlingFault::AcrossCheck(threat));
        }
        threat_after(self.castle(castling)).map(CastlingFault::IntoCheck)
    }
}
