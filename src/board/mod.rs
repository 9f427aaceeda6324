//! Squares, pieces, bitboards and orthodox attack tables. Nothing here knows about portals.

pub mod attacks;
mod bitboard;
mod lines;
mod piece;
mod pieces;
mod processor;
mod square;

pub use bitboard::Bitboard;
pub use piece::{Color, Piece, Role};
pub use pieces::{Board, PackedBoard};
pub use processor::accelerated;
pub use square::{File, ParseSquareError, Rank, Square};
