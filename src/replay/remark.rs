//! What may be a mistake in the spelling of a legal move.

use crate::board::Role;
use crate::diagnostic::Code;
use crate::notation::{CheckMark, WrittenMove};
use crate::rules::{Captures, Found, Move, MoveKind, Mover, Origin, Pattern, PiecePattern, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Shorthand,
    PawnOrPortal,
    CaptureMark,
    CheckMark,
    NeedlessOrigin,
    LowercaseBishop,
}

impl Remark {
    pub fn code(self) -> Code {
        match self {
            Remark::Shorthand => Code::Shorthand,
            Remark::PawnOrPortal => Code::PawnOrPortal,
            Remark::CaptureMark => Code::CaptureMark,
            Remark::CheckMark => Code::CheckMark,
            Remark::NeedlessOrigin => Code::NeedlessOrigin,
            Remark::LowercaseBishop => Code::LowercaseBishop,
        }
    }
}

/// Calls `remark` for each doubt about `written`, which means `found` in `before`.
#[inline(always)]
pub fn remarks(before: &Position, written: &WrittenMove, found: &Found, remark: impl FnMut(Remark)) {
    if !is_plainly_right(before, written, found) {
        examine(before, written, found.mv, found.after.check_mark(), remark);
    }
}

/// Nearly every move: direct, with no origin that could be needless, no check, and the right capture mark.
#[inline(always)]
fn is_plainly_right(before: &Position, written: &WrittenMove, Found { mv, after }: &Found) -> bool {
    let Pattern::Piece(PiecePattern { mover: Mover::Role(_), origin, captures, .. }) = written.pattern else {
        return false;
    };
    let is_pawn_capture = (mv.role == Role::Pawn) & (mv.from.file() != mv.to.file());
    (mv.kind == MoveKind::Direct)
        & (origin.file.is_none() | is_pawn_capture)
        & origin.rank.is_none()
        & (captures.any() == (is_pawn_capture | before.board().occupied().has(mv.to)))
        & (written.check == CheckMark::None)
        & !after.is_check()
}

#[inline(never)]
fn examine(before: &Position, written: &WrittenMove, mv: Move, check: CheckMark, mut remark: impl FnMut(Remark)) {
    let piece = match written.pattern {
        Pattern::Piece(piece) if mv.kind != MoveKind::Castle => Some(piece),
        _ => None,
    };
    let mut remark_if = |holds: bool, kind| holds.then(|| remark(kind));
    if let Some(piece) = piece {
        remark_if(piece.end.is_none() && mv.kind == MoveKind::Passage, Remark::Shorthand);
        let could_be_step = piece.mover == Mover::LetterP && piece.origin == Origin::default();
        remark_if(could_be_step && before.can_step_to(piece.square), Remark::PawnOrPortal);
    }
    remark_if(!has_right_captures(before, written, mv), Remark::CaptureMark);
    let has_right_check = match written.check {
        CheckMark::Double => check != CheckMark::None,
        CheckMark::None if written.is_coordinate() => true,
        mark => mark == check,
    };
    remark_if(!has_right_check, Remark::CheckMark);
    if let Some(piece) = piece {
        remark_if(has_needless_origin(before, &piece, mv), Remark::NeedlessOrigin);
        remark_if(piece.mover == Mover::SmallB && mv.role == Role::Bishop, Remark::LowercaseBishop);
    }
}

fn has_right_captures(before: &Position, written: &WrittenMove, mv: Move) -> bool {
    let (marks, square) = match written.pattern {
        Pattern::Piece(piece) => (piece.captures, piece.square),
        Pattern::Step(step) => (step.captures, step.to),
        _ => return true,
    };
    let captures = before.captures(mv);
    if mv.kind != MoveKind::Direct && !written.has_end() {
        // One square is written for two: an `x` may stand for either capture, and is due only for its own.
        let is_due = if square == mv.landing { captures.first() } else { captures.second() };
        return if marks.any() { captures.any() } else { !is_due || written.has_full_origin() };
    }
    let none_is_wrong = Captures::on(marks.first() && captures.first(), marks.second() && captures.second()) == marks;
    marks == captures || (written.has_full_origin() && none_is_wrong)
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
    let bare = Pattern::Piece(PiecePattern { origin: Origin::default(), ..*written });
    if is_shorthand { before.find(&bare).is_some_and(|found| found.mv == mv) } else { before.rivals(mv).is_empty() }
}
