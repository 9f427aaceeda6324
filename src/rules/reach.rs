//! What one piece can do, for a caller that treats every square of the enemy king at once.

use super::{HouseRules, Portals, Position};
use crate::board::{Bitboard, Board, Color, Role, Square, attacks};

/// The moves of a white piece under the default rules, whatever they do to its own king.
pub struct Reach {
    /// Where the piece can end.
    pub ends: Bitboard,
    /// Where it could capture a black king, steps apart.
    pub attacks: Bitboard,
}

impl Reach {
    /// For the `role` on `from`, on a `board` that has only white pieces.
    pub fn new(board: Board, portals: [Square; 2], role: Role, from: Square) -> Reach {
        let position = Position {
            board,
            ..Position::opening(Portals::Placed(portals), HouseRules::default())
        };
        let open = position.open_portals(Color::White, from);
        let landings = position.landings(role, from);
        let mut ends = landings - open;
        for entry in landings & open {
            ends |= position.passage_ends(role, from, entry);
        }
        let attacks = match role {
            Role::Pawn => attacks::pawn(Color::White, from) | (ends & open), // J8
            _ => landings | ends,
        };
        Reach { ends, attacks }
    }
}
