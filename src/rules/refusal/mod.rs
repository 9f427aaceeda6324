//! Why a pattern means no legal move. It is slow: it walks the move square by square.

mod forced;
mod piece;
mod special;

use super::{
    CapturePattern, CastlingSide, Move, Origin, Pattern, Position, Promotions, Status, Threat,
};
use crate::board::{Bitboard, Color, Piece, Rank, Role, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The move is legal under the default rules, and here fails for the inner reason.
    HouseRule(Box<Refusal>),
    GameOver(Status),
    NoPortals,
    PlacementRequired,
    NullMove,
    NullMoveInCheck(Exposure),
    /// `role` is `None` when only a square was written.
    NoSuchPiece {
        role: Option<Role>,
        origin: Origin,
    },
    Ambiguous(Vec<Move>),
    /// None of the `capturers` can make a short capture. `role` is `None` when any piece will do.
    NoCapture {
        role: Option<Role>,
        capturers: Bitboard,
        written: CapturePattern,
    },
    Piece {
        role: Role,
        from: Square,
        square: Square,
        fault: PieceFault,
    },
    Step {
        from: Square,
        to: Square,
        fault: StepFault,
    },
    Placement {
        square: Square,
        fault: PlacementFault,
    },
    Castling {
        side: CastlingSide,
        fault: CastlingFault,
    },
}

/// What stops one piece. The variants are in the order of how close the piece comes to making the
/// move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceFault {
    Unreachable,
    /// The move would be shorthand for a passage, if this portal were open.
    BlockedShorthand {
        entry: Square,
    },
    NothingToCapture,
    PathBlocked(Square),
    /// Under `blocked=stop`.
    StoppedByPortal(Square),
    MustTeleport {
        entry: Square,
    },
    OwnPiece(Square),
    NotAPortal,
    PortalsCancelled,
    PortalBlocked,
    /// Under `push-capture=no`.
    PushCapture,
    WrongExit {
        end: Square,
        why: WrongExit,
    },
    BlockedBeyondExit(Square),
    OwnPieceBeyondExit(Square),
    ComesBack,
    Promotion(PromotionFault),
    KingExposed(Exposure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongExit {
    /// A capture on this portal ends the move.
    Captured(Square),
    DoesNotSlide,
    OffTheLine,
    PastOwnSquare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepFault {
    /// The written origin is not where the portal is.
    NotThere(Square),
    TooFar,
    Cancels,
    NoPiece,
    Blocked {
        exit: Square,
    },
    OtherExit {
        exit: Square,
        written: Square,
    },
    Promotion(PromotionFault),
    KingExposed(Exposure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlacementFault {
    AlreadyPlaced(Square),
    WrongRank(Rank),
    Occupied(Piece),
    KingExposed(Exposure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastlingFault {
    RightLost,
    /// The position that the game starts from has no such right.
    RightNotGiven,
    Portal(Square),
    Blocked(Square),
    OutOfCheck(Threat),
    AcrossCheck(Threat),
    IntoCheck(Threat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromotionFault {
    Required,
    NoPromotion,
    NotTo(Role),
    QueenOnly,
}

/// How a move would cost the player's own king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exposure {
    Threat(Threat),
    /// The player's own step sends an enemy piece onto it.
    Captured,
}

impl Position {
    /// Why `pattern` means no legal move, or `None` if it means one.
    pub(crate) fn refusal(&self, pattern: &Pattern) -> Option<Refusal> {
        let refusal = self.own_refusal(pattern)?;
        if !self.house.is_default()
            && self
                .read_as(Default::default())
                .own_refusal(pattern)
                .is_none()
        {
            return Some(Refusal::HouseRule(Box::new(refusal)));
        }
        Some(if self.has_legal_move() {
            refusal
        } else {
            Refusal::GameOver(self.status())
        })
    }

    /// Why a variation cannot hold a null move here, or `None` if it can.
    pub(crate) fn null_move_refusal(&self) -> Option<Refusal> {
        match self.status() {
            status @ (Status::Checkmate | Status::Stalemate) => Some(Refusal::GameOver(status)),
            Status::Setup => Some(Refusal::PlacementRequired),
            _ => self
                .threat_to(self.turn)
                .map(|threat| Refusal::NullMoveInCheck(Exposure::Threat(threat))),
        }
    }

    pub(super) fn own_refusal(&self, pattern: &Pattern) -> Option<Refusal> {
        match self.settled_pattern(pattern) {
            Pattern::Null => Some(Refusal::NullMove),
            Pattern::Placement(_) | Pattern::Step(_) if self.is_orthodox() => {
                Some(Refusal::NoPortals)
            }
            Pattern::Piece(written) if self.is_orthodox() && written.end.is_some() => {
                Some(Refusal::NoPortals)
            }
            Pattern::Capture(written) if self.is_orthodox() && written.end.is_some() => {
                Some(Refusal::NoPortals)
            }
            Pattern::Placement(square) | Pattern::Portal(square) => self
                .placement_fault(square)
                .map(|fault| Refusal::Placement { square, fault }),
            _ if self.portals.in_setup() => Some(Refusal::PlacementRequired),
            Pattern::Castle(side) => self
                .castling_fault(side)
                .map(|fault| Refusal::Castling { side, fault }),
            Pattern::Step(written) => {
                let from = self.portals.of(self.turn)?;
                self.step_fault(from, &written).map(|fault| Refusal::Step {
                    from,
                    to: written.to,
                    fault,
                })
            }
            Pattern::Piece(written) => self.piece_refusal(&written),
            Pattern::Capture(written) => self.short_capture_refusal(written),
        }
    }

    fn exposure(&self, mv: Move) -> Option<Exposure> {
        let after = self.moved(mv);
        match after.board.king(self.turn) {
            Some(_) => after.threat_to(self.turn).map(Exposure::Threat),
            None => Some(Exposure::Captured),
        }
    }

    fn promotion_fault(&self, mv: Move, written: Option<Role>) -> Option<PromotionFault> {
        match (self.promotions(mv), written) {
            (Promotions::None, Some(_)) => Some(PromotionFault::NoPromotion),
            (Promotions::Any, None) => Some(PromotionFault::Required),
            (_, Some(role @ (Role::King | Role::Pawn))) => Some(PromotionFault::NotTo(role)),
            (Promotions::QueenOnly, Some(role)) if role != Role::Queen => {
                Some(PromotionFault::QueenOnly)
            }
            _ => None,
        }
    }
}

impl Refusal {
    /// The same refusal for a move of `mover` in a game that began at `start`. Only the start tells
    /// a castling right that was lost from one that was never there.
    pub fn in_game_from(self, start: &Position, mover: Color) -> Refusal {
        match self {
            Refusal::Castling {
                side,
                fault: CastlingFault::RightLost,
            } if start.castling_rook(mover, side).is_none() => Refusal::Castling {
                side,
                fault: CastlingFault::RightNotGiven,
            },
            other => other,
        }
    }
}

impl PieceFault {
    /// How close the piece comes to making the move.
    fn closeness(self) -> u8 {
        match self {
            PieceFault::Unreachable => 0,
            PieceFault::BlockedShorthand { .. } | PieceFault::NothingToCapture => 1,
            PieceFault::PathBlocked(_) | PieceFault::StoppedByPortal(_) => 2,
            PieceFault::MustTeleport { .. } => 3,
            PieceFault::OwnPiece(_) => 4,
            PieceFault::NotAPortal
            | PieceFault::PortalsCancelled
            | PieceFault::PortalBlocked
            | PieceFault::PushCapture => 5,
            PieceFault::WrongExit { .. } => 6,
            PieceFault::BlockedBeyondExit(_) => 7,
            PieceFault::OwnPieceBeyondExit(_) | PieceFault::ComesBack => 8,
            PieceFault::Promotion(_) => 9,
            PieceFault::KingExposed(_) => 10,
        }
    }
}
