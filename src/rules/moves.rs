use schemars::JsonSchema;
use serde::Serialize;

use crate::board::{Role, Square};

/// What sort of move a [`Move`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "move_kind", description = "What sort of move it is.")]
#[non_exhaustive]
pub enum MoveKind {
    /// A piece moves without teleporting.
    Direct,
    /// A piece goes into one portal and out of the other.
    Passage,
    /// The king castles.
    Castle,
    /// A portal moves one square.
    Step,
    /// A portal is put on the board.
    Placement,
}

/// A move of some position. It is displayed in coordinate notation, such as `f1c4h8`. In
/// Chess960 a king castles by taking its rook, as in `e1h1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) kind: MoveKind,
    /// A portal moves like a king, so steps and placements have that role.
    pub(crate) role: Role,
    pub(crate) from: Square,
    /// Where the piece first lands: the entry of a passage, the rook's square when a king castles
    /// in Chess960, else `to`.
    pub(crate) landing: Square,
    pub(crate) to: Square,
    pub(crate) promotion: Option<Role>,
}

impl Move {
    #[inline]
    pub(crate) fn direct(role: Role, from: Square, to: Square) -> Move {
        Move {
            kind: MoveKind::Direct,
            role,
            from,
            landing: to,
            to,
            promotion: None,
        }
    }

    #[inline]
    pub(crate) fn passage(role: Role, from: Square, entry: Square, to: Square) -> Move {
        Move {
            kind: MoveKind::Passage,
            landing: entry,
            ..Move::direct(role, from, to)
        }
    }

    #[inline]
    pub(crate) fn castle(king: Square, to: Square) -> Move {
        Move {
            kind: MoveKind::Castle,
            ..Move::direct(Role::King, king, to)
        }
    }

    #[inline]
    pub(crate) fn step(from: Square, to: Square) -> Move {
        Move {
            kind: MoveKind::Step,
            ..Move::direct(Role::King, from, to)
        }
    }

    #[inline]
    pub(crate) fn placement(square: Square) -> Move {
        Move {
            kind: MoveKind::Placement,
            ..Move::direct(Role::King, square, square)
        }
    }

    #[inline]
    pub(crate) fn promoting(self, promotion: Option<Role>) -> Move {
        Move { promotion, ..self }
    }

    pub(crate) fn moves_portal(self) -> bool {
        matches!(self.kind, MoveKind::Step | MoveKind::Placement)
    }

    /// What sort of move this is.
    pub fn kind(self) -> MoveKind {
        self.kind
    }

    /// Where the piece, the castling king or the portal starts. A placement has no such square.
    pub fn from(self) -> Option<Square> {
        (self.kind != MoveKind::Placement).then_some(self.from)
    }

    /// The portal that a passage goes into.
    pub fn entry(self) -> Option<Square> {
        (self.kind == MoveKind::Passage).then_some(self.landing)
    }

    /// Where the piece, the castling king or the portal ends.
    pub fn to(self) -> Square {
        self.to
    }

    /// What a pawn becomes.
    pub fn promotion(self) -> Option<Role> {
        self.promotion
    }
}
