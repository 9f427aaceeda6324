//! Positions, portals, legal moves, house rules and draws; finding the move that a pattern means,
//! or why there is none.

mod castling;
mod check;
mod effects;
mod generate;
mod history;
mod house;
mod legal;
mod matching;
mod moves;
mod passage;
mod pattern;
mod perft;
mod plain;
mod play;
mod portals;
mod position;
mod promotion;
mod reach;
mod refusal;
mod setup;
mod short_capture;
mod status;
mod step;

pub use castling::{Castling, CastlingRights, CastlingSide};
pub use check::{Threat, ThreatRoute};
pub use effects::Relocation;
pub use history::History;
pub use house::{HouseRules, ParseHouseRulesError, Switch};
pub use matching::Found;
pub use moves::{Move, MoveKind};
pub use pattern::{CapturePattern, Captures, Mover, Origin, Pattern, PiecePattern, StepPattern};
pub use plain::Declined;
pub use portals::Portals;
pub use position::Position;
pub use promotion::Promotions;
pub use reach::Reach;
pub use refusal::{
    CastlingFault, PieceFault, PlacementFault, PromotionFault, Refusal, StepFault, WrongExit,
};
pub use setup::{Dropped, Setup, SetupError};
pub use status::{Draw, Status};
pub use step::StepEffect;
