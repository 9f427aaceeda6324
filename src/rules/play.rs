//! Making a move, and what it does.

use std::hint::select_unpredictable;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Captures, Move, MoveKind, Pattern, Position, StepEffect};
use crate::board::{Bitboard, Color, Piece, Role, Square, attacks};

/// A chess piece that a move takes from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct Relocation {
    /// The piece, before any promotion.
    pub piece: Piece,
    /// Where it stood.
    pub from: Square,
    /// Where it ends.
    pub to: Square,
}

impl Position {
    /// The position after a move that is known to be legal.
    #[inline(always)]
    pub(crate) fn after(&self, mv: Move) -> Position {
        let mut next = self.moved(mv);
        next.settle();
        next
    }

    /// Whether a move that the piece can make leaves the king safe (J12).
    pub(super) fn is_safe(&self, mv: Move) -> bool {
        if mv.kind == MoveKind::Direct
            && self.is_orthodox()
            && self.en_passant.is_none()
            && let Some(king) = self.board.king(self.turn)
        {
            // Only two squares change, so the move need not be made.
            let king = if king == mv.from { mv.to } else { king };
            let occupied = (self.board.occupied() - mv.from) | mv.to;
            return (self.orthodox_attackers(king, !self.turn, occupied) - mv.to).is_empty();
        }
        self.is_safe_when_made(mv)
    }

    #[inline(never)]
    fn is_safe_when_made(&self, mv: Move) -> bool {
        !self.moved(mv).is_exposed(self.turn)
    }

    /// Whether the king of `mover` has been captured, or could be.
    #[inline(always)]
    pub(super) fn is_exposed(&self, mover: Color) -> bool {
        self.board.king(mover).is_none() || self.attackers_of_king(mover).any()
    }

    /// The position after a null move, which only a variation may hold.
    pub(crate) fn passed(&self) -> Option<Position> {
        if self.is_check() || self.portals.in_setup() || !self.has_legal_move() {
            return None;
        }
        let mut next = *self;
        next.end_turn();
        next.settle();
        Some(next)
    }

    /// The position after the move that `pattern` means, which may be a null move.
    pub(crate) fn after_pattern(&self, pattern: &Pattern) -> Option<Position> {
        match pattern {
            Pattern::Null => self.passed(),
            _ => Some(self.find(pattern)?.after),
        }
    }

    /// Works out the checkers, and keeps the en passant square only if that capture is legal.
    #[inline(always)]
    pub(super) fn settle(&mut self) {
        self.checkers = self.attackers_of_king(self.turn);
        if let Some(square) = self.en_passant
            && !self.can_capture_en_passant(square)
        {
            self.en_passant = None;
        }
    }

    #[cold]
    fn can_capture_en_passant(&self, square: Square) -> bool {
        self.arrivals(Role::Pawn, square)
            .into_iter()
            .any(|from| self.is_safe(self.move_landing_on(Role::Pawn, from, square)))
    }

    #[inline(always)]
    pub(super) fn end_turn(&mut self) {
        self.end_turn_of(self.turn);
    }

    /// The same, for a caller that is compiled for one colour.
    #[inline(always)]
    pub(super) fn end_turn_of(&mut self, us: Color) {
        self.en_passant = None;
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        self.fullmove_number = self.fullmove_number.saturating_add(us as u32);
        self.turn = !us;
    }

    #[inline(always)]
    pub(super) fn move_directly(&mut self, mv: Move, en_passant_victim: Bitboard) {
        let us = self.turn;
        self.end_turn();
        self.relocate(
            Piece {
                color: us,
                role: mv.role,
            },
            mv.from,
            mv.to,
            mv.promotion,
            en_passant_victim,
        );
        // One rare condition is one branch that is easy to predict.
        let skipped = mv.from.offset(us.forward());
        let double_step =
            Bitboard::from(skipped.offset(us.forward())) & self.board.role(Role::Pawn) & mv.to;
        if ((double_step.west() | double_step.east()) & self.board.pieces(!us, Role::Pawn)).any() {
            self.en_passant = Some(skipped); // J9
        }
    }

    /// The pieces, portals and counters after `mv`, which is not yet settled and may be illegal.
    #[inline(always)]
    pub(super) fn moved(&self, mv: Move) -> Position {
        let us = self.turn;
        let mut next = *self;
        let piece = Piece {
            color: us,
            role: mv.role,
        };
        if mv.kind != MoveKind::Direct {
            next.end_turn();
        }
        match mv.kind {
            MoveKind::Direct => next.move_directly(mv, self.en_passant_victim(mv)),
            MoveKind::Passage => {
                next.relocate(
                    piece,
                    mv.from,
                    mv.to,
                    mv.promotion,
                    self.en_passant_victim(mv) | mv.landing,
                );
                next.castling.disturb(mv.landing);
            }
            MoveKind::Castle => next.move_castling_pieces(us, self.castling_of(mv)),
            MoveKind::Step => {
                next.portals = self.portals.with(us, mv.to);
                if let StepEffect::Teleports { piece, exit } = self.step_effect(mv.to) {
                    // The opponent's new queen may give check, so a move that is only being tried
                    // needs her too.
                    let promotion = mv.promotion.or(self.step_promotions(mv.to).choices()[0]);
                    next.relocate(piece, mv.to, exit, promotion, Bitboard::EMPTY);
                }
            }
            MoveKind::Placement => {
                next.portals = self.portals.with(us, mv.to);
                next.halfmove_clock = 0;
            }
        }
        next
    }

    /// Moves a piece, capturing what stands on `to` and on the squares `passed`.
    #[inline(always)]
    pub(super) fn relocate(
        &mut self,
        piece: Piece,
        from: Square,
        to: Square,
        promotion: Option<Role>,
        passed: Bitboard,
    ) {
        let victims = ((passed | to) & self.board.occupied()) - from;
        self.board.put(
            Piece {
                role: promotion.unwrap_or(piece.role),
                ..piece
            },
            to,
            passed | from,
        );
        self.castling.note_move(piece, from, to);
        let restarts = victims.any() | (piece.role == Role::Pawn); // J15
        self.halfmove_clock = select_unpredictable(restarts, 0, self.halfmove_clock);
    }

    #[inline(always)]
    fn en_passant_victim(&self, mv: Move) -> Bitboard {
        if self.en_passant == Some(mv.landing) && mv.role == Role::Pawn {
            Bitboard::from(mv.landing).forward(!self.turn)
        } else {
            Bitboard::EMPTY
        }
    }

    /// Which of the move's two written squares get an `x`. En passant counts as on the landing
    /// square.
    #[inline]
    pub(crate) fn captures(&self, mv: Move) -> Captures {
        let on_landing = self.captures_on_landing(mv.role, mv.from, mv.landing);
        match mv.kind {
            MoveKind::Direct => Captures::on(on_landing, false),
            MoveKind::Passage => Captures::on(
                on_landing,
                (self.theirs() - self.en_passant_victim(mv)).has(mv.to),
            ),
            MoveKind::Step => match self.step_effect(mv.to) {
                StepEffect::Teleports { exit, .. } => {
                    Captures::on(false, self.board.occupied().has(exit))
                }
                _ => Captures::Neither,
            },
            MoveKind::Castle | MoveKind::Placement => Captures::Neither,
        }
    }

    /// The pieces that `mv` captures and where they stand, in order.
    pub(crate) fn victims(&self, mv: Move) -> Vec<(Square, Piece)> {
        let captures = self.captures(mv);
        let first = captures
            .first()
            .then(|| self.en_passant_victim(mv).first().unwrap_or(mv.landing));
        let second = self
            .relocations(mv)
            .first()
            .filter(|_| captures.second())
            .map(|relocation| relocation.to);
        first
            .into_iter()
            .chain(second)
            .filter_map(|square| Some((square, self.piece_at(square)?)))
            .collect()
    }

    pub(crate) fn relocations(&self, mv: Move) -> Vec<Relocation> {
        let ours = |role, from, to| Relocation {
            piece: Piece {
                color: self.turn,
                role,
            },
            from,
            to,
        };
        match (mv.kind, self.step_effect(mv.to)) {
            (MoveKind::Direct | MoveKind::Passage, _) => vec![ours(mv.role, mv.from, mv.to)],
            (MoveKind::Castle, _) => {
                let squares = self.castling_of(mv);
                vec![
                    ours(Role::King, mv.from, mv.to),
                    ours(Role::Rook, squares.rook, squares.rook_to),
                ]
            }
            (MoveKind::Step, StepEffect::Teleports { piece, exit }) => {
                vec![Relocation {
                    piece,
                    from: mv.to,
                    to: exit,
                }]
            }
            (MoveKind::Step | MoveKind::Placement, _) => Vec::new(),
        }
    }

    /// Whether the portal of the player to move could step to `square`.
    pub(crate) fn can_step_to(&self, square: Square) -> bool {
        self.portals.of(self.turn).is_some_and(|from| {
            attacks::king(from).has(square)
                && !self.is_step_barred(square)
                && self.is_safe(Move::step(from, square))
        })
    }
}
