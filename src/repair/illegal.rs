//! Telling a slip of the pen from an illegal move that was really played.

use super::choice::Choice;
use super::sheet::Sheet;
use crate::board::Role;
use crate::diagnostic::Code;
use crate::rules::Position;

/// How many entries an illegal move is followed for.
const MAX_ENTRIES: usize = 200;

/// An entry from which the game goes on as written, if the illegal move is taken as played.
#[derive(Clone, Copy)]
pub struct Breach {
    pub entry: usize,
    /// How many of the reading's changes it makes needless.
    pub explains: usize,
    /// Whether no change is needed after it.
    pub reaches_end: bool,
}

/// The illegal move that does best in the place of the changes that `choices` make.
pub fn breach(sheet: &Sheet<'_>, choices: &[Choice]) -> Option<Breach> {
    let mut position = sheet.start;
    let mut breaches = Vec::new();
    for (index, choice) in choices.iter().enumerate() {
        if choice.is_edit() && choice.entry as usize == index {
            breaches.extend(breach_from(sheet, choices, index, position));
        }
        position = choice.after(&position);
    }
    breaches
        .into_iter()
        .max_by_key(|breach| (breach.reaches_end, breach.explains))
}

/// Plays the entries from `first` on as they are written, with one breach of the rules.
fn breach_from(
    sheet: &Sheet<'_>,
    choices: &[Choice],
    first: usize,
    mut position: Position,
) -> Option<Breach> {
    let last = sheet.entries.len().min(first + MAX_ENTRIES);
    let mut breach: Option<(usize, Code)> = None;
    let mut stop = first;
    let mut is_check_overlooked = [false; 2];
    while stop < last {
        let mover = position.turn() as usize;
        let was_overlooked = std::mem::take(&mut is_check_overlooked[mover]);
        if let Some((_, after)) = Choice::as_written(sheet, stop, &position) {
            position = after;
        } else if sheet.fixed(&position).is_none()
            && let Some(written) = sheet.written(stop)
            && let Some((after, refusal)) = position.forced(&written.pattern)
 && let code = refusal.code()
            // A check that both players overlook stays on the board.
            && (breach.is_none() || (was_overlooked && code == Code::KingExposed))
        {
            breach.get_or_insert((stop, code));
            is_check_overlooked[mover] = matches!(code, Code::KingExposed | Code::CastlingCheck);
            position = after;
        } else {
            break;
        }
        if position.board().role(Role::King).len() < 2 {
            break;
        }
        stop += 1;
    }

    let (entry, code) = breach?;
    let is_change = |choice: &&Choice| choice.is_edit();
    let explains = choices[first..stop].iter().filter(is_change).count();
    // It must get as far as the next slip, or a later move speaks against it.
    let reaches_end = stop == last;
    let goes_on = reaches_end || (stop > entry + 2 && choices[stop].is_edit());
    // People overlook checks, lost rights and portals. They seldom move a piece in a wrong way.
    let is_oversight = matches!(
        code,
        Code::KingExposed
            | Code::CastlingCheck
            | Code::CastlingRights
            | Code::CastlingPortal
            | Code::MustTeleport
    ) || (code == Code::PathBlocked && reaches_end && stop > entry + 1);
    (goes_on && (is_oversight || explains > 1)).then_some(Breach {
        entry,
        explains,
        reaches_end,
    })
}
