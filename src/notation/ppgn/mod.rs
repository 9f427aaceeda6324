//! Portal PGN: one lossless reading that serves every command.

pub mod boundary;
mod closing;
mod comment;
mod game_text;
mod games;
mod label;
mod lexer;
mod lines;
mod marks;
mod movetext;
mod numbering;
mod result;
mod suffix;
mod table;
mod tag;
mod tag_name;
mod token;
mod typed;
mod variant;
mod whole_move;
mod words;

pub use game_text::{Format, GameText};
pub use games::{MAX_GAME_BYTES, Section, read_section};
pub use lines::{has_blank_line, lines, split_line};
pub use marks::{Dots, MoveNumber, glyph};
pub use movetext::{MAX_DEPTH, read_movetext};
pub use numbering::{own_tokens, ply_of};
pub use result::{GameResult, odd_score};
pub use table::Separator;
pub use tag::{Tag, is_sure as is_sure_tag, portals_value};
pub use tag_name::TagName;
pub use token::{CommentStyle, TableAmbiguity, Token, TokenKind};
pub use typed::{read_lone_move, read_typed};
pub use variant::Variant;
pub use whole_move::whole_move;
pub use words::{Word, has_move, has_near_move, is_meant_as_move, line_with_moves};
