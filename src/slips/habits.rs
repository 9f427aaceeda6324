//! The marks of a move as evidence. One that is missing counts only against a writer who uses it.

use super::kind::{Cost, cost};
use super::mismatch::written_end;
use crate::board::Role;
use crate::notation::{CheckMark, WrittenMove};
use crate::rules::{Captures, Move, MoveKind, Mover, Pattern, Position};

/// What a mark costs that the most careful writer leaves out.
const MOST_CAREFUL: Cost = 4.5;

/// What a writer may leave out.
#[derive(Clone, Copy)]
enum Mark {
    /// The `x` of a piece. A pawn's capture shows in its file.
    Capture,
    Check,
    /// The `>` and the square after it.
    Exit,
}

const MARKS: [Mark; 3] = [Mark::Capture, Mark::Check, Mark::Exit];

/// What it costs that this writer leaves out each mark.
#[derive(Clone, Copy)]
pub struct Habits([Cost; 3]);

/// How often a reading finds each mark where it is due, and how often not.
#[derive(Default)]
pub struct MarkCount {
    written: [u32; 3],
    missing: [u32; 3],
}

impl Mark {
    fn is_written(self, written: &WrittenMove) -> bool {
        match (self, written.pattern) {
            (Mark::Capture, Pattern::Piece(piece)) if piece.mover == Mover::Role(Role::Pawn) => {
                piece.captures.second()
            }
            (Mark::Capture, _) => captures_of(written).any(),
            (Mark::Check, _) => written.check != CheckMark::None,
            (Mark::Exit, _) => written.has_end(),
        }
    }

    fn is_missing(
        self,
        written: &WrittenMove,
        before: &Position,
        mv: Move,
        after: &Position,
    ) -> bool {
        match self {
            Mark::Capture => {
                let due = before.captures(mv);
                let marks = captures_of(written);
                (due.first() && mv.role != Role::Pawn && !marks.any())
                    || (due.second() && written.has_end() && !marks.second())
            }
            Mark::Check => written.check == CheckMark::None && after.is_check(),
            Mark::Exit => {
                !written.has_end() && !written.is_coordinate() && written_end(before, mv).is_some()
            }
        }
    }
}

impl Habits {
    /// A first guess, from the text alone: a mark that occurs is mostly used.
    pub fn of_text<'a>(moves: impl Iterator<Item = &'a WrittenMove> + Clone) -> Habits {
        Habits(MARKS.map(|mark| {
            let occurs = moves.clone().any(|written| mark.is_written(written));
            if occurs { 3.0 } else { 0.0 }
        }))
    }

    /// How badly the marks of `written` fit `mv`.
    pub fn cost(
        &self,
        written: &WrittenMove,
        before: &Position,
        mv: Move,
        after: &Position,
    ) -> Cost {
        let mut total = 0.0;
        for mark in MARKS {
            if mark.is_missing(written, before, mv, after) {
                total += self.0[mark as usize];
            }
        }
        if captures_of(written).any() && !before.captures(mv).any() {
            total += cost::FALSE_MARK;
        }
        let is_check_false = match written.check {
            CheckMark::None => false,
            CheckMark::Mate => !after.is_checkmate(),
            CheckMark::Check | CheckMark::Double => !after.is_check(),
        };
        if is_check_false {
            total += cost::FALSE_MARK;
        }
        if has_needless_origin(written, before, mv) {
            total += cost::NEEDLESS_ORIGIN;
        }
        total
    }
}

impl MarkCount {
    pub fn add(&mut self, written: &WrittenMove, before: &Position, mv: Move, after: &Position) {
        for mark in MARKS {
            self.written[mark as usize] += u32::from(mark.is_written(written));
            self.missing[mark as usize] += u32::from(mark.is_missing(written, before, mv, after));
        }
    }

    pub fn habits(&self) -> Habits {
        Habits(MARKS.map(|mark| {
            let written = self.written[mark as usize];
            // One miss among many marks is more likely the fault of the reading.
            let missing = self.missing[mark as usize].saturating_sub(u32::from(written > 1));
            let odds = (written as f32 + 0.5) / (missing as f32 + 0.05);
            odds.ln().clamp(0.0, MOST_CAREFUL)
        }))
    }
}

fn captures_of(written: &WrittenMove) -> Captures {
    match written.pattern {
        Pattern::Piece(piece) => piece.captures,
        Pattern::Step(step) => step.captures,
        _ => Captures::Neither,
    }
}

fn has_needless_origin(written: &WrittenMove, before: &Position, mv: Move) -> bool {
    let Pattern::Piece(piece) = written.pattern else {
        return false;
    };
    piece.origin.file.is_some() != piece.origin.rank.is_some()
        && mv.role != Role::Pawn
        && matches!(mv.kind, MoveKind::Direct | MoveKind::Passage)
        && before.rivals(mv).is_empty()
}
