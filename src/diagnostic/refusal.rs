//! The code of each reason why a move is refused.

use super::Code;
use crate::rules::{CastlingFault, PieceFault, PlacementFault, PromotionFault, Refusal, StepFault};

impl Refusal {
    pub fn code(&self) -> Code {
        match self {
            Refusal::HouseRule(_) => Code::HouseRule,
            Refusal::GameOver => Code::GameOver,
            Refusal::NoPortals => Code::NoPortals,
            Refusal::PlacementRequired => Code::PlacementRequired,
            Refusal::NullMove => Code::NullMove,
            Refusal::NullMoveInCheck(_) => Code::KingExposed,
            Refusal::NoSuchPiece { .. } => Code::NoSuchPiece,
            Refusal::NoCapture { .. } => Code::Unreachable,
            Refusal::Ambiguous(_) => Code::Ambiguous,
            Refusal::Piece { fault, .. } => fault.code(),
            Refusal::Step { fault, .. } => match fault {
                StepFault::NotThere(_) => Code::NoSuchPiece,
                StepFault::TooFar => Code::Unreachable,
                StepFault::Cancels => Code::PortalsCancelled,
                StepFault::Blocked { .. } => Code::PortalBlocked,
                StepFault::NoPiece | StepFault::OtherExit { .. } => Code::WrongExit,
                StepFault::Promotion(fault) => fault.code(),
                StepFault::TakesOwnKing | StepFault::KingExposed(_) => Code::KingExposed,
            },
            Refusal::Placement { fault, .. } => match fault {
                PlacementFault::KingExposed(_) => Code::KingExposed,
                _ => Code::BadPlacement,
            },
            Refusal::Castling { fault, .. } => match fault {
                CastlingFault::RightLost | CastlingFault::RightNotGiven => Code::CastlingRights,
                CastlingFault::Portal(_) => Code::CastlingPortal,
                CastlingFault::Blocked(_) => Code::PathBlocked,
                _ => Code::CastlingCheck,
            },
        }
    }
}

impl PieceFault {
    fn code(self) -> Code {
        match self {
            PieceFault::Unreachable => Code::Unreachable,
            PieceFault::BlockedShorthand { .. } | PieceFault::NothingToCapture => Code::Unreachable,
            PieceFault::PathBlocked(_) | PieceFault::StoppedByPortal(_) => Code::PathBlocked,
            PieceFault::MustTeleport { .. } => Code::MustTeleport,
            PieceFault::OwnPiece(_) | PieceFault::OwnPieceBeyondExit(_) => Code::OwnPiece,
            PieceFault::NotAPortal => Code::NotAPortal,
            PieceFault::PortalsCancelled => Code::PortalsCancelled,
            PieceFault::PortalBlocked | PieceFault::PushCapture => Code::PortalBlocked,
            PieceFault::WrongExit { .. } => Code::WrongExit,
            PieceFault::BlockedBeyondExit(_) => Code::PathBlocked,
            PieceFault::ComesBack => Code::NullMove,
            PieceFault::Promotion(fault) => fault.code(),
            PieceFault::KingExposed(_) => Code::KingExposed,
        }
    }
}

impl PromotionFault {
    fn code(self) -> Code {
        match self {
            PromotionFault::Required => Code::PromotionRequired,
            _ => Code::BadPromotion,
        }
    }
}
