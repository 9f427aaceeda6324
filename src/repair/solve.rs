//! Running the search: narrowly until the writers' habits are known, and then widely.

use crate::slips::{Lattice, Puzzle, Reading, Scope, Turn, search};

/// How many readings are kept for each ply: at first, then more for each slip that the narrow search
/// has met, and at most.
const NARROW: usize = 40;
const FOR_EACH_SLIP: usize = 120;
const WIDE: usize = 600;

/// A longer sheet gets a narrower search, so that the whole takes no longer.
const CELLS_IN_FULL: usize = 200;
const NARROWEST: usize = 4;

/// A settled move may need a reading that looks hopeless until then, and a search so much wider.
const LAST_RESORT: usize = 8;

fn affordable(puzzle: &Puzzle<'_>) -> usize {
    (WIDE * CELLS_IN_FULL / puzzle.cells().max(1)).clamp(NARROWEST, WIDE)
}

fn best(puzzle: &Puzzle<'_>, width: usize) -> Option<(Reading, Lattice)> {
    let lattice = search(puzzle, Scope::Wide { width });
    Some((Reading::best(puzzle, &lattice)?, lattice))
}

/// The best reading of a narrow search.
pub fn glance(puzzle: &Puzzle<'_>) -> Option<Reading> {
    Some(best(puzzle, NARROW.min(affordable(puzzle)))?.0)
}

/// The best reading, and all those that it was weighed against. It leaves the writers' habits in
/// `puzzle`.
pub fn solve(puzzle: &mut Puzzle<'_>) -> Option<(Reading, Lattice)> {
    let anyone = puzzle.witnesses[0].model.clone();
    let mut width = WIDE;
    // The first habits may change the reading, and so show more.
    for _ in 0..2 {
        let Some(reading) = glance(puzzle) else { break };
        let slips = (0..puzzle.witnesses.len()).flat_map(|sheet| reading.slips(sheet));
        width = NARROW + FOR_EACH_SLIP * slips.count();
        let is_missed = |turn: &&Turn| turn.testimonies.iter().all(|it| it.cell.is_none());
        let missed = reading.turns.iter().filter(is_missed);
        puzzle.missed.extend(missed.filter_map(|turn| turn.mv));
        for (witness, tally) in puzzle.witnesses.iter_mut().zip(&reading.tallies) {
            witness.model = anyone.for_writer(tally);
        }
    }
    let most = affordable(puzzle);
    best(puzzle, width.min(most)).or_else(|| best(puzzle, LAST_RESORT * most))
}
