//! The castling field of a FEN, as orthodox chess, X-FEN and Shredder-FEN write it.

use super::atoms::is_dash;
use crate::board::{Bitboard, Board, Color, File, Rank, Role};
use crate::rules::{CastlingRights, Portals, Setup};

/// The field as it is written. What `KQkq` mean depends on the game.
#[derive(Clone, Copy, Debug)]
pub struct CastlingField {
    /// Those of `KQkq`, as the rooks in the corners.
    by_side: CastlingRights,
    by_file: CastlingRights,
}

impl CastlingField {
    pub const NONE: CastlingField = CastlingField {
        by_side: CastlingRights::NONE,
        by_file: CastlingRights::NONE,
    };

    pub fn parse(text: &str) -> Option<CastlingField> {
        let mut field = CastlingField::NONE;
        if text.strip_prefix(is_dash) == Some("") {
            return Some(field);
        }
        for letter in text.bytes() {
            let color = if letter.is_ascii_uppercase() {
                Color::White
            } else {
                Color::Black
            };
            let (rights, file) = match letter.to_ascii_lowercase() {
                b'k' => (&mut field.by_side, File::H),
                b'q' => (&mut field.by_side, File::A),
                other => (&mut field.by_file, File::from_letter(other)?),
            };
            if (rights.rooks(color) & file).any() {
                return None;
            }
            *rights = rights.with(color, file);
        }
        Some(field)
    }

    /// The rights in a game that is known to be Chess960.
    pub fn in_chess960(self, board: &Board) -> CastlingRights {
        self.by_side.of_outermost_rooks(board, self.by_file)
    }

    /// The rights where no tag says which game it is.
    pub fn by_itself(self, setup: &Setup) -> CastlingRights {
        let board = &setup.board;
        let is_shuffled_start = self.by_side == CastlingRights::ALL
            && setup.portals == Portals::Absent
            && !self.by_side.split(board).1.is_empty()
            && Color::ALL
                .into_iter()
                .all(|color| has_starting_array(board, color));
        // An editor that knows both games may name a rook by its file where there is none.
        let (named_rooks, _) = self.by_file.in_chess960().split(board);
        if is_shuffled_start || !named_rooks.is_empty() {
            self.in_chess960(board)
        } else {
            self.by_side.union(self.by_file)
        }
    }

    /// How many rights it gives.
    pub fn len(self) -> u32 {
        self.by_side.union(self.by_file).len()
    }
}

/// Whether the pieces of `color` stand as at the start of some game of Chess960.
fn has_starting_array(board: &Board, color: Color) -> bool {
    let of = |role| board.pieces(color, role);
    let rooks = of(Role::Rook);
    let is_between_rooks =
        |king| rooks.first() < Some(king) && Some(king) < rooks.into_iter().last();
    board.side(color) == Board::START.side(color)
        && of(Role::Pawn) == Rank::Second.of(color).into()
        && Role::ALL
            .into_iter()
            .all(|role| of(role).len() == Board::START.pieces(color, role).len())
        && (of(Role::Bishop) & Bitboard::LIGHT).len() == 1
        && board.king(color).is_some_and(is_between_rooks)
}
