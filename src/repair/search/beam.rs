//! The beam search. A state is a position and a cursor in each sheet.
//!
//! The search goes in stages. The hypotheses of one stage have all read as many cells, so that none
//! looks good only because it has put off a hard cell.

use std::collections::VecDeque;
use std::ops::Range;

use arrayvec::ArrayVec;
use hashbrown::HashMap;

use super::channel::{Action, Cursor, Last, Leftover, MOST_SKIPPED, Operation};
use super::input::{Cursors, Input, MOST_SHEETS};
use super::lattice::{Lattice, Link, Node};
use super::lookahead::Lookahead;
use super::scorer::Scorer;
use crate::board::{Bitboard, Role, accelerated};
use crate::repair::model::Cost;
use crate::repair::model::emission::Facts;
use crate::repair::model::prior;
use crate::repair::sheet::cell::Content;
use crate::rules::{Move, Position};

/// How far the search looks.
#[derive(Clone, Copy)]
pub enum Scope {
    /// Any number of edits.
    Wide(Beam),
    /// One edit, up to the cell that is `refused`. Nothing is pruned, and the prior is left out.
    OneSlip { refused: usize },
}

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

/// A reading with one slip may have left out a move so many cells before the refused one.
const OMISSION_REACH: usize = 6;

/// In a longer game the prior is left out: its small errors would add up to more than a slip.
const MOST_CELLS_WITH_PRIOR: usize = 400;

/// Hypotheses that reach the same state are merged.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    position: Position,
    cursors: Cursors,
    has_slipped: bool,
}

#[derive(Clone, Copy)]
struct Hypothesis {
    state: State,
    ply: usize,
    last: Option<Move>,
    cost: Cost,
    /// The cost of its moves that are on no sheet, and that every good reading must put in sooner
    /// or later.
    due_anyway: Cost,
    lookahead: Cost,
    /// The cost so far and the expected cost of the rest. The beam keeps the lowest.
    priority: Cost,
}

impl Hypothesis {
    fn new(state: State, ply: usize, last: Option<Move>, cost: Cost) -> Hypothesis {
        Hypothesis {
            state,
            ply,
            last,
            cost,
            due_anyway: 0.0,
            lookahead: 0.0,
            priority: 0.0,
        }
    }
}

/// A hypothesis with one more move, before its position is worked out.
#[derive(Clone, Copy)]
struct Expansion {
    hypothesis: u32,
    link: Link,
    cursors: Cursors,
    has_slipped: bool,
    priority: Cost,
}

/// The expansions that wait for one stage.
struct Shortlist {
    expansions: Vec<Expansion>,
    /// Expansions whose priority is above this bound are pruned.
    bound: Cost,
}

impl Default for Shortlist {
    fn default() -> Shortlist {
        Shortlist {
            expansions: Vec::new(),
            bound: Cost::INFINITY,
        }
    }
}

impl Shortlist {
    fn shorten(&mut self, most: usize) {
        self.expansions
            .retain(|expansion| expansion.priority <= self.bound);
        if self.expansions.len() > most {
            let by_priority = |a: &Expansion, b: &Expansion| a.priority.total_cmp(&b.priority);
            let (_, first_out, _) = self.expansions.select_nth_unstable_by(most, by_priority);
            self.bound = first_out.priority;
            self.expansions.truncate(most);
        }
    }
}

/// A move as one sheet has it.
#[derive(Clone, Copy, Default)]
struct Match {
    operation: u8,
    cost: Cost,
    cursor: Cursor,
    is_as_written: bool,
}

struct Search<'a> {
    input: &'a Input<'a>,
    scope: Scope,
    scorers: Vec<Scorer<'a>>,
    leftovers: Vec<Vec<Leftover>>,
    lattice: Lattice,
    /// One for each node of the lattice.
    hypotheses: Vec<Hypothesis>,
    /// For this stage and the next ones.
    waiting: VecDeque<Shortlist>,
}

pub fn search(input: &Input<'_>, scope: Scope) -> Lattice {
    let channels = input.channels.iter();
    let mut search = Search {
        input,
        scope,
        scorers: channels.clone().map(Scorer::new).collect(),
        leftovers: channels.map(|channel| channel.leftovers()).collect(),
        lattice: Lattice::default(),
        hypotheses: Vec::new(),
        waiting: (0..=LONGEST_STRIDE).map(|_| Shortlist::default()).collect(),
    };
    let state = State {
        position: input.start,
        cursors: Cursors::default(),
        has_slipped: false,
    };
    search.keep(Hypothesis::new(state, 0, None, 0.0));
    search.expand_all(0..1);
    while search
        .waiting
        .iter()
        .any(|list| !list.expansions.is_empty())
    {
        search.stage();
    }
    search.lattice
}

/// How many cells a hypothesis has read.
fn progress(cursors: &Cursors) -> usize {
    cursors.iter().map(|cursor| cursor.read()).sum()
}

impl Search<'_> {
    fn shortlist(&self) -> usize {
        match self.scope {
            Scope::Wide(beam) => SHORTLIST * beam.width,
            Scope::OneSlip { .. } => usize::MAX / 2,
        }
    }

    /// A move that is left out takes no cell, so a stage has a round for each such move in a row.
    fn stage(&mut self) {
        let later = self.waiting.iter().skip(1).map(|list| list.bound);
        let mut cut = later.fold(Cost::INFINITY, Cost::min);
        while !self.waiting[0].expansions.is_empty() {
            let mut list = std::mem::take(&mut self.waiting[0]);
            list.shorten(self.shortlist());
            let first = self.hypotheses.len();
            self.keep_best(&list.expansions, &mut cut);
            self.expand_all(first..self.hypotheses.len());
        }
        self.waiting.pop_front();
        self.waiting.push_back(Shortlist::default());
    }

    fn expand_all(&mut self, hypotheses: Range<usize>) {
        let mut operations: Vec<HashMap<_, Vec<Operation>>> =
            vec![HashMap::new(); self.scorers.len()];
        for index in hypotheses {
            let hypothesis = self.hypotheses[index];
            if !self
                .input
                .goes_on(&hypothesis.state.cursors, hypothesis.ply)
            {
                continue;
            }
            let known =
                std::iter::zip(&mut operations, &self.input.channels).zip(hypothesis.state.cursors);
            let operations: ArrayVec<&[Operation], MOST_SHEETS> = known
                .map(|((known, channel), cursor)| {
                    &known
                        .entry((cursor, hypothesis.ply))
                        .or_insert_with(|| channel.operations(cursor, hypothesis.ply))[..]
                })
                .collect();
            self.expand(index as u32, &hypothesis, &operations);
            let most = self.shortlist();
            for list in &mut self.waiting {
                if list.expansions.len() / 2 > most {
                    list.shorten(most);
                }
            }
        }
    }

    /// Queues the expansions of one hypothesis, which has these `operations` on each sheet.
    fn expand(&mut self, index: u32, hypothesis: &Hypothesis, operations: &[&[Operation]]) {
        let (position, cursors) = (&hypothesis.state.position, &hypothesis.state.cursors);
        let as_written: ArrayVec<_, MOST_SHEETS> = std::iter::zip(&self.input.channels, operations)
            .map(|(channel, operations)| {
                self.input
                    .as_written(&channel.sheet.cells[operations[0].cell()?], position)
            })
            .collect();
        let so_far = hypothesis.cost - hypothesis.due_anyway + hypothesis.lookahead;
        // The bound of the stage that reads one cell of each sheet holds for the other operations
        // too.
        let straight = operations
            .iter()
            .filter(|operations| operations[0].cell().is_some())
            .count();
        let to_come = self.input.least_to_come(cursors);
        for (facts, prior) in self.moves(hypothesis, as_written[0]) {
            let bound = self.waiting[straight].bound;
            let most = bound - so_far - prior - to_come;
            let firsts = self.matches(0, operations[0], hypothesis, facts, as_written[0], most);
            if firsts.is_empty() {
                continue;
            }
            let seconds = match operations.get(1) {
                Some(operations) => {
                    &self.matches(1, operations, hypothesis, facts, as_written[1], most)[..]
                }
                None => &[Match::default()],
            };
            for first in &firsts {
                for second in seconds {
                    let next = [first.cursor, second.cursor];
                    let cost = prior + first.cost + second.cost;
                    let link = Link {
                        mv: facts.map(|facts| facts.mv),
                        cost,
                        operations: [first.operation, second.operation],
                    };
                    let due_anyway = self.due_anyway(link, cursors, &next);
                    let priority = so_far + cost - due_anyway + self.input.to_come(&next);
                    let list = &mut self.waiting[progress(&next) - progress(cursors)];
                    if priority > list.bound.min(bound) {
                        continue;
                    }
                    if let Scope::Wide(beam) = self.scope {
                        list.bound = list.bound.min(priority + beam.margin);
                    }
                    list.expansions.push(Expansion {
                        hypothesis: index,
                        link,
                        cursors: next,
                        has_slipped: matches!(self.scope, Scope::OneSlip { .. })
                            && (hypothesis.state.has_slipped || !first.is_as_written),
                        priority,
                    });
                }
            }
        }
    }

    /// The part of the cost of `link` that does not count for its priority. Otherwise a move that
    /// is left out would be put in as late as it can be.
    fn due_anyway(&self, link: Link, before: &Cursors, after: &Cursors) -> Cost {
        let is_missed = |mv| self.input.missed.contains(&mv);
        let is_due_anyway = progress(before) == progress(after) && link.mv.is_some_and(is_missed);
        if is_due_anyway { link.cost } else { 0.0 }
    }

    /// The moves to try, and what each costs as a player's choice. A null move has no facts.
    fn moves(
        &self,
        hypothesis: &Hypothesis,
        as_written: Option<Option<Move>>,
    ) -> Vec<(Option<Facts>, Cost)> {
        let position = &hypothesis.state.position;
        let model = &self.input.channels[0].model;
        if hypothesis.state.has_slipped {
            let facts = |mv| Facts::of(position, mv);
            return as_written
                .map(|mv| (mv.map(facts), model.usual_move))
                .into_iter()
                .collect();
        }
        let mut moves = Vec::with_capacity(64);
        let mut arrivals = [[0u8; 64]; 6];
        for mv in position.legal_moves() {
            if as_written == Some(Some(mv)) || self.may_slip_to(mv, hypothesis) {
                moves.push((mv, position.after(mv)));
            }
            arrivals[mv.role as usize][mv.to.index()] += 1;
        }
        let costs: Vec<_> = match self.scope {
            Scope::Wide(_) if self.input.cells() <= MOST_CELLS_WITH_PRIOR => {
                let costs = prior::costs(position, hypothesis.last, &moves, model.smoothing);
                costs.into_iter().map(|cost| model.weighted(cost)).collect()
            }
            _ => vec![model.usual_move; moves.len()],
        };
        let constraint = self.input.constraint(hypothesis.ply);
        let mut choices = Vec::with_capacity(moves.len() + 1);
        for ((mv, after), cost) in std::iter::zip(&moves, costs) {
            let has_rival = arrivals[mv.role as usize][mv.to.index()] > 1 && mv.role != Role::Pawn;
            let facts = if has_rival {
                Facts::of(position, *mv)
            } else {
                Facts::new(position, *mv, after, Bitboard::EMPTY)
            };
            let misfit = constraint.map_or(Some(0.0), |constraint| {
                constraint.misfit(position, *mv, after)
            });
            if let Some(misfit) = misfit {
                choices.push((Some(facts), cost + misfit));
            }
        }
        if as_written == Some(None) && constraint.is_none() {
            choices.push((None, 0.0));
        }
        choices
    }

    /// The matches of a move on one sheet that cost `most` at most.
    fn matches(
        &mut self,
        sheet: usize,
        operations: &[Operation],
        hypothesis: &Hypothesis,
        facts: Option<Facts>,
        as_written: Option<Option<Move>>,
        most: Cost,
    ) -> ArrayVec<Match, 8> {
        let mut matches = ArrayVec::new();
        // After its one slip, a reading only goes straight on.
        let operations = if hypothesis.state.has_slipped {
            &operations[..1]
        } else {
            operations
        };
        for (index, operation) in operations.iter().enumerate() {
            let is_as_written = index == 0 && as_written == Some(facts.map(|facts| facts.mv));
            let gain = operation.skipped.len() as Cost * self.input.usual_ply();
            if operation.cost > most + gain
                || !(is_as_written || self.admits(operation, hypothesis, facts))
            {
                continue;
            }
            let (mut cost, last) =
                self.scorers[sheet].cost(operation, facts.as_ref(), is_as_written);
            if self.input.is_settled(hypothesis.ply) {
                cost = cost.min(self.input.channels[sheet].cost_if_overruled(operation));
            }
            if cost <= most + gain {
                matches.push(Match {
                    operation: index as u8,
                    cost,
                    cursor: Cursor {
                        last,
                        ..operation.cursor
                    },
                    is_as_written,
                });
            }
        }
        matches
    }

    /// Well before the refused cell, the only slip is a move that is spelled a little otherwise.
    fn may_slip_to(&self, mv: Move, hypothesis: &Hypothesis) -> bool {
        let next = hypothesis.state.cursors[0].next as usize;
        match self.scope {
            Scope::OneSlip { refused } if next + OMISSION_REACH < refused => {
                self.input.channels[0].sheet.cells[next].shares_file_or_rank(mv)
            }
            _ => true,
        }
    }

    /// Whether the scope allows `operation` as a slip.
    fn admits(&self, operation: &Operation, hypothesis: &Hypothesis, facts: Option<Facts>) -> bool {
        let Some(facts) = facts else { return false };
        let Scope::OneSlip { refused } = self.scope else {
            // Blank cells at the end cost nothing to leave, but moves that are settled belong in them.
            return operation.action != Action::Omit
                || self.input.has_cells(&hypothesis.state.cursors);
        };
        let cells = &self.input.channels[0].sheet.cells;
        let next = hypothesis.state.cursors[0].next as usize;
        let is_candidate = match operation.action {
            Action::Read(cell) if operation.skipped.is_empty() => {
                cell == refused || cells[cell].shares_file_or_rank(facts.mv)
            }
            Action::Omit => {
                next + OMISSION_REACH >= refused && cells[refused].content == Content::Move
            }
            Action::Read(cell) | Action::Swap(cell) => {
                cell >= refused
                    && facts.ends_as(&cells[cell])
                    && self
                        .input
                        .as_written(&cells[cell], &hypothesis.state.position)
                        == Some(Some(facts.mv))
            }
            Action::Transpose(_) | Action::SheetEnded => false,
        };
        // Most slips do nothing for the refused cell, and trying that is cheaper than costing them.
        let ahead = match operation.cursor.last {
            Last::InSwap { .. } => &[],
            _ => cells
                .get(operation.cursor.next as usize..=refused)
                .unwrap_or_default(),
        };
        is_candidate
            && self
                .input
                .can_play(ahead, hypothesis.state.position.after(facts.mv))
    }

    /// Merges the expansions that reach the same state, and keeps the best as hypotheses.
    fn keep_best(&mut self, expansions: &[Expansion], cut: &mut Cost) {
        let mut next: Vec<Hypothesis> = Vec::new();
        let mut places = HashMap::with_capacity(expansions.len());
        let mut targets = Vec::with_capacity(expansions.len());
        for expansion in expansions {
            let hypothesis = &self.hypotheses[expansion.hypothesis as usize];
            let state = State {
                position: hypothesis
                    .state
                    .position
                    .after_move_or_pass(expansion.link.mv),
                cursors: expansion.cursors,
                has_slipped: expansion.has_slipped,
            };
            let cost = hypothesis.cost + expansion.link.cost;
            let place = *places.entry(state).or_insert(next.len());
            let mut expanded = Hypothesis::new(state, hypothesis.ply + 1, expansion.link.mv, cost);
            expanded.due_anyway = hypothesis.due_anyway
                + self.due_anyway(expansion.link, &hypothesis.state.cursors, &state.cursors);
            match next.get_mut(place) {
                Some(known) if cost < known.cost => *known = expanded,
                Some(_) => {}
                None => next.push(expanded),
            }
            targets.push(place);
        }
        let order = match self.scope {
            Scope::Wide(beam) => self.most_likely(&mut next, beam, cut),
            Scope::OneSlip { .. } => (0..next.len()).collect(),
        };
        let mut nodes = vec![None; next.len()];
        for place in order {
            nodes[place] = Some(self.keep(next[place]));
        }
        for (expansion, place) in std::iter::zip(expansions, targets) {
            if let Some(node) = nodes[place] {
                self.lattice
                    .add_edge(expansion.hypothesis, node, expansion.link);
            }
        }
    }

    /// The indices of the best hypotheses, `width` at most. None has a priority above `cut`, which
    /// is lowered if there are too many.
    fn most_likely(
        &self,
        hypotheses: &mut [Hypothesis],
        Beam { width, margin }: Beam,
        cut: &mut Cost,
    ) -> Vec<usize> {
        if !hypotheses
            .iter()
            .any(|hypothesis| self.input.has_cells(&hypothesis.state.cursors))
        {
            *cut = Cost::INFINITY;
        }
        self.look_ahead(hypotheses);
        let priority = |place: &usize| hypotheses[*place].priority;
        let mut order: Vec<_> = (0..hypotheses.len()).collect();
        order.sort_unstable_by(|a, b| priority(a).total_cmp(&priority(b)));
        let [best, first_out] =
            [0, width].map(|nth| order.get(nth).map_or(Cost::INFINITY, priority));
        *cut = cut.min(best + margin).min(first_out);
        order.truncate(width);
        // No hypothesis can catch up with a reading that has ended for much less.
        let finish = self.lattice.best_finish() + margin;
        order
            .retain(|at| priority(at) <= *cut && priority(at) - hypotheses[*at].lookahead < finish);
        order
    }

    /// Works out the lookahead and the priority of each hypothesis.
    fn look_ahead(&self, hypotheses: &mut [Hypothesis]) {
        let mut upcoming: HashMap<_, (Vec<_>, Cost)> = HashMap::new();
        let key = |hypothesis: &Hypothesis| {
            (
                hypothesis
                    .state
                    .cursors
                    .map(|it| (it.read(), it.cell_in_place_of(it.read()), it.drift)),
                hypothesis.ply,
            )
        };
        accelerated(
            #[inline(always)]
            || {
                for hypothesis in &mut *hypotheses {
                    let (upcoming, least) = upcoming.entry(key(hypothesis)).or_insert_with(|| {
                        (
                            self.input
                                .upcoming(&hypothesis.state.cursors, hypothesis.ply),
                            Cost::INFINITY,
                        )
                    });
                    for upcoming_moves in &*upcoming {
                        let mut lookahead = Lookahead::new(&hypothesis.state.position);
                        for (color, pattern, weight) in upcoming_moves {
                            hypothesis.lookahead += weight * lookahead.play(*color, pattern);
                        }
                    }
                    *least = least.min(hypothesis.lookahead);
                }
            },
        );
        for hypothesis in hypotheses {
            // A slip that is still to come makes all later cells misfit. So the lookahead compares
            // well only hypotheses at the same cursors.
            let least = upcoming[&key(hypothesis)].1;
            hypothesis.lookahead -=
                least - (least * SHARED_LOOKAHEAD).min(DEAREST_SHARED_LOOKAHEAD);
            hypothesis.priority = hypothesis.cost - hypothesis.due_anyway
                + hypothesis.lookahead
                + self.input.to_come(&hypothesis.state.cursors);
        }
    }

    /// Adds a hypothesis to the lattice.
    fn keep(&mut self, hypothesis: Hypothesis) -> u32 {
        let (state, ply) = (hypothesis.state, hypothesis.ply);
        let leftovers = std::iter::zip(&self.leftovers, state.cursors);
        let finish = leftovers
            .map(|(leftovers, cursor)| leftovers[cursor.next as usize].cost)
            .sum();
        let may_end = self.input.may_end(&state.position, &state.cursors, ply);
        self.hypotheses.push(hypothesis);
        let node = Node {
            cursors: state.cursors,
            ply,
            has_slipped: state.has_slipped,
            finish: if may_end { finish } else { Cost::INFINITY },
        };
        self.lattice.add_node(node, hypothesis.cost)
    }
}
