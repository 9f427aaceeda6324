//! What could expose the mover's king among portals (J12), worked out once for a position.
//!
//! All of this is for a king that stands on no portal. Such a king is open only to a knight, pawn
//! or king nearby, to a slider on a straight line, and to a slider on a line that bends through two
//! empty portals.

use crate::board::{Bitboard, Color, Direction, Square, attacks};
use crate::rules::Position;

/// The lines on which enemy sliders aim at the king. A line has its slider, but not the king.
pub(super) struct Danger {
    king: Square,
    /// Where a move must end to answer every check. Without check, that is anywhere.
    pub answers: Bitboard,
    /// The mover's pieces that are all that closes some line.
    pub pinned: Bitboard,
    straight_pins: Bitboard,
    /// One for each exit. A bent line has both portals, since a piece on either closes it.
    bent_pins: [Bitboard; 2],
    /// The pieces of either colour that stand alone on a straight line, whatever the portals do.
    lone_shields: Bitboard,
    /// Whether some straight line has no piece on it: it gives check, or only a portal closes it.
    has_bare_line: bool,
}

impl Danger {
    /// No check and no pin, for moves that will be tried out.
    pub fn ignored(king: Square) -> Danger {
        Danger {
            king,
            answers: Bitboard::FULL,
            pinned: Bitboard::EMPTY,
            straight_pins: Bitboard::EMPTY,
            bent_pins: [Bitboard::EMPTY; 2],
            lone_shields: Bitboard::EMPTY,
            has_bare_line: false,
        }
    }

    /// Where the piece on `from` may end. It can be pinned on three lines at once.
    #[inline(always)]
    pub fn allowed(&self, from: Square) -> Bitboard {
        let mut allowed = self.answers;
        if self.pinned.has(from) {
            let straight = self.straight_pins & attacks::ray(self.king, (self.king, from));
            for line in [straight, self.bent_pins[0], self.bent_pins[1]] {
                if line.has(from) {
                    allowed &= line;
                }
            }
        }
        allowed
    }

    /// Notes a check or a pin on `line`, and returns the line if it is a pin.
    #[inline(always)]
    fn note(&mut self, line: Bitboard, shields: Bitboard, ours: Bitboard) -> Bitboard {
        if shields.is_empty() {
            self.answers &= line;
        } else if !shields.has_several() && (shields & ours).any() {
            self.pinned |= shields;
            return line;
        }
        Bitboard::EMPTY
    }
}

impl Position {
    #[inline(always)]
    pub(super) fn danger(&self, us: Color, king: Square, portals: [Square; 2]) -> Danger {
        let ours = self.board.side(us);
        let occupied = self.board.occupied();
        let active = self.portals.active();
        let mut danger = Danger::ignored(king);
        for checker in self.checkers - self.board.sliders() {
            danger.answers &= checker;
        }
        for sniper in self.snipers(us, king) {
            let path = attacks::between(king, sniper);
            let shields = path & occupied;
            if shields.has_several() {
                continue;
            }
            danger.lone_shields |= shields;
            danger.has_bare_line |= shields.is_empty();
            if (path & self.stopping_portals(!us, sniper)).is_empty() {
                let pin = danger.note(path | sniper, shields, ours);
                danger.straight_pins |= pin;
            }
        }
        if active.is_empty() {
            return danger;
        }
        for (index, exit) in portals.into_iter().enumerate() {
            let Some((direction, entry)) = self.bent_line(exit, king) else {
                continue;
            };
            let second_leg = active | attacks::between(exit, king);
            for sniper in self.sliders_behind(entry, direction, !us) {
                let first_leg = attacks::between(sniper, entry);
                if !first_leg.has(exit) {
                    let path = first_leg | second_leg;
                    let pin = danger.note(path | sniper, path & occupied, ours);
                    danger.bent_pins[index] |= pin;
                }
            }
        }
        danger
    }

    /// Those of `squares` on which the king would be safe, once it has left its own. The answer
    /// does not hold for a portal's square.
    #[inline(always)]
    pub(super) fn unattacked_among_portals(
        &self,
        us: Color,
        king: Square,
        squares: Bitboard,
    ) -> Bitboard {
        let theirs = self.board.side(!us);
        let occupied = self.board.occupied() - king;
        let active = self.portals.active();
        let entries = if (active & occupied).is_empty() {
            active
        } else {
            Bitboard::EMPTY
        };
        let mut attacked = self.attacked_at_close_range(!us);
        let watched = squares | entries;
        for from in theirs & self.board.diagonal_sliders() {
            if (attacks::diagonals(from) & watched).any() {
                let landings = attacks::bishop(from, occupied | self.stopping_portals(!us, from));
                attacked |= landings | self.second_legs(from, landings & entries, occupied);
            }
        }
        for from in theirs & self.board.straight_sliders() {
            if (attacks::straights(from) & watched).any() {
                let landings = attacks::rook(from, occupied | self.stopping_portals(!us, from));
                attacked |= landings | self.second_legs(from, landings & entries, occupied);
            }
        }
        squares - attacked
    }

    /// What the slider on `from` attacks through `entries`. It does not guard its own square (J6).
    #[inline(always)]
    fn second_legs(&self, from: Square, entries: Bitboard, occupied: Bitboard) -> Bitboard {
        let mut attacked = Bitboard::EMPTY;
        for entry in entries {
            attacked |= self.second_leg(from, entry, occupied);
        }
        attacked - from
    }

    /// The squares to which a step leaves a check unanswered: the empty ones off its line, when no
    /// portal plays a part in it.
    #[inline(always)]
    pub(super) fn futile_steps(&self, danger: &Danger, other: Square) -> Bitboard {
        let is_simple = self.checkers.only().is_some_and(|checker| {
            danger.answers == attacks::between(danger.king, checker) | checker
        });
        if is_simple && !danger.answers.has(other) {
            !(danger.answers | self.board.occupied())
        } else {
            Bitboard::EMPTY
        }
    }

    /// Those of `targets` to which a step might expose the king, with the other portal on `other`.
    ///
    /// A step onto the mover's own piece is not among them: it leaves a piece on `other`, so no
    /// line bends, and the open portal shields the king as that piece did (J3).
    #[inline(always)]
    pub(super) fn doubtful_steps(
        &self,
        us: Color,
        danger: &Danger,
        targets: Bitboard,
        other: Square,
    ) -> Bitboard {
        if self.is_check() || danger.has_bare_line {
            return targets;
        }
        let king = danger.king;
        let theirs = self.board.side(!us);
        let occupied = self.board.occupied();
        let in_sight = attacks::bishop(king, occupied) | attacks::rook(king, occupied);

        // The step carries off the king or its shield, or brings an enemy to bear on it.
        let mut doubtful = (danger.lone_shields & theirs) | king;
        if (in_sight | attacks::knight(king)).has(other) {
            doubtful |= theirs;
        }
        if occupied.has(other) {
            return doubtful & targets;
        }
        // The portal that steps becomes the entry of a bent line, or its exit.
        if in_sight.has(other)
            && let Some(direction) = Direction::of(other, king)
        {
            for slider in self.board.sliders_along(direction) & theirs {
                doubtful |= attacks::slide(slider, direction, occupied) - occupied;
            }
        }
        for exit in (targets & in_sight) - occupied {
            if (attacks::ray(other, (king, exit)) & self.board.sliders() & theirs).any() {
                doubtful |= exit;
            }
        }
        doubtful & targets
    }
}
