//! Portal PGN: one lossless reading that serves every command, and the canonical layout.

mod comment;
mod game_text;
mod games;
mod layout;
mod marks;
mod movetext;
mod prose;
mod tag;
mod token;

pub use comment::last_sure_start;
pub use game_text::{GameText, has_blank_line, lines};
pub use games::{GameReader, LOOKAHEAD, MAX_GAME_BYTES, Section};
pub use layout::Layout;
pub use marks::{GameResult, glyph};
pub use movetext::{MAX_DEPTH, read_move, read_movetext};
pub use tag::{Tag, TagName, Variant, portals_value};
pub use token::{CommentStyle, Token, TokenKind};
