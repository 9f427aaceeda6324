//! The faults of piece moves: for each piece that could be meant, the first one along its path.

use std::cmp::Reverse;

use super::{PieceFault, Refusal, WrongExit};
use crate::board::{Bitboard, Direction, Rank, Role, Square, attacks};
use crate::rules::matching::Movers;
use crate::rules::{Move, MoveKind, PiecePattern, Position, Switch};

/// One piece's try at the written move.
struct Attempt {
    from: Square,
    /// The move, if the piece can get there. Promotion and the king's safety are still to be asked.
    route: Result<Move, PieceFault>,
}

impl Position {
    pub(super) fn piece_refusal(&self, written: &PiecePattern) -> Option<Refusal> {
        let movers = match self.movers(written) {
            Some(movers) if movers.pieces.any() => movers,
            Some(Movers { role, origin, .. }) => {
                return Some(Refusal::NoSuchPiece {
                    role: Some(role),
                    origin,
                });
            }
            None => {
                return Some(Refusal::NoSuchPiece {
                    role: None,
                    origin: written.origin,
                });
            }
        };
        let attempts = self.attempts(&movers, written);
        let mut legal = Vec::new();
        let mut faults = Vec::new();
        for Attempt { from, route } in attempts {
            match route.and_then(|mv| self.finish(mv, written)) {
                Ok(mv) if !legal.contains(&mv) => legal.push(mv),
                Ok(_) => {}
                Err(fault) => faults.push((from, fault)),
            }
        }
        match legal.len() {
            0 => {
                // Among equals the one that could be meant and stands nearest, so that the message
                // is about it.
                let meant = movers.landing_on(written.square);
                let closeness = |&(from, fault): &(Square, PieceFault)| {
                    (
                        fault.closeness(),
                        meant.has(from),
                        Reverse(distance(from, written.square)),
                    )
                };
                let (from, fault) = faults.into_iter().max_by_key(closeness)?;
                Some(Refusal::Piece {
                    role: movers.role,
                    from,
                    square: written.square,
                    fault,
                })
            }
            1 => None,
            _ => Some(Refusal::Ambiguous(legal)),
        }
    }

    fn attempts(&self, movers: &Movers, written: &PiecePattern) -> Vec<Attempt> {
        let role = movers.role;
        let square = written.square;
        let as_written = |from| {
            if movers.landing_on(square).has(from) {
                self.walk(role, from, square, written.end)
            } else {
                Err(PieceFault::Unreachable)
            }
        };
        let mut attempts: Vec<_> = movers
            .pieces
            .into_iter()
            .map(|from| Attempt {
                from,
                route: as_written(from),
            })
            .collect();
        if written.end.is_some() {
            return attempts;
        }
        let is_direct =
            |attempt: &Attempt| attempt.route.is_ok_and(|mv| mv.kind == MoveKind::Direct);
        if attempts.iter().any(|attempt| {
            is_direct(attempt) && attempt.route.is_ok_and(|mv| self.exposure(mv).is_none())
        }) {
            attempts.retain(is_direct);
            return attempts;
        }
        for attempt in &mut attempts {
            if attempt.route == Err(PieceFault::Unreachable)
                && let Some(entry) = self.blocked_entry(role, attempt.from, square)
            {
                attempt.route = Err(PieceFault::BlockedShorthand { entry });
            }
        }
        // Shorthand for a passage that ends on the square. A piece that cannot make one was hardly
        // meant to.
        for entry in self.portals.active() {
            let routes = movers
                .pieces
                .into_iter()
                .filter_map(|from| self.walk(role, from, entry, Some(square)).ok());
            attempts.extend(routes.map(|mv| Attempt {
                from: mv.from,
                route: Ok(mv),
            }));
        }
        attempts
    }

    /// The blocked portal through which the piece on `from` would get to `end`, but for the piece
    /// on the exit.
    fn blocked_entry(&self, role: Role, from: Square, end: Square) -> Option<Square> {
        let exit = (self.portals.active() & (self.ours() - from)).only()?;
        let entry = self.portals.exit(exit);
        self.walk_first_leg(role, from, entry).ok()?;
        let goes_on = if role.slides() {
            Direction::of(exit, end) == Direction::of(from, entry)
        } else {
            self.has_second_step(role, from, entry)
                && Bitboard::from(exit).forward(self.turn).has(end)
        };
        let is_clear = (attacks::between(exit, end) & self.board.occupied()).is_empty()
            && !self.ours().has(end)
            && !self.captures_on_landing(role, from, entry);
        (end == exit || (goes_on && is_clear)).then_some(entry)
    }

    fn finish(&self, mv: Move, written: &PiecePattern) -> Result<Move, PieceFault> {
        if let Some(fault) = self.promotion_fault(mv, written.promotion) {
            return Err(PieceFault::Promotion(fault));
        }
        if let Some(exposure) = self.exposure(mv) {
            return Err(PieceFault::KingExposed(exposure));
        }
        Ok(self.canonical(mv.promoting(written.promotion.or(self.promotions(mv).choices()[0]))))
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
        for square in squares_between(from, landing) {
            if self.board.occupied().has(square) {
                return Err(PieceFault::PathBlocked(square));
            } else if self.open_portals(us, from).has(square) {
                return Err(PieceFault::MustTeleport { entry: square });
            } else if self.stopping_portals(us, from).has(square) {
                return Err(PieceFault::StoppedByPortal(square));
            }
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
        if role.slides() {
            if Direction::of(exit, end) != Direction::of(from, entry) {
                return wrong_exit(WrongExit::OffTheLine);
            }
        } else if !self.has_second_step(role, from, entry) {
            return wrong_exit(WrongExit::DoesNotSlide);
        } else if !Bitboard::from(exit).forward(self.turn).has(end) {
            return wrong_exit(WrongExit::OffTheLine);
        }
        for square in std::iter::once(exit).chain(squares_between(exit, end)) {
            if square == from {
                return wrong_exit(WrongExit::PastOwnSquare);
            } else if self.board.occupied().has(square) {
                return Err(PieceFault::BlockedBeyondExit(square));
            }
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

/// The squares that a piece passes over, in order.
fn squares_between(from: Square, to: Square) -> impl Iterator<Item = Square> {
    Direction::of(from, to)
        .into_iter()
        .flat_map(move |way| way.squares(from))
        .take_while(move |&square| square != to)
}

fn distance(a: Square, b: Square) -> u8 {
    (a.file() as u8)
        .abs_diff(b.file() as u8)
        .max((a.rank() as u8).abs_diff(b.rank() as u8))
}
