//! Why a pattern means no legal move. It is slow: it walks the move square by square.

mod forced;
mod piece;

use super::{
    CapturePattern, CastlingSide, HouseRules, Move, Origin, Pattern, PiecePattern, Position,
    Status, Threat,
};
use crate::board::{Bitboard, Color, Rank, Role, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The move is legal under the default rules, and here fails for the inner reason.
    HouseRule(Box<Refusal>),
    GameOver,
    NoPortals,
    PlacementRequired,
    NullMove,
    NullMoveInCheck(Threat),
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
    KingExposed(Threat),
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
    /// The step sends an enemy piece onto the player's own king.
    TakesOwnKing,
    KingExposed(Threat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlacementFault {
    AlreadyPlaced(Square),
    WrongRank(Rank),
    Occupied,
    KingExposed(Threat),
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

impl Position {
    /// Why `pattern` means no legal move, or `None` if it means one.
    pub(crate) fn refusal(&self, pattern: &Pattern) -> Option<Refusal> {
        let refusal = self.own_refusal(pattern)?;
        let by_default = self.read_as(HouseRules::default());
        Some(
            if !self.house.is_default() && by_default.own_refusal(pattern).is_none() {
                Refusal::HouseRule(Box::new(refusal))
            } else if self.has_legal_move() {
                refusal
            } else {
                Refusal::GameOver
            },
        )
    }

    /// Why a variation cannot hold a null move here, or `None` if it can.
    pub(crate) fn null_move_refusal(&self) -> Option<Refusal> {
        match self.status() {
            Status::Checkmate | Status::Stalemate => Some(Refusal::GameOver),
            Status::Setup => Some(Refusal::PlacementRequired),
            _ => self.threat_to(self.turn).map(Refusal::NullMoveInCheck),
        }
    }

    pub(super) fn own_refusal(&self, pattern: &Pattern) -> Option<Refusal> {
        Some(match self.settled_pattern(pattern) {
            Pattern::Null => Refusal::NullMove,
            Pattern::Placement(_)
            | Pattern::Step(_)
            | Pattern::Piece(PiecePattern { end: Some(_), .. })
            | Pattern::Capture(CapturePattern { end: Some(_), .. })
                if self.is_orthodox() =>
            {
                Refusal::NoPortals
            }
            Pattern::Placement(square) | Pattern::Portal(square) => {
                let fault = match self.placement_move(square) {
                    Ok(mv) => PlacementFault::KingExposed(self.threat_after(mv)?),
                    Err(fault) => fault,
                };
                Refusal::Placement { square, fault }
            }
            _ if self.portals.in_setup() => Refusal::PlacementRequired,
            Pattern::Castle(side) => {
                let fault = match self.castling_move(side) {
                    Ok(mv) => CastlingFault::IntoCheck(self.threat_after(mv)?),
                    Err(fault) => fault,
                };
                Refusal::Castling { side, fault }
            }
            Pattern::Step(written) => {
                let (from, to) = (self.portals.of(self.turn)?, written.to);
                let fault = match self.step_move(from, &written) {
                    Ok(mv) if self.moved(mv).board.king(self.turn).is_none() => {
                        StepFault::TakesOwnKing
                    }
                    Ok(mv) => StepFault::KingExposed(self.threat_after(mv)?),
                    Err(fault) => fault,
                };
                Refusal::Step { from, to, fault }
            }
            Pattern::Piece(written) => self.piece_refusal(&written)?,
            Pattern::Capture(written) => self.short_capture_refusal(written)?,
        })
    }
}

impl Refusal {
    /// The same refusal for a move of `mover` in a game that began at `start`. Only the start tells
    /// a castling right that was lost from one that was never there.
    pub fn in_game_from(mut self, start: &Position, mover: Color) -> Refusal {
        if let Refusal::Castling { side, fault } = &mut self
            && *fault == CastlingFault::RightLost
            && start.castling_rook(mover, *side).is_none()
        {
            *fault = CastlingFault::RightNotGiven;
        }
        self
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
