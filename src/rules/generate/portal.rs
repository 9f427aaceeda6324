//! With portals a pin can bend, a capture can uncover an exit and a step can capture a king. So every move that
//! might matter to the king is tried out, and only the others are handed over in sets.

use super::Visitor;
use crate::board::{Bitboard, Color, Role, Square, attacks};
use crate::rules::{CastlingSide, Move, Position};

impl Position {
    #[inline(always)]
    pub(super) fn generate_with_portals(
        &self,
        king: Square,
        portal: Square,
        visitor: &mut impl Visitor,
    ) {
        let (us, board) = (self.turn, &self.board);
        let doubtful = self.doubtful_pieces(king);
        self.visit_piece(Role::King, king, doubtful, visitor);
        if visitor.is_satisfied() {
            return;
        }

        // A pawn with no portal within its reach moves as in orthodox chess.
        let before_portal = self.portals.active().forward(!us);
        let near_portal = before_portal
            | before_portal.forward(!us)
            | before_portal.west()
            | before_portal.east();
        let pawns = board.pieces(us, Role::Pawn);
        self.visit_pawns(us, pawns - doubtful - near_portal, Bitboard::FULL, visitor);
        for from in pawns & (doubtful | near_portal) {
            self.visit_piece(Role::Pawn, from, doubtful, visitor);
        }
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            for from in board.pieces(us, role) {
                self.visit_piece(role, from, doubtful, visitor);
            }
        }

        if visitor.is_satisfied() {
            return;
        }
        for side in CastlingSide::ALL {
            if let Some(mv) = self.castling_move(side) {
                self.offer(mv, visitor);
            }
        }
        for to in attacks::king(portal) {
            if !self.is_step_barred(to) {
                self.offer(Move::step(portal, to), visitor);
            }
        }
    }

    /// The mover's pieces whose moves may leave the king open to capture. It errs on the side of doubt.
    #[inline(always)]
    fn doubtful_pieces(&self, king: Square) -> Bitboard {
        let (us, active, occupied) = (self.turn, self.portals.active(), self.board.occupied());
        if self.is_check() || active.has(king) || self.portals.cancelled() == Some(king) {
            return self.ours();
        }
        let mut doubtful = active
            | king
            | self
                .en_passant
                .map_or(Bitboard::EMPTY, |square| attacks::pawn(!us, square));
        let mut doubt_lone_shield = |line: Bitboard| doubtful |= (line & occupied).only();
        for sniper in self.snipers(us, king) {
            doubt_lone_shield(attacks::between(king, sniper));
        }
        for exit in active {
            let Some((direction, entry)) = self.bent_line(exit, king) else {
                continue;
            };
            for sniper in self.sliders_behind(entry, direction, !us) {
                doubt_lone_shield(attacks::between(sniper, entry) | attacks::between(exit, king));
            }
        }
        doubtful
    }

    #[inline(always)]
    fn visit_piece(
        &self,
        role: Role,
        from: Square,
        doubtful: Bitboard,
        visitor: &mut impl Visitor,
    ) {
        let landings = self.landings(role, from);
        let entries = landings & self.open_portals(self.turn, from);
        let mut reached = landings - entries;
        if visitor.is_satisfied() {
            return;
        }
        if doubtful.has(from) || role == Role::Pawn {
            for to in reached {
                self.visit_move(Move::direct(role, from, to), doubtful, visitor);
                if visitor.is_satisfied() {
                    return;
                }
            }
        } else {
            visitor.piece(role, from, reached);
        }
        if entries.is_empty() {
            return;
        }
        // Each square is reached once, by the route that is written (J7).
        for entry in Color::ALL
            .into_iter()
            .filter_map(|color| self.portals.of(color))
            .filter(|&at| entries.has(at))
        {
            let ends = self.passage_ends(role, from, entry) - reached;
            reached |= ends;
            for to in ends {
                self.visit_move(Move::passage(role, from, entry, to), doubtful, visitor);
            }
        }
    }

    #[inline(always)]
    fn visit_move(&self, mv: Move, doubtful: Bitboard, visitor: &mut impl Visitor) {
        if !doubtful.has(mv.from) || self.is_safe(mv) {
            self.accept(mv, visitor);
        }
    }
}
