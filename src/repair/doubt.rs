use super::search::constraint::{Constraint, Constraints};
use super::search::reading::{ReadMove, Reading};
use crate::game::PlayedMove;

/// A move that is surer than this is not listed.
const SURE: f64 = 0.995;

/// A move of a repaired game that may not be the one that was played. It may be legal as written.
///
/// ```
/// use portalchess::{Reader, Repairer};
///
/// let record = Reader::new("1. e4 e5 2. ??? Nc6 3. d3".as_bytes()).next().unwrap()?;
/// let repair = Repairer::new(&record).solve();
/// let doubt = &repair.doubts()[0];
/// assert!(doubt.ply() == 2 && doubt.chance() < 0.9 && doubt.alternatives().len() > 3);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    ply: usize,
    played: PlayedMove,
    chance: f64,
    alternatives: Vec<PlayedMove>,
}

impl Doubt {
    /// How many moves of the main line come before it.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The move that the repaired game has.
    pub fn played(&self) -> PlayedMove {
        self.played
    }

    /// How likely that move is, from 0 to 1.
    pub fn chance(&self) -> f64 {
        self.chance
    }

    /// The legal moves that other readings have here, likeliest first.
    pub fn alternatives(&self) -> &[PlayedMove] {
        &self.alternatives
    }
}

/// Least sure first.
pub fn doubts(reading: &Reading, constraints: &Constraints) -> Vec<Doubt> {
    let doubt = |(ply, turn): (usize, &ReadMove)| {
        let is_open = |constraint: &Constraint| constraint.is_ambiguous(turn.played.before());
        (turn.chance < SURE && constraints.get(&ply).is_none_or(is_open)).then(|| Doubt {
            ply,
            played: turn.played,
            // Rounding makes chances that are nearly equal tie, so the earlier move is listed first.
            chance: (turn.chance * 1000.0).round() / 1000.0,
            alternatives: turn.alternatives.clone(),
        })
    };
    let mut doubts: Vec<_> = reading.plies.iter().enumerate().filter_map(doubt).collect();
    doubts.sort_by(|a, b| a.chance.total_cmp(&b.chance));
    doubts
}
