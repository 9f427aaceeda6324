//! One game that the sheets may be of: its moves, each with its chance, its rivals and its cells.

use std::ops::Range;

use super::event::Event;
use super::kind::Slip;
use super::lattice::{Lattice, Link};
use super::likeness::Facts;
use super::model::{Cost, Tally};
use super::puzzle::{Cursors, Puzzle};
use super::sheet::Sheet;
use super::testimony::{Examiner, Testimony, slip_of_skip};
use super::witness::events_of_skips;
use crate::rules::{Move, Position};

#[derive(Clone)]
pub struct Reading {
    pub turns: Vec<Turn>,
    /// One for each sheet.
    pub ends: Vec<End>,
    pub cost: Cost,
    /// What each sheet's writer did, if this is the game.
    pub tallies: Vec<Tally>,
}

#[derive(Clone)]
pub struct Turn {
    pub before: Position,
    /// `None` is a null move.
    pub mv: Option<Move>,
    pub testimonies: Vec<Testimony>,
    pub chance: f64,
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
        let turns = sheet.cells.iter().enumerate().map_while(|(index, cell)| {
            let mv = cell.as_written(&position, may_pass)?;
            let before = position;
            position = before.after_move_or_pass(mv);
            Some(Turn {
                before,
                mv,
                testimonies: vec![Testimony::as_written(index)],
                chance: 1.0,
                rivals: Vec::new(),
            })
        });
        let turns: Vec<_> = turns.collect();
        Reading {
            ends: vec![End {
                cells: turns.len()..sheet.written.max(turns.len()),
                skips: Vec::new(),
            }],
            turns,
            cost: 0.0,
            tallies: Vec::new(),
        }
    }

    /// The cheapest reading of a search, if any reading ends.
    pub fn best(puzzle: &Puzzle<'_>, lattice: &Lattice) -> Option<Reading> {
        let path = lattice.best_path()?;
        let mut tallies = vec![Tally::default(); puzzle.witnesses.len()];
        let mut position = puzzle.start;
        let mut turns = Vec::new();
        for (ply, edge) in path.iter().enumerate() {
            let cursors = &lattice.nodes[edge.from].cursors;
            turns.push(Turn::new(
                puzzle,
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
        for ((witness, cursor), tally) in
            std::iter::zip(&puzzle.witnesses, last.cursors).zip(&mut tallies)
        {
            let cells = cursor.next as usize..witness.sheet.written.max(cursor.next as usize);
            let skips = witness.leftovers().swap_remove(cells.start).skips;
            tally.add(events_of_skips(Event::Slipped, &skips));
            tally.add([if skips.len() < cells.len() {
                Event::Hopeless
            } else {
                Event::Finished
            }]);
            let skips = skips.into_iter().map(slip_of_skip).collect();
            ends.push(End { cells, skips });
        }
        let mut reading = Reading {
            turns,
            ends,
            cost: lattice.best_finish(),
            tallies,
        };
        reading.weigh(lattice);
        Some(reading)
    }

    /// Gives each move the chance that it has among the readings of `lattice`, and its rivals there.
    pub fn weigh(&mut self, lattice: &Lattice) {
        for (turn, moves) in std::iter::zip(&mut self.turns, lattice.chances()) {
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

    pub fn moves(&self) -> impl Iterator<Item = Option<Move>> {
        self.turns.iter().map(|turn| turn.mv)
    }

    /// How many cells of one sheet there are up to the last that stands for a move.
    pub fn cells_read(&self, sheet: usize) -> usize {
        let cells = self.turns.iter().map(|turn| turn.testimonies[sheet].cell);
        cells.flatten().max().map_or(0, |last| last + 1)
    }

    /// All the slips that it takes on one sheet.
    pub fn slips(&self, sheet: usize) -> impl Iterator<Item = Slip> {
        let testimonies = self.turns.iter().map(move |turn| &turn.testimonies[sheet]);
        let among_moves =
            testimonies.flat_map(|testimony| testimony.skips.iter().copied().chain(testimony.slip));
        let End { cells, skips } = &self.ends[sheet];
        let unread = std::iter::repeat_n(Slip::Unread, cells.len() - skips.len());
        among_moves.chain(skips.iter().copied()).chain(unread)
    }
}

impl Turn {
    /// The move of `link`, which is played in `before`.
    fn new(
        puzzle: &Puzzle<'_>,
        cursors: &Cursors,
        link: Link,
        ply: usize,
        before: &Position,
        tallies: &mut [Tally],
    ) -> Turn {
        let mv = link.mv;
        let facts = mv.map(|mv| Facts::of(before, mv, &before.after(mv)));
        let testimony = |(sheet, tally): (usize, &mut Tally)| {
            let witness = &puzzle.witnesses[sheet];
            let ways = witness.ways(cursors[sheet], ply);
            let way = &ways[usize::from(link.ways[sheet])];
            let is_as_written = way.cell().is_some_and(|cell| {
                puzzle.as_written(&witness.sheet.cells[cell], before) == Some(mv)
            });
            Examiner::new(witness).testimony(way, facts.as_ref(), is_as_written, tally)
        };
        let mut testimonies: Vec<_> = tallies.iter_mut().enumerate().map(testimony).collect();
        // A settled move has led past the end of every sheet.
        if testimonies
            .iter()
            .all(|it| it.cell.is_none() && it.slip.is_none())
        {
            testimonies[0].slip = Some(Slip::Omitted);
        }
        Turn {
            before: *before,
            mv,
            testimonies,
            chance: 1.0,
            rivals: Vec::new(),
        }
    }
}
