//! The search: a beam over a position and a cursor in each sheet.
//!
//! It goes through the cells in stages. The readings of one stage have accounted for as many cells, so
//! that none looks good only because it has put off a hard one.

use std::collections::VecDeque;
use std::ops::Range;

use arrayvec::ArrayVec;
use hashbrown::HashMap;

use super::cell::Script;
use super::lattice::{Lattice, Link, Node};
use super::likeness::Facts;
use super::model::Cost;
use super::outlook::Outlook;
use super::puzzle::{Cursors, MOST_SHEETS, Puzzle};
use super::sense;
use super::testimony::Examiner;
use super::witness::{Action, Cursor, Last, Leftover, MOST_SKIPPED, Way};
use crate::board::{Bitboard, Role, accelerated};
use crate::rules::{Move, Position};

/// How far the search looks.
#[derive(Clone, Copy)]
pub enum Scope {
    /// For readings with any slips. It keeps `width` of them for each ply.
    Wide { width: usize },
    /// For readings with one slip, up to the cell that is `refused`. It takes all moves to be as
    /// sensible.
    OneSlip { refused: usize },
}

/// A reading is dropped when it costs this much more than the best: about as much as two slips.
const MARGIN: Cost = 20.0;

/// So many times the width of readings get an outlook, to pick those that are kept.
const SHORTLIST: usize = 8;

/// The part of an outlook that all readings at the same cursors share counts only so much, and never
/// for more than a move that is left out.
const SHARED_OUTLOOK: f32 = 0.2;
const DEAREST_SHARED_OUTLOOK: Cost = 7.0;

/// The most cells that one move can take, on all sheets.
const LONGEST_STRIDE: usize = MOST_SHEETS * (MOST_SKIPPED + 1);

/// A reading with one slip may have left out a move so many cells before the refused one.
const OMISSION_REACH: usize = 6;

/// People seldom play more moves. Over so many, the small errors of the sense would add up to more
/// than a slip, so in a longer game all moves count as equally sensible.
const LONGEST_GAME: usize = 400;

/// Where readings stand after some plies. All that get there are one from then on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    position: Position,
    cursors: Cursors,
    has_slipped: bool,
}

#[derive(Clone, Copy)]
struct Branch {
    state: State,
    ply: usize,
    last: Option<Move>,
    cost: Cost,
    /// What it has paid for moves that every good reading must put in, sooner or later.
    prepaid: Cost,
    outlook: Cost,
    /// The cost, and what is likely still to come.
    promise: Cost,
}

impl Branch {
    fn new(state: State, ply: usize, last: Option<Move>, cost: Cost) -> Branch {
        Branch {
            state,
            ply,
            last,
            cost,
            prepaid: 0.0,
            outlook: 0.0,
            promise: 0.0,
        }
    }
}

/// One more move of a branch.
#[derive(Clone, Copy)]
struct Shoot {
    branch: u32,
    link: Link,
    cursors: Cursors,
    has_slipped: bool,
    promise: Cost,
}

/// The shoots that wait for one stage.
struct Shortlist {
    shoots: Vec<Shoot>,
    /// No shoot that promises worse is kept.
    bound: Cost,
}

impl Default for Shortlist {
    fn default() -> Shortlist {
        Shortlist {
            shoots: Vec::new(),
            bound: Cost::INFINITY,
        }
    }
}

impl Shortlist {
    fn shorten(&mut self, most: usize) {
        self.shoots.retain(|shoot| shoot.promise <= self.bound);
        if self.shoots.len() > most {
            let by_promise = |a: &Shoot, b: &Shoot| a.promise.total_cmp(&b.promise);
            let (_, first_out, _) = self.shoots.select_nth_unstable_by(most, by_promise);
            self.bound = first_out.promise;
            self.shoots.truncate(most);
        }
    }
}

/// How one sheet may have a move.
#[derive(Clone, Copy, Default)]
struct Entry {
    way: u8,
    cost: Cost,
    cursor: Cursor,
    is_as_written: bool,
}

struct Search<'a> {
    puzzle: &'a Puzzle<'a>,
    scope: Scope,
    examiners: Vec<Examiner<'a>>,
    leftovers: Vec<Vec<Leftover>>,
    lattice: Lattice,
    /// One for each node of the lattice.
    branches: Vec<Branch>,
    /// For this stage and the next ones.
    waiting: VecDeque<Shortlist>,
}

pub fn search(puzzle: &Puzzle<'_>, scope: Scope) -> Lattice {
    let witnesses = puzzle.witnesses.iter();
    let mut search = Search {
        puzzle,
        scope,
        examiners: witnesses.clone().map(Examiner::new).collect(),
        leftovers: witnesses.map(|witness| witness.leftovers()).collect(),
        lattice: Lattice::default(),
        branches: Vec::new(),
        waiting: (0..=LONGEST_STRIDE).map(|_| Shortlist::default()).collect(),
    };
    let state = State {
        position: puzzle.start,
        cursors: Cursors::default(),
        has_slipped: false,
    };
    search.keep(Branch::new(state, 0, None, 0.0));
    search.grow_all(0..1);
    while search.waiting.iter().any(|list| !list.shoots.is_empty()) {
        search.stage();
    }
    search.lattice
}

/// How many cells a reading has accounted for.
fn progress(cursors: &Cursors) -> usize {
    cursors.iter().map(|cursor| cursor.read()).sum()
}

impl Search<'_> {
    fn shortlist(&self) -> usize {
        match self.scope {
            Scope::Wide { width } => SHORTLIST * width,
            Scope::OneSlip { .. } => usize::MAX / 2,
        }
    }

    /// A move that is left out takes no cell, so a stage has a round for each such move in a row.
    fn stage(&mut self) {
        let later = self.waiting.iter().skip(1).map(|list| list.bound);
        let mut cut = later.fold(Cost::INFINITY, Cost::min);
        while !self.waiting[0].shoots.is_empty() {
            let mut list = std::mem::take(&mut self.waiting[0]);
            list.shorten(self.shortlist());
            let first = self.branches.len();
            self.keep_best(&list.shoots, &mut cut);
            self.grow_all(first..self.branches.len());
        }
        self.waiting.pop_front();
        self.waiting.push_back(Shortlist::default());
    }

    fn grow_all(&mut self, branches: Range<usize>) {
        let mut ways: Vec<HashMap<_, Vec<Way>>> = vec![HashMap::new(); self.examiners.len()];
        for index in branches {
            let branch = self.branches[index];
            if !self.puzzle.goes_on(&branch.state.cursors, branch.ply) {
                continue;
            }
            let known = std::iter::zip(&mut ways, &self.puzzle.witnesses).zip(branch.state.cursors);
            let ways: ArrayVec<&[Way], MOST_SHEETS> = known
                .map(|((known, witness), cursor)| {
                    &known
                        .entry((cursor, branch.ply))
                        .or_insert_with(|| witness.ways(cursor, branch.ply))[..]
                })
                .collect();
            self.grow(index as u32, &branch, &ways);
            let most = self.shortlist();
            for list in &mut self.waiting {
                if list.shoots.len() / 2 > most {
                    list.shorten(most);
                }
            }
        }
    }

    /// Adds the shoots of one branch, which has these `ways` on each sheet.
    fn grow(&mut self, index: u32, branch: &Branch, ways: &[&[Way]]) {
        let (position, cursors) = (&branch.state.position, &branch.state.cursors);
        let as_written: ArrayVec<_, MOST_SHEETS> = std::iter::zip(&self.puzzle.witnesses, ways)
            .map(|(witness, ways)| {
                self.puzzle
                    .as_written(&witness.sheet.cells[ways[0].cell()?], position)
            })
            .collect();
        let so_far = branch.cost - branch.prepaid + branch.outlook;
        // Reading on in every sheet sets the bound for the other ways too.
        let straight = ways.iter().filter(|ways| ways[0].cell().is_some()).count();
        let to_come = self.puzzle.least_to_come(cursors);
        for (facts, sense) in self.moves(branch, as_written[0]) {
            let bound = self.waiting[straight].bound;
            let most = bound - so_far - sense - to_come;
            let firsts = self.entries(0, ways[0], branch, facts, as_written[0], most);
            if firsts.is_empty() {
                continue;
            }
            let seconds = match ways.get(1) {
                Some(ways) => &self.entries(1, ways, branch, facts, as_written[1], most)[..],
                None => &[Entry::default()],
            };
            for first in &firsts {
                for second in seconds {
                    let next = [first.cursor, second.cursor];
                    let cost = sense + first.cost + second.cost;
                    let link = Link {
                        mv: facts.map(|facts| facts.mv),
                        cost,
                        ways: [first.way, second.way],
                    };
                    let prepaid = self.prepaid(link, cursors, &next);
                    let promise = so_far + cost - prepaid + self.puzzle.to_come(&next);
                    let list = &mut self.waiting[progress(&next) - progress(cursors)];
                    if promise > list.bound.min(bound) {
                        continue;
                    }
                    if let Scope::Wide { .. } = self.scope {
                        list.bound = list.bound.min(promise + MARGIN);
                    }
                    list.shoots.push(Shoot {
                        branch: index,
                        link,
                        cursors: next,
                        has_slipped: matches!(self.scope, Scope::OneSlip { .. })
                            && (branch.state.has_slipped || !first.is_as_written),
                        promise,
                    });
                }
            }
        }
    }

    /// Without this, a move that is left out would be put in as late as it can be.
    fn prepaid(&self, link: Link, before: &Cursors, after: &Cursors) -> Cost {
        let is_missed = |mv| self.puzzle.missed.contains(&mv);
        let is_prepaid = progress(before) == progress(after) && link.mv.is_some_and(is_missed);
        if is_prepaid { link.cost } else { 0.0 }
    }

    /// The moves to try, and what each costs as a player's choice. A null move has no facts.
    fn moves(
        &self,
        branch: &Branch,
        as_written: Option<Option<Move>>,
    ) -> Vec<(Option<Facts>, Cost)> {
        let position = &branch.state.position;
        let model = &self.puzzle.witnesses[0].model;
        if branch.state.has_slipped {
            let facts = |mv| Facts::of(position, mv, &position.after(mv));
            return as_written
                .map(|mv| (mv.map(facts), model.usual_move))
                .into_iter()
                .collect();
        }
        let mut moves = Vec::with_capacity(64);
        let mut arrivals = [[0u8; 64]; 6];
        for mv in position.legal_moves() {
            if as_written == Some(Some(mv)) || self.may_slip_to(mv, branch) {
                moves.push((mv, position.after(mv)));
            }
            arrivals[mv.role as usize][mv.to.index()] += 1;
        }
        let costs: Vec<_> = match self.scope {
            Scope::Wide { .. } if self.puzzle.cells() <= LONGEST_GAME => {
                let costs = sense::costs(position, branch.last, &moves, model.whims);
                costs.into_iter().map(|cost| model.trusted(cost)).collect()
            }
            _ => vec![model.usual_move; moves.len()],
        };
        let answer = self.puzzle.answer(branch.ply);
        let mut choices = Vec::with_capacity(moves.len() + 1);
        for ((mv, after), cost) in std::iter::zip(&moves, costs) {
            let has_rival = arrivals[mv.role as usize][mv.to.index()] > 1 && mv.role != Role::Pawn;
            let facts = if has_rival {
                Facts::of(position, *mv, after)
            } else {
                Facts::new(position, *mv, after, Bitboard::EMPTY)
            };
            let misfit = answer.map_or(Some(0.0), |answer| answer.misfit(position, *mv, after));
            if let Some(misfit) = misfit {
                choices.push((Some(facts), cost + misfit));
            }
        }
        if as_written == Some(None) && answer.is_none() {
            choices.push((None, 0.0));
        }
        choices
    }

    /// How one sheet may have a move, at a cost of `most` at most.
    fn entries(
        &mut self,
        sheet: usize,
        ways: &[Way],
        branch: &Branch,
        facts: Option<Facts>,
        as_written: Option<Option<Move>>,
        most: Cost,
    ) -> ArrayVec<Entry, 8> {
        let mut entries = ArrayVec::new();
        // After its one slip, a reading only goes straight on.
        let ways = if branch.state.has_slipped {
            &ways[..1]
        } else {
            ways
        };
        for (index, way) in ways.iter().enumerate() {
            let is_as_written = index == 0 && as_written == Some(facts.map(|facts| facts.mv));
            let gain = way.skipped.len() as Cost * self.puzzle.usual_ply();
            if way.cost > most + gain || !(is_as_written || self.admits(way, branch, facts)) {
                continue;
            }
            let (mut cost, last) = self.examiners[sheet].cost(way, facts.as_ref(), is_as_written);
            if self.puzzle.is_settled(branch.ply) {
                cost = cost.min(self.puzzle.witnesses[sheet].cost_if_overruled(way));
            }
            if cost <= most + gain {
                entries.push(Entry {
                    way: index as u8,
                    cost,
                    cursor: Cursor { last, ..way.cursor },
                    is_as_written,
                });
            }
        }
        entries
    }

    /// Well before the refused cell, the only slip is a move that is spelled a little otherwise.
    fn may_slip_to(&self, mv: Move, branch: &Branch) -> bool {
        let next = branch.state.cursors[0].next as usize;
        match self.scope {
            Scope::OneSlip { refused } if next + OMISSION_REACH < refused => {
                self.puzzle.witnesses[0].sheet.cells[next].is_one_slip_from(mv)
            }
            _ => true,
        }
    }

    /// Whether the scope has room for this slip.
    fn admits(&self, way: &Way, branch: &Branch, facts: Option<Facts>) -> bool {
        let Some(facts) = facts else { return false };
        let Scope::OneSlip { refused } = self.scope else {
            // Blank cells at the end cost nothing to leave, but moves that are settled belong in them.
            return way.action != Action::Omit || self.puzzle.has_cells(&branch.state.cursors);
        };
        let cells = &self.puzzle.witnesses[0].sheet.cells;
        let next = branch.state.cursors[0].next as usize;
        let is_candidate = match way.action {
            Action::Read(cell) if way.skipped.is_empty() => {
                cell == refused || cells[cell].is_one_slip_from(facts.mv)
            }
            Action::Omit => {
                next + OMISSION_REACH >= refused && cells[refused].script == Script::Move
            }
            Action::Read(cell) | Action::Swap(cell) => {
                cell >= refused
                    && facts.ends_as(&cells[cell])
                    && self.puzzle.as_written(&cells[cell], &branch.state.position)
                        == Some(Some(facts.mv))
            }
            Action::Past => false,
        };
        // Most slips do nothing for the refused cell, and trying that is cheaper than costing them.
        let ahead = match way.cursor.last {
            Last::HalfSwap => &[],
            _ => cells
                .get(way.cursor.next as usize..=refused)
                .unwrap_or_default(),
        };
        is_candidate
            && self
                .puzzle
                .can_play(ahead, branch.state.position.after(facts.mv))
    }

    /// Merges the shoots that reach the same state, and makes branches of the most promising.
    fn keep_best(&mut self, shoots: &[Shoot], cut: &mut Cost) {
        let mut next: Vec<Branch> = Vec::new();
        let mut places = HashMap::with_capacity(shoots.len());
        let mut targets = Vec::with_capacity(shoots.len());
        for shoot in shoots {
            let branch = &self.branches[shoot.branch as usize];
            let state = State {
                position: branch.state.position.after_move_or_pass(shoot.link.mv),
                cursors: shoot.cursors,
                has_slipped: shoot.has_slipped,
            };
            let cost = branch.cost + shoot.link.cost;
            let place = *places.entry(state).or_insert(next.len());
            let mut grown = Branch::new(state, branch.ply + 1, shoot.link.mv, cost);
            grown.prepaid =
                branch.prepaid + self.prepaid(shoot.link, &branch.state.cursors, &state.cursors);
            match next.get_mut(place) {
                Some(known) if cost < known.cost => *known = grown,
                Some(_) => {}
                None => next.push(grown),
            }
            targets.push(place);
        }
        let order = match self.scope {
            Scope::Wide { width } => self.most_promising(&mut next, width, cut),
            Scope::OneSlip { .. } => (0..next.len()).collect(),
        };
        let mut nodes = vec![None; next.len()];
        for place in order {
            nodes[place] = Some(self.keep(next[place]));
        }
        for (shoot, place) in std::iter::zip(shoots, targets) {
            if let Some(node) = nodes[place] {
                self.lattice.add_edge(shoot.branch, node, shoot.link);
            }
        }
    }

    /// The places of at most `width` branches. None promises worse than `cut`, which is lowered if
    /// there are too many.
    fn most_promising(&self, branches: &mut [Branch], width: usize, cut: &mut Cost) -> Vec<usize> {
        if !branches
            .iter()
            .any(|branch| self.puzzle.has_cells(&branch.state.cursors))
        {
            *cut = Cost::INFINITY;
        }
        self.look_ahead(branches);
        let promise = |place: &usize| branches[*place].promise;
        let mut order: Vec<_> = (0..branches.len()).collect();
        order.sort_unstable_by(|a, b| promise(a).total_cmp(&promise(b)));
        let [best, first_out] =
            [0, width].map(|nth| order.get(nth).map_or(Cost::INFINITY, promise));
        *cut = cut.min(best + MARGIN).min(first_out);
        order.truncate(width);
        // Nothing can catch up with a reading that has ended for much less.
        let finish = self.lattice.best_finish() + MARGIN;
        order.retain(|at| promise(at) <= *cut && promise(at) - branches[*at].outlook < finish);
        order
    }

    /// Gives each branch its outlook and its promise.
    fn look_ahead(&self, branches: &mut [Branch]) {
        let mut guides: HashMap<_, (Vec<_>, Cost)> = HashMap::new();
        let key = |branch: &Branch| {
            (
                branch.state.cursors.map(|it| (it.read(), it.drift)),
                branch.ply,
            )
        };
        accelerated(
            #[inline(always)]
            || {
                for branch in &mut *branches {
                    let (guides, least) = guides.entry(key(branch)).or_insert_with(|| {
                        (
                            self.puzzle.guides(&branch.state.cursors, branch.ply),
                            Cost::INFINITY,
                        )
                    });
                    for guide in &*guides {
                        let mut outlook = Outlook::new(&branch.state.position);
                        for (color, pattern, weight) in guide {
                            branch.outlook += weight * outlook.play(*color, pattern);
                        }
                    }
                    *least = least.min(branch.outlook);
                }
            },
        );
        for branch in branches {
            // A slip still to come makes all the later cells misfit, so between cursors the outlook
            // says less.
            let least = guides[&key(branch)].1;
            branch.outlook -= least - (least * SHARED_OUTLOOK).min(DEAREST_SHARED_OUTLOOK);
            branch.promise = branch.cost - branch.prepaid
                + branch.outlook
                + self.puzzle.to_come(&branch.state.cursors);
        }
    }

    /// Gives a branch its node.
    fn keep(&mut self, branch: Branch) -> u32 {
        let (state, ply) = (branch.state, branch.ply);
        let leftovers = std::iter::zip(&self.leftovers, state.cursors);
        let finish = leftovers
            .map(|(leftovers, cursor)| leftovers[cursor.next as usize].cost)
            .sum();
        let may_end = self.puzzle.may_end(&state.position, &state.cursors, ply);
        self.branches.push(branch);
        let node = Node {
            cursors: state.cursors,
            ply,
            has_slipped: state.has_slipped,
            finish: if may_end { finish } else { Cost::INFINITY },
        };
        self.lattice.add_node(node, branch.cost)
    }
}
