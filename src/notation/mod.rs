//! nom parsers and writers for extended FEN, moves and PPGN.

mod atoms;
mod castling_field;
mod epd;
mod fen;
mod language;
mod move_ending;
mod plain_move;
pub mod ppgn;
mod read_move;
mod write_move;

pub use atoms::{is_dash, is_space};
pub use fen::{Fen, FenError};
pub use language::{Language, Letters, ParseLanguageError, figurine_role};
pub use read_move::{CheckMark, WrittenMove};
pub use write_move::{Notation, Style};
