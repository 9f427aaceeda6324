//! The rules and notation of Portal Chess: chess with two portals that pieces teleport through. Orthodox chess is
//! covered too.
//!
//! ```
//! use portalchess::{Code, Game, Position, Status};
//!
//! let mut game = Game::default();
//! for text in ["O@c4", "O@h5", "e3", "a6"] {
//!     game.play(text)?;
//! }
//!
//! // The bishop cannot slide over the portal on c4.
//! let refusal = game.play("Bb5").unwrap_err();
//! assert_eq!(refusal.code(), Code::MustTeleport);
//! assert_eq!(refusal.to_string(), "the bishop on f1 cannot slide over the open portal on c4");
//!
//! game.play("Qh5>xf7#")?;
//! assert_eq!(game.position().status(), Status::Checkmate);
//!
//! let position: Position = "7k/8/8/8/R7/8/8/7K w - - 0 1 c4,e6".parse()?;
//! let passage = position.parse_move("a4c4h6")?;
//! assert_eq!(position.san(passage).as_deref(), Some("Rc4>h6+"));
//! assert!(position.legal_moves().contains(&passage));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default `cli` feature adds only the command line. Without it the library is pure Rust.

#![deny(unsafe_code)]
#![warn(missing_docs)]
// Much of what the folders share is reached only from the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod board;
#[cfg(feature = "cli")]
mod cli;
mod diagnostic;
mod explain;
#[cfg(feature = "cli")]
mod input;
mod notation;
mod repair;
mod replay;
#[cfg(feature = "cli")]
mod report;
mod rules;
mod search;
mod slips;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod tools;

pub use board::{Color, ParseSquareError, Piece, Role, Square};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run_command_line;
pub use diagnostic::Code;
pub use explain::MoveError;
pub use notation::FenError;
pub use repair::*;
pub use replay::Game;
pub use rules::{Draw, HouseRules, Move, MoveKind, ParseHouseRulesError, Position, Status};
pub use search::*;
