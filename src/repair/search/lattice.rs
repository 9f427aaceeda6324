//! All the readings that a search has kept, as a graph in which they share their plies.

use super::input::{Cursors, MOST_SHEETS};
use crate::repair::model::Cost;
use crate::rules::Move;

#[derive(Default)]
pub struct Lattice {
    pub nodes: Vec<Node>,
    /// Those into a node come before those out of it.
    pub edges: Vec<Edge>,
    /// The cheapest node at which a game ends, and the whole cost of that.
    best_end: Option<(u32, Cost)>,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub cursors: Cursors,
    pub ply: usize,
    pub has_slipped: bool,
    /// What it costs for the game to end here.
    pub finish: Cost,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub link: Link,
}

/// A move, and for each sheet the index of the operation that matches it.
#[derive(Clone, Copy)]
pub struct Link {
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
    /// `cost` is that of the cheapest path to the node.
    pub fn add_node(&mut self, node: Node, cost: Cost) -> u32 {
        let index = self.nodes.len() as u32;
        self.nodes.push(node);
        if cost + node.finish < self.best_finish() {
            self.best_end = Some((index, cost + node.finish));
        }
        index
    }

    pub fn add_edge(&mut self, from: u32, to: u32, link: Link) {
        self.edges.push(Edge {
            from: from as usize,
            to: to as usize,
            link,
        });
    }

    pub fn best_finish(&self) -> Cost {
        self.best_end.map_or(Cost::INFINITY, |(_, cost)| cost)
    }

    /// For each node, the cost of getting there.
    pub fn costs_before(&self, join: Join) -> Vec<f64> {
        let mut costs = vec![f64::INFINITY; self.nodes.len()];
        costs[0] = 0.0;
        for edge in &self.edges {
            costs[edge.to] = join(costs[edge.to], costs[edge.from] + f64::from(edge.link.cost));
        }
        costs
    }

    /// For each node, the cost of going on from there to an end.
    pub fn costs_after(&self, join: Join) -> Vec<f64> {
        let mut costs: Vec<_> = self
            .nodes
            .iter()
            .map(|node| f64::from(node.finish))
            .collect();
        for edge in self.edges.iter().rev() {
            costs[edge.from] = join(costs[edge.from], f64::from(edge.link.cost) + costs[edge.to]);
        }
        costs
    }

    /// The edges of the cheapest reading, unless no reading ends.
    pub fn best_path(&self) -> Option<Vec<Edge>> {
        self.best_end?;
        let after = self.costs_after(CHEAPEST);
        let mut node = 0;
        let is_best = |edge: &&Edge| {
            let is_best =
                edge.from == node && f64::from(edge.link.cost) + after[edge.to] == after[node];
            node = if is_best { edge.to } else { node };
            is_best
        };
        Some(self.edges.iter().filter(is_best).copied().collect())
    }

    /// For each ply, the moves that readings have there, with the chance of each, likeliest first.
    pub fn chances(&self) -> Vec<Vec<(Option<Move>, f64)>> {
        let (before, after) = (self.costs_before(EITHER), self.costs_after(EITHER));
        let mut plies = vec![Vec::new(); self.nodes.iter().map(|node| node.ply).max().unwrap_or(0)];
        for Edge { from, to, link } in &self.edges {
            let chance = (after[0] - before[*from] - f64::from(link.cost) - after[*to]).exp();
            let moves: &mut Vec<(Option<Move>, f64)> = &mut plies[self.nodes[*from].ply];
            match moves.iter_mut().find(|(mv, _)| *mv == link.mv) {
                Some((_, sum)) => *sum += chance,
                None if chance > 0.0 => moves.push((link.mv, chance)),
                None => {}
            }
        }
        for moves in &mut plies {
            moves.sort_by(|a, b| b.1.total_cmp(&a.1));
        }
        plies
    }
}
