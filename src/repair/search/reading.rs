//! One game that the sheets may be of: its moves, each with its chance, its rivals and its cells.

use std::ops::Range;

use super::channel::events_of_skips;
use super::input::{Constraint, Cursors, Input, Required};
use super::lattice::{Lattice, Link};
use super::scorer::{Alignment, Scorer, slip_of_skip};
use crate::repair::model::emission::Facts;
use crate::repair::model::event::Event;
use crate::repair::model::{Cost, Tally};
use crate::repair::sheet::Sheet;
use crate::repair::slip::Slip;
use crate::rules::{Move, Position};

#[derive(Clone)]
pub struct Reading {
    pub plies: Vec<ReadMove>,
    /// One for each sheet.
    pub ends: Vec<End>,
    pub cost: Cost,
    /// What each sheet's writer did, if this is the game.
    pub tallies: Vec<Tally>,
}

#[derive(Clone)]
pub struct ReadMove {
    pub before: Position,
    /// `None` is a null move.
    pub mv: Option<Move>,
    pub alignments: Vec<Alignment>,
    pub chance: f64,
    pub is_settled: bool,
    /// The legal moves that other readings have here, with their chances, likeliest first.
    pub rivals: Vec<(Move, f64)>,
}

/// The written cells of a sheet that are left when the game ends.
#[derive(Clone)]
pub struct End {
    pub cells: Range<usize>,
    /// The slip of each, or none if they cannot be read.
    pub skips: Vec<Slip>,
}

impl Reading {
    /// The cells as the reader takes them, as far as they are legal. The others cannot be read.
    pub fn as_written(sheet: &Sheet, start: &Position, may_pass: bool) -> Reading {
        let mut position = *start;
        let plies = sheet.cells.iter().enumerate().map_while(|(index, cell)| {
            let mv = cell.as_written(&position, may_pass)?;
            let before = position;
            position = before.after_move_or_pass(mv);
            Some(ReadMove::sure(
                before,
                mv,
                vec![Alignment::as_written(index)],
            ))
        });
        let plies: Vec<_> = plies.collect();
        Reading {
            ends: vec![End {
                cells: plies.len()..sheet.filled.max(plies.len()),
                skips: Vec::new(),
            }],
            plies,
            cost: 0.0,
            tallies: Vec::new(),
        }
    }

    /// The cheapest reading of a search, if any reading ends.
    pub fn best(input: &Input<'_>, lattice: &Lattice) -> Option<Reading> {
        let path = lattice.best_path()?;
        let mut tallies = vec![Tally::default(); input.channels.len()];
        let mut position = input.start;
        let mut plies = Vec::new();
        for (ply, edge) in path.iter().enumerate() {
            let cursors = &lattice.nodes[edge.from].cursors;
            plies.push(ReadMove::new(
                input,
                cursors,
                edge.link,
                ply,
                &position,
                &mut tallies,
            ));
            position = position.after_move_or_pass(edge.link.mv);
        }
        let last = &lattice.nodes[path.last().map_or(0, |edge| edge.to)];
        let mut ends = Vec::new();
        for ((channel, cursor), tally) in
            std::iter::zip(&input.channels, last.cursors).zip(&mut tallies)
        {
            let cells = cursor.next as usize..channel.sheet.filled.max(cursor.next as usize);
            let skips = channel.leftovers().swap_remove(cells.start).skips;
            tally.add(events_of_skips(Event::Slipped, &skips));
            tally.add([if skips.len() < cells.len() {
                Event::Unreadable
            } else {
                Event::Finished
            }]);
            let skips = skips.into_iter().map(slip_of_skip).collect();
            ends.push(End { cells, skips });
        }
        let mut reading = Reading {
            plies,
            ends,
            cost: lattice.best_finish(),
            tallies,
        };
        reading.set_chances(lattice);
        Some(reading)
    }

    /// Gives each move the chance that it has among the readings of `lattice`, and its rivals there.
    pub fn set_chances(&mut self, lattice: &Lattice) {
        for (turn, moves) in std::iter::zip(&mut self.plies, lattice.chances()) {
            turn.chance = 0.0;
            turn.rivals.clear();
            for (mv, chance) in moves {
                let rival = mv.filter(|&rival| mv != turn.mv && turn.before.is_legal(rival));
                // The same piece and squares from elsewhere is a doubt about an earlier move.
                let unplaced = |mv: Option<Move>| {
                    mv.map(|mv| (mv.kind, mv.role, mv.landing, mv.to, mv.promotion))
                };
                match rival {
                    Some(rival) => turn.rivals.push((rival, chance)),
                    None if unplaced(mv) == unplaced(turn.mv) => turn.chance += chance,
                    None => {}
                }
            }
            turn.chance = turn.chance.min(1.0);
        }
    }

    pub fn meets(&self, constraint: &Constraint) -> bool {
        let Some(ReadMove { before, mv, .. }) = self.plies.get(constraint.ply) else {
            return matches!(constraint.required, Required::Move(_));
        };
        mv.is_some_and(|mv| constraint.misfit(before, mv, &before.after(mv)) == Some(0.0))
    }

    pub fn moves(&self) -> impl Iterator<Item = Option<Move>> {
        self.plies.iter().map(|turn| turn.mv)
    }

    /// How many cells of one sheet there are up to the last that stands for a move.
    pub fn cells_read(&self, sheet: usize) -> usize {
        let cells = self.plies.iter().map(|turn| turn.alignments[sheet].cell);
        cells.flatten().max().map_or(0, |last| last + 1)
    }

    /// All the slips that it takes on one sheet.
    pub fn slips(&self, sheet: usize) -> impl Iterator<Item = Slip> {
        let alignments = self.plies.iter().map(move |turn| &turn.alignments[sheet]);
        let among_moves =
            alignments.flat_map(|alignment| alignment.skips.iter().copied().chain(alignment.slip));
        let End { cells, skips } = &self.ends[sheet];
        let unread = std::iter::repeat_n(Slip::Unread, cells.len() - skips.len());
        among_moves.chain(skips.iter().copied()).chain(unread)
    }
}

impl ReadMove {
    /// A move that has no rival yet.
    pub fn sure(before: Position, mv: Option<Move>, alignments: Vec<Alignment>) -> ReadMove {
        ReadMove {
            before,
            mv,
            alignments,
            chance: 1.0,
            is_settled: false,
            rivals: Vec::new(),
        }
    }

    /// The move of `link`, which is played in `before`.
    fn new(
        input: &Input<'_>,
        cursors: &Cursors,
        link: Link,
        ply: usize,
        before: &Position,
        tallies: &mut [Tally],
    ) -> ReadMove {
        let mv = link.mv;
        let facts = mv.map(|mv| Facts::of(before, mv));
        let alignment = |(sheet, tally): (usize, &mut Tally)| {
            let channel = &input.channels[sheet];
            let operations = channel.operations(cursors[sheet], ply);
            let operation = &operations[usize::from(link.operations[sheet])];
            let is_as_written = operation.cell().is_some_and(|cell| {
                input.as_written(&channel.sheet.cells[cell], before) == Some(mv)
            });
            Scorer::new(channel).alignment(operation, facts.as_ref(), is_as_written, tally)
        };
        let mut alignments: Vec<_> = tallies.iter_mut().enumerate().map(alignment).collect();
        // A settled move has led past the end of every sheet.
        if alignments
            .iter()
            .all(|it| it.cell.is_none() && it.slip.is_none())
        {
            alignments[0].slip = Some(Slip::Omitted);
        }
        ReadMove {
            is_settled: input.is_settled(ply),
            ..ReadMove::sure(*before, mv, alignments)
        }
    }
}
