//! Reading a variation. It is changed only where that is certain.

use super::model::Model;
use super::model::event::Event;
use super::search::input::Input;
use super::search::narrow_search;
use super::search::reading::{ReadMove, Reading};
use super::sheet::Sheet;
use super::slip::Slip;
use super::verdict::{doubt_in_reading, drops_move};
use crate::game::PlayedMove;

/// The variation of `sheet`, as far as it is legal or can be mended. A search takes its cells from
/// the `budget`, and there is none if that has too few.
pub fn read_variation(
    sheet: &Sheet,
    replaced: Option<PlayedMove>,
    model: &Model,
    budget: &mut usize,
) -> Reading {
    let legal_prefix = Reading::legal_prefix(sheet);
    if legal_prefix.plies.len() >= sheet.filled {
        return legal_prefix;
    }
    let mended = || {
        *budget = budget.checked_sub(sheet.filled)?;
        let reading = narrow_search(&Input::new(&[sheet], model))?;
        let is_certain = doubt_in_reading(&reading, model).is_none()
            && !drops_move(&reading)
            && !reading.has(Event::Misnumbered);
        is_certain.then_some(reading)
    };
    let continued = replaced.and_then(|replaced| continuation(sheet, replaced));
    continued.or_else(mended).unwrap_or(legal_prefix)
}

/// A variation that goes on from the move which it should replace gets that move in front.
fn continuation(sheet: &Sheet, replaced: PlayedMove) -> Option<Reading> {
    let mut reading = Reading::legal_prefix(&Sheet {
        start: *replaced.after(),
        ..sheet.clone()
    });
    // One move alone is as likely to be a slip, unless it stands under its own number. Any other
    // number shows that the variation belongs elsewhere.
    let numbered_ply = sheet.cells.first()?.numbered_ply;
    let is_convincing = numbered_ply == 1 || (numbered_ply == 0 && sheet.cells.len() > 1);
    let is_legal = reading.plies.len() == sheet.cells.len();
    let left_out = ReadMove::sure(replaced, None, Some(Slip::Omitted));
    reading.plies.insert(0, left_out);
    (is_convincing && is_legal && replaced.mv().is_some()).then_some(reading)
}
