//! Portal PGN: one lossless reading that serves every command, and the canonical layout.

mod closing;
mod comment;
mod game_text;
mod games;
mod layout;
mod lone_move;
mod marks;
mod movetext;
mod prose;
mod result;
mod suffix;
mod tag;
mod token;
mod variant;
mod words;

pub use comment::last_sure_start;
pub use game_text::{GameText, has_blank_line, lines};
pub use games::{GameReader, LOOKAHEAD, MAX_GAME_BYTES, Section};
pub use layout::Layout;
pub use lone_move::read_lone_move;
pub use marks::glyph;
pub use movetext::{MAX_DEPTH, read_move, read_movetext};
pub use result::{GameResult, odd_score};
pub use tag::{Tag, TagName, portals_value};
pub use token::{CommentStyle, Token, TokenKind};
pub use variant::Variant;
pub use words::holds_move;
