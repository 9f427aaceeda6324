//! Portal PGN: one lossless reading that serves every command, and the canonical layout.

pub mod boundary;
mod closing;
mod comment;
mod game_text;
mod games;
mod layout;
mod lexer;
mod marks;
mod missing;
mod movetext;
mod result;
mod suffix;
mod table;
mod tag;
mod token;
mod typed;
mod variant;
mod whole_move;
mod words;

#[cfg(feature = "cli")]
pub use game_text::with_line_ends_of;
pub use game_text::{GameText, Writing, has_blank_line, lines};
pub use games::{GameReader, MAX_GAME_BYTES, Section};
pub use layout::Layout;
pub use marks::glyph;
pub use movetext::{MAX_DEPTH, read_movetext};
pub use result::{GameResult, odd_score};
pub use table::Parting;
pub use tag::{Tag, TagName, portals_value};
pub use token::{CommentStyle, Token, TokenKind, TwoWays};
pub use typed::read_lone_move;
#[cfg(any(test, feature = "cli"))]
pub use typed::read_typed;
pub use variant::Variant;
pub use whole_move::read_move;
pub use words::holds_move;
