use super::{CastlingRights, HouseRules, Portals};
use crate::board::{Bitboard, Board, Color, Piece, Square};

/// A valid position of Portal Chess, orthodox chess or Chess960, with the house rules that it is
/// played under.
///
/// It is parsed from and displayed as an extended FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) board: Board,
    /// The pieces that give check to the player to move.
    pub(super) checkers: Bitboard,
    pub(super) halfmove_clock: u32,
    pub(super) fullmove_number: u32,
    pub(super) turn: Color,
    pub(super) castling: CastlingRights,
    /// Set only when the capture is legal, so that equal positions compare equal (J15).
    pub(super) en_passant: Option<Square>,
    pub(super) portals: Portals,
    pub(super) house: HouseRules,
}

impl Position {
    /// The start of a game of Portal Chess, before the portals are placed.
    pub fn start(house: HouseRules) -> Position {
        Position::opening(Portals::Unplaced, house)
    }

    /// The start of a game of orthodox chess.
    pub fn orthodox_start() -> Position {
        Position::opening(Portals::Absent, HouseRules::default())
    }

    /// The usual pieces. No portal on the middle ranks can put a king among them in check.
    pub(crate) fn opening(portals: Portals, house: HouseRules) -> Position {
        Position {
            board: Board::START,
            checkers: Bitboard::EMPTY,
            halfmove_clock: 0,
            fullmove_number: 1,
            turn: Color::White,
            castling: CastlingRights::ALL,
            en_passant: None,
            portals,
            house,
        }
    }

    /// This position, which has no portals, under the castling rule of Chess960.
    pub(crate) fn in_chess960(self) -> Position {
        Position {
            castling: self.castling.in_chess960(),
            ..self
        }
    }

    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.piece_at(square)
    }

    /// Every piece and its square, from a1 along each rank to h8.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + use<> {
        let board = self.board;
        let squares = board.occupied().into_iter();
        squares.filter_map(move |square| Some((square, board.piece_at(square)?)))
    }

    /// The squares of the pieces that give check, by any route.
    pub fn checkers(&self) -> impl Iterator<Item = Square> + use<> {
        self.checkers.into_iter()
    }

    /// Whether both portals are placed, and on different squares, so that pieces teleport.
    pub fn has_active_portals(&self) -> bool {
        self.portals.active().any()
    }

    /// A player's portal, once it is placed.
    pub fn portal(&self, color: Color) -> Option<Square> {
        self.portals.of(color)
    }

    /// Whether this position belongs to a game of Chess960. Only castling differs there, so once no
    /// right is left it equals the orthodox position, and has the same FEN.
    #[inline]
    pub fn is_chess960(&self) -> bool {
        self.castling.is_chess960()
    }

    /// Whether this is orthodox chess or Chess960, which have no portals.
    #[inline]
    pub fn is_orthodox(&self) -> bool {
        self.portals == Portals::Absent
    }

    /// Whether the player to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        self.checkers.any()
    }

    /// The reading of the rules that this position is played under.
    pub fn house_rules(&self) -> HouseRules {
        self.house
    }

    /// The plies since the last capture, placement, or move or teleport of a pawn.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The number of the move to be played, from 1.
    #[inline]
    pub fn fullmove_number(&self) -> u32 {
        self.fullmove_number
    }

    #[inline]
    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    #[inline]
    pub(crate) fn portals(&self) -> Portals {
        self.portals
    }

    pub(crate) fn castling(&self) -> CastlingRights {
        self.castling
    }

    /// The square on which a pawn can legally capture en passant.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The pieces of the player to move.
    #[inline]
    pub(super) fn ours(&self) -> Bitboard {
        self.board.side(self.turn)
    }

    #[inline]
    pub(super) fn theirs(&self) -> Bitboard {
        self.board.side(!self.turn)
    }

    /// The same pieces under another reading, to ask whether one move would be legal there. The
    /// player who is not to move may be in check in the result, so play must not go on from it.
    pub(crate) fn read_as(&self, house: HouseRules) -> Position {
        let mut other = Position { house, ..*self };
        other.checkers = other.attackers_of_king(other.turn);
        other
    }
}
