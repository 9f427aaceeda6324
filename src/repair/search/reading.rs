//! One game that the sheets may be of: its moves, each with its chance, its alternatives and its cells.

use std::iter::{repeat, zip};

use super::channel::Operation;
use super::input::Input;
use super::lattice::{Edge, Lattice};
use crate::game::PlayedMove;
use crate::repair::model::emission::Facts;
use crate::repair::model::event::Event::{self, *};
use crate::repair::model::{Cost, Tally};
use crate::repair::sheet::Sheet;
use crate::repair::slip::Slip;
use crate::rules::Move;

/// An alternative that is less likely than this is not listed.
const FAINT: f64 = 1e-4;

const MAX_ALTERNATIVES: usize = 8;

/// Cells that stand for no move, each with its slip.
pub type Skipped = Vec<(usize, Slip)>;

#[derive(Clone)]
pub struct Reading {
    pub plies: Vec<ReadMove>,
    /// For each sheet, the written cells that are left when the game ends.
    pub left_over: Vec<Skipped>,
    /// What each sheet's writer did, if this is the game.
    pub tallies: Vec<Tally>,
    pub cost: Cost,
    /// The chance that the game has more moves than these.
    pub chance_of_more: f64,
}

#[derive(Clone)]
pub struct ReadMove {
    pub played: PlayedMove,
    /// One for each sheet.
    pub alignments: Vec<Alignment>,
    pub chance: f64,
    pub is_settled: bool,
    /// The legal moves that other readings have here, likeliest first.
    pub alternatives: Vec<PlayedMove>,
}

/// Where one sheet has a move.
#[derive(Clone)]
pub struct Alignment {
    /// The cells just before it that stand for no move.
    pub skipped: Skipped,
    pub cell: Option<usize>,
    /// There is none if the reader takes the cell for the move, or the sheet has ended.
    pub slip: Option<Slip>,
}

impl Reading {
    /// The cells as the reader takes them, as far as they are legal. The others cannot be read.
    pub fn legal_prefix(sheet: &Sheet) -> Reading {
        let in_cell = |(played, cell)| ReadMove::sure(played, Some(cell), None);
        let plies: Vec<_> = zip(sheet.legal_moves(), 0..).map(in_cell).collect();
        let unread = zip(plies.len()..sheet.filled, repeat(Slip::Unread));
        Reading::unsearched(plies, unread.collect())
    }

    /// A reading of one sheet that no search has weighed.
    pub fn unsearched(plies: Vec<ReadMove>, left_over: Skipped) -> Reading {
        Reading {
            plies,
            left_over: vec![left_over],
            tallies: vec![Tally::default()],
            cost: 0.0,
            chance_of_more: 0.0,
        }
    }

    /// The cheapest reading of a search, if any reading ends.
    pub fn best(input: &Input<'_>, lattice: &Lattice) -> Option<Reading> {
        let path = lattice.best_cost.is_finite().then(|| lattice.best_path())?;
        let mut reading = Reading {
            plies: Vec::new(),
            left_over: Vec::new(),
            tallies: vec![Tally::default(); input.channels.len()],
            cost: lattice.best_cost,
            chance_of_more: 0.0,
        };
        for edge in &path {
            reading.follow(edge, input, lattice);
        }
        let end = lattice.nodes[path.last().map_or(0, |edge| edge.to)].state;
        for ((channel, cursor), tally) in
            zip(&input.channels, end.cursors).zip(&mut reading.tallies)
        {
            let Operation { skips, events, .. } = channel.endings().swap_remove(cursor.read());
            tally.add(events);
            let slips = skips.iter().map(slip_of_skip).chain(repeat(Slip::Unread));
            let cells = cursor.read()..channel.sheet.filled;
            reading.left_over.push(zip(cells, slips).collect());
        }
        reading.set_chances(lattice);
        Some(reading)
    }

    /// Adds the move of `edge`, and counts its events.
    fn follow(&mut self, edge: &Edge, input: &Input<'_>, lattice: &Lattice) {
        let (state, ply) = (lattice.nodes[edge.from].state, self.plies.len());
        let facts = edge.mv.map(|mv| Facts::of(&state.position, mv));
        let mut alignments = Vec::new();
        for (sheet, operations) in input.operations(state.cursors, ply).iter().enumerate() {
            let channel = &input.channels[sheet];
            let operation = &operations[usize::from(edge.operations[sheet])];
            let cell = operation.cell();
            let as_written =
                cell.and_then(|cell| channel.sheet.legal_move_at(cell, &state.position));
            let (skips, tally) = (operation.skips.iter(), &mut self.tallies[sheet]);
            alignments.push(Alignment {
                skipped: zip(state.cursors[sheet].read().., skips.map(slip_of_skip)).collect(),
                cell,
                slip: channel.slip(operation, facts, as_written == Some(edge.mv), tally),
            });
        }
        // A settled move has led past the end of every sheet.
        let has_ended = |it: &Alignment| it.cell.is_none() && it.slip.is_none();
        if alignments.iter().all(has_ended) {
            alignments[0].slip = Some(Slip::Omitted);
        }
        self.plies.push(ReadMove {
            alignments,
            is_settled: input.is_settled(ply)
                && !input.constraints[&ply].is_ambiguous(&state.position),
            ..ReadMove::sure(PlayedMove::new(state.position, edge.mv), None, None)
        });
    }

    /// Gives each move the chance that it has among the readings of `lattice`, and its alternatives there.
    pub fn set_chances(&mut self, lattice: &Lattice) {
        // A move that differs only in its origin follows from an earlier difference, and so counts
        // as the same move.
        let without_origin = |mv: Move| (mv.kind, mv.role, mv.landing, mv.to, mv.promotion);
        let chances = lattice.chances();
        let next_moves = chances.get(self.plies.len()).into_iter().flatten();
        self.chance_of_more = next_moves.map(|(_, chance)| chance).sum();
        for (turn, moves) in zip(&mut self.plies, chances) {
            let (own, before) = (turn.played.mv(), turn.played.before());
            (turn.chance, turn.alternatives) = (0.0, Vec::new());
            for (mv, chance) in moves {
                match mv.filter(|_| mv != own).and_then(|mv| before.played(mv)) {
                    Some(other) if chance > FAINT => turn.alternatives.push(other),
                    None if mv.map(without_origin) == own.map(without_origin) => {
                        turn.chance += chance
                    }
                    _ => {}
                }
            }
            turn.chance = turn.chance.min(1.0);
            turn.alternatives.truncate(MAX_ALTERNATIVES);
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = Option<Move>> {
        self.plies.iter().map(|turn| turn.played.mv())
    }

    /// How many cells of one sheet there are up to the last that stands for a move.
    pub fn cells_read(&self, sheet: usize) -> usize {
        let cells = self.plies.iter().map(|turn| turn.alignments[sheet].cell);
        cells.flatten().max().map_or(0, |last| last + 1)
    }

    /// All the slips that it takes on one sheet.
    pub fn slips(&self, sheet: usize) -> impl Iterator<Item = Slip> {
        let alignments = self.plies.iter().map(move |turn| &turn.alignments[sheet]);
        let skipped = alignments.clone().flat_map(|it| &it.skipped);
        let skipped = skipped.chain(&self.left_over[sheet]).map(|&(_, slip)| slip);
        alignments.filter_map(|it| it.slip).chain(skipped)
    }

    /// How many slips it takes on all sheets.
    pub fn slip_count(&self) -> usize {
        let sheets = 0..self.tallies.len();
        sheets.flat_map(|sheet| self.slips(sheet)).count()
    }

    /// Whether `event` happens on any sheet.
    pub fn has(&self, event: Event) -> bool {
        self.tallies.iter().any(|tally| tally.count(event) > 0.0)
    }
}

impl ReadMove {
    /// A move of one sheet that has no alternative.
    pub fn sure(played: PlayedMove, cell: Option<usize>, slip: Option<Slip>) -> ReadMove {
        let skipped = Vec::new();
        ReadMove {
            played,
            alignments: vec![Alignment {
                skipped,
                cell,
                slip,
            }],
            chance: 1.0,
            is_settled: false,
            alternatives: Vec::new(),
        }
    }
}

fn slip_of_skip(skip: &Event) -> Slip {
    match skip {
        Doubled | DoubledRow | DoubledRows | CopiedAgain => Slip::Doubled,
        Remark => Slip::Remark,
        _ => Slip::Extra,
    }
}
