//! All the readings that a search has kept, as a graph in which they share their plies.

use super::input::{Cursors, MOST_SHEETS};
use crate::repair::model::Cost;
use crate::rules::{Move, Position};

pub struct Lattice {
    /// The first is the start.
    pub nodes: Vec<Hypothesis>,
    /// Those into a node come before those out of it.
    pub edges: Vec<Edge>,
    /// The whole cost of the cheapest reading. It is infinite while none has ended.
    pub best_cost: Cost,
}

/// Readings that reach the same state are merged.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub position: Position,
    pub cursors: Cursors,
    /// Only for advice: whether the one edit that is allowed is spent.
    pub has_used_edit: bool,
}

/// A state, and the cheapest path to it.
#[derive(Clone, Copy)]
pub struct Hypothesis {
    pub state: State,
    pub ply: usize,
    pub last: Option<Move>,
    pub cost: Cost,
    /// The part of `cost` that pruning ignores: that of the known omissions. Every good reading pays
    /// it sooner or later, and if it counted, each such move would be put in as late as it can be.
    pub pruning_discount: Cost,
    pub lookahead: Cost,
    /// What it costs for the game to end here.
    pub finish: Cost,
}

/// A move, and for each sheet the index of the operation that matches it.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub mv: Option<Move>,
    pub cost: Cost,
    pub operations: [u8; MOST_SHEETS],
}

/// Combines the costs of two paths to the same node.
pub type Join = fn(f64, f64) -> f64;

pub const CHEAPEST: Join = f64::min;

/// The cost of taking either path, whose chances add up.
pub const EITHER: Join = |a, b| {
    let (least, most) = (a.min(b), a.max(b));
    if most.is_infinite() {
        least
    } else {
        least - (least - most).exp().ln_1p()
    }
};

impl Lattice {
    /// For each node, the cost of getting there.
    pub fn costs_before(&self, join: Join) -> Vec<f64> {
        let mut costs = vec![f64::INFINITY; self.nodes.len()];
        costs[0] = 0.0;
        for edge in &self.edges {
            costs[edge.to] = join(costs[edge.to], costs[edge.from] + f64::from(edge.cost));
        }
        costs
    }

    /// For each node, the cost of going on from there to an end.
    pub fn costs_after(&self, join: Join) -> Vec<f64> {
        let mut costs: Vec<f64> = self.nodes.iter().map(|it| it.finish.into()).collect();
        for edge in self.edges.iter().rev() {
            costs[edge.from] = join(costs[edge.from], f64::from(edge.cost) + costs[edge.to]);
        }
        costs
    }

    /// The edges of the cheapest reading.
    pub fn best_path(&self) -> Vec<Edge> {
        let after = self.costs_after(CHEAPEST);
        let (mut path, mut node) = (Vec::new(), 0);
        for edge in &self.edges {
            if edge.from == node && f64::from(edge.cost) + after[edge.to] == after[node] {
                path.push(*edge);
                node = edge.to;
            }
        }
        path
    }

    /// For each ply, the moves that readings have there, with the chance of each, likeliest first.
    pub fn chances(&self) -> Vec<Vec<(Option<Move>, f64)>> {
        let (before, after) = (self.costs_before(EITHER), self.costs_after(EITHER));
        let mut plies = vec![Vec::new(); self.nodes.iter().map(|node| node.ply).max().unwrap_or(0)];
        for edge in &self.edges {
            let cost = before[edge.from] + f64::from(edge.cost) + after[edge.to];
            let chance = (after[0] - cost).exp();
            let moves: &mut Vec<(Option<Move>, f64)> = &mut plies[self.nodes[edge.from].ply];
            match moves.iter_mut().find(|(mv, _)| *mv == edge.mv) {
                Some((_, sum)) => *sum += chance,
                None if chance > 0.0 => moves.push((edge.mv, chance)),
                None => {}
            }
        }
        for moves in &mut plies {
            moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        }
        plies
    }
}
