//! The decoder: a `beam` search for the likeliest legal game behind its `input`.
//!
//! Each sheet is a `channel` with edit operations, which the `scorer` costs. The `expander` lists
//! what may follow a hypothesis, and the `lookahead` helps to prune. The hypotheses that are kept
//! form a `lattice`, whose best path is a `reading`.

pub mod beam;
pub mod channel;
pub mod constraint;
mod expander;
pub mod input;
pub mod lattice;
mod lookahead;
pub mod one_edit;
pub mod reading;
pub mod scorer;

use self::beam::{Beam, search};
use self::input::Input;
use self::lattice::Lattice;
use self::reading::{ReadMove, Reading};
use super::model::event::Event;

/// The beam of a narrow search. A slip costs about 8, and with a smaller margin real rivals are
/// lost, so that a repair looks surer than it is.
const NARROW: Beam = Beam {
    width: 40,
    margin: 14.0,
};

/// The first search only counts the slips and learns the writer's habits, so it keeps fewer.
const FIRST_WIDTH: usize = 12;

/// The last search has a beam that grows by this much for each slip that the narrow one has found.
const FOR_EACH_SLIP: Beam = Beam {
    width: 20,
    margin: 0.5,
};

/// The worst of the real sheets need as much.
const WIDEST: Beam = Beam {
    width: 600,
    margin: 24.0,
};

/// A longer sheet gets a narrower search, so that the whole takes no longer.
const CELLS_IN_FULL: usize = 200;
const NARROWEST: usize = 4;

/// A settled move may need a hypothesis that looked poor until then. If no reading is found, the
/// search is repeated so many times wider.
const LAST_RESORT: usize = 8;

/// The beam for a sheet with so many slips.
fn beam_for(input: &Input<'_>, slips: usize) -> Beam {
    let affordable =
        (WIDEST.width * CELLS_IN_FULL / input.cells().max(1)).clamp(NARROWEST, WIDEST.width);
    Beam {
        width: affordable.min(NARROW.width + FOR_EACH_SLIP.width * slips),
        margin: (NARROW.margin + FOR_EACH_SLIP.margin * slips as f32).min(WIDEST.margin),
    }
}

fn best(input: &Input<'_>, beam: Beam) -> Option<(Reading, Lattice)> {
    let lattice = search(input, beam);
    Some((Reading::best(input, &lattice)?, lattice))
}

/// The best reading of a narrow search.
pub fn narrow_search(input: &Input<'_>) -> Option<Reading> {
    Some(best(input, beam_for(input, 0))?.0)
}

/// The best reading, and the lattice of all that were kept. Narrow searches first adapt the models
/// in `input` to their writers.
pub fn solve(input: &mut Input<'_>) -> Option<(Reading, Lattice)> {
    let widest = beam_for(input, WIDEST.width);
    let (mut margin, mut beam) = (NARROW.margin, widest);
    // The first habits may change the reading, and so show more.
    for width in [FIRST_WIDTH, NARROW.width].map(|width| width.min(widest.width)) {
        let Some((reading, _)) = best(input, Beam { width, margin }) else {
            continue;
        };
        let sheets = 0..input.channels.len();
        let slips = sheets.flat_map(|sheet| reading.slips(sheet)).count();
        beam = beam_for(input, slips);
        // Several moves in a row may be left out, and they cost more than a narrow margin allows.
        if reading.has(Event::Misnumbered) {
            beam.margin = widest.margin;
        }
        margin = beam.margin;
        let is_missed = |turn: &&ReadMove| turn.alignments.iter().all(|it| it.cell.is_none());
        let missed = reading.plies.iter().filter(is_missed);
        // A reading that breaks off has gone wrong, and the moves that it puts in would mislead.
        if !reading.has(Event::Unreadable) {
            input.missed.extend(missed.filter_map(|it| it.played.mv()));
        }
        for (channel, tally) in input.channels.iter_mut().zip(&reading.tallies) {
            channel.model = input.model.for_writer(tally);
        }
        // One slip is no habit.
        if slips <= 1 && beam.margin < widest.margin {
            break;
        }
    }
    let last_resort = Beam {
        width: LAST_RESORT * widest.width,
        ..widest
    };
    best(input, beam).or_else(|| best(input, last_resort))
}
