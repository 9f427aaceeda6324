//! nom parsers and writers for extended FEN, moves and PPGN.

mod atoms;
mod castling_field;
mod descriptive;
mod epd;
mod fen;
mod language;
mod move_ending;
mod plain_move;
pub mod ppgn;
mod read_move;
mod short_capture;
mod write_move;

pub use atoms::is_space;
pub use descriptive::is_descriptive;
pub use epd::has_portal_field;
pub use fen::{Fen, FenError, starts_like_fen};
pub use language::{Language, Letters, ParseLanguageError, figurine_role};
pub use read_move::{CheckMark, WrittenMove};
pub use short_capture::is_bare_capture;
pub use write_move::{Notation, San, Style, write_move_number};
