//! All the readings that a search has kept, as paths through layers of states.

use super::choice::Choice;
use crate::rules::Position;
use crate::slips::Cost;

/// One way to read one entry. `from` and `to` count the states before and after it.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    /// What the text says against it.
    pub slips: Cost,
    /// What the search took its sense to cost.
    pub guess: Cost,
    pub choice: Choice,
}

pub struct Lattice {
    pub start: Position,
    /// The edges of each entry.
    pub layers: Vec<Vec<Edge>>,
    /// The least cost from each state to the end, for the start and after each entry.
    remaining: Vec<Vec<Cost>>,
}

impl Lattice {
    /// `endings` has the cost of stopping in each state after the last entry.
    pub fn new(start: Position, mut layers: Vec<Vec<Edge>>, endings: Vec<Cost>) -> Lattice {
        let mut remaining = vec![endings];
        for edges in layers.iter_mut().rev() {
            let after = &remaining[remaining.len() - 1];
            edges.retain(|edge| {
                after
                    .get(edge.to as usize)
                    .is_some_and(|cost| cost.is_finite())
            });
            let states = edges.iter().map(|edge| edge.from as usize + 1).max();
            let mut before = vec![Cost::INFINITY; states.unwrap_or(0)];
            for edge in edges.iter() {
                let least = &mut before[edge.from as usize];
                *least = least.min(edge.slips + edge.guess + after[edge.to as usize]);
            }
            remaining.push(before);
        }
        remaining.reverse();
        Lattice {
            start,
            layers,
            remaining,
        }
    }

    /// The least cost from the end of an edge of `layer` to the end of the sheet.
    pub fn cost_after(&self, layer: usize, edge: &Edge) -> Cost {
        self.remaining[layer + 1][edge.to as usize]
    }

    /// The least cost of an edge of `layer` and all that follows it.
    pub fn cost_from(&self, layer: usize, edge: &Edge) -> Cost {
        edge.slips + edge.guess + self.cost_after(layer, edge)
    }

    pub fn least_cost(&self) -> Cost {
        self.remaining[0][0]
    }

    pub fn cheapest_reading(&self) -> impl Iterator<Item = Choice> {
        let mut state = 0;
        self.layers
            .iter()
            .enumerate()
            .map_while(move |(layer, edges)| {
                let onward = edges.iter().filter(|edge| edge.from == state);
                let best = onward.min_by(|a, b| {
                    self.cost_from(layer, a)
                        .total_cmp(&self.cost_from(layer, b))
                })?;
                state = best.to;
                Some(best.choice)
            })
    }
}
