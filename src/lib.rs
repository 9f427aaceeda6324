//! The rules and notation of Portal Chess: chess with two portals that pieces teleport through.
//! Orthodox chess is covered too.
//!
//! # Check a file
//!
//! A [`Reader`] gives a [`Record`] for each game, and a record its [`Diagnostic`]s.
//!
//! ```
//! use portalchess::{Code, Reader};
//!
//! let file = std::fs::File::open("fixtures/games/illegal/must-teleport.ppgn")?;
//! for record in Reader::new(file) {
//!     for diagnostic in record?.diagnostics() {
//!         println!("{diagnostic}; try {:?}", diagnostic.suggestions());
//!         assert_eq!(diagnostic.code(), Code::MustTeleport);
//!     }
//! }
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! # Record a game with a variation
//!
//! A [`Game`] holds the tags, moves and notes, and is displayed in canonical form.
//!
//! ```
//! use portalchess::Game;
//!
//! let mut game = Game::default();
//! game.set_tag("White", "Ada")?;
//! for text in ["O@c4", "O@h5", "e3"] {
//!     game.play(text)?;
//! }
//! let mut variation = Game::new(*game.position());
//! variation.play("g6")?;
//!
//! game.play("a6")?;
//! game.add_comment(4, "Too slow")?;
//! game.add_variation(4, &variation)?;
//! game.play("Bc4>xf7#")?;
//! let moves = "1. O@c4 O@h5 2. e3 a6 {Too slow} (2... g6) 3. Bc4>xf7# 1-0\n";
//! assert!(game.to_string().ends_with(moves));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A bot
//!
//! A [`Position`] is a small value that knows its legal moves. This bot leaves the other player as
//! few of them as it can.
//!
//! ```
//! use portalchess::{Game, Move, Position};
//!
//! fn choose(position: &Position) -> Option<Move> {
//!     position.legal_moves().into_iter().min_by_key(|&mv| {
//!         let mut replies = 0;
//!         position.play_unchecked(mv).for_each_move(|_| replies += 1);
//!         replies
//!     })
//! }
//!
//! let mut game = Game::default();
//! while game.ending().is_none()
//!     && let Some(mv) = choose(game.position())
//! {
//!     println!("{}", game.play_move(mv)?.san());
//! }
//! println!("{}", game.result());
//! # Ok::<(), portalchess::MoveError>(())
//! ```
//!
//! # And more
//!
//! [`Opponent`] plays at five levels, [`Analysis`] marks the mistakes of a game, and [`Repairer`] finds
//! the game behind a score sheet.
//! [`Game::replace_moves`] corrects a move and keeps the later ones. With serde, a [`PlayedMove`], a
//! [`Diagnostic`] and a [`Repair`] serialize as the command line's JSON, and a [`Diagram`] as data to draw.
//! [`Referee`] answers what the `query` command does. [`Diagram`] draws a position as SVG, and
//! [`write_replay_page`] makes a web page of games.
//!
//! The command line is a client of this library, and the default `cli` feature adds only the crates
//! that it needs. The library is pure Rust, and builds for WebAssembly.

#![deny(unsafe_code)]
#![warn(missing_docs, clippy::missing_errors_doc)]

// A folder imports only those above it.
mod board;

mod message;

mod rules;

mod diagnostic;

mod notation;

mod input;

mod replay;

mod game;

mod search;

mod repair;

mod explain;

mod play;

pub mod tools;

mod report;

mod referee;

#[cfg(feature = "fit")]
mod fit;

#[cfg(test)]
mod tests;

pub use board::{Color, ParseSquareError, Piece, Role, Square};
pub use diagnostic::{
    Audience, Code, CodeCounts, Diagnostic, Excerpt, Location, RuleId, Severity, Suspect, words,
};
#[cfg(feature = "fit")]
#[doc(hidden)]
pub use fit::fit_table;
pub use game::{
    EditError, Form, Game, Joiner, Line, MoveError, Notes, ParseGameError, PlayedMove, Purpose,
    ReadOptions, Reader, Record, Records, Rewrite, Route, TextKind, Visit, Walk,
};
pub use input::Storage;
pub use message::{Locale, Message, ParseLocaleError, Value};
pub use notation::ppgn::GameResult;
pub use notation::{FenError, Language, Notation, ParseLanguageError, Style, starts_like_fen};
pub use play::{Correction, Misfit, Reply, Ruling, SavedGame};
pub use referee::{Answer, AnswerJson, Query, Referee};
pub use repair::{
    Doubt, Edit, ParsePlayedError, Played, Repair, RepairCause, RepairStatus, Repairer, Slip,
};
pub use report::{Diagram, Palette, ReplayView, html, json, printable, write_replay_page};
pub use rules::{
    CastlingSide, Draw, HouseRules, Move, MoveKind, ParseHouseRulesError, Position, Relocation,
    Status, Switch,
};
pub use search::{
    Analysis, AnalyzedMove, Assessment, Judgment, Level, Opponent, ParseLevelError, Random, Score,
};
