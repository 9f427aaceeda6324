//! The candidates: single edits that would explain a refused token.

use crate::notation::ppgn::{GameText, TokenKind};
use crate::repair::model::emission::{Facts, is_near};
use crate::repair::model::event::Event;
use crate::repair::model::prior;
use crate::repair::model::{Cost, Model, Tally};
use crate::repair::search::beam::{Scope, search};
use crate::repair::search::channel::{Action, Channel, Cursor, Operation};
use crate::repair::search::input::Input;
use crate::repair::search::lattice::{CHEAPEST, Edge};
use crate::repair::search::reading::Reading;
use crate::repair::search::scorer::Scorer;
use crate::repair::sheet::Sheet;
use crate::repair::sheet::cell::{Cell, Content};
use crate::replay::Lookback;
use crate::rules::{Move, Position};

/// A candidate is followed for so many plies.
pub const MAX_PLIES: usize = 40;

/// Advice is for any game, also one of random moves, so the prior is smoothed strongly.
const ADVICE_SMOOTHINGS: f32 = 0.5;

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

/// One edit after which the refused cell can be read.
#[derive(Clone)]
pub struct Candidate {
    /// How many moves of the window come before it.
    pub ply: usize,
    pub before: Position,
    pub mv: Move,
    pub operation: Operation,
    /// Whether its cell is spelled nearly as the move is.
    pub is_near: bool,
    /// The cost of the edit alone, and that of the whole window with it.
    pub slip_cost: Cost,
    pub cost: Cost,
    /// How many cells after the refused one are then legal.
    pub plies: usize,
}

impl Window {
    /// The window around the token at `index`, or `None` if that is a word of a remark.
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
        let mut after = game.moves_after(index);
        let end = after.by_ref().take(MAX_PLIES).last().unwrap_or(index) + 1;
        let goes_on = after.next().is_some();
        let from = |start: Position, plies: usize| {
            let first = game.moves_before(index).take(plies).last().unwrap_or(index);
            let is_numbered =
                first > 0 && matches!(game.tokens[first - 1].kind, TokenKind::Number(..));
            let sheet = Sheet::read(game, first - usize::from(is_numbered)..end, &start);
            let refused = sheet
                .cells
                .iter()
                .position(|cell| cell.tokens.contains(&index))?;
            let mut earlier = Reading::as_written(&sheet, &start, true);
            earlier.plies.truncate(refused);
            let is_move = |cell: &&Cell| {
                cell.written.is_some() && (is_in_variation || cell.content == Content::Move)
            };
            let later = sheet.cells[refused + 1..]
                .iter()
                .take_while(is_move)
                .count();
            (earlier.plies.len() == refused).then(|| Window {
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

    /// How far the line goes on, given that `plies` moves after the refused one are legal.
    pub fn reach(&self, plies: usize) -> Reach {
        match (plies < self.later, self.is_whole) {
            (true, _) => Reach::Exactly(plies),
            (false, true) => Reach::End,
            (false, false) => Reach::AtLeast(plies),
        }
    }

    /// The candidates, likeliest first.
    pub fn candidates(&self, game: &GameText<'_>) -> Vec<Candidate> {
        let mut sheet = self.sheet.clone();
        sheet.filled = sheet.filled.max(self.refused + 1);
        let mut channel = Channel::new(&sheet, game.language, Model::fitted());
        channel.model = channel.model.for_writer(&self.habits(&channel));
        let may_pass = self.is_in_variation || self.earlier.moves().any(|mv| mv.is_none());
        let input = Input::fragment(self.start, channel, may_pass);
        let refused = self.refused;
        let lattice = search(&input, Scope::OneSlip { refused });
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

        let mut candidates = Vec::new();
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
            let first = candidates.len();
            let channel = &input.channels[0];
            let mut operations = None;
            for edge in slips {
                let Some(mv) = edge.link.mv else { continue };
                // They all start from the one reading that has no slip yet.
                let cursor = lattice.nodes[edge.from].cursors[0];
                let operations = operations.get_or_insert_with(|| channel.operations(cursor, ply));
                let operation = operations[usize::from(edge.link.operations[0])].clone();
                let is_near = operation.cell().is_some_and(|cell| {
                    let facts = Facts::of(&position, mv);
                    is_near(&sheet.cells[cell], &facts, &channel.model, game.language)
                });
                candidates.push(Candidate {
                    ply,
                    before: position,
                    mv,
                    operation,
                    is_near,
                    slip_cost: edge.link.cost - channel.model.usual_move,
                    cost: (before[edge.from] + after[edge.to]) as Cost + edge.link.cost,
                    plies: furthest[edge.to] - self.refused - 1,
                });
            }
            self.add_prior(ply, &mut candidates[first..]);
            if let Some(turn) = self.earlier.plies.get(ply) {
                position = position.after_move_or_pass(turn.mv);
            }
        }
        candidates.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        candidates
    }

    /// What the writer has done with the earlier moves.
    fn habits(&self, channel: &Channel<'_>) -> Tally {
        let mut tally = Tally::default();
        for (ply, turn) in self.earlier.plies.iter().enumerate() {
            let facts = turn.mv.map(|mv| Facts::of(&turn.before, mv));
            let operation = Operation::straight(ply, Cursor::default());
            Scorer::new(channel).alignment(&operation, facts.as_ref(), true, &mut tally);
        }
        tally
    }

    /// Adds the prior, which the search leaves out, for the one move in which `candidates` differ
    /// from the text.
    fn add_prior(&self, ply: usize, candidates: &mut [Candidate]) {
        let Some(position) = candidates.first().map(|first| first.before) else {
            return;
        };
        let model = Model::fitted();
        let turn = |ply: usize| self.earlier.plies.get(ply).and_then(|turn| turn.mv);
        let last = ply.checked_sub(1).and_then(turn);
        let costs = prior::cost_of_each(&position, last, ADVICE_SMOOTHINGS);
        let cost = |mv| costs.get(&mv).copied();
        for candidate in candidates {
            let replaced = turn(ply)
                .filter(|_| candidate.operation.action == Action::Read(ply))
                .and_then(cost);
            candidate.cost +=
                cost(candidate.mv).unwrap_or_default() - replaced.unwrap_or(model.usual_move);
        }
    }
}

impl Candidate {
    /// The cell that it reads as another move, if that is its slip.
    pub fn misspelled(&self) -> Option<usize> {
        self.operation.cell().filter(|_| {
            self.operation.skipped.is_empty() && matches!(self.operation.action, Action::Read(_))
        })
    }

    pub fn is_copy(&self) -> bool {
        matches!(
            self.operation.skips.first(),
            Some(Event::Doubled | Event::DoubledRow | Event::DoubledRows)
        )
    }
}
