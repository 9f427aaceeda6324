//! Who could capture a king (J12).

use super::{Portals, Position, Switch};
use crate::board::{Bitboard, Color, Direction, Piece, Role, Square, attacks};

/// One way in which a king could be captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub attacker: Piece,
    pub from: Square,
    pub king: Square,
    pub route: ThreatRoute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreatRoute {
    Direct,
    Passage {
        entry: Square,
        exit: Square,
    },
    EnPassant {
        entry: Square,
    },
    /// The attacker's portal steps onto it, from `portal`.
    Step {
        portal: Square,
    },
}

impl Position {
    /// The pieces that could capture the king of `color`, if it were their turn.
    #[inline(always)]
    pub(super) fn attackers_of_king(&self, color: Color) -> Bitboard {
        let Some(king) = self.board.king(color) else {
            return Bitboard::EMPTY;
        };
        let direct = self.orthodox_attackers(king, !color, self.board.occupied());
        match self.portals {
            Portals::Placed(portals)
                if (direct | self.portal_doubts(king, !color, portals)).any() =>
            {
                self.portal_attackers(king, !color, direct, portals)
            }
            _ => direct,
        }
    }

    /// The pieces of `by` that attack `square` when portals are ignored.
    #[inline(always)]
    pub(crate) fn orthodox_attackers(
        &self,
        square: Square,
        by: Color,
        occupied: Bitboard,
    ) -> Bitboard {
        let board = &self.board;
        board.side(by)
            & ((attacks::pawn(!by, square) & board.role(Role::Pawn))
                | (attacks::knight(square) & board.role(Role::Knight))
                | (attacks::king(square) & board.role(Role::King))
                | (attacks::bishop(square, occupied) & board.diagonal_sliders())
                | (attacks::rook(square, occupied) & board.straight_sliders()))
    }

    #[inline(never)]
    fn portal_attackers(
        &self,
        king: Square,
        by: Color,
        direct: Bitboard,
        portals: [Square; 2],
    ) -> Bitboard {
        let direct = self.unhindered(by, direct, king);
        if portals.contains(&king) {
            direct | self.attackers_on_exit(king, by) | self.attackers_by_step(king, by)
        } else {
            direct
                | self.attackers_beyond(portals[0], king, by)
                | self.attackers_beyond(portals[1], king, by)
        }
    }

    /// The pieces that reach the other portal, while the king stands on the exit (R8).
    fn attackers_on_exit(&self, king: Square, by: Color) -> Bitboard {
        let entry = self.portals.exit(king);
        let occupied = self.board.occupied();
        if !self.portals.active().has(king) || self.board.side(by).has(entry) {
            return Bitboard::EMPTY;
        }
        let attackers = self.orthodox_attackers(entry, by, occupied);
        if occupied.has(entry) || (self.en_passant == Some(entry) && self.turn == by) {
            return attackers;
        }
        let pushers = if self.house.has(Switch::NoPushCapture) {
            Bitboard::EMPTY
        } else {
            self.pushers(by, entry)
        };
        (attackers - self.board.role(Role::Pawn)) | pushers
    }

    /// The slider that comes out of `exit` and goes on to the king (R6).
    #[inline(always)]
    fn attackers_beyond(&self, exit: Square, king: Square, by: Color) -> Bitboard {
        let Some((direction, entry)) = self.bent_line(exit, king) else {
            return Bitboard::EMPTY;
        };
        let sliders = self.sliders_behind(entry, direction, by);
        if sliders.is_empty() {
            return Bitboard::EMPTY;
        }
        let active = self.portals.active();
        let occupied = self.board.occupied();
        if active.is_empty() || ((attacks::between(exit, king) | active) & occupied).any() {
            return Bitboard::EMPTY;
        }
        attacks::slide(entry, direction.opposite(), occupied | active) & sliders
    }

    /// The pieces of `by` that would reach `square` going in `direction`, if nothing were in their
    /// way.
    #[inline(always)]
    pub(super) fn sliders_behind(
        &self,
        square: Square,
        direction: Direction,
        by: Color,
    ) -> Bitboard {
        self.board.sliders_along(direction) & self.board.side(by) & direction.opposite().ray(square)
    }

    /// The pieces that their own portal could step onto, and so send to a king on the other portal
    /// (J11).
    fn attackers_by_step(&self, king: Square, by: Color) -> Bitboard {
        match self.portals.of(by) {
            Some(portal)
                if self.portals.of(!by) == Some(king) && !self.house.has(Switch::NoStepCapture) =>
            {
                attacks::king(portal) & self.board.side(by)
            }
            _ => Bitboard::EMPTY,
        }
    }

    /// One threat to the king of `color`, the simplest first.
    pub(crate) fn threat_to(&self, color: Color) -> Option<Threat> {
        let king = self.board.king(color)?;
        let by = !color;
        let threat = |attackers: Bitboard, route| {
            let from = attackers.first()?;
            Some(Threat {
                attacker: self.board.piece_at(from)?,
                from,
                king,
                route,
            })
        };
        let direct = self.unhindered(
            by,
            self.orthodox_attackers(king, by, self.board.occupied()),
            king,
        );
        let through = |exit: Square| {
            let entry = self.portals.exit(exit);
            let attackers = if exit == king {
                self.attackers_on_exit(king, by)
            } else {
                self.attackers_beyond(exit, king, by)
            };
            let en_passant = self.en_passant == Some(entry)
                && (attackers - self.board.role(Role::Pawn)).is_empty();
            threat(
                attackers,
                if en_passant {
                    ThreatRoute::EnPassant { entry }
                } else {
                    ThreatRoute::Passage { entry, exit }
                },
            )
        };
        threat(direct, ThreatRoute::Direct)
            .or_else(|| self.portals.active().into_iter().find_map(through))
            .or_else(|| {
                threat(
                    self.attackers_by_step(king, by),
                    ThreatRoute::Step {
                        portal: self.portals.of(by)?,
                    },
                )
            })
    }
}
