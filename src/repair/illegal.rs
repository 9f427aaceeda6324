//! Telling a slip of the pen from an illegal move that was really played.

use super::search::reading::Reading;
use super::sheet::Sheet;
use super::transcript::Transcript;
use crate::board::Role;
use crate::diagnostic::{Code, Span};
use crate::rules::Position;

/// How many cells an illegal move is followed for.
const MAX_CELLS: usize = 200;

/// The cell of the first copy from which the game goes on as written, if its illegal move is taken
/// as played, where `reading` needs a change.
pub fn breach(copy: &Transcript, reading: &Reading) -> Option<Span> {
    let mut is_changed = vec![true; copy.sheet.cells.len()];
    for alignment in reading.plies.iter().map(|turn| &turn.alignments[0]) {
        if let Some(cell) = alignment.cell {
            is_changed[cell] = alignment.slip.is_some();
        }
    }
    // Another copy or a person has the last word on the moves that they vouch for.
    let is_open = |ply: usize| {
        let others = &reading.plies[ply].alignments[1..];
        !reading.plies[ply].is_settled
            && others
                .iter()
                .all(|other| other.slip.is_some() || other.cell.is_none())
    };
    let mut next = 0;
    let cell = reading.plies.iter().enumerate().find_map(|(ply, turn)| {
        let (first, alignment) = (next, &turn.alignments[0]);
        next = alignment.cell.map_or(next, |cell| next.max(cell + 1));
        let is_changed_here = alignment.slip.is_some() || !alignment.skips.is_empty();
        (is_changed_here && is_open(ply))
            .then(|| breach_from(&copy.sheet, &is_changed, first, turn.before))?
    });
    // The reading may have stopped at the breach.
    let cell = cell.or_else(|| {
        let last = reading.plies.last()?;
        let end = last.before.after_move_or_pass(last.mv);
        breach_from(&copy.sheet, &is_changed, reading.ends[0].cells.start, end)
    });
    Some(copy.sheet.cells[cell?].span)
}

/// Plays the cells from `first` on as they are written, with one breach of the rules.
fn breach_from(
    sheet: &Sheet,
    is_changed: &[bool],
    first: usize,
    mut position: Position,
) -> Option<usize> {
    let last = sheet.filled.min(first + MAX_CELLS);
    let mut breach = None;
    let mut stop = first;
    let mut is_check_overlooked = [false; 2];
    while stop < last && position.board().role(Role::King).len() == 2 {
        let cell = &sheet.cells[stop];
        let mover = position.turn() as usize;
        let was_overlooked = std::mem::take(&mut is_check_overlooked[mover]);
        if let Some(mv) = cell.as_written(&position, false) {
            position = position.after_move_or_pass(mv);
        } else if let Some((after, refusal)) = cell.written.and_then(|written| position.forced(&written.pattern))
            && let code = refusal.code()
            // A check that both players overlook stays on the board.
            && if breach.is_none() { is_oversight(code) } else { was_overlooked && code == Code::KingExposed }
        {
            breach.get_or_insert(stop);
            is_check_overlooked[mover] = matches!(code, Code::KingExposed | Code::CastlingCheck);
            position = after;
        } else {
            break;
        }
        stop += 1;
    }
    // It must get as far as the next slip, or a later move speaks against it.
    breach
        .filter(|&cell| stop > cell + 1 && (stop == last || (stop > cell + 2 && is_changed[stop])))
}

/// People overlook checks, lost rights and portals. They seldom move a piece in a wrong way.
fn is_oversight(code: Code) -> bool {
    matches!(
        code,
        Code::KingExposed
            | Code::CastlingCheck
            | Code::CastlingRights
            | Code::CastlingPortal
            | Code::MustTeleport
    )
}
