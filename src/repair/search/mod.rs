//! The decoder: a `beam` search for the likeliest legal game behind its `input`.
//!
//! Each sheet is a `channel` with edit operations, which the `scorer` costs. The `lookahead` helps
//! to prune. The hypotheses that are kept form a `lattice`, whose best path is a `reading`.

pub mod beam;
pub mod channel;
pub mod input;
pub mod lattice;
mod lookahead;
pub mod reading;
pub mod scorer;

use self::beam::{Scope, search};
use self::input::Input;
use self::lattice::Lattice;
use self::reading::{ReadMove, Reading};

/// The width of the beam: in a narrow search, for each slip that this has found, and at most.
const NARROW: usize = 40;
const FOR_EACH_SLIP: usize = 120;
const WIDE: usize = 600;

/// A longer sheet gets a narrower search, so that the whole takes no longer.
const CELLS_IN_FULL: usize = 200;
const NARROWEST: usize = 4;

/// A settled move may need a hypothesis that looked poor until then. If no reading is found, the
/// search is repeated so many times wider.
const LAST_RESORT: usize = 8;

fn affordable(input: &Input<'_>) -> usize {
    (WIDE * CELLS_IN_FULL / input.cells().max(1)).clamp(NARROWEST, WIDE)
}

fn best(input: &Input<'_>, width: usize) -> Option<(Reading, Lattice)> {
    let lattice = search(input, Scope::Wide { width });
    Some((Reading::best(input, &lattice)?, lattice))
}

/// The best reading of a narrow search.
pub fn narrow_search(input: &Input<'_>) -> Option<Reading> {
    Some(best(input, NARROW.min(affordable(input)))?.0)
}

/// The best reading, and the lattice of all that were kept. Narrow searches first adapt the models
/// in `input` to their writers.
pub fn solve(input: &mut Input<'_>) -> Option<(Reading, Lattice)> {
    let anyone = input.channels[0].model.clone();
    let mut width = WIDE;
    // The first habits may change the reading, and so show more.
    for _ in 0..2 {
        let Some(reading) = narrow_search(input) else {
            break;
        };
        let slips = (0..input.channels.len()).flat_map(|sheet| reading.slips(sheet));
        width = NARROW + FOR_EACH_SLIP * slips.count();
        let is_missed = |turn: &&ReadMove| turn.alignments.iter().all(|it| it.cell.is_none());
        let missed = reading.turns.iter().filter(is_missed);
        input.missed.extend(missed.filter_map(|turn| turn.mv));
        for (channel, tally) in input.channels.iter_mut().zip(&reading.tallies) {
            channel.model = anyone.for_writer(tally);
        }
    }
    let most = affordable(input);
    best(input, width.min(most)).or_else(|| best(input, LAST_RESORT * most))
}
