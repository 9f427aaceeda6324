use super::search::input::Constraint;
use super::search::reading::{ReadMove, Reading};
use crate::game::PlayedMove;

/// A move that is surer than this is not listed.
const SURE: f64 = 0.995;

/// A rival that is less likely than this is not listed.
const FAINT: f64 = 1e-4;

const MAX_ALTERNATIVES: usize = 8;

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

pub fn alternatives(turn: &ReadMove) -> Vec<PlayedMove> {
    let rivals = turn
        .rivals
        .iter()
        .take(MAX_ALTERNATIVES)
        .filter(|(_, chance)| *chance > FAINT);
    rivals
        .map(|&(mv, _)| PlayedMove::new(turn.before, Some(mv)))
        .collect()
}

/// Least sure first.
pub fn doubts(reading: &Reading, constraints: &[Constraint]) -> Vec<Doubt> {
    let is_open = |ply| Constraint::at(constraints, ply).is_none();
    let unsure = reading
        .plies
        .iter()
        .enumerate()
        .filter(|(ply, turn)| turn.chance < SURE && is_open(*ply));
    let mut doubts: Vec<_> = unsure
        .map(|(ply, turn)| Doubt {
            ply,
            played: PlayedMove::new(turn.before, turn.mv),
            // Rounding makes chances that are nearly equal tie, so the earlier move is listed first.
            chance: (turn.chance * 1000.0).round() / 1000.0,
            alternatives: alternatives(turn),
        })
        .collect();
    doubts.sort_by(|a, b| a.chance.total_cmp(&b.chance));
    doubts
}
