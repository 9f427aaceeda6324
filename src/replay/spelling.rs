//! What may be a mistake in the spelling of a legal move.

use crate::board::Role;
use crate::diagnostic::Code;
use crate::notation::{CheckMark, WrittenMove};
use crate::rules::{Found, Move, MoveKind, Mover, Origin, Pattern, PiecePattern, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpellingWarning {
    Shorthand,
    PawnOrPortal,
    CaptureMark,
    /// It captures another piece than this one, which it names.
    Victim(Role),
    CheckMark,
    NeedlessOrigin,
    LowercaseBishop,
}

impl SpellingWarning {
    pub fn code(self) -> Code {
        match self {
            SpellingWarning::Shorthand => Code::Shorthand,
            SpellingWarning::PawnOrPortal => Code::PawnOrPortal,
            SpellingWarning::CaptureMark | SpellingWarning::Victim(_) => Code::CaptureMark,
            SpellingWarning::CheckMark => Code::CheckMark,
            SpellingWarning::NeedlessOrigin => Code::NeedlessOrigin,
            SpellingWarning::LowercaseBishop => Code::LowercaseBishop,
        }
    }
}

/// Calls `warn` for each doubt about `written`, which means `found` in `before`.
pub fn spelling_warnings(
    before: &Position,
    written: &WrittenMove,
    &Found { mv, ref after }: &Found,
    mut warn: impl FnMut(SpellingWarning),
) {
    if mv.kind == MoveKind::Passage && !written.has_end() {
        warn(SpellingWarning::Shorthand);
    }
    if may_be_step(before, written.pattern) {
        warn(SpellingWarning::PawnOrPortal);
    }
    if !has_right_captures(before, written, mv) {
        warn(SpellingWarning::CaptureMark);
    }
    if let Pattern::Capture(capture) = written.pattern
        && let Some(named) = capture.victim
        && let victims = before.victims(mv)
        && !victims.is_empty()
        && victims.iter().all(|(_, victim)| victim.role != named)
    {
        warn(SpellingWarning::Victim(named));
    }
    if !has_right_check(written, after) {
        warn(SpellingWarning::CheckMark);
    }
    if let Pattern::Piece(piece) = written.pattern
        && mv.kind != MoveKind::Castle
        && has_needless_origin(before, &piece, mv)
    {
        warn(SpellingWarning::NeedlessOrigin);
    }
    if written.pattern.mover() == Some(Mover::SmallB) && mv.role == Role::Bishop {
        warn(SpellingWarning::LowercaseBishop);
    }
}

/// Whether the `P` of a pawn move could stand for the portal.
pub(super) fn may_be_step(before: &Position, pattern: Pattern) -> bool {
    matches!(pattern, Pattern::Piece(piece) if piece.mover == Mover::LetterP
        && piece.origin == Origin::default()
        && before.can_step_to(piece.square))
}

#[inline(always)]
pub(super) fn has_right_check(written: &WrittenMove, after: &Position) -> bool {
    if written.check == CheckMark::None && !after.is_check() {
        return true;
    }
    std::hint::cold_path();
    match written.check {
        CheckMark::None => written.is_coordinate(),
        CheckMark::Double => after.is_check(),
        mark => mark == after.check_mark(),
    }
}

fn has_right_captures(before: &Position, written: &WrittenMove, mv: Move) -> bool {
    let (marks, square) = match written.pattern {
        Pattern::Piece(piece) => (piece.captures, piece.square),
        Pattern::Step(step) => (step.captures, step.to),
        Pattern::Capture(_) => return before.captures(mv).any(),
        _ => return true,
    };
    let captures = before.captures(mv);
    // A move with a full origin needs no `x`.
    let is_excused = written.has_full_origin();
    if mv.kind != MoveKind::Direct && !written.has_end() {
        // One square is written for two: an `x` may stand for either capture, and is due only for
        // its own.
        return match square == mv.landing {
            _ if marks.any() => captures.any(),
            true => is_excused || !captures.first(),
            false => is_excused || !captures.second(),
        };
    }
    let is_right = |is_marked, captures| is_marked == captures || (captures && is_excused);
    is_right(marks.first(), captures.first()) && is_right(marks.second(), captures.second())
}

fn has_needless_origin(before: &Position, written: &PiecePattern, mv: Move) -> bool {
    let Origin { file, rank } = written.origin;
    if mv.role == Role::Pawn {
        let is_push = mv.from.file() == mv.landing.file() && written.square == mv.landing;
        let has_file = file.is_some() || written.mover == Mover::SmallB;
        return has_file == rank.is_none() && (is_push || rank.is_some());
    }
    if file.is_some() == rank.is_some() {
        return false;
    }
    // Shorthand can need an origin that the full form does not.
    let is_shorthand = written.end.is_none() && mv.kind == MoveKind::Passage;
    let bare = Pattern::Piece(PiecePattern {
        origin: Origin::default(),
        ..*written
    });
    if is_shorthand {
        before.find(&bare).is_some_and(|found| found.mv == mv)
    } else {
        before.rivals(mv).is_empty()
    }
}
