//! Counting the positions that a search looks at.

use crate::rules::{Move, Position};

const POSITIONS_BETWEEN_ASKING: u32 = 1000;

/// The positions have run out, or the caller has stopped the search.
pub struct Stopped;

pub struct Budget<'a> {
    spent: u32,
    limit: u32,
    should_stop: &'a mut dyn FnMut() -> bool,
    is_stopped: bool,
}

impl Budget<'_> {
    pub fn new(should_stop: &mut dyn FnMut() -> bool) -> Budget<'_> {
        Budget {
            spent: 0,
            limit: 0,
            should_stop,
            is_stopped: false,
        }
    }

    /// From now on, this many more positions may be looked at.
    pub fn allow(&mut self, positions: u32) {
        self.limit = self.spent + positions;
    }

    pub fn spend_one(&mut self) -> Result<(), Stopped> {
        if self.is_stopped || self.spent == self.limit {
            return Err(Stopped);
        }
        self.spent += 1;
        if self.spent.is_multiple_of(POSITIONS_BETWEEN_ASKING) {
            self.is_stopped = (self.should_stop)();
        }
        Ok(())
    }

    /// The position after `mv`. A search makes every move here, so that none goes uncounted.
    pub fn play(&mut self, position: &Position, mv: Move) -> Result<Position, Stopped> {
        self.spend_one()?;
        Ok(position.after(mv))
    }
}
