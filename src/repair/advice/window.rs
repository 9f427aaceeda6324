//! The candidates: single edits that would explain a refused token.

use itertools::Itertools;

use crate::diagnostic::Span;
use crate::game::PlayedMove;
use crate::notation::ppgn::GameText;
use crate::repair::model::emission::{Facts, is_near};
use crate::repair::model::event::Event;
use crate::repair::model::{Cost, Model, Tally, prior};
use crate::repair::search::beam::{Beam, search};
use crate::repair::search::channel::{Action, Cursor, Operation};
use crate::repair::search::input::Input;
use crate::repair::search::lattice::{CHEAPEST, Edge, Hypothesis};
use crate::repair::search::one_edit::OneEdit;
use crate::repair::sheet::Sheet;
use crate::repair::sheet::cell::{Cell, Content};
use crate::replay::Lookback;
use crate::rules::{Move, Position};

/// A candidate is followed for so many plies.
pub const MAX_PLIES: usize = 40;

/// Advice is for any game, also one of random moves, so the prior is smoothed strongly.
const SMOOTHING: f32 = 0.5;

/// One edit leaves far fewer hypotheses than this beam holds.
const UNBOUNDED: Beam = Beam {
    width: 1 << 24,
    margin: Cost::INFINITY,
};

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
    earlier: Vec<PlayedMove>,
    /// How many cells after it are moves, and whether the line ends with those.
    pub later: usize,
    pub is_whole: bool,
    pub is_in_variation: bool,
}

/// One edit after which the refused cell can be read.
#[derive(Clone)]
pub struct Candidate {
    /// The cell at which it is, and how many cells before the refused one that is.
    pub span: Span,
    pub plies_back: usize,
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
    pub reach: Reach,
}

impl Window {
    /// The window around the token at `index`, or `None` if that is a word of a remark. It starts
    /// with the `lookback`, which has `Lookback::MAX_PLIES` at most.
    pub fn around(
        game: &GameText<'_>,
        index: usize,
        position: &Position,
        lookback: Option<&Lookback>,
    ) -> Option<Window> {
        let depth: isize = game.tokens[..index].iter().map(|it| it.nesting()).sum();
        let is_in_variation = depth > 0;
        let mut after = game.moves_after(index);
        let end = after.by_ref().take(MAX_PLIES).last().unwrap_or(index) + 1;
        let goes_on = after.next().is_some();
        let is_move = |cell: &&Cell| {
            cell.written.is_some() && (is_in_variation || cell.content == Content::Move)
        };
        let from = |start: Position, plies: usize| {
            let first = game.moves_before(index).take(plies).last().unwrap_or(index);
            let is_numbered = first > 0 && game.tokens[first - 1].number().is_some();
            let mut sheet = Sheet::read(game, first - usize::from(is_numbered)..end, start);
            let refused = sheet
                .cells
                .iter()
                .position(|it| it.tokens.contains(&index))?;
            let earlier = sheet.legal_moves().take(refused).collect_vec();
            sheet.filled = sheet.filled.max(refused + 1);
            sheet.may_pass = is_in_variation || earlier.iter().any(|it| it.mv().is_none());
            let later = sheet.cells[refused + 1..]
                .iter()
                .take_while(is_move)
                .count();
            (earlier.len() == refused).then(|| Window {
                is_whole: !goes_on && refused + 1 + later == sheet.cells.len(),
                sheet,
                refused,
                earlier,
                later,
                is_in_variation,
            })
        };
        let whole = lookback.and_then(|lookback| from(lookback.from, lookback.plies));
        whole.or_else(|| from(*position, 0))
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
    pub fn candidates(&self) -> Vec<Candidate> {
        let (sheet, refused, input) = (&self.sheet, self.refused, self.input());
        let (lattice, channel) = (search(&input, UNBOUNDED), &input.channels[0]);
        let (nodes, after) = (&lattice.nodes, lattice.costs_after(CHEAPEST));
        // How many cells each node leads on to. Half a swap counts for nothing.
        let read = |cursor: Cursor| cursor.read() - usize::from(cursor.is_out_of_order());
        let mut furthest = Vec::from_iter(nodes.iter().map(|it| read(it.state.cursors[0])));
        for edge in lattice.edges.iter().rev() {
            furthest[edge.from] = furthest[edge.from].max(furthest[edge.to]);
        }
        let is_edit = |edge: &&Edge| {
            let (from, to) = (&nodes[edge.from], &nodes[edge.to]);
            (!from.state.has_used_edit && to.state.has_used_edit)
                && (from.ply <= refused && furthest[edge.to] > refused)
        };
        let edits = lattice.edges.iter().filter(is_edit);
        let edits = edits.into_group_map_by(|edge| edge.from);
        let mut candidates = Vec::new();
        // The edits start from the one path that has none yet.
        for (&from, edges) in edits.iter().sorted_by_key(|&(from, _)| from) {
            let node @ &Hypothesis { state, ply, .. } = &nodes[from];
            let operations = channel.operations(state.cursors[0], ply);
            // The search has left out the prior. It is added for the one move that differs.
            let prior = prior::cost_of_each(&state.position, node.last, SMOOTHING);
            let written = self.earlier.get(ply).and_then(|it| prior.get(&it.mv()?));
            for (edge, mv) in edges.iter().filter_map(|edge| Some((edge, edge.mv?))) {
                let operation = operations[usize::from(edge.operations[0])].clone();
                let replaced = written.filter(|_| operation.action == Action::Read(ply));
                let added = prior[&mv] - replaced.unwrap_or(&input.model.usual_move);
                let facts = Facts::of(&state.position, mv);
                let plies = furthest[edge.to] - refused - 1;
                let is_near = |cell: usize| {
                    is_near(&sheet.cells[cell], &facts, &channel.model, sheet.language)
                };
                candidates.push(Candidate {
                    span: sheet.cells[ply].span,
                    plies_back: refused - ply,
                    before: state.position,
                    mv,
                    is_near: operation.cell().is_some_and(is_near),
                    operation,
                    slip_cost: edge.cost - input.model.usual_move,
                    cost: node.cost + after[edge.to] as Cost + edge.cost + added,
                    plies,
                    reach: self.reach(plies),
                });
            }
        }
        candidates.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        candidates
    }

    /// The decoder's input, with the habits that the writer has shown in the earlier moves.
    fn input(&self) -> Input<'_> {
        let (sheet, refused) = (&self.sheet, self.refused);
        let mut input = Input::new(&[sheet], Model::fitted());
        input.one_edit = Some(OneEdit { sheet, refused });
        let (channel, mut tally) = (&mut input.channels[0], Tally::default());
        for (cell, played) in self.earlier.iter().enumerate() {
            let mut read = Operation::new(Action::Read(cell), Cursor::default(), &[]);
            (read.if_sound, read.if_slipped) = (Event::Sound, Event::Slipped);
            let facts = played.mv().map(|mv| Facts::of(played.before(), mv));
            channel.slip(&read, facts, true, &mut tally);
        }
        channel.model = channel.model.for_writer(&tally);
        input
    }
}

impl Candidate {
    /// Whether its slip is that a cell is read as another move.
    pub fn is_misspelling(&self) -> bool {
        self.operation.skips.is_empty() && matches!(self.operation.action, Action::Read(_))
    }

    pub fn is_copy(&self) -> bool {
        let first = self.operation.skips.first();
        matches!(
            first,
            Some(Event::Doubled | Event::DoubledRow | Event::DoubledRows)
        )
    }
}
