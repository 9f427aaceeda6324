use super::{CastlingRights, HouseRules, Portals, Position, Switch};
use crate::board::{Bitboard, Board, Color, Rank, Role, Square};
use crate::message;
use crate::message::Message;

/// The parts of a position, not yet checked.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub board: Board,
    pub turn: Color,
    pub castling: CastlingRights,
    pub en_passant: Option<Square>,
    pub halfmove_clock: u32,
    pub fullmove_number: u32,
    pub portals: Portals,
}

/// Why a setup is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    NoKing(Color),
    SeveralKings(Color),
    PawnOnLastRank(Square),
    PawnOnFirstRank(Square),
    WaitingInCheck { color: Color, attacker: Square },
    PlacementOutOfTurn(Color),
    CheckInSetup(Color),
    NowhereToPlace(Color),
    Chess960WithPortals,
}

impl SetupError {
    pub fn message(self) -> Message {
        match self {
            Self::NoKing(color) => message!("fen-no-king", color),
            Self::SeveralKings(color) => message!("fen-several-kings", color),
            Self::PawnOnLastRank(pawn) => message!("fen-pawn-on-last-rank", pawn),
            Self::PawnOnFirstRank(pawn) => message!("fen-pawn-on-first-rank", pawn),
            Self::WaitingInCheck { color, attacker } => {
                message!("fen-waiting-in-check", color, attacker, other = !color)
            }
            Self::PlacementOutOfTurn(color) => {
                message!("fen-placement-out-of-turn", color, other = !color)
            }
            Self::CheckInSetup(color) => message!("fen-check-in-setup", color),
            Self::NowhereToPlace(color) => message!("fen-nowhere-to-place", color),
            Self::Chess960WithPortals => message!("fen-chess960-with-portals"),
        }
    }
}

/// What was dropped from a setup because the pieces rule it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dropped {
    Castling(CastlingRights),
    EnPassant(Square),
}

impl HouseRules {
    /// The rank on which `color` places its portal (J1).
    pub(crate) fn placement_rank(self, color: Color) -> Rank {
        if self.has(Switch::BothPlaceOnRank4) {
            Rank::Fourth
        } else {
            Rank::Fourth.of(color)
        }
    }
}

impl Setup {
    pub fn check(mut self, house: HouseRules) -> Result<(Position, Vec<Dropped>), SetupError> {
        self.check_pieces()?;
        if self.castling.is_chess960() && self.portals != Portals::Absent {
            return Err(SetupError::Chess960WithPortals);
        }
        let dropped = [self.drop_castling(), self.drop_en_passant()];
        let mut position = Position {
            board: self.board,
            checkers: Bitboard::EMPTY,
            halfmove_clock: self.halfmove_clock,
            fullmove_number: self.fullmove_number.max(1),
            turn: self.turn,
            castling: self.castling,
            en_passant: self.en_passant.filter(|_| !self.portals.in_setup()),
            portals: self.portals,
            house,
        };
        let color = !self.turn;
        if let Some(attacker) = position.attackers_of_king(color).first() {
            return Err(SetupError::WaitingInCheck { color, attacker });
        }
        position.settle();
        self.check_placements(&position)?;
        Ok((position, dropped.into_iter().flatten().collect()))
    }

    fn check_pieces(&self) -> Result<(), SetupError> {
        for color in Color::ALL {
            match self.board.pieces(color, Role::King).len() {
                0 => return Err(SetupError::NoKing(color)),
                1 => {}
                _ => return Err(SetupError::SeveralKings(color)),
            }
            let pawns = self.board.pieces(color, Role::Pawn);
            if let Some(pawn) = (pawns & Rank::Eighth.of(color)).first() {
                return Err(SetupError::PawnOnLastRank(pawn));
            }
            if let (Some(pawn), Portals::Absent) =
                ((pawns & Rank::First.of(color)).first(), self.portals)
            {
                return Err(SetupError::PawnOnFirstRank(pawn));
            }
        }
        Ok(())
    }

    fn check_placements(&self, position: &Position) -> Result<(), SetupError> {
        let to_place: &[Color] = match self.portals {
            Portals::Unplaced => &Color::ALL,
            Portals::WhitePlaced(_) => &[Color::Black],
            Portals::Absent | Portals::Placed(_) => return Ok(()),
        };
        if self.turn != to_place[0] {
            return Err(SetupError::PlacementOutOfTurn(to_place[0]));
        }
        if position.is_check() {
            return Err(SetupError::CheckInSetup(self.turn));
        }
        for &color in to_place {
            if position.placement_squares(color).is_empty() {
                return Err(SetupError::NowhereToPlace(color));
            }
        }
        Ok(())
    }

    fn drop_castling(&mut self) -> Option<Dropped> {
        let (kept, dropped) = self.castling.split(&self.board);
        self.castling = kept;
        (!dropped.is_empty()).then_some(Dropped::Castling(dropped))
    }

    fn drop_en_passant(&mut self) -> Option<Dropped> {
        let square = self.en_passant?;
        let forward = self.turn.forward();
        let their_pawns = self.board.pieces(!self.turn, Role::Pawn);
        let path = Bitboard::from(square) | square.offset(forward);
        let is_possible = square.rank() == Rank::Sixth.of(self.turn)
            && their_pawns.has(square.offset(-forward))
            && (self.board.occupied() & path).is_empty();
        self.en_passant
            .take_if(|_| !is_possible)
            .map(Dropped::EnPassant)
    }
}

impl Position {
    pub(crate) fn setup(&self) -> Setup {
        Setup {
            board: self.board,
            turn: self.turn,
            castling: self.castling,
            en_passant: self.en_passant,
            halfmove_clock: self.halfmove_clock,
            fullmove_number: self.fullmove_number,
            portals: self.portals,
        }
    }

    /// The empty squares of the rank on which `color` places.
    pub(super) fn placement_squares(&self, color: Color) -> Bitboard {
        Bitboard::from(self.house.placement_rank(color)) - self.board.occupied()
    }
}
