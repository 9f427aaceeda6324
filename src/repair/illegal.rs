//! Telling a slip of the pen from an illegal move that was really played.

use super::search::reading::{Alignment, Reading};
use super::sheet::Sheet;
use crate::board::Role;
use crate::diagnostic::Code;
use crate::rules::Position;

/// How many cells an illegal move is followed for.
const MAX_CELLS: usize = 200;

/// The cell of the first copy's `sheet` from which the game goes on as written, if its illegal move
/// is taken as played, where `reading` needs a change.
pub fn breach(sheet: &Sheet, reading: &Reading) -> Option<usize> {
    let mut is_changed = vec![true; sheet.cells.len()];
    for alignment in reading.plies.iter().map(|turn| &turn.alignments[0]) {
        if let Some(cell) = alignment.cell {
            is_changed[cell] = alignment.slip.is_some();
        }
    }
    let mut next = 0;
    for turn in &reading.plies {
        let (own, others) = turn.alignments.split_first()?;
        // Another copy or a person has the last word on the moves that they vouch for.
        let vouches = |other: &Alignment| other.cell.is_some() && other.slip.is_none();
        if (own.slip.is_some() || !own.skipped.is_empty())
            && !(turn.is_settled || others.iter().any(vouches))
            && let Some(cell) = breach_from(sheet, &is_changed, next, *turn.played.before())
        {
            return Some(cell);
        }
        next = own.cell.map_or(next, |cell| next.max(cell + 1));
    }
    // The reading may have stopped at the breach.
    breach_from(
        sheet,
        &is_changed,
        next,
        *reading.plies.last()?.played.after(),
    )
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
        let mover = position.turn() as usize;
        let was_overlooked = std::mem::take(&mut is_check_overlooked[mover]);
        if let Some(mv) = sheet.legal_move_at(stop, &position) {
            position = position.after_move_or_pass(mv);
        } else if let Some((after, refusal)) = sheet.cells[stop].pattern().and_then(|it| position.forced(&it))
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
