//! What could expose the mover's king among portals (J12), worked out once for a position.
//!
//! All of this is for a king that stands on no portal. Such a king is open only to a knight, pawn
//! or king nearby, to a slider on a straight line, and to a slider on a line that bends through two
//! empty portals.

use crate::board::{Bitboard, Color, Square, attacks};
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
        for sniper in self.snipers(!us, king) {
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
            let entry = portals[1 - index];
            let behind_entry =
                attacks::ray(entry, (king, exit)) & self.board.sliders() & self.board.side(!us);
            if behind_entry.is_empty() {
                continue;
            }
            let second_leg = active | attacks::between(exit, king);
            for sniper in behind_entry & self.snipers(!us, entry) {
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
        if in_sight.has(other) {
            let sliders = if attacks::diagonals(king).has(other) {
                self.board.diagonal_sliders()
            } else {
                self.board.straight_sliders()
            };
            for slider in sliders & theirs {
                doubtful |= attacks::slide(slider, (other, king), occupied) - occupied;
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
