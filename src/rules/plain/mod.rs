//! Nearly all written moves are plain: spelled as they would be written here, with no promotion.
//!
//! They are matched and played in place, with few instructions and few branches that depend on the
//! move. Any other move is declined, and left to `matching`.

mod direct;
mod indirect;
mod kings;

use super::{Move, Pattern, PiecePattern, Portals, Position};
use crate::board::Color;

/// Why a move was not played here.
pub enum Declined {
    /// It is not plain, and the position is untouched.
    Unusual,
    /// It exposes the king, and the position must be restored.
    Exposing,
}

impl Position {
    #[inline(always)]
    pub(crate) fn play_plain(&mut self, pattern: &Pattern) -> Result<Move, Declined> {
        use Color::{Black, White};
        use Portals::{Absent, Placed};
        let Pattern::Piece(
            written @ PiecePattern {
                end: None,
                promotion: None,
                ..
            },
        ) = pattern
        else {
            std::hint::cold_path();
            return self.play_indirect(pattern);
        };
        // Each arm is compiled for its own colour, and for a board with or without portals.
        match (self.portals, self.turn) {
            (Absent, White) => self.play_direct(written, White, Absent),
            (Absent, Black) => self.play_direct(written, Black, Absent),
            (Placed(squares), White) => self.play_direct(written, White, Placed(squares)),
            (Placed(squares), Black) => self.play_direct(written, Black, Placed(squares)),
            _ => Err(Declined::Unusual),
        }
    }
}
