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

/// The beam of a narrow search. A slip costs about 8, and with a smaller margin real alternatives
/// are lost, so that a repair looks surer than it is.
const NARROW: Beam = Beam {
    width: 40,
    margin: 14.0,
};

/// This beam is enough to find one plain slip. If it finds more, the narrow search is run instead.
const QUICK: Beam = Beam {
    width: 8,
    margin: 10.0,
};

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

/// The widest beam that the length of the sheet allows.
fn widest_beam(input: &Input<'_>) -> Beam {
    let width = WIDEST.width * CELLS_IN_FULL / input.cells().max(1);
    Beam {
        width: width.clamp(NARROWEST, WIDEST.width),
        ..WIDEST
    }
}

/// The beam for a sheet with so many slips.
fn beam_for(input: &Input<'_>, slips: usize) -> Beam {
    Beam {
        width: (NARROW.width + FOR_EACH_SLIP.width * slips).min(widest_beam(input).width),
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
    let widest = widest_beam(input);
    let mut beam = widest;
    let quick = best(input, QUICK).map(|(reading, _)| reading);
    if let Some(reading) = quick.filter(is_plain).or_else(|| narrow_search(input)) {
        beam = learn(input, &reading);
        // The first habits may change the reading, and so show more. One slip is no habit.
        let width = beam_for(input, 0).width;
        if (reading.slip_count() > 1 || reading.has(Event::Misnumbered))
            && let Some((reading, _)) = best(input, Beam { width, ..beam })
        {
            beam = learn(input, &reading);
        }
    }
    let last_resort = Beam {
        width: LAST_RESORT * widest.width,
        ..widest
    };
    best(input, beam).or_else(|| best(input, last_resort))
}

/// Whether a reading has one slip at most, and each of its moves stands where its number says.
fn is_plain(reading: &Reading) -> bool {
    let doubtful = [Event::Omitted, Event::Misnumbered, Event::Unreadable];
    reading.slip_count() <= 1 && !doubtful.into_iter().any(|event| reading.has(event))
}

/// Adapts `input` to what `reading` shows, and returns the beam that its slips call for.
fn learn(input: &mut Input<'_>, reading: &Reading) -> Beam {
    for (channel, tally) in input.channels.iter_mut().zip(&reading.tallies) {
        channel.model = input.model.for_writer(tally);
    }
    // A reading that breaks off has gone wrong, and the moves that it puts in would mislead.
    if !reading.has(Event::Unreadable) {
        let is_omitted = |turn: &&ReadMove| turn.alignments.iter().all(|it| it.cell.is_none());
        let omitted = reading.plies.iter().filter(is_omitted);
        input
            .known_omissions
            .extend(omitted.filter_map(|it| it.played.mv()));
    }
    let mut beam = beam_for(input, reading.slip_count());
    // Several moves in a row may be left out, and they cost more than a narrow margin allows.
    if reading.has(Event::Misnumbered) {
        beam.margin = WIDEST.margin;
    }
    beam
}
