//! The moves that a short capture may mean. Each is spelled in full, and matched like any other.

use super::{
    CapturePattern, Captures, Found, Move, MoveKind, Mover, Origin, Pattern, PieceFault,
    PiecePattern, Position, Refusal,
};
use crate::board::{Bitboard, File, Role};

impl Position {
    /// The legal moves that fit.
    pub(super) fn short_captures(&self, written: CapturePattern) -> Vec<Found> {
        let in_full = written.as_piece_move().map(Pattern::Piece);
        if let Some(found) = in_full.and_then(|pattern| self.find(&pattern)) {
            return vec![found];
        }
        let patterns = self.spelled_out(written, self.capturers(written));
        let mut fitting: Vec<_> = patterns
            .filter_map(|pattern| self.find(&pattern))
            .filter(|found| self.captures(found.mv).any())
            .collect();
        // A passage that captures twice is found from both of its squares.
        fitting.dedup_by_key(|found| found.mv);
        let is_direct = |found: &Found| found.mv.kind == MoveKind::Direct;
        if written.square().is_some() && fitting.iter().any(is_direct) {
            fitting.retain(is_direct);
        }
        fitting
    }

    pub(super) fn short_capture_refusal(&self, written: CapturePattern) -> Option<Refusal> {
        let fitting = self.short_captures(written);
        let moves: Vec<Move> = fitting.iter().map(|found| found.mv).collect();
        if !moves.is_empty() {
            return (moves.len() > 1).then_some(Refusal::Ambiguous(moves));
        }
        let capturers = self.capturers(written);
        let mut patterns = self.spelled_out(written, capturers);
        if let Some(refusal) = patterns.find_map(|pattern| self.near_miss(&pattern)) {
            return Some(refusal);
        }
        let role = self.capturing_role(written);
        let origin = written.origin.get();
        let names_capturer = role.is_some_and(|role| role != Role::Pawn) || origin.file.is_some();
        match written.as_piece_move() {
            Some(in_full) if names_capturer => self.own_refusal(&Pattern::Piece(in_full)),
            _ if capturers.is_empty() => Some(Refusal::NoSuchPiece { role, origin }),
            _ => Some(Refusal::NoCapture {
                role,
                capturers,
                written,
            }),
        }
    }

    /// Why a move is refused that its piece could make, but for its king or its promotion.
    fn near_miss(&self, pattern: &Pattern) -> Option<Refusal> {
        self.own_refusal(pattern).filter(|refusal| match refusal {
            Refusal::Piece { fault, .. } => {
                matches!(fault, PieceFault::KingExposed(_) | PieceFault::Promotion(_))
            }
            other => matches!(other, Refusal::Ambiguous(_)),
        })
    }

    /// A small `b` is the b-pawn whenever that could capture, even if it is pinned.
    fn capturing_role(&self, written: CapturePattern) -> Option<Role> {
        match written.mover {
            Mover::Role(role) => Some(role),
            Mover::LetterP | Mover::CapitalFile => Some(Role::Pawn),
            Mover::Unnamed => None,
            Mover::SmallB => {
                let could_capture = |pieces| {
                    self.spelled_out(written, pieces).any(|pattern| {
                        self.find(&pattern).is_some() || self.near_miss(&pattern).is_some()
                    })
                };
                let pawns = self.board.pieces(self.turn, Role::Pawn) & File::B;
                let bishops = self.board.pieces(self.turn, Role::Bishop);
                let is_bishop = !could_capture(pawns) && could_capture(bishops);
                Some(if is_bishop { Role::Bishop } else { Role::Pawn })
            }
        }
    }

    fn capturers(&self, written: CapturePattern) -> Bitboard {
        let pieces = match self.capturing_role(written) {
            Some(Role::Pawn) if written.mover == Mover::SmallB => {
                self.board.role(Role::Pawn) & File::B
            }
            Some(role) => self.board.role(role),
            None => Bitboard::FULL,
        };
        pieces & self.ours() & written.origin.get().squares()
    }

    /// The squares on which it may capture. A victim that is named beside a square does not count.
    fn capture_squares(&self, written: CapturePattern) -> Bitboard {
        let victims = match written.victim.filter(|_| written.square().is_none()) {
            None => self.theirs() | self.en_passant,
            Some(Role::Pawn) => self.board.pieces(!self.turn, Role::Pawn) | self.en_passant,
            Some(role) => self.board.pieces(!self.turn, role),
        };
        victims & written.target.get().squares()
    }

    /// A move of each of `pieces` to each square on which `written` may capture.
    fn spelled_out(
        &self,
        written: CapturePattern,
        pieces: Bitboard,
    ) -> impl Iterator<Item = Pattern> {
        let squares = self.capture_squares(written);
        pieces.into_iter().flat_map(move |from| {
            let is_pawn = self.board.role(Role::Pawn).has(from);
            let squares = squares - self.en_passant.filter(|_| !is_pawn);
            squares.into_iter().map(move |square| {
                Pattern::Piece(PiecePattern {
                    mover: Mover::Unnamed,
                    origin: Origin::from(from),
                    square,
                    end: written.end,
                    promotion: written.promotion,
                    captures: Captures::First,
                })
            })
        })
    }
}
