//! The beam search. A state is a position and a cursor in each sheet.
//!
//! The search goes in stages. The hypotheses of one stage have all read as many cells, so that none
//! looks good only because it has put off a hard cell.

use std::collections::VecDeque;
use std::iter::zip;

use arrayvec::ArrayVec;
use hashbrown::HashMap;
use itertools::Itertools;

use super::channel::{Cursor, MOST_SKIPPED, Operation};
use super::expander::{Expander, Match};
use super::input::{Cursors, Input, MOST_SHEETS};
use super::lattice::{Edge, Hypothesis, Lattice, State};
use super::lookahead::Lookahead;
use crate::board::accelerated;
use crate::repair::model::Cost;

/// Which hypotheses are kept at each stage.
#[derive(Clone, Copy)]
pub struct Beam {
    /// So many at most.
    pub width: usize,
    /// None that costs this much more than the best.
    pub margin: Cost,
}

/// The lookahead is worked out for so many times the width of the beam.
const SHORTLIST: usize = 8;

/// The part of the lookahead that all hypotheses at the same cursors share has this weight, and
/// never costs more than a move that is left out.
const SHARED_LOOKAHEAD: f32 = 0.2;
const DEAREST_SHARED_LOOKAHEAD: Cost = 7.0;

/// The most cells that one move can take, on all sheets.
const LONGEST_STRIDE: usize = MOST_SHEETS * (MOST_SKIPPED + 1);

/// A hypothesis with one more move, before its position and the end of its edge are worked out.
struct Expansion {
    edge: Edge,
    cursors: Cursors,
    has_used_edit: bool,
    pruning_discount: Cost,
    /// The cost so far and the expected cost of the rest. The beam keeps the lowest.
    priority: Cost,
}

/// The expansions that wait for one stage.
struct Shortlist {
    expansions: Vec<Expansion>,
    /// Expansions whose priority is above this bound are pruned.
    bound: Cost,
}

impl Shortlist {
    const EMPTY: Shortlist = Shortlist {
        expansions: Vec::new(),
        bound: Cost::INFINITY,
    };

    fn shorten(&mut self, most: usize) {
        self.expansions.retain(|it| it.priority <= self.bound);
        if self.expansions.len() > most {
            let by_priority = |a: &Expansion, b: &Expansion| a.priority.total_cmp(&b.priority);
            let (_, first_out, _) = self.expansions.select_nth_unstable_by(most, by_priority);
            self.bound = first_out.priority;
            self.expansions.truncate(most);
        }
    }
}

struct Search<'a> {
    input: &'a Input<'a>,
    beam: Beam,
    expander: Expander<'a>,
    /// For each sheet and cell, the operation that ends the game before that cell.
    endings: Vec<Vec<Operation>>,
    lattice: Lattice,
    /// For this stage and the next ones.
    waiting: VecDeque<Shortlist>,
    /// How many rounds this stage has had.
    rounds: usize,
}

/// The readings of `input` that `beam` keeps.
pub fn search(input: &Input<'_>, beam: Beam) -> Lattice {
    let mut search = Search {
        input,
        beam,
        expander: Expander::new(input),
        endings: input.channels.iter().map(|it| it.endings()).collect(),
        lattice: Lattice {
            nodes: Vec::new(),
            edges: Vec::new(),
            best_cost: Cost::INFINITY,
        },
        waiting: [Shortlist::EMPTY; LONGEST_STRIDE + 1].into(),
        rounds: 0,
    };
    search.keep(Hypothesis {
        state: State {
            position: input.start(),
            cursors: Cursors::default(),
            has_used_edit: false,
        },
        ply: 0,
        last: None,
        cost: 0.0,
        pruning_discount: 0.0,
        lookahead: 0.0,
        finish: 0.0,
    });
    search.expand_from(0);
    while search.waiting.iter().any(|it| !it.expansions.is_empty()) {
        search.stage();
    }
    search.lattice
}

/// How many cells a hypothesis has read.
fn progress(cursors: Cursors) -> usize {
    cursors.into_iter().map(Cursor::read).sum()
}

impl Search<'_> {
    /// A move that is left out takes no cell, so a stage has a round for each such move in a row.
    fn stage(&mut self) {
        let later = self.waiting.iter().skip(1).map(|list| list.bound);
        let mut cut = later.fold(Cost::INFINITY, Cost::min);
        while !self.waiting[0].expansions.is_empty() {
            let mut list = std::mem::replace(&mut self.waiting[0], Shortlist::EMPTY);
            list.shorten(SHORTLIST * self.beam.width);
            let first = self.lattice.nodes.len();
            self.keep_best(&list.expansions, &mut cut);
            self.expand_from(first);
            self.rounds += 1;
        }
        self.rounds = 0;
        self.waiting.pop_front();
        self.waiting.push_back(Shortlist::EMPTY);
    }

    /// Expands the nodes from `first` on.
    fn expand_from(&mut self, first: usize) {
        let (input, most) = (self.input, SHORTLIST * self.beam.width);
        let mut known = HashMap::new();
        for index in first..self.lattice.nodes.len() {
            let Hypothesis { state, ply, .. } = self.lattice.nodes[index];
            if input.goes_on(state.cursors, ply) {
                let known = known.entry((state.cursors, ply));
                let operations = known.or_insert_with(|| input.operations(state.cursors, ply));
                self.expand(index, operations);
            }
            for list in &mut self.waiting {
                if list.expansions.len() / 2 > most {
                    list.shorten(most);
                }
            }
        }
    }

    /// Queues the expansions of the node `from`, which has these `operations` on each sheet.
    fn expand(&mut self, from: usize, operations: &[Vec<Operation>]) {
        let (input, hypothesis) = (self.input, &self.lattice.nodes[from]);
        let (position, cursors) = (&hypothesis.state.position, hypothesis.state.cursors);
        let so_far = hypothesis.cost - hypothesis.pruning_discount + hypothesis.lookahead;
        let as_written: ArrayVec<_, MOST_SHEETS> = zip(&input.channels, operations)
            .map(|(it, own)| it.sheet.legal_move_at(own[0].cell()?, position))
            .collect();
        // All expansions are pruned by the bound of the stage that is one cell of each sheet ahead.
        let usual_stride = operations.iter().filter_map(|own| own[0].cell()).count();
        let expected_rest = input.expected_rest(cursors.map(|cursor| cursor.after(1, cursor.last)));
        // Known omissions may form a cycle, which would be followed for ever if each round were free.
        let may_discount = self.rounds < input.known_omissions.len();
        for (facts, prior) in self.expander.moves(hypothesis, as_written[0]) {
            let (mv, bound) = (
                facts.map(|facts| facts.mv),
                self.waiting[usual_stride].bound,
            );
            let most = bound - so_far - prior - expected_rest;
            let mut matches = |sheet: usize| {
                let (own, is_as_written) = (&operations[sheet], as_written[sheet] == Some(mv));
                (self.expander).matches(sheet, own, hypothesis, facts, is_as_written, most)
            };
            let firsts = matches(0);
            let seconds = match operations.len() {
                _ if firsts.is_empty() => continue,
                1 => &[Match::default()][..],
                _ => &matches(1),
            };
            for (first, second) in firsts.iter().cartesian_product(seconds) {
                let next = [first.cursor, second.cursor];
                let stride = progress(next) - progress(cursors);
                let cost = prior + first.cost + second.cost;
                let is_known = |mv| input.known_omissions.contains(&mv);
                let is_discounted = may_discount && stride == 0 && mv.is_some_and(is_known);
                let pruning_discount = if is_discounted { cost } else { 0.0 };
                let priority = so_far + cost - pruning_discount + input.expected_rest(next);
                let list = &mut self.waiting[stride];
                if priority > list.bound.min(bound) {
                    continue;
                }
                list.bound = list.bound.min(priority + self.beam.margin);
                list.expansions.push(Expansion {
                    edge: Edge {
                        from,
                        to: from,
                        mv,
                        cost,
                        operations: [first.operation, second.operation],
                    },
                    cursors: next,
                    has_used_edit: input.one_edit.is_some()
                        && (hypothesis.state.has_used_edit || !first.is_as_written),
                    pruning_discount,
                    priority,
                });
            }
        }
    }

    /// Merges the expansions that reach the same state, and keeps the best as hypotheses.
    fn keep_best(&mut self, expansions: &[Expansion], cut: &mut Cost) {
        let mut next: Vec<Hypothesis> = Vec::new();
        let mut places = HashMap::with_capacity(expansions.len());
        let mut targets = Vec::with_capacity(expansions.len());
        for expansion @ Expansion { edge, .. } in expansions {
            let parent = &self.lattice.nodes[edge.from];
            let state = State {
                position: parent.state.position.after_move_or_pass(edge.mv),
                cursors: expansion.cursors,
                has_used_edit: expansion.has_used_edit,
            };
            let child = Hypothesis {
                state,
                ply: parent.ply + 1,
                last: edge.mv,
                cost: parent.cost + edge.cost,
                pruning_discount: parent.pruning_discount + expansion.pruning_discount,
                ..*parent
            };
            let place = *places.entry(state).or_insert(next.len());
            match next.get_mut(place) {
                Some(known) if child.cost < known.cost => *known = child,
                Some(_) => {}
                None => next.push(child),
            }
            targets.push(place);
        }
        let kept = match self.input.one_edit {
            Some(_) => (0..next.len()).collect(),
            None => self.likeliest(&mut next, cut),
        };
        let mut nodes = vec![None; next.len()];
        for place in kept {
            nodes[place] = Some(self.lattice.nodes.len());
            self.keep(next[place]);
        }
        for (Expansion { edge, .. }, place) in zip(expansions, targets) {
            (self.lattice.edges).extend(nodes[place].map(|to| Edge { to, ..*edge }));
        }
    }

    /// The indices of the best hypotheses, as many as the beam is wide. None has a priority above
    /// `cut`, which is lowered if there are too many.
    fn likeliest(&self, hypotheses: &mut [Hypothesis], cut: &mut Cost) -> Vec<usize> {
        let (input, Beam { width, margin }) = (self.input, self.beam);
        let has_cells = |it: &Hypothesis| input.has_cells(it.state.cursors);
        if !hypotheses.iter().any(has_cells) {
            *cut = Cost::INFINITY;
        }
        self.look_ahead(hypotheses);
        let priority = |it: &Hypothesis| {
            it.cost - it.pruning_discount + it.lookahead + input.expected_rest(it.state.cursors)
        };
        let mut order = hypotheses.iter().map(priority).enumerate().collect_vec();
        order.sort_unstable_by(|a, b| a.1.total_cmp(&b.1));
        let nth = |nth: usize| order.get(nth).map_or(Cost::INFINITY, |it| it.1);
        *cut = cut.min(nth(0) + margin).min(nth(width));
        order.truncate(width);
        // No hypothesis can catch up with a reading that has ended for much less.
        let finish = self.lattice.best_cost + margin;
        order.retain(|&(at, priority)| {
            priority <= *cut && priority - hypotheses[at].lookahead < finish
        });
        order.into_iter().map(|(at, _)| at).collect()
    }

    /// Works out the lookahead of each hypothesis.
    fn look_ahead(&self, hypotheses: &mut [Hypothesis]) {
        let place = |it: Cursor| (it.read(), it.cell_in_place_of(it.read()), it.drift);
        let groups = hypotheses.iter_mut();
        let groups = groups.into_group_map_by(|it| (it.state.cursors.map(place), it.ply));
        for mut group in groups.into_values() {
            let lookahead = Lookahead::new(self.input, group[0].state.cursors, group[0].ply);
            for hypothesis in &mut group {
                let position = &hypothesis.state.position;
                hypothesis.lookahead = accelerated(
                    #[inline(always)]
                    || lookahead.penalty(position),
                );
            }
            // A slip that is still to come makes all later cells misfit. So the lookahead compares
            // well only hypotheses at the same cursors.
            let all = group.iter().map(|it| it.lookahead);
            let shared = all.fold(Cost::INFINITY, Cost::min);
            let kept = (shared * SHARED_LOOKAHEAD).min(DEAREST_SHARED_LOOKAHEAD);
            for hypothesis in group {
                hypothesis.lookahead -= shared - kept;
            }
        }
    }

    /// Adds a hypothesis to the lattice, with the cost of ending there.
    fn keep(&mut self, mut hypothesis: Hypothesis) {
        let (position, cursors) = (&hypothesis.state.position, hypothesis.state.cursors);
        let endings = zip(&self.endings, cursors).map(|(own, cursor)| own[cursor.read()].cost);
        hypothesis.finish = match self.input.may_end(position, cursors, hypothesis.ply) {
            true => endings.sum(),
            false => Cost::INFINITY,
        };
        let lattice = &mut self.lattice;
        lattice.best_cost = lattice.best_cost.min(hypothesis.cost + hypothesis.finish);
        lattice.nodes.push(hypothesis);
    }
}
