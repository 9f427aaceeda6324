//! Which moves to search, and which first. Alpha-beta is quick only if the best comes early.

use super::evaluate::{Score, value};
use crate::board::{Bitboard, Role, Square, accelerated};
use crate::rules::{Move, MoveKind, Position, StepEffect, Visitor};

/// A number for a move. It breaks ties, so that the generator's order does not matter.
pub fn code(mv: Move) -> u16 {
    let promotion = mv.promotion.map_or(0, |role| role as u16);
    let squares = (mv.from.index() << 6 | mv.to.index()) as u16;
    squares << 4 | promotion << 1 | u16::from(mv.moves_portal())
}

/// The material that `mv` wins at once. A step can also lose some (J11).
fn gain(position: &Position, mv: Move) -> Score {
    let us = position.turn();
    let value_on = |square| {
        position
            .piece_at(square)
            .map_or(0, |piece| value(piece.role))
    };
    let promoted = mv
        .promotion
        .map_or(0, |role| value(role) - value(Role::Pawn));
    if mv.kind == MoveKind::Step {
        return match position.step_effect(mv.to) {
            StepEffect::Teleports { piece, exit } if piece.color == us => promoted + value_on(exit),
            StepEffect::Teleports { exit, .. } => -promoted - value_on(exit),
            _ => 0,
        };
    }
    let mut gain = promoted;
    for square in (Bitboard::from(mv.landing) | mv.to) & position.board().side(!us) {
        gain += value_on(square);
    }
    if mv.role == Role::Pawn && position.en_passant() == Some(mv.landing) {
        gain += value(Role::Pawn);
    }
    gain
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub mv: Move,
    pub gain: Score,
    priority: i32,
}

impl Candidate {
    /// Whether it takes a guarded piece with a dearer one.
    pub fn looks_rash(&self, position: &Position) -> bool {
        let Candidate { mv, gain, .. } = *self;
        let occupied = position.board().occupied() - mv.from;
        !mv.moves_portal()
            && gain + 50 < value(mv.role)
            && position
                .orthodox_attackers(mv.to, !position.turn(), occupied)
                .any()
    }
}

/// Moves that are handed out by priority. Most lists are dropped early, so they are not sorted.
pub struct Candidates(Vec<Candidate>);

impl Iterator for Candidates {
    type Item = Candidate;

    fn next(&mut self) -> Option<Candidate> {
        let urgency = |candidate: &Candidate| candidate.priority;
        let (index, _) = self
            .0
            .iter()
            .map(urgency)
            .enumerate()
            .max_by_key(|&(_, urgency)| urgency)?;
        Some(self.0.swap_remove(index))
    }
}

/// Collects the moves that may take a piece on `victims`, and those that the generator hands over
/// one by one.
struct Collector<'a> {
    moves: &'a mut Vec<Move>,
    victims: Bitboard,
    /// The squares on which a step may capture with the piece that it finds.
    carried: Bitboard,
}

impl Visitor for Collector<'_> {
    fn one(&mut self, mv: Move) {
        self.moves.push(mv);
    }

    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) {
        self.moves.piece(role, from, targets & self.victims);
    }

    fn pawns(&mut self, delta: i8, targets: Bitboard) {
        self.moves
            .pawns(delta, targets & (self.victims | Bitboard::BACK_RANKS));
    }

    fn passages(&mut self, role: Role, from: Square, entry: Square, ends: Bitboard) {
        let wanted = if self.victims.has(entry) {
            ends
        } else {
            ends & self.victims
        };
        self.moves.passages(role, from, entry, wanted);
    }

    fn steps(&mut self, from: Square, targets: Bitboard) {
        self.moves.steps(from, targets & self.carried);
    }
}

const BEST_BEFORE: i32 = 30_000;
const CAPTURE: i32 = 10_000;
const KILLER: i32 = 9_000;
const MOST_MERIT: i32 = 8_000;

/// What the search has learnt about quiet moves.
pub struct Ordering {
    /// By ply: the last quiet move that refuted a line.
    killers: Vec<Option<Move>>,
    /// By colour, by role or portal, and by target: how often such a move has refuted a line.
    merits: [[[i32; 64]; 7]; 2],
    generated: Vec<Move>,
}

impl Ordering {
    pub fn new(plies: usize) -> Ordering {
        Ordering {
            killers: vec![None; plies],
            merits: [[[0; 64]; 7]; 2],
            generated: Vec::new(),
        }
    }

    /// Every legal move. `best` is the code of the one that an earlier search liked.
    pub fn all(&mut self, position: &Position, ply: usize, best: Option<u16>) -> Candidates {
        self.generate(position, Bitboard::FULL, Bitboard::FULL);
        let mut candidates = Vec::with_capacity(self.generated.len());
        for index in 0..self.generated.len() {
            let mv = self.generated[index];
            let mut candidate = as_capture(position, mv);
            if Some(code(mv)) == best {
                candidate.priority = priority(BEST_BEFORE, mv);
            } else if self.killers[ply] == Some(mv) && candidate.gain == 0 {
                candidate.priority = priority(KILLER, mv);
            } else if candidate.gain <= 0 || candidate.looks_rash(position) {
                candidate.priority = priority(*self.merit(position, mv) + candidate.gain, mv);
            }
            candidates.push(candidate);
        }
        Candidates(candidates)
    }

    /// The moves that win material at once: directly, by a passage or by a step.
    pub fn captures(&mut self, position: &Position) -> Candidates {
        let board = position.board();
        let us = position.turn();
        let exposed = board.side(!us) & position.portal(!us);
        let carried = if exposed.any() {
            board.side(us)
        } else {
            Bitboard::EMPTY
        };
        self.generate(position, board.side(!us), carried);
        let candidates = self.generated.iter().map(|&mv| as_capture(position, mv));
        Candidates(candidates.filter(|candidate| candidate.gain > 0).collect())
    }

    /// The quiet move `mv` has refuted a line that was searched `depth` plies deep.
    pub fn reward(&mut self, position: &Position, mv: Move, ply: usize, depth: i8) {
        self.killers[ply] = Some(mv);
        let merit = self.merit(position, mv);
        *merit += (MOST_MERIT - *merit) * i32::from(depth).pow(2).min(100) / 400;
    }

    /// The quiet move `mv` has failed to refute a line.
    pub fn demote(&mut self, position: &Position, mv: Move) {
        let merit = self.merit(position, mv);
        *merit -= *merit / 64;
    }

    fn merit(&mut self, position: &Position, mv: Move) -> &mut i32 {
        let mover = if mv.moves_portal() {
            Role::ALL.len()
        } else {
            mv.role as usize
        };
        &mut self.merits[position.turn() as usize][mover][mv.to.index()]
    }

    fn generate(&mut self, position: &Position, victims: Bitboard, carried: Bitboard) {
        self.generated.clear();
        let mut collector = Collector {
            moves: &mut self.generated,
            victims,
            carried,
        };
        accelerated(
            #[inline(always)]
            || position.generate(&mut collector),
        );
    }
}

/// The dearest victim comes first, taken by the cheapest piece.
fn as_capture(position: &Position, mv: Move) -> Candidate {
    let gain = gain(position, mv);
    let priority = priority(CAPTURE + 4 * gain - mv.role as i32, mv);
    Candidate { mv, gain, priority }
}

fn priority(urgency: i32, mv: Move) -> i32 {
    urgency << 16 | i32::from(code(mv))
}
