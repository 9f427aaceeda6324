//! The lookahead: an estimate of how well the unread cells fit a position. A slip may show only
//! many moves later, and until then the right hypothesis costs more than the written one.
//!
//! The cells are played by loose rules, and each that does not fit has a penalty. The estimate only
//! decides which hypotheses are pruned, and is no part of the cost of a reading.

use std::iter::zip;

use super::channel::{Channel, Cursor};
use super::constraint::Constraint;
use super::input::{Cursors, Input};
use crate::board::{Bitboard, Board, Color, File, Piece, Rank, Role, Square, attacks};
use crate::repair::model::Cost;
use crate::repair::sheet::cell::{Cell, Content, Number};
use crate::rules::{Castling, Mover, Pattern, PiecePattern, Portals, Position};

/// The lookahead plays `HORIZON` cells. Each weighs `FADING` times as much as the one before, and a
/// constraint weighs `CONSTRAINT_WEIGHT`. With these, a narrow search comes nearest to the readings
/// of a very wide one.
const HORIZON: usize = 40;
const FADING: f32 = 0.95;
const CONSTRAINT_WEIGHT: f32 = 3.0;

/// About what the cheapest slips cost, since any one of them could account for the cell.
const NO_PIECE_FITS: Cost = 5.0;

/// Smaller penalties, since a move that is left out or a wrong mark may explain these.
const PATH_BLOCKED: Cost = 3.5;
const OWN_PIECE: Cost = 3.5;
const FALSE_CAPTURE: Cost = 3.0;
const UNMARKED_CAPTURE: Cost = 1.5;

/// For each sheet, the moves that are still to come: who makes each, and its weight.
pub struct Lookahead(Vec<Vec<(Color, Pattern, f32)>>);

impl Lookahead {
    /// For the hypotheses that have these `cursors` after so many plies.
    pub fn new(input: &Input<'_>, cursors: Cursors, ply: usize) -> Lookahead {
        let first_turn = input.start().turn() as i64;
        let share = 1.0 / input.channels.len() as f32;
        let upcoming = |(channel, cursor): (&Channel<'_>, Cursor)| {
            let (cells, first) = (&channel.sheet.cells, cursor.read());
            let (mut moves, mut weight, mut lead) = (Vec::new(), share, 0);
            for (index, cell) in cells.iter().enumerate().skip(first).take(HORIZON) {
                weight *= FADING;
                if index == first {
                    lead = ply as i64 - cell.numbered_ply;
                } else if cell.number == Number::Jumps {
                    // The number makes up for what was left out or put in since the last one.
                    lead = cursor.drift.into();
                }
                let ply = cell.numbered_ply + lead;
                let color = Color::ALL[(first_turn + ply).rem_euclid(2) as usize];
                let constraint = input.constraints.get(&(ply as usize));
                if let Some(pattern) = constraint.and_then(Constraint::pattern) {
                    moves.push((color, pattern, CONSTRAINT_WEIGHT * share));
                } else if let Some(pattern) = pattern_of(&cells[cursor.cell_in_place_of(index)]) {
                    moves.push((color, pattern, weight));
                }
            }
            moves
        };
        Lookahead(zip(&input.channels, cursors).map(upcoming).collect())
    }

    /// How badly the moves fit `position`.
    #[inline(always)]
    pub fn penalty(&self, position: &Position) -> Cost {
        let mut penalty = 0.0;
        for moves in &self.0 {
            let mut loose = LoosePosition {
                board: *position.board(),
                portals: position.portals(),
            };
            for (color, pattern, weight) in moves {
                penalty += weight * loose.play(*color, pattern);
            }
        }
        penalty
    }
}

/// The move of a cell for the lookahead, if the cell names a piece and a square.
fn pattern_of(cell: &Cell) -> Option<Pattern> {
    match cell.pattern().filter(|_| cell.content == Content::Move)? {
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

/// The pieces and portals as the loose rules move them.
struct LoosePosition {
    board: Board,
    portals: Portals,
}

impl LoosePosition {
    /// Plays a move of `color` somehow, and returns how badly it fits.
    #[inline(always)]
    fn play(&mut self, color: Color, pattern: &Pattern) -> Cost {
        match *pattern {
            Pattern::Piece(ref written) => self.piece_move(color, written),
            Pattern::Castle(side) => {
                let (board, castling) = (&mut self.board, Castling::orthodox(side, color));
                let [king, rook] = [Role::King, Role::Rook].map(|role| Piece { color, role });
                let [kings, rooks] = [king, rook].map(|it| board.pieces(color, it.role));
                let is_ready = kings.has(castling.king) && rooks.has(castling.rook);
                let is_clear = (castling.path() & board.occupied()).is_empty();
                board.put(king, castling.king_to, kings);
                board.put(rook, castling.rook_to, castling.rook.into());
                misfit(is_ready, is_clear)
            }
            Pattern::Step(step) => {
                let from = self.portals.of(color);
                let is_near = from.is_some_and(|from| attacks::king(from).has(step.to));
                self.portals = self.portals.with(color, step.to);
                let sent = step
                    .end
                    .and_then(|end| Some((self.board.piece_at(step.to)?, end)));
                if let Some((piece, end)) = sent {
                    self.board.put(piece, end, step.to.into());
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
        let (board, mut origin) = (&mut self.board, written.origin);
        let role = match (written.mover, origin.square()) {
            (Mover::Role(role), _) => role,
            (Mover::SmallB, _) => {
                origin.file = Some(File::B);
                Role::Pawn
            }
            (Mover::Unnamed, Some(from)) if let Some(piece) = board.piece_at(from) => piece.role,
            _ => return 0.0,
        };
        let (piece, to, occupied) = (Piece { color, role }, written.square, board.occupied());
        let is_capture = written.captures.first()
            || (role == Role::Pawn && origin.file.is_some_and(|file| file != to.file()));
        let own = board.pieces(color, role);
        let in_line = attacks::origins(piece, to, is_capture) & own & origin.squares();
        let is_clear = |&from: &Square| (attacks::between(from, to) & occupied).is_empty();
        let clear = in_line.into_iter().find(is_clear);
        let mut cost = misfit(in_line.any(), clear.is_some());
        let may_be_en_passant = role == Role::Pawn && to.rank() == Rank::Sixth.of(color);
        cost += match (is_capture, occupied.has(to)) {
            _ if board.side(color).has(to) => OWN_PIECE,
            (true, false) if !may_be_en_passant => FALSE_CAPTURE,
            (false, true) if written.captures.any() => 0.0,
            (false, true) if role == Role::Pawn => OWN_PIECE,
            (false, true) => UNMARKED_CAPTURE,
            _ => 0.0,
        };
        if written.end.is_some() && !self.portals.active().has(to) {
            cost += NO_PIECE_FITS;
        }
        // With no piece in line, one that stands alone is taken along, and else one appears.
        let from = clear.or(in_line.first()).or(own.only());
        let role = written.promotion.unwrap_or(role);
        let vacated = Bitboard::from_iter(from) | to;
        board.put(Piece { color, role }, written.end.unwrap_or(to), vacated);
        cost.min(NO_PIECE_FITS)
    }
}
