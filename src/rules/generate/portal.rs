//! With portals a pin can bend, a capture can open a portal and a step can capture a king. Moves
//! that `danger` shows to be safe are handed over in sets, and the few others are tried out.

use super::Visitor;
use super::danger::Danger;
use crate::board::{Bitboard, Color, Role, Square, attacks};
use crate::rules::{Move, Position, Switch};

/// Passes on the moves that leave the king safe.
struct TryingOut<'a, V> {
    position: &'a Position,
    visitor: &'a mut V,
}

impl<V: Visitor> Visitor for TryingOut<'_, V> {
    fn one(&mut self, mv: Move) {
        if !self.is_satisfied() && self.position.is_safe(mv) {
            self.visitor.one(mv);
        }
    }

    fn is_satisfied(&self) -> bool {
        self.visitor.is_satisfied()
    }
}

/// Some of the mover's pieces, for which the portals and the danger to the king are the same.
struct Group {
    pieces: Bitboard,
    /// Where their moves may end.
    allowed: Bitboard,
    /// The portals that are open to them, and those that they cannot pass over.
    open: Bitboard,
    stops: Bitboard,
}

impl Position {
    #[inline(always)]
    pub(super) fn generate_with_portals(
        &self,
        us: Color,
        king: Square,
        portals: [Square; 2],
        visitor: &mut impl Visitor,
    ) {
        if portals.contains(&king) {
            return self.try_every_move(king, portals, visitor);
        }
        self.visit_king(us, king, portals.into_iter().collect(), visitor);
        if visitor.is_satisfied() {
            return;
        }
        let danger = self.danger(us, king, portals);
        self.visit_army(us, &danger, portals, visitor);
        if visitor.is_satisfied() {
            return;
        }
        let other = portals[!us as usize];
        let targets = attacks::king(portals[us as usize]) - self.futile_steps(&danger, other);
        let doubtful = self.doubtful_steps(us, &danger, targets, other);
        self.visit_steps(us, portals, targets, doubtful, visitor);
    }

    /// A king on a portal is open to whatever enters the other one, and to steps. That is too rare
    /// to be worth working out.
    #[cold]
    fn try_every_move(&self, king: Square, portals: [Square; 2], visitor: &mut impl Visitor) {
        let mut trying = TryingOut {
            position: self,
            visitor,
        };
        let alone = self.group(self.turn, king.into(), king, Bitboard::FULL);
        self.visit_role(Role::King, &alone, portals, &mut trying);
        self.visit_army(self.turn, &Danger::ignored(king), portals, &mut trying);
        self.try_castling(visitor);
        let targets = attacks::king(portals[self.turn as usize]);
        self.visit_steps(self.turn, portals, targets, targets, visitor);
    }

    /// The moves of every piece but the king.
    #[inline(always)]
    fn visit_army(
        &self,
        us: Color,
        danger: &Danger,
        portals: [Square; 2],
        visitor: &mut impl Visitor,
    ) {
        // A piece on a portal is apart too, since it does not block itself (J6).
        let army = self.board.side(us) - self.board.role(Role::King) - self.boxed_in(us);
        let apart = army & (danger.pinned | self.portals.active());
        if let Some(member) = (army - apart).first() {
            let group = self.group(us, army - apart, member, danger.answers);
            self.visit_group(us, &group, portals, visitor);
        }
        for from in apart {
            let group = self.group(us, from.into(), from, danger.allowed(from));
            self.visit_group(us, &group, portals, visitor);
        }
        self.try_en_passant(us, visitor);
    }

    /// The bishops and rooks with a friend or the edge on every side. Leaving them out saves a
    /// tenth of the work in the opening.
    #[inline(always)]
    fn boxed_in(&self, us: Color) -> Bitboard {
        let along_file = |set: Bitboard| set.forward(us) | set.forward(!us);
        let room = !self.board.side(us);
        let beside_room = room.beside();
        let bishops = self.board.role(Role::Bishop) - along_file(beside_room);
        let rooks = self.board.role(Role::Rook) - beside_room - along_file(room);
        bishops | rooks
    }

    #[inline(always)]
    fn group(&self, us: Color, pieces: Bitboard, member: Square, allowed: Bitboard) -> Group {
        Group {
            pieces,
            allowed,
            open: self.open_portals(us, member),
            stops: self.stopping_portals(us, member),
        }
    }

    #[inline(always)]
    fn visit_group(
        &self,
        us: Color,
        group: &Group,
        portals: [Square; 2],
        visitor: &mut impl Visitor,
    ) {
        let pawns = group.pieces & self.board.role(Role::Pawn);
        let landings = self.pawn_landings(us, pawns, group.stops);
        let mut entries = Bitboard::EMPTY;
        for (delta, squares) in landings {
            visitor.pawns(delta, (squares - group.open) & group.allowed);
            entries |= squares & group.open;
        }
        if entries.any() {
            for (delta, squares) in landings {
                for entry in squares & entries {
                    let from = entry.offset(-delta);
                    let ends = self.passage_ends(Role::Pawn, from, entry);
                    self.visit_passages(Role::Pawn, from, entry, ends, group.allowed, visitor);
                }
            }
        }
        // A loop over the roles would not be unrolled, and would choose the attacks for each piece.
        self.visit_role(Role::Knight, group, portals, visitor);
        self.visit_role(Role::Bishop, group, portals, visitor);
        self.visit_role(Role::Rook, group, portals, visitor);
        self.visit_role(Role::Queen, group, portals, visitor);
    }

    /// The moves of the group's pieces of one role, which is not the pawn.
    #[inline(always)]
    fn visit_role(
        &self,
        role: Role,
        group: &Group,
        portals: [Square; 2],
        visitor: &mut impl Visitor,
    ) {
        for from in group.pieces & self.board.role(role) {
            let landings = self.piece_landings(role, from, group.stops);
            let entries = landings & group.open;
            let mut reached = landings - entries;
            visitor.piece(role, from, reached & group.allowed);
            if entries.is_empty() {
                continue;
            }
            // Each square is reached once, by the route that is written (J7).
            for entry in portals {
                if entries.has(entry) {
                    let ends = self.passage_ends(role, from, entry) - reached;
                    reached |= ends;
                    self.visit_passages(role, from, entry, ends, group.allowed, visitor);
                }
            }
        }
    }

    #[inline(always)]
    fn visit_passages(
        &self,
        role: Role,
        from: Square,
        entry: Square,
        ends: Bitboard,
        allowed: Bitboard,
        visitor: &mut impl Visitor,
    ) {
        // A capture on a portal can close a line wherever it ends, since it opens the other portal.
        let may_close_line =
            allowed != Bitboard::FULL && (self.portals.active() & self.theirs()).any();
        let may_promote = role == Role::Pawn && (ends & Bitboard::BACK_RANKS).any();
        if may_close_line || may_promote {
            for to in ends {
                self.offer(Move::passage(role, from, entry, to), visitor);
            }
        } else {
            visitor.all(ends & allowed, |to| Move::passage(role, from, entry, to));
        }
    }

    #[inline(always)]
    fn visit_steps(
        &self,
        us: Color,
        portals: [Square; 2],
        targets: Bitboard,
        mut doubtful: Bitboard,
        visitor: &mut impl Visitor,
    ) {
        let from = portals[us as usize];
        let may_promote = Bitboard::BACK_RANKS.has(portals[!us as usize]);
        if may_promote || self.house.has(Switch::NoBlockedStep) {
            doubtful |= self.board.occupied();
        }
        visitor.all(targets - doubtful, |to| Move::step(from, to));
        for to in targets & doubtful {
            if !self.is_step_barred(to) {
                self.offer(Move::step(from, to), visitor);
            }
        }
    }
}
