//! Reading a variation. It is changed only where that is certain.

use super::model::Model;
use super::search::channel::Channel;
use super::search::input::Input;
use super::search::narrow_search;
use super::search::reading::{ReadMove, Reading};
use super::search::scorer::Alignment;
use super::sheet::Sheet;
use super::slip::Slip;
use super::verdict::is_certain;
use crate::game::PlayedMove;
use crate::notation::ppgn::GameText;
use crate::rules::Position;

/// How many cells of a game's variations may still be searched.
pub struct Budget(usize);

impl Budget {
    /// A narrow search of so many cells takes about as long as a short main line does.
    const LEAST: usize = 600;

    pub fn beside(main_line: &Sheet) -> Budget {
        Budget(Budget::LEAST + main_line.cells.len())
    }

    fn spend(&mut self, cells: usize) -> bool {
        self.0
            .checked_sub(cells)
            .map(|left| self.0 = left)
            .is_some()
    }
}

/// The variation that starts in `start`, as far as it is legal or can be mended.
pub fn read_variation(
    text: &GameText<'_>,
    sheet: &Sheet,
    start: &Position,
    replaced: Option<PlayedMove>,
    model: &Model,
    budget: &mut Budget,
) -> Reading {
    let as_written = Reading::as_written(sheet, start, true);
    if as_written.plies.len() >= sheet.filled {
        return as_written;
    }
    let mended = || {
        let input = Input::fragment(*start, Channel::new(sheet, text.language, model), true);
        budget
            .spend(sheet.filled)
            .then(|| narrow_search(&input))?
            .filter(|reading| is_certain(reading, model))
    };
    replaced
        .and_then(|replaced| continuation(sheet, replaced))
        .or_else(mended)
        .unwrap_or(as_written)
}

/// A variation that goes on from the move which it should replace gets that move in front.
fn continuation(sheet: &Sheet, replaced: PlayedMove) -> Option<Reading> {
    let mut reading = Reading::as_written(sheet, replaced.after(), true);
    // One move alone is as likely to be a slip, unless it stands under its own number.
    let is_numbered_on = sheet.cells.first()?.numbered_ply == 1;
    if reading.plies.len() < sheet.cells.len() || (sheet.cells.len() < 2 && !is_numbered_on) {
        return None;
    }
    let omitted = Alignment {
        slip: Some(Slip::Omitted),
        ..Alignment::default()
    };
    let left_out = ReadMove::sure(*replaced.before(), Some(replaced.mv()?), vec![omitted]);
    reading.plies.insert(0, left_out);
    Some(reading)
}
