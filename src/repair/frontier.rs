//! The best states that the readings of a sheet have reached after one entry.

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use super::choice::Choice;
use super::lattice::Edge;
use crate::rules::Position;
use crate::slips::{Cost, cost};

/// A reading that is this far behind the best one is given up.
const SPREAD: Cost = 18.0;

/// All that the rest of a reading depends on. Readings with equal states are merged.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    pub position: Position,
    pub numbering: Numbering,
    pub debt: Debt,
}

/// How far the written move numbers are ahead of the true ones.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Numbering {
    Unknown,
    Steady(i32),
    /// A slip since the last number may have shifted them.
    Shaken(i32),
}

/// The second half of a slip that takes two entries.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Debt {
    None,
    /// The entry before is still to be played.
    Swap,
    /// The entry is the rest of a pair that is written twice.
    Copy,
}

impl Numbering {
    /// The numbering after `number` is read for the move of `position`, and what that costs.
    pub fn read(self, number: Option<u32>, position: &Position) -> (Numbering, Cost) {
        let Some(number) = number else {
            return (self, 0.0);
        };
        let offset = number.wrapping_sub(position.fullmove_number()) as i32;
        let cost = match self {
            Numbering::Unknown => 0.0,
            Numbering::Steady(known) | Numbering::Shaken(known) if known == offset => 0.0,
            Numbering::Shaken(known) if known.abs_diff(offset) == 1 => cost::NUMBERED_ON,
            // One wrong number is one slip, although the numbers jump twice.
            _ if offset == 0 => cost::NUMBERED_ON,
            _ => cost::RENUMBERED,
        };
        (Numbering::Steady(offset), cost)
    }

    pub fn shaken(self) -> Numbering {
        match self {
            Numbering::Steady(offset) => Numbering::Shaken(offset),
            other => other,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Node {
    pub state: State,
    /// Of the best reading that leads here.
    pub cost: Cost,
}

/// A way on from a node, while it is put together.
#[derive(Clone, Copy)]
pub struct Branch {
    pub from: u32,
    /// The cost of that node.
    pub base: Cost,
    pub slips: Cost,
    /// A rough cost for the sense of the moves that are not taken from the text.
    pub guess: Cost,
}

impl Branch {
    pub fn cost(self) -> Cost {
        self.base + self.slips + self.guess
    }

    pub fn with(self, slips: Cost, guess: Cost) -> Branch {
        Branch {
            slips: self.slips + slips,
            guess: self.guess + guess,
            ..self
        }
    }
}

/// Collects the cheapest `width` states, and every edge into them.
pub struct Frontier {
    width: usize,
    nodes: Vec<Node>,
    places: HashMap<State, u32>,
    edges: Vec<Edge>,
    /// Nothing that costs as much is taken any more.
    cutoff: Cost,
    /// The number of nodes at which the cutoff is next worked out.
    next_count: usize,
}

impl Frontier {
    pub fn new(width: usize) -> Frontier {
        Frontier {
            width,
            nodes: Vec::new(),
            places: HashMap::new(),
            edges: Vec::new(),
            cutoff: Cost::INFINITY,
            next_count: width,
        }
    }

    pub fn restart(&mut self, cutoff: Cost) {
        self.nodes.clear();
        self.places.clear();
        self.edges.clear();
        self.cutoff = cutoff;
        self.next_count = self.width;
    }

    pub fn admits(&self, branch: Branch) -> bool {
        branch.cost() < self.cutoff
    }

    pub fn add(&mut self, branch: Branch, choice: Choice, state: State) {
        if !self.admits(branch) {
            return;
        }
        let cost = branch.cost();
        let to = match self.places.entry(state) {
            Entry::Occupied(place) => {
                let node = &mut self.nodes[*place.get() as usize];
                node.cost = node.cost.min(cost);
                *place.get()
            }
            Entry::Vacant(place) => {
                self.nodes.push(Node { state, cost });
                *place.insert(self.nodes.len() as u32 - 1)
            }
        };
        self.edges.push(Edge {
            from: branch.from,
            to,
            slips: branch.slips,
            guess: branch.guess,
            choice,
        });
        self.cutoff = self.cutoff.min(cost + SPREAD);
        if self.nodes.len() > self.next_count {
            self.lower_cutoff();
        }
    }

    fn lower_cutoff(&mut self) {
        let mut costs: Vec<_> = self.nodes.iter().map(|node| node.cost).collect();
        let (_, last, _) = costs.select_nth_unstable_by(self.width - 1, Cost::total_cmp);
        self.cutoff = self.cutoff.min(last.next_up());
        self.next_count = self.nodes.len() + self.width / 4;
    }

    /// The nodes that are kept, cheapest first, and the edges into them.
    pub fn finish(&self) -> (Vec<Node>, Vec<Edge>) {
        let mut order: Vec<_> = self.nodes.iter().map(|node| node.cost).zip(0..).collect();
        order.retain(|&(cost, _)| cost < self.cutoff);
        order.sort_by(|a, b| a.0.total_cmp(&b.0));
        order.truncate(self.width);

        let mut new_places = vec![None; self.nodes.len()];
        for (&(_, old), new) in order.iter().zip(0..) {
            new_places[old] = Some(new);
        }
        let edges = self.edges.iter().filter_map(|edge| {
            let to = new_places[edge.to as usize]?;
            Some(Edge { to, ..*edge })
        });
        let nodes = order.iter().map(|&(_, old)| self.nodes[old]);
        (nodes.collect(), edges.collect())
    }
}
