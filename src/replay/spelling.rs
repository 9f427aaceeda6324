//! What may be a mistake in the spelling of a legal move.

use crate::board::Role;
use crate::diagnostic::Code;
use crate::notation::{CheckMark, WrittenMove};
use crate::rules::{
    CapturePattern, Captures, Found, Move, MoveKind, Mover, Origin, Pattern, PiecePattern, Position,
};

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
    let piece = match written.pattern {
        Pattern::Piece(piece) if mv.kind != MoveKind::Castle => Some(piece),
        _ => None,
    };
    let mover = written.pattern.mover();
    let mut warn_if = |holds: bool, kind| {
        if holds {
            warn(kind);
        }
    };
    warn_if(
        mv.kind == MoveKind::Passage && !written.has_end(),
        SpellingWarning::Shorthand,
    );
    warn_if(
        may_be_step(before, written.pattern),
        SpellingWarning::PawnOrPortal,
    );
    warn_if(
        !has_right_captures(before, written, mv),
        SpellingWarning::CaptureMark,
    );
    if let Pattern::Capture(CapturePattern {
        victim: Some(named),
        ..
    }) = written.pattern
    {
        let victims = before.victims(mv);
        let is_wrong = victims.iter().all(|(_, victim)| victim.role != named);
        warn_if(
            is_wrong && !victims.is_empty(),
            SpellingWarning::Victim(named),
        );
    }
    warn_if(!has_right_check(written, after), SpellingWarning::CheckMark);
    warn_if(
        piece.is_some_and(|piece| has_needless_origin(before, &piece, mv)),
        SpellingWarning::NeedlessOrigin,
    );
    warn_if(
        mover == Some(Mover::SmallB) && mv.role == Role::Bishop,
        SpellingWarning::LowercaseBishop,
    );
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
    if mv.kind != MoveKind::Direct && !written.has_end() {
        // One square is written for two: an `x` may stand for either capture, and is due only for
        // its own.
        let is_due = if square == mv.landing {
            captures.first()
        } else {
            captures.second()
        };
        return if marks.any() {
            captures.any()
        } else {
            !is_due || written.has_full_origin()
        };
    }
    let none_is_wrong = Captures::on(
        marks.first() && captures.first(),
        marks.second() && captures.second(),
    ) == marks;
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
