//! The search: it goes through a sheet once, and follows the cheapest readings side by side.

use std::ops::Range;

use hashbrown::HashMap;

use super::choice::{Action, Choice};
use super::frontier::{Branch, Debt, Frontier, Node, State};
use super::lattice::Lattice;
use super::sense;
use super::sheet::{Script, Sheet};
use crate::board::Color;
use crate::notation::ppgn::GameResult;
use crate::rules::{Move, Position, Status};
use crate::slips::{Cost, Habits, Likeness, Mismatch, Slip, cost, king_to_centre};

/// How many moves may be tried at one entry for each state that is kept: this many for one slip,
/// and as many again for two.
const TRIES_PER_STATE: usize = 10;

/// Even the narrowest search may put in each move for its best readings.
const LEAST_TRIES: usize = 2_000;

/// The search gives up when its best reading pays `HOPELESS` within so many entries.
const STRETCH: usize = 16;
const HOPELESS: Cost = 64.0;

/// What a move that is put in costs by being one of many.
const ONE_OF_MANY: Cost = 1.5;

pub struct Beam<'a> {
    sheet: &'a Sheet<'a>,
    habits: Habits,
    frontier: Frontier,
    tries_per_entry: usize,
    tries_left: usize,
    /// The index of the entry that is being read.
    index: usize,
    /// How each move differs from an entry that is no move. Comparing texts is slow.
    garbled: HashMap<(usize, Move), Mismatch>,
}

/// A reading that has come to an entry.
#[derive(Clone, Copy)]
struct Arrival {
    state: State,
    branch: Branch,
    omitted: [Option<Move>; 2],
}

impl<'a> Beam<'a> {
    /// A search that keeps `width` states.
    pub fn new(sheet: &'a Sheet<'a>, habits: Habits, width: usize) -> Beam<'a> {
        Beam {
            sheet,
            habits,
            frontier: Frontier::new(width),
            tries_per_entry: (width * TRIES_PER_STATE).max(LEAST_TRIES),
            tries_left: 0,
            index: 0,
            garbled: HashMap::new(),
        }
    }

    /// The readings of `entries` that cost less than `limit`, or `None` if none makes sense.
    pub fn search(mut self, entries: Range<usize>, start: State, limit: Cost) -> Option<Lattice> {
        let mut nodes = vec![Node {
            state: start,
            cost: 0.0,
        }];
        let mut layers = Vec::new();
        let mut best_costs = vec![0.0; STRETCH];
        let mut still_due: Cost = entries.clone().map(|index| self.least_cost(index)).sum();
        for index in entries.clone() {
            still_due -= self.least_cost(index);
            let hopeless = best_costs[best_costs.len() - STRETCH] + HOPELESS;
            self.frontier.restart(hopeless.min(limit - still_due));
            self.read_entry(index, &nodes);
            let edges;
            (nodes, edges) = self.frontier.finish();
            best_costs.push(nodes.first()?.cost);
            layers.push(edges);
        }
        let is_whole = entries.end == self.sheet.entries.len();
        let result = if is_whole {
            self.sheet.result
        } else {
            GameResult::Unfinished
        };
        let endings = nodes
            .iter()
            .map(|node| ending_cost(&node.state.position, result));
        Some(Lattice::new(start.position, layers, endings.collect()))
    }

    /// What every reading pays for an entry.
    fn least_cost(&self, index: usize) -> Cost {
        match self.sheet.entries[index].script {
            Script::Illegible => cost::ILLEGIBLE,
            Script::Dashes if !self.sheet.may_pass => cost::ILLEGIBLE,
            _ => 0.0,
        }
    }

    /// The cheap ways on come first, so that the cutoff is low by the time of the costly ones.
    fn read_entry(&mut self, index: usize, nodes: &[Node]) {
        self.index = index;
        self.tries_left = self.tries_per_entry;
        let arrivals = nodes.iter().zip(0..).map(|(node, from)| Arrival {
            state: node.state,
            branch: Branch {
                from,
                base: node.cost,
                slips: 0.0,
                guess: 0.0,
            },
            omitted: [None; 2],
        });
        let mut are_legal = Vec::with_capacity(nodes.len());
        for arrival in arrivals.clone() {
            are_legal.push(self.keep(&arrival));
        }
        for (arrival, is_legal) in arrivals.clone().zip(are_legal) {
            self.change(&arrival, is_legal);
            self.skip(&arrival);
            self.swap(&arrival);
            for longer in self.put_in(&arrival, 0.0) {
                self.keep(&longer);
            }
        }

        // Two slips in one place can be made in a thousand ways, so few readings get to them.
        self.tries_left = self.tries_per_entry / 2;
        for arrival in arrivals.clone() {
            for longer in self.put_in(&arrival, cost::DETAIL) {
                let is_legal =
                    Choice::as_written(self.sheet, index, &longer.state.position).is_some();
                self.change(&longer, is_legal);
            }
        }
        self.tries_left = self.tries_per_entry / 2;
        let is_move = self.sheet.written(index).is_some();
        for arrival in arrivals.take(if self.skips_a_number() {
            nodes.len()
        } else {
            1
        }) {
            for longer in self.put_in(&arrival, cost::OMITTED_REPLY + ONE_OF_MANY) {
                for longest in self.put_in(&longer, 0.0) {
                    if !self.keep(&longest) && !is_move {
                        self.change(&longest, false);
                    }
                }
            }
        }
    }

    fn skips_a_number(&self) -> bool {
        let entries = &self.sheet.entries;
        let last = entries[..self.index]
            .iter()
            .rev()
            .take(2)
            .find_map(|entry| entry.number);
        let numbers = last.zip(entries[self.index].number);
        numbers.is_some_and(|(last, number)| number.saturating_sub(last) > 1)
    }

    /// The entry that a reading has to play now.
    fn due(&self, arrival: &Arrival) -> Option<usize> {
        match arrival.state.debt {
            Debt::None => Some(self.index),
            Debt::Swap => Some(self.index - 1),
            Debt::Copy => None,
        }
    }

    /// Plays the entry as it is written, and returns whether that is legal.
    fn keep(&mut self, arrival: &Arrival) -> bool {
        let before = &arrival.state.position;
        let played = self
            .due(arrival)
            .and_then(|entry| Choice::as_written(self.sheet, entry, before));
        let Some((mut choice, after)) = played else {
            return false;
        };
        if arrival.state.debt == Debt::Swap {
            choice.slip = Some(Slip::Swapped);
        }
        self.play(arrival, arrival.branch, choice, &after, Debt::None);
        true
    }

    /// Plays each other move in the place of the entry.
    fn change(&mut self, arrival: &Arrival, is_legal: bool) {
        let Some(entry) = self.due(arrival) else {
            return;
        };
        let before = &arrival.state.position;
        let least = if is_legal {
            cost::MIRRORED_RANK
        } else {
            cost::DETAIL
        };
        if !self.can_afford(arrival.branch.with(least, 0.0)) {
            return;
        }
        let as_written =
            Choice::as_written(self.sheet, entry, before).map(|(choice, _)| choice.action);
        let is_fixed = self.sheet.fixed(before).is_some();
        for mv in self.moves_to_try(before) {
            let mut mismatch = self.mismatch(entry, before, mv);
            if is_fixed {
                mismatch.cost = mismatch.cost.min(cost::MIRRORED_RANK);
            }
            let branch = arrival.branch.with(mismatch.cost, 0.0);
            if self.frontier.admits(branch) && as_written != Some(Action::Play(mv)) {
                let after = before.after(mv);
                let branch = branch.with(0.0, sense::rough_cost(before, mv, &after));
                let choice = Choice::new(entry, Action::Play(mv), Some(mismatch.slip));
                self.play(arrival, branch, choice, &after, Debt::None);
            }
        }
    }

    fn mismatch(&mut self, entry: usize, before: &Position, mv: Move) -> Mismatch {
        let sheet = self.sheet;
        match sheet.entries[entry].script {
            Script::Move(written) => Mismatch::between(&written.pattern, before, mv),
            Script::Dashes | Script::Illegible => Mismatch {
                slip: Slip::Illegible,
                cost: cost::ILLEGIBLE,
            },
            Script::Garbled | Script::Words => {
                *self.garbled.entry((entry, mv)).or_insert_with(|| {
                    Likeness::new(sheet.text(entry), sheet.game.language).mismatch(before, mv)
                })
            }
        }
    }

    /// Reads the entry as no move at all.
    fn skip(&mut self, arrival: &Arrival) {
        let sheet = self.sheet;
        let index = self.index;
        let is_signal = sheet.result != GameResult::Unfinished
            && sheet.entries.len() - index <= 2
            && (index..sheet.entries.len())
                .all(|index| sheet.written(index).and_then(king_to_centre).is_some());
        let (slip, cost, debt) = match (arrival.state.debt, sheet.entries[index].script) {
            (Debt::Swap, _) => return,
            (Debt::Copy, _) => (Slip::Doubled, 0.0, Debt::None),
            (_, Script::Words) => (Slip::Remark, cost::REMARK, Debt::None),
            (_, Script::Garbled | Script::Dashes | Script::Illegible) => {
                (Slip::Extra, cost::LETTER, Debt::None)
            }
            _ if sheet.repeats(index, 1) => (Slip::Doubled, cost::DOUBLED, Debt::None),
            _ if sheet.repeats(index, 2) && sheet.repeats(index + 1, 2) => {
                (Slip::Doubled, cost::DOUBLED, Debt::Copy)
            }
            _ if is_signal => (Slip::Extra, cost::RESULT_SIGNAL, Debt::None),
            _ => (Slip::Extra, cost::EXTRA, Debt::None),
        };
        let state = State {
            numbering: arrival.state.numbering.shaken(),
            debt,
            ..arrival.state
        };
        let choice = Choice::new(index, Action::Skip, Some(slip));
        self.frontier
            .add(arrival.branch.with(cost, 0.0), choice, state);
    }

    /// Plays the next entry first.
    fn swap(&mut self, arrival: &Arrival) {
        let before = &arrival.state.position;
        let cost = match before.turn() {
            Color::White => cost::SWAPPED,
            Color::Black => cost::SWAPPED_ACROSS_LINES,
        };
        let branch = arrival.branch.with(cost, 0.0);
        let next = self.index + 1;
        if arrival.state.debt == Debt::None
            && self.frontier.admits(branch)
            && self.sheet.written(next).is_some()
            && let Some((mut choice, after)) = Choice::as_written(self.sheet, next, before)
        {
            choice.slip = Some(Slip::Swapped);
            self.play(arrival, branch, choice, &after, Debt::Swap);
        }
    }

    /// The reading with each move put in before the entry, if it can pay for that and `more`.
    fn put_in(&mut self, arrival: &Arrival, more: Cost) -> Vec<Arrival> {
        let is_reply = arrival.omitted[0].is_some();
        let cost = if is_reply {
            cost::OMITTED_REPLY
        } else {
            cost::OMITTED
        };
        let branch = arrival.branch.with(cost, ONE_OF_MANY);
        if arrival.state.debt != Debt::None || !self.can_afford(branch.with(more, 0.0)) {
            return Vec::new();
        }
        let before = &arrival.state.position;
        let with = |mv| {
            let mut longer = *arrival;
            longer.state.position = before.after(mv);
            longer.branch = branch.with(0.0, sense::rough_cost(before, mv, &longer.state.position));
            longer.omitted[usize::from(is_reply)] = Some(mv);
            if is_reply {
                longer.state.numbering = longer.state.numbering.shaken();
            }
            longer
        };
        self.moves_to_try(before).into_iter().map(with).collect()
    }

    fn can_afford(&self, branch: Branch) -> bool {
        self.tries_left > 0 && self.frontier.admits(branch)
    }

    fn moves_to_try(&mut self, position: &Position) -> Vec<Move> {
        let mut moves = position.legal_moves();
        if let Some(fixed) = self.sheet.fixed(position) {
            moves.retain(|&mv| mv == fixed);
        }
        self.tries_left = self.tries_left.saturating_sub(moves.len());
        moves
    }

    /// Adds what the move number and the marks say about a choice, and offers it to the frontier.
    fn play(
        &mut self,
        arrival: &Arrival,
        branch: Branch,
        mut choice: Choice,
        after: &Position,
        debt: Debt,
    ) {
        let before = &arrival.state.position;
        let number = self.sheet.entries[self.index].number;
        let (numbering, mut cost) = arrival.state.numbering.read(number, before);
        if let (Action::Play(mv), Some(written)) =
            (choice.action, self.sheet.written(choice.entry as usize))
        {
            cost += self.habits.cost(written, before, mv, after);
        }
        choice.omitted = arrival.omitted;
        let state = State {
            position: *after,
            numbering,
            debt,
        };
        self.frontier.add(branch.with(cost, 0.0), choice, state);
    }
}

/// How badly the last position fits the result.
fn ending_cost(position: &Position, result: GameResult) -> Cost {
    if result == GameResult::Unfinished {
        return 0.0;
    }
    let cost_unless = |right| {
        if result == right {
            0.0
        } else {
            cost::WRONG_RESULT
        }
    };
    match (position.status(), result) {
        (Status::Checkmate, _) => cost_unless(GameResult::Win(!position.turn())),
        (Status::Stalemate, _) => cost_unless(GameResult::Draw),
        // Players resign when they are behind.
        (_, GameResult::Win(winner)) => 1.0 - sense::lead(position, winner).clamp(-3.0, 3.0) / 6.0,
        _ => 0.0,
    }
}
