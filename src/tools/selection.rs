//! Lists of legal moves as the commands and fixtures give them.

use std::str::FromStr;

use crate::board::{ParseSquareError, Square};
use crate::game::PlayedMove;
use crate::message;
use crate::message::Message;
use crate::notation::Style;
use crate::rules::{Move, Position};

/// Whose moves are wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    /// Every legal move.
    #[default]
    All,
    /// Those of the piece on this square.
    Piece(Square),
    /// Steps and placements.
    Portal,
}

impl FromStr for Selection {
    type Err = Message;

    fn from_str(text: &str) -> Result<Selection, Message> {
        match text {
            "O" | "o" | "0" => Ok(Selection::Portal),
            _ => text
                .parse()
                .map(Selection::Piece)
                .map_err(|error: ParseSquareError| {
                    message!("error-selection", cause = error.message())
                }),
        }
    }
}

impl Selection {
    /// The legal moves that are wanted, in the byte order of their spellings.
    pub fn moves(self, position: &Position, style: Style) -> Vec<(String, PlayedMove)> {
        let is_wanted = |mv: Move| match self {
            Selection::All => true,
            Selection::Piece(square) => !mv.moves_portal() && mv.from == square,
            Selection::Portal => mv.moves_portal(),
        };
        let mut moves = position.spelled_moves(style);
        moves.retain(|(_, played)| played.mv().is_some_and(is_wanted));
        moves
    }
}
