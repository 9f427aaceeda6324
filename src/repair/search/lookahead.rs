//! The lookahead: an estimate of how well the unread cells fit a position. A slip may show only
//! many moves later, and until then the right hypothesis costs more than the written one.
//!
//! The cells are played by loose rules, and each that does not fit has a penalty. The estimate only
//! decides which hypotheses are pruned, and is no part of the cost of a reading.

use crate::board::{Bitboard, Board, Color, File, Piece, Rank, Role, Square, attacks};
use crate::repair::model::Cost;
use crate::repair::sheet::cell::{Cell, Content};
use crate::rules::{Captures, Castling, Mover, Pattern, PiecePattern, Portals, Position};

/// About what the cheapest slips cost, since any one of them could account for the cell.
const NO_PIECE_FITS: Cost = 5.0;

/// Smaller penalties, since a move that is left out or a wrong mark may explain these.
const PATH_BLOCKED: Cost = 3.5;
const OWN_PIECE: Cost = 3.5;
const FALSE_CAPTURE: Cost = 3.0;
const UNMARKED_CAPTURE: Cost = 1.5;

/// The pieces and portals as the loose rules move them.
pub struct Lookahead {
    sides: [Bitboard; 2],
    roles: [Bitboard; 6],
    portals: Portals,
}

/// The move of a cell for the lookahead, if the cell names a piece and a square.
pub fn pattern_of(cell: &Cell) -> Option<Pattern> {
    match cell
        .written
        .filter(|_| cell.content == Content::Move)?
        .pattern
    {
        Pattern::Capture(capture) => capture.as_piece_move().map(Pattern::Piece),
        other => Some(other),
    }
}

fn misfit(has_piece: bool, is_path_clear: bool) -> Cost {
    match (has_piece, is_path_clear) {
        (true, true) => 0.0,
        (true, false) => PATH_BLOCKED,
        (false, _) => NO_PIECE_FITS,
    }
}

impl Lookahead {
    pub fn new(position: &Position) -> Lookahead {
        let board: &Board = position.board();
        Lookahead {
            sides: Color::ALL.map(|color| board.side(color)),
            roles: Role::ALL.map(|role| board.role(role)),
            portals: position.portals(),
        }
    }

    /// Plays a move of `color` somehow, and returns how badly it fits.
    #[inline(always)]
    pub fn play(&mut self, color: Color, pattern: &Pattern) -> Cost {
        match *pattern {
            Pattern::Piece(ref written) => self.piece_move(color, written),
            Pattern::Castle(side) => {
                let castling = Castling::orthodox(side, color);
                let [king, rook] = [Role::King, Role::Rook].map(|role| self.pieces(color, role));
                let is_ready = king.has(castling.king) && rook.has(castling.rook);
                let is_blocked = (castling.path() & self.occupied()).any();
                self.relocate(color, Role::King, king, castling.king_to);
                self.relocate(color, Role::Rook, castling.rook.into(), castling.rook_to);
                misfit(is_ready, !is_blocked)
            }
            Pattern::Step(step) => {
                let from = self.portals.of(color);
                let is_near = from.is_some_and(|from| attacks::king(from).has(step.to));
                self.portals = self.portals.with(color, step.to);
                let sent = step.end.zip(self.piece_at(step.to));
                if let Some((end, piece)) = sent {
                    self.relocate(piece.color, piece.role, step.to.into(), end);
                }
                let exit = sent.and(self.portals.of(!color));
                misfit(is_near && (step.end.is_none() || step.end == exit), true)
            }
            Pattern::Placement(square) | Pattern::Portal(square) => {
                self.portals = self.portals.with(color, square);
                0.0
            }
            Pattern::Capture(_) | Pattern::Null => 0.0,
        }
    }

    #[inline(always)]
    fn piece_move(&mut self, color: Color, written: &PiecePattern) -> Cost {
        let mut origin = written.origin;
        let role = match written.mover {
            Mover::Role(role) => role,
            Mover::SmallB => {
                origin.file = Some(File::B);
                Role::Pawn
            }
            Mover::Unnamed
                if let Some(piece) = origin.square().and_then(|at| self.piece_at(at)) =>
            {
                piece.role
            }
            _ => return 0.0,
        };
        let (piece, to) = (Piece { color, role }, written.square);
        let is_capture = written.captures.first()
            || (role == Role::Pawn && origin.file.is_some_and(|file| file != to.file()));
        let own = self.pieces(color, role);
        let in_line = attacks::origins(piece, to, is_capture) & own & origin.squares();
        let clear = in_line
            .into_iter()
            .find(|&from| (attacks::between(from, to) & self.occupied()).is_empty());
        let mut cost = misfit(in_line.any(), clear.is_some());
        let may_be_en_passant = role == Role::Pawn && to.rank() == Rank::Sixth.of(color);
        if self.sides[color as usize].has(to) {
            cost += OWN_PIECE;
        } else if is_capture && !self.occupied().has(to) && !may_be_en_passant {
            cost += FALSE_CAPTURE;
        } else if written.captures == Captures::Neither && !is_capture && self.occupied().has(to) {
            cost += if role == Role::Pawn {
                OWN_PIECE
            } else {
                UNMARKED_CAPTURE
            };
        }
        if written.end.is_some() && !self.portals.active().has(to) {
            cost += NO_PIECE_FITS;
        }
        // With no piece in line, one that stands alone is taken along, and else one appears.
        let from = clear.or(in_line.first()).or(own.only());
        self.relocate(color, role, from.into_iter().collect(), to);
        if written.end.is_some() || written.promotion.is_some() {
            let role = written.promotion.unwrap_or(role);
            self.relocate(color, role, to.into(), written.end.unwrap_or(to));
        }
        cost.min(NO_PIECE_FITS)
    }

    fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.sides[color as usize] & self.roles[role as usize]
    }

    fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL[self.sides.iter().position(|side| side.has(square))?];
        let role = Role::ALL[self.roles.iter().position(|role| role.has(square))?];
        Some(Piece { color, role })
    }

    #[inline(always)]
    fn relocate(&mut self, color: Color, role: Role, from: Bitboard, to: Square) {
        // One pass over all the sets is quicker than clearing them and then picking out two.
        let update = |sets: &mut [Bitboard], own: usize| {
            for (index, squares) in sets.iter_mut().enumerate() {
                let arrival = if index == own {
                    to.into()
                } else {
                    Bitboard::EMPTY
                };
                *squares = (*squares - (from | to)) | arrival;
            }
        };
        update(&mut self.sides, color as usize);
        update(&mut self.roles, role as usize);
    }
}
