use crate::board::{Bitboard, Color, Square};

/// Where the two portals are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// An explicit tag is quicker to match than one that is hidden in a square's spare values.
#[repr(u8)]
pub enum Portals {
    /// Orthodox chess.
    Absent,
    Unplaced,
    WhitePlaced(Square),
    /// White's, then Black's.
    Placed([Square; 2]),
}

impl Portals {
    #[inline]
    pub fn of(self, color: Color) -> Option<Square> {
        match (self, color) {
            (Portals::Placed(squares), _) => Some(squares[color as usize]),
            (Portals::WhitePlaced(square), Color::White) => Some(square),
            _ => None,
        }
    }

    #[inline]
    pub fn in_setup(self) -> bool {
        matches!(self, Portals::Unplaced | Portals::WhitePlaced(_))
    }

    /// Both squares when the portals are active, else none.
    #[inline]
    pub fn active(self) -> Bitboard {
        match self {
            Portals::Placed([white, black]) => Bitboard::from(white) ^ black,
            _ => Bitboard::EMPTY,
        }
    }

    /// The square that the portals share (R12).
    pub fn cancelled(self) -> Option<Square> {
        match self {
            Portals::Placed([white, black]) if white == black => Some(white),
            _ => None,
        }
    }

    /// The portal that is not on `entry`, which must be one of two placed portals.
    #[inline]
    pub fn exit(self, entry: Square) -> Square {
        match self {
            Portals::Placed([white, black]) if entry == white => black,
            Portals::Placed([white, _]) => white,
            _ => entry,
        }
    }

    /// After `color` has placed its portal on `square`, or stepped there.
    #[inline]
    pub fn with(self, color: Color, square: Square) -> Portals {
        match self {
            Portals::Absent => Portals::Absent,
            Portals::Unplaced => Portals::WhitePlaced(square),
            Portals::WhitePlaced(white) => Portals::Placed([white, square]),
            Portals::Placed([_, black]) if color == Color::White => {
                Portals::Placed([square, black])
            }
            Portals::Placed([white, _]) => Portals::Placed([white, square]),
        }
    }
}
