//! The single slips that would explain a refused token: the search, run on the cells around it.

use super::event::Event;
use super::lattice::{CHEAPEST, Edge};
use super::likeness::{Facts, is_near};
use super::line::{line_after, line_before};
use super::model::{Cost, Model, Tally};
use super::puzzle::Puzzle;
use super::reading::Reading;
use super::search::{Scope, search};
use super::sense;
use super::sheet::Sheet;
use super::testimony::Examiner;
use super::witness::{Action, Cursor, Way, Witness};
use crate::notation::ppgn::{GameText, TokenKind};
use crate::replay::Lookback;
use crate::rules::{Move, Position};

/// How far ahead a hypothesis is followed.
pub const MAX_PLIES: usize = 40;

/// Advice is for any game, also one that was played with no sense at all.
const ADVICE_WHIMS: f32 = 0.5;

/// How far a line goes on after a correction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Another move is refused after so many plies.
    Exactly(usize),
    /// No more were tried.
    AtLeast(usize),
    End,
}

/// The cells around a refused one, in its line.
pub struct Window {
    pub sheet: Sheet,
    pub refused: usize,
    /// The moves before that cell.
    pub earlier: Reading,
    pub start: Position,
    /// How many cells after it are moves, and whether the line ends with those.
    pub later: usize,
    pub is_whole: bool,
    pub is_in_variation: bool,
}

/// One slip after which the refused cell can be read.
#[derive(Clone)]
pub struct Hypothesis {
    /// How many moves of the window come before it.
    pub ply: usize,
    pub before: Position,
    pub mv: Move,
    pub way: Way,
    /// Whether its cell is spelled nearly as the move is.
    pub is_near: bool,
    /// That of the slip itself, and of the whole window with it.
    pub slip_cost: Cost,
    pub cost: Cost,
    /// How many cells after the refused one are then legal.
    pub plies: usize,
}

impl Window {
    /// There is none if the token at `index` is a word of a remark.
    pub fn around(
        game: &GameText<'_>,
        index: usize,
        position: &Position,
        lookback: Option<&Lookback>,
    ) -> Option<Window> {
        let depth: isize = game.tokens[..index]
            .iter()
            .map(|token| token.nesting())
            .sum();
        let is_in_variation = depth > 0;
        let mut after = line_after(game, index);
        let end = after.by_ref().take(MAX_PLIES).last().unwrap_or(index) + 1;
        let goes_on = after.next().is_some();
        let from = |start: Position, plies: usize| {
            let first = line_before(game, index).take(plies).last().unwrap_or(index);
            let is_numbered =
                first > 0 && matches!(game.tokens[first - 1].kind, TokenKind::Number(..));
            let sheet = Sheet::read(game, first - usize::from(is_numbered)..end, &start);
            let refused = sheet
                .cells
                .iter()
                .position(|cell| cell.tokens.contains(&index))?;
            let mut earlier = Reading::as_written(&sheet, &start, true);
            earlier.turns.truncate(refused);
            let is_move = |cell: &&super::Cell| {
                cell.written.is_some() && (is_in_variation || cell.script == super::Script::Move)
            };
            let later = sheet.cells[refused + 1..]
                .iter()
                .take_while(is_move)
                .count();
            (earlier.turns.len() == refused).then(|| Window {
                is_whole: !goes_on && refused + 1 + later == sheet.cells.len(),
                sheet,
                refused,
                earlier,
                start,
                later,
                is_in_variation,
            })
        };
        lookback
            .and_then(|lookback| from(lookback.from, lookback.plies))
            .or_else(|| from(*position, 0))
    }

    /// What it comes to, when so many `plies` after the refused cell are legal.
    pub fn reach(&self, plies: usize) -> Reach {
        match (plies < self.later, self.is_whole) {
            (true, _) => Reach::Exactly(plies),
            (false, true) => Reach::End,
            (false, false) => Reach::AtLeast(plies),
        }
    }

    /// Likeliest first.
    pub fn hypotheses(&self, game: &GameText<'_>) -> Vec<Hypothesis> {
        let mut sheet = self.sheet.clone();
        sheet.written = sheet.written.max(self.refused + 1);
        let mut witness = Witness::new(&sheet, game.language, Model::fitted());
        witness.model = witness.model.for_writer(&self.habits(&witness));
        let may_pass = self.is_in_variation || self.earlier.moves().any(|mv| mv.is_none());
        let puzzle = Puzzle::fragment(self.start, witness, may_pass);
        let refused = self.refused;
        let lattice = search(&puzzle, Scope::OneSlip { refused });
        let before = lattice.costs_before(CHEAPEST);
        let after = lattice.costs_after(CHEAPEST);
        let mut furthest: Vec<_> = lattice
            .nodes
            .iter()
            .map(|node| node.cursors[0].next as usize)
            .collect();
        for edge in lattice.edges.iter().rev() {
            furthest[edge.from] = furthest[edge.from].max(furthest[edge.to]);
        }

        let mut hypotheses = Vec::new();
        let mut position = self.start;
        let is_slip = |edge: &&Edge| {
            !lattice.nodes[edge.from].has_slipped
                && lattice.nodes[edge.to].has_slipped
                && furthest[edge.to] > self.refused
        };
        let slips: Vec<_> = lattice.edges.iter().filter(is_slip).collect();
        for ply in 0..=self.refused {
            let slips = slips
                .iter()
                .filter(|edge| lattice.nodes[edge.from].ply == ply);
            let first = hypotheses.len();
            let witness = &puzzle.witnesses[0];
            let mut ways = None;
            for edge in slips {
                let Some(mv) = edge.link.mv else { continue };
                // They all start from the one reading that has no slip yet.
                let cursor = lattice.nodes[edge.from].cursors[0];
                let ways = ways.get_or_insert_with(|| witness.ways(cursor, ply));
                let way = ways[usize::from(edge.link.ways[0])].clone();
                let is_near = way.cell().is_some_and(|cell| {
                    let facts = Facts::of(&position, mv, &position.after(mv));
                    is_near(&sheet.cells[cell], &facts, &witness.model, game.language)
                });
                hypotheses.push(Hypothesis {
                    ply,
                    before: position,
                    mv,
                    way,
                    is_near,
                    slip_cost: edge.link.cost - witness.model.usual_move,
                    cost: (before[edge.from] + after[edge.to]) as Cost + edge.link.cost,
                    plies: furthest[edge.to] - self.refused - 1,
                });
            }
            self.add_sense(ply, &mut hypotheses[first..]);
            if let Some(turn) = self.earlier.turns.get(ply) {
                position = position.after_move_or_pass(turn.mv);
            }
        }
        hypotheses.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        hypotheses
    }

    /// What the writer has done with the earlier moves.
    fn habits(&self, witness: &Witness<'_>) -> Tally {
        let mut tally = Tally::default();
        for (ply, turn) in self.earlier.turns.iter().enumerate() {
            let facts = turn
                .mv
                .map(|mv| Facts::of(&turn.before, mv, &turn.before.after(mv)));
            let way = Way::straight(ply, Cursor::default());
            Examiner::new(witness).testimony(&way, facts.as_ref(), true, &mut tally);
        }
        tally
    }

    /// The search takes all moves to be as sensible. That is put right where hypotheses differ.
    fn add_sense(&self, ply: usize, hypotheses: &mut [Hypothesis]) {
        let Some(position) = hypotheses.first().map(|first| first.before) else {
            return;
        };
        let model = Model::fitted();
        let turn = |ply: usize| self.earlier.turns.get(ply).and_then(|turn| turn.mv);
        let last = ply.checked_sub(1).and_then(turn);
        let costs = sense::cost_of_each(&position, last, ADVICE_WHIMS);
        let cost = |mv| costs.get(&mv).copied();
        for hypothesis in hypotheses {
            let replaced = turn(ply)
                .filter(|_| hypothesis.way.action == Action::Read(ply))
                .and_then(cost);
            hypothesis.cost +=
                cost(hypothesis.mv).unwrap_or_default() - replaced.unwrap_or(model.usual_move);
        }
    }
}

impl Hypothesis {
    /// The cell that it reads as another move, if that is its slip.
    pub fn misspelled(&self) -> Option<usize> {
        self.way
            .cell()
            .filter(|_| self.way.skipped.is_empty() && matches!(self.way.action, Action::Read(_)))
    }

    pub fn is_copy(&self) -> bool {
        matches!(
            self.way.skips.first(),
            Some(Event::Doubled | Event::DoubledRow | Event::DoubledRows)
        )
    }
}
