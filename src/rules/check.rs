//! Who could capture a king (J12).

use std::hint::select_unpredictable;

use super::{Move, Portals, Position, Switch};
use crate::board::{Bitboard, Color, Piece, Role, Square, attacks};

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
        let occupied = self.board.occupied();
        let direct = self.orthodox_attackers(king, !color, occupied);
        let doubts = direct | self.portal_doubts(king, !color, self.portals, occupied);
        match self.portals {
            Portals::Placed(portals) if doubts.any() => {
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

    /// The sliders of `by` that are on one of their lines with `square`, whatever stands between.
    #[inline(always)]
    pub(super) fn snipers(&self, by: Color, square: Square) -> Bitboard {
        self.board.side(by)
            & ((attacks::diagonals(square) & self.board.diagonal_sliders())
                | (attacks::straights(square) & self.board.straight_sliders()))
    }

    /// A set that is empty unless a piece of `by` might reach `king` by a portal: the king stands
    /// on one, or sees an exit with a slider in line behind the entry.
    #[inline(always)]
    pub(super) fn portal_doubts(
        &self,
        king: Square,
        by: Color,
        portals: Portals,
        occupied: Bitboard,
    ) -> Bitboard {
        let Portals::Placed([a, b]) = portals else {
            return Bitboard::EMPTY;
        };
        let on_portals = (Bitboard::from(a) | b) & occupied;
        if on_portals.any() {
            return on_portals & king;
        }
        let line_behind = |entry, exit| {
            let is_in_sight = (attacks::between(king, exit) & occupied).is_empty();
            let line = attacks::ray(entry, (king, exit));
            select_unpredictable(is_in_sight, line, Bitboard::EMPTY)
        };
        (line_behind(a, b) | line_behind(b, a)) & self.board.sliders() & self.board.side(by)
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
        let (active, occupied) = (self.portals.active(), self.board.occupied());
        if active.is_empty() || ((attacks::between(exit, king) | active) & occupied).any() {
            return Bitboard::EMPTY;
        }
        let entry = self.portals.exit(exit);
        attacks::slide(entry, (king, exit), occupied | active) & self.snipers(by, entry)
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

    /// The threat to the mover's king after a move that the piece can make.
    pub(super) fn threat_after(&self, mv: Move) -> Option<Threat> {
        if self.is_safe(mv) {
            return None;
        }
        self.moved(mv).threat_to(self.turn)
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
        let direct = self.orthodox_attackers(king, by, self.board.occupied());
        let through = |exit: Square| {
            let entry = self.portals.exit(exit);
            let attackers = if exit == king {
                self.attackers_on_exit(king, by)
            } else {
                self.attackers_beyond(exit, king, by)
            };
            let are_pawns = (attackers - self.board.role(Role::Pawn)).is_empty();
            if are_pawns && self.en_passant == Some(entry) {
                return threat(attackers, ThreatRoute::EnPassant { entry });
            }
            threat(attackers, ThreatRoute::Passage { entry, exit })
        };
        threat(self.unhindered(by, direct, king), ThreatRoute::Direct)
            .or_else(|| self.portals.active().into_iter().find_map(through))
            .or_else(|| {
                let route = self
                    .portals
                    .of(by)
                    .map(|portal| ThreatRoute::Step { portal })?;
                threat(self.attackers_by_step(king, by), route)
            })
    }
}
