//! Weighing the readings that reach the end against each other, now with the sense of every move.

use hashbrown::HashMap;

use super::choice::Choice;
use super::lattice::{Edge, Lattice};
use super::sense::Judge;
use crate::rules::{Move, Position};
use crate::slips::Cost;

/// How many edges are weighed at one entry, and how many states they may lead to.
const MAX_EDGES: usize = 96;
const MAX_STATES: usize = 24;

/// A reading that is this far behind the best one has no weight to speak of.
pub const MARGIN: Cost = 9.0;

/// About what the judge makes a played move cost.
const USUAL_SENSE: Cost = 2.6;

/// How much the sense of a move counts that is right as it is written. The judge understands no
/// gambit, and would hold it against the writer again at every move.
const WEIGHT_AS_WRITTEN: f32 = 0.6;

/// The likeliest readings of a lattice.
pub struct Shortlist {
    layers: Vec<Vec<Link>>,
}

/// An edge with its whole cost. `from` and `to` count the states of the shortlist.
struct Link {
    from: usize,
    to: usize,
    before: Position,
    choice: Choice,
    slips: Cost,
    cost: Cost,
}

/// A state of the lattice that is still in the running.
struct Contender {
    state: u32,
    position: Position,
    cost: Cost,
}

/// A move that some reading has in the place of an entry, or puts in.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub before: Position,
    pub mv: Move,
    pub is_edit: bool,
    pub chance: f64,
}

impl Shortlist {
    pub fn of(lattice: &Lattice) -> Shortlist {
        let mut contenders = vec![Contender {
            state: 0,
            position: lattice.start,
            cost: 0.0,
        }];
        let mut layers = Vec::new();
        for layer in 0..lattice.layers.len() {
            let links;
            (links, contenders) = advance(lattice, layer, &contenders);
            layers.push(links);
        }
        Shortlist { layers }
    }

    /// The likeliest reading, with the cost of the slips at each entry.
    pub fn best(&self) -> Vec<(Choice, Cost)> {
        let mut costs = [0.0; MAX_STATES];
        let mut best_links: Vec<[Option<&Link>; MAX_STATES]> = Vec::new();
        for links in &self.layers {
            let mut next = [Cost::INFINITY; MAX_STATES];
            let mut best = [None; MAX_STATES];
            for link in links {
                if costs[link.from] + link.cost < next[link.to] {
                    next[link.to] = costs[link.from] + link.cost;
                    best[link.to] = Some(link);
                }
            }
            costs = next;
            best_links.push(best);
        }
        let mut state = (0..MAX_STATES)
            .min_by(|&a, &b| costs[a].total_cmp(&costs[b]))
            .unwrap_or(0);
        let backwards = best_links.iter().rev().map_while(|best| {
            let link = best[state]?;
            state = link.from;
            Some((link.choice, link.slips))
        });
        let mut reading: Vec<_> = backwards.collect();
        reading.reverse();
        reading
    }

    /// The chance that the game is one whose every move `agrees`. Several readings may give it.
    pub fn chance(&self, agrees: impl Fn(&Position, Option<Move>) -> bool) -> f64 {
        let agreeing = self.forward(|link| {
            let mut position = link.before;
            link.choice
                .turns(&mut position)
                .all(|turn| agrees(&turn.before, turn.mv))
        });
        (total(&self.forward(|_| true)) - total(&agreeing)).exp()
    }

    /// Every move of every reading, with the chance of the readings that have it there.
    pub fn candidates(&self) -> Vec<Candidate> {
        let forward = self.forward(|_| true);
        let total = total(&forward);
        let mut candidates = Vec::new();
        let mut after = [0.0; MAX_STATES];
        for (links, before) in self.layers.iter().zip(&forward).rev() {
            let mut onward = [f64::INFINITY; MAX_STATES];
            for link in links {
                let rest = f64::from(link.cost) + after[link.to];
                onward[link.from] = either(onward[link.from], rest);
                let chance = (total - before[link.from] - rest).exp();
                let mut position = link.before;
                candidates.extend(link.choice.turns(&mut position).filter_map(|turn| {
                    Some(Candidate {
                        before: turn.before,
                        mv: turn.mv?,
                        is_edit: turn.slip.is_some(),
                        chance,
                    })
                }));
            }
            after = onward;
        }
        candidates
    }

    /// The joint cost of all ways to each state by links that `count`, at the start and after each
    /// entry.
    fn forward(&self, counts: impl Fn(&Link) -> bool) -> Vec<[f64; MAX_STATES]> {
        let mut costs = vec![[0.0; MAX_STATES]];
        for links in &self.layers {
            let before = costs[costs.len() - 1];
            let mut after = [f64::INFINITY; MAX_STATES];
            for link in links.iter().filter(|link| counts(link)) {
                after[link.to] = either(after[link.to], before[link.from] + f64::from(link.cost));
            }
            costs.push(after);
        }
        costs
    }
}

/// The links of one layer, and the contenders after it.
fn advance(
    lattice: &Lattice,
    layer: usize,
    contenders: &[Contender],
) -> (Vec<Link>, Vec<Contender>) {
    let places: HashMap<_, _> = contenders
        .iter()
        .map(|contender| contender.state)
        .zip(0..)
        .collect();
    let mut edges: Vec<(Cost, (usize, &Edge))> = Vec::new();
    for edge in &lattice.layers[layer] {
        if let Some(&from) = places.get(&edge.from) {
            let Contender { cost, .. } = contenders[from];
            edges.push((cost + lattice.cost_from(layer, edge), (from, edge)));
        }
    }
    keep_best(&mut edges, MAX_EDGES);

    // What all readings have in common tells nothing, and judging it would take most of the time.
    let mut judge = (edges.len() > 1).then(Judge::default);
    let is_last = layer + 1 == lattice.layers.len();
    let mut weighed = Vec::new();
    for (_, (from, edge)) in edges {
        let before = contenders[from].position;
        let sense = judge
            .as_mut()
            .map_or(0.0, |judge| sense_of(judge, before, edge.choice));
        let rest = lattice.cost_after(layer, edge);
        let cost = edge.slips + sense + if is_last { rest } else { 0.0 };
        let link = Link {
            from,
            to: 0,
            before,
            choice: edge.choice,
            slips: edge.slips,
            cost,
        };
        weighed.push((
            contenders[from].cost + edge.slips + sense + rest,
            (edge.to, link),
        ));
    }
    keep_best(&mut weighed, MAX_EDGES);

    let mut links = Vec::new();
    let mut next: Vec<Contender> = Vec::new();
    for (_, (state, link)) in weighed {
        let known = next.iter().position(|contender| contender.state == state);
        let to = known.unwrap_or(next.len());
        if to == MAX_STATES {
            continue;
        } else if known.is_none() {
            next.push(Contender {
                state,
                position: link.choice.after(&link.before),
                cost: contenders[link.from].cost + link.cost,
            });
        }
        links.push(Link { to, ..link });
    }
    (links, next)
}

fn sense_of(judge: &mut Judge, mut position: Position, choice: Choice) -> Cost {
    let costs = choice.turns(&mut position).map(|turn| {
        let cost = turn
            .mv
            .map_or(USUAL_SENSE, |mv| judge.cost(&turn.before, mv));
        let weight = if turn.slip.is_some() {
            1.0
        } else {
            WEIGHT_AS_WRITTEN
        };
        USUAL_SENSE + weight * (cost - USUAL_SENSE)
    });
    costs.sum()
}

/// Sorts by cost, and keeps at most `count` that are within the margin.
fn keep_best<T>(items: &mut Vec<(Cost, T)>, count: usize) {
    items.sort_by(|a, b| a.0.total_cmp(&b.0));
    let limit = items.first().map_or(0.0, |(best, _)| best + MARGIN);
    items.retain(|(cost, _)| *cost <= limit);
    items.truncate(count);
}

/// The cost of one thing or another: their chances add up.
fn either(a: f64, b: f64) -> f64 {
    let least = a.min(b);
    if least.is_finite() {
        least - (least - a.max(b)).exp().ln_1p()
    } else {
        least
    }
}

fn total(forward: &[[f64; MAX_STATES]]) -> f64 {
    forward[forward.len() - 1]
        .into_iter()
        .fold(f64::INFINITY, either)
}
