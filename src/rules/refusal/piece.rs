//! The faults of piece moves: for each piece that could be meant, the first one along its path.

use std::cmp::Reverse;

use super::{PieceFault, Refusal, WrongExit};
use crate::board::{Bitboard, Rank, Role, Square, attacks};
use crate::rules::matching::Movers;
use crate::rules::{Move, MoveKind, PiecePattern, Position, Switch};

/// A piece's square, and its move if it can get there. Promotion and the king's safety are still
/// to be asked.
type Attempt = (Square, Result<Move, PieceFault>);

impl Position {
    pub(super) fn piece_refusal(&self, written: &PiecePattern) -> Option<Refusal> {
        let movers = self.movers(written);
        let Some(movers) = movers.filter(|movers| movers.pieces.any()) else {
            return Some(Refusal::NoSuchPiece {
                role: movers.map(|movers| movers.role),
                origin: movers.map_or(written.origin, |movers| movers.origin),
            });
        };
        let (role, square) = (movers.role, written.square);
        let mut legal = Vec::new();
        let mut faults = Vec::new();
        for (from, route) in self.attempts(&movers, written) {
            match route.and_then(|mv| self.finish(mv, written)) {
                Ok(mv) if !legal.contains(&mv) => legal.push(mv),
                Ok(_) => {}
                Err(fault) => faults.push((from, fault)),
            }
        }
        if !legal.is_empty() {
            return (legal.len() > 1).then_some(Refusal::Ambiguous(legal));
        }
        // Among equal faults, the message is about the piece that could be meant and stands nearest.
        let meant = movers.landing_on(square);
        let (from, fault) = faults.into_iter().max_by_key(|&(from, fault)| {
            let nearness = Reverse(from.king_steps(square));
            (fault.closeness(), meant.has(from), nearness)
        })?;
        Some(Refusal::Piece {
            role,
            from,
            square,
            fault,
        })
    }

    fn attempts(&self, movers: &Movers, written: &PiecePattern) -> Vec<Attempt> {
        let (role, square) = (movers.role, written.square);
        let mut attempts: Vec<Attempt> = Vec::new();
        for from in movers.pieces {
            let mut route = Err(PieceFault::Unreachable);
            if movers.landing_on(square).has(from) {
                route = self.walk(role, from, square, written.end);
            }
            attempts.push((from, route));
        }
        if written.end.is_some() {
            return attempts;
        }
        let direct = |&(_, route): &Attempt| route.ok().filter(|mv| mv.kind == MoveKind::Direct);
        if attempts
            .iter()
            .filter_map(direct)
            .any(|mv| self.is_safe(mv))
        {
            attempts.retain(|attempt| direct(attempt).is_some());
            return attempts;
        }
        for (from, route) in &mut attempts {
            if *route == Err(PieceFault::Unreachable)
                && let Some(entry) = self.blocked_entry(role, *from, square)
            {
                *route = Err(PieceFault::BlockedShorthand { entry });
            }
        }
        // Shorthand for a passage that ends on the square. A piece that cannot make one was hardly
        // meant to.
        for entry in self.portals.active() {
            let walk = |from| (from, self.walk(role, from, entry, Some(square)));
            let routes = movers.pieces.into_iter().map(walk);
            attempts.extend(routes.filter(|(_, route)| route.is_ok()));
        }
        attempts
    }

    /// The blocked portal through which the piece on `from` would get to `end`, but for the piece
    /// on the exit.
    fn blocked_entry(&self, role: Role, from: Square, end: Square) -> Option<Square> {
        let exit = (self.portals.active() & (self.ours() - from)).only()?;
        let entry = self.portals.exit(exit);
        self.walk_first_leg(role, from, entry).ok()?;
        let goes_on = self
            .onward_line(role, from, entry)
            .is_some_and(|line| line.has(end));
        let is_clear = (attacks::between(exit, end) & self.board.occupied()).is_empty()
            && !self.ours().has(end)
            && !self.captures_on_landing(role, from, entry);
        (end == exit || (goes_on && is_clear)).then_some(entry)
    }

    /// Where a piece could go on to beyond the exit of an empty board, unless it stops there.
    fn onward_line(&self, role: Role, from: Square, entry: Square) -> Option<Bitboard> {
        let exit = self.portals.exit(entry);
        if role.slides() {
            return Some(attacks::ray(exit, (from, entry)));
        }
        let second_step = Bitboard::from(exit).forward(self.turn);
        self.has_second_step(role, from, entry)
            .then_some(second_step)
    }

    fn finish(&self, mv: Move, written: &PiecePattern) -> Result<Move, PieceFault> {
        let mv = self
            .promoted(mv, written.promotion)
            .map_err(PieceFault::Promotion)?;
        match self.threat_after(mv) {
            Some(threat) => Err(PieceFault::KingExposed(threat)),
            None => Ok(self.canonical(mv)),
        }
    }

    /// Walks to `landing`, and through it to `end`. With no `end`, a piece that teleports stops on
    /// the exit.
    pub(super) fn walk(
        &self,
        role: Role,
        from: Square,
        landing: Square,
        end: Option<Square>,
    ) -> Result<Move, PieceFault> {
        self.walk_first_leg(role, from, landing)?;
        if self.open_portals(self.turn, from).has(landing) {
            let end = end.unwrap_or(self.portals.exit(landing));
            self.walk_second_leg(role, from, landing, end)?;
            return Ok(Move::passage(role, from, landing, end));
        }
        match end {
            None => Ok(Move::direct(role, from, landing)),
            Some(_) if self.portals.cancelled() == Some(landing) => {
                Err(PieceFault::PortalsCancelled)
            }
            Some(_) if self.portals.active().has(landing) => Err(PieceFault::PortalBlocked),
            Some(_) => Err(PieceFault::NotAPortal),
        }
    }

    fn walk_first_leg(&self, role: Role, from: Square, landing: Square) -> Result<(), PieceFault> {
        let us = self.turn;
        let step = Bitboard::from(from).forward(us);
        let pushes = step | (step & Rank::Third.of(us)).forward(us);
        let reach = match role {
            Role::Pawn => pushes | attacks::pawn(us, from),
            _ => attacks::piece(role, from, Bitboard::EMPTY),
        };
        if !reach.has(landing) {
            return Err(PieceFault::Unreachable);
        }
        let stops = self.board.occupied() | self.stopping_portals(us, from);
        if let Some(square) = first_between(from, landing, stops) {
            return Err(if self.board.occupied().has(square) {
                PieceFault::PathBlocked(square)
            } else if self.open_portals(us, from).has(square) {
                PieceFault::MustTeleport { entry: square }
            } else {
                PieceFault::StoppedByPortal(square)
            });
        }
        if self.ours().has(landing) {
            Err(PieceFault::OwnPiece(landing))
        } else if role == Role::Pawn && (pushes & self.theirs()).has(landing) {
            Err(PieceFault::PathBlocked(landing))
        } else if role == Role::Pawn && !(pushes | self.theirs() | self.en_passant).has(landing) {
            Err(PieceFault::NothingToCapture)
        } else {
            Ok(())
        }
    }

    fn walk_second_leg(
        &self,
        role: Role,
        from: Square,
        entry: Square,
        end: Square,
    ) -> Result<(), PieceFault> {
        let exit = self.portals.exit(entry);
        let wrong_exit = |why| Err(PieceFault::WrongExit { end, why });
        let captured = if self.captures_on_landing(role, from, entry) {
            Some(entry)
        } else {
            self.theirs().has(exit).then_some(exit)
        };
        if captured == Some(exit) && role == Role::Pawn && self.house.has(Switch::NoPushCapture) {
            return Err(PieceFault::PushCapture);
        }
        match captured {
            None if end == from => return Err(PieceFault::ComesBack),
            _ if end == exit => return Ok(()),
            Some(portal) => return wrong_exit(WrongExit::Captured(portal)),
            None => {}
        }
        match self.onward_line(role, from, entry) {
            None => return wrong_exit(WrongExit::DoesNotSlide),
            Some(line) if !line.has(end) => return wrong_exit(WrongExit::OffTheLine),
            Some(_) => {}
        }
        let blocker = first_between(exit, end, self.board.occupied());
        if exit == from || blocker == Some(from) {
            return wrong_exit(WrongExit::PastOwnSquare);
        } else if let Some(blocker) = blocker {
            return Err(PieceFault::BlockedBeyondExit(blocker));
        }
        if self.ours().has(end) {
            Err(PieceFault::OwnPieceBeyondExit(end))
        } else if role == Role::Pawn && self.theirs().has(end) {
            Err(PieceFault::BlockedBeyondExit(end))
        } else {
            Ok(())
        }
    }
}

/// The first of `stops` that a piece would pass over.
fn first_between(from: Square, to: Square, stops: Bitboard) -> Option<Square> {
    let met = attacks::between(from, to) & stops;
    met.into_iter().min_by_key(|&stop| from.king_steps(stop))
}
