//! Alpha-beta search.
//!
//! A search is asked for a score between `alpha`, which the player to move has elsewhere already,
//! and `beta`, which the opponent can avoid. Outside that window a bound is answer enough.

use std::ops::Range;

use super::budget::{Budget, Stopped};
use super::evaluate::{Value, evaluate, officers};
use super::level::Level;
use super::order::{self, Ordering, looks_rash, may_give_check};
use super::oversight::is_overlooked;
use super::random::Random;
use super::table::{self, Bound, Transposition, TranspositionTable};
use crate::board::Role;
use crate::rules::{Draw, Move, Position, Status};

/// The score for giving mate at once. Each ply before the mate takes one off.
pub const MATE: Value = 1_000_000;
pub const INFINITE: Value = 2 * MATE;
pub const DRAW: Value = 0;
const MOST_PLIES: usize = 64;
/// After this many captures in a row, only the piece that moved last is taken.
const FREE_CAPTURES: i8 = 4;
/// More than a quiet move is likely to gain, for each ply that is left.
const MARGIN: Value = 150;
/// Moves are left out by that margin only with this many plies left, or fewer.
const NEAR_LEAVES: i8 = 4;

type Searched = Result<Value, Stopped>;

pub fn is_mate(score: Value) -> bool {
    score.abs() >= MATE / 2
}

/// A mate that is `plies` plies further away. The table counts from the stored position.
pub fn postponed(score: Value, plies: Value) -> Value {
    score - Value::from(is_mate(score)) * score.signum() * plies
}

/// A position in the tree, and how it was reached.
pub struct Node {
    pub position: Position,
    ply: usize,
    /// `None` at the root and after a pass.
    last_move: Option<Move>,
}

pub struct Search<'a> {
    /// Whose noise and blind spots the search has. An analysis has none.
    pub player: Option<(Level, Random)>,
    pub budget: Budget<'a>,
    table: &'a mut TranspositionTable,
    ordering: Ordering,
    /// The keys of the game's earlier positions that it is a draw to reach again, sorted.
    drawn: Vec<u64>,
    /// By ply: the keys of the line that is being searched.
    line: [u64; MOST_PLIES],
    /// By ply: the principal variation from there on.
    best_lines: [Vec<Move>; MOST_PLIES],
}

impl<'a> Search<'a> {
    pub fn new(
        budget: Budget<'a>,
        table: &'a mut TranspositionTable,
        drawn: Vec<u64>,
        player: Option<(Level, Random)>,
    ) -> Search<'a> {
        Search {
            player,
            budget,
            table,
            ordering: Ordering::new(MOST_PLIES),
            drawn,
            line: [0; MOST_PLIES],
            best_lines: [const { Vec::new() }; MOST_PLIES],
        }
    }

    /// The principal variation of `node`, whose score was just found to lie inside its window.
    pub fn line_from(&self, node: &Node) -> &[Move] {
        &self.best_lines[node.ply]
    }

    fn note_best(&mut self, node: &Node, mv: Move) {
        let (own, later) = self.best_lines.split_at_mut(node.ply + 1);
        own[node.ply].clone_from(&later[0]);
        own[node.ply].insert(0, mv);
    }

    pub fn start_at(&mut self, position: &Position) -> Node {
        self.line[0] = table::key(position);
        Node {
            position: *position,
            ply: 0,
            last_move: None,
        }
    }

    pub fn play(&mut self, node: &Node, mv: Move) -> Result<Node, Stopped> {
        self.best_lines[node.ply + 1].clear();
        Ok(Node {
            position: self.budget.play(&node.position, mv)?,
            ply: node.ply + 1,
            last_move: Some(mv),
        })
    }

    /// The score of `node`, by looking `depth` plies ahead.
    pub fn score(&mut self, node: &Node, depth: i8, alpha: Value, beta: Value) -> Searched {
        let position = &node.position;
        let key = table::key(position);
        self.best_lines[node.ply].clear();
        if self.is_drawn(node, key) {
            return Ok(DRAW);
        }
        let depth = depth + i8::from(position.is_check());
        if depth <= 0 || node.ply >= MOST_PLIES - 1 {
            return self.resolve(node, 0, alpha, beta);
        }
        self.line[node.ply] = key;

        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let score = postponed(entry.score, node.ply as Value);
            match entry.bound {
                Bound::AtLeast if score >= beta => return Ok(score),
                Bound::AtMost if score <= alpha => return Ok(score),
                _ => {}
            }
        }
        // Guesses are made only off the main line, where the window is narrow, and with no king at
        // stake.
        let may_prune = beta - alpha == 1 && !position.is_check() && !is_mate(beta);
        let standing = may_prune.then(|| evaluate(position));
        if let Some(standing) = standing
            && self.is_far_ahead(node, depth, standing, beta)?
        {
            return Ok(beta);
        }
        let first = known.and_then(|entry| entry.best);
        // A position that an earlier round found no move in is seldom worth the full depth.
        let depth = depth - i8::from(first.is_none() && depth >= NEAR_LEAVES);
        let (score, best) = self.try_moves(node, depth, alpha..beta, standing, first)?;
        self.table.put(Transposition {
            key,
            score: postponed(score, -(node.ply as Value)),
            best: best.or(first),
            depth,
            bound: if score > alpha {
                Bound::AtLeast
            } else {
                Bound::AtMost
            },
        });
        Ok(score)
    }

    /// The best score, and its move if that is better than `alpha`. Only with the `standing`, which
    /// is the evaluation, may moves be left out.
    fn try_moves(
        &mut self,
        node: &Node,
        depth: i8,
        Range {
            start: mut alpha,
            end: beta,
        }: Range<Value>,
        standing: Option<Value>,
        first: Option<Move>,
    ) -> Result<(Value, Option<Move>), Stopped> {
        let position = &node.position;
        let mut moves = self.ordering.all(position, node.ply, first);
        if moves.is_empty() {
            return Ok((self.resolve(node, 0, alpha, beta)?, None));
        }
        moves.retain(|&(mv, _)| !self.overlooks(position, mv));
        if moves.is_empty() {
            return Ok((evaluate(position), None));
        }
        // Near the leaves only the first quiet moves are tried, and none by a player far behind.
        let standing = standing.filter(|_| depth <= NEAR_LEAVES);
        let worth_trying = match standing {
            Some(standing) if standing + MARGIN * Value::from(depth) <= alpha => 1,
            Some(_) => 8 * depth as usize,
            None => usize::MAX,
        };
        let mut best = None;
        for (index, &(mv, gain)) in moves.iter().enumerate() {
            let is_optional = index > 0 && !position.is_check();
            let is_quiet = is_optional && gain <= 0 && !may_give_check(position, mv);
            if is_quiet && index >= worth_trying {
                continue;
            }
            // A sacrifice needs some plies to pay off.
            let is_rash = is_optional && looks_rash(position, mv, gain);
            if is_rash && standing.is_some() && (is_quiet || depth == 1) {
                continue;
            }
            // A later move is seldom better. A narrow window shows that cheaply, and for a quiet
            // or rash move so does less depth.
            let child = self.play(node, mv)?;
            let reduction = if (is_quiet || is_rash) && depth >= 3 {
                ((depth.ilog2() * index.ilog2() + 1) as i8 / 3).min(depth - 2)
            } else {
                0
            };
            let is_cheaper = index > 0 && (reduction > 0 || beta - alpha > 1);
            if is_cheaper
                && -self.score(&child, depth - 1 - reduction, -alpha - 1, -alpha)? <= alpha
            {
                continue;
            }
            let score = -self.score(&child, depth - 1, -beta, -alpha)?;
            if score > alpha {
                alpha = score;
                best = Some(mv);
                self.note_best(node, mv);
            }
            if score >= beta {
                if gain == 0 {
                    self.ordering.reward(position, mv, node.ply, depth);
                    for &(tried, _) in moves[..index].iter().filter(|it| it.1 == 0) {
                        self.ordering.punish(position, tried, depth);
                    }
                }
                break;
            }
        }
        Ok((alpha, best))
    }

    /// Whether the player to move keeps `beta` by a wide margin, or even after passing the turn.
    fn is_far_ahead(
        &mut self,
        node: &Node,
        depth: i8,
        standing: Value,
        beta: Value,
    ) -> Result<bool, Stopped> {
        let position = &node.position;
        // With pawns alone, having to move is often what loses.
        if standing < beta || officers(position.board(), position.turn()) == 0 {
            return Ok(false);
        }
        let is_far = depth <= NEAR_LEAVES && standing - MARGIN * Value::from(depth) >= beta;
        if is_far || depth <= 2 {
            return Ok(is_far);
        }
        let Some(position) = node.last_move.and_then(|_| position.passed()) else {
            return Ok(false);
        };
        self.budget.spend_one()?;
        let child = Node {
            position,
            ply: node.ply + 1,
            last_move: None,
        };
        Ok(-self.score(&child, depth - 4 - depth / 5, -beta, 1 - beta)? >= beta)
    }

    /// Plays out the captures and checks in progress, so that no exchange is judged half way.
    fn resolve(&mut self, node: &Node, captures: i8, mut alpha: Value, beta: Value) -> Searched {
        let position = &node.position;
        let is_check = position.is_check();
        match position.status() {
            Status::Checkmate => return Ok(node.ply as Value - MATE),
            Status::Stalemate | Status::InsufficientMaterial => return Ok(DRAW),
            Status::Setup | Status::Playing => {}
        }
        // Out of check, nobody has to capture.
        let standing = evaluate(position);
        if node.ply >= MOST_PLIES - 1 || (!is_check && standing >= beta) {
            return Ok(standing);
        }
        let moves = if is_check {
            self.ordering.all(position, node.ply, None)
        } else {
            alpha = alpha.max(standing);
            order::captures(position)
        };
        for (mv, gain) in moves {
            let is_recapture = node.last_move.is_some_and(|last| last.to == mv.to);
            let is_futile = standing + gain + gain / 4 + MARGIN <= alpha
                || (captures >= FREE_CAPTURES && !is_recapture)
                || looks_rash(position, mv, gain);
            if (is_futile && !is_check) || self.overlooks(position, mv) {
                continue;
            }
            let child = self.play(node, mv)?;
            let score = -self.resolve(&child, captures + 1, -beta, -alpha)?;
            if score > alpha {
                alpha = score;
                self.note_best(node, mv);
            }
            // The quiet ways out of check are much alike, so one that loses little will do.
            if alpha >= beta || (gain <= 0 && alpha >= standing - MARGIN) {
                break;
            }
        }
        Ok(alpha)
    }

    fn is_drawn(&self, node: &Node, key: u64) -> bool {
        self.line[..node.ply].contains(&key)
            || self.drawn.binary_search(&key).is_ok()
            || node.position.is_dead()
            || node.position.draw(1).is_some_and(Draw::is_automatic)
            || reaches_fifty_moves(&node.position)
    }

    fn overlooks(&self, position: &Position, mv: Move) -> bool {
        self.player
            .is_some_and(|(level, random)| level.get() == 1 && is_overlooked(position, mv, random))
    }
}

/// Whether a draw can now be claimed that a pawn's move might have put off. Without pawns, the
/// leader plays on in the hope that nobody claims it.
pub fn reaches_fifty_moves(position: &Position) -> bool {
    position.halfmove_clock() == 100
        && position.board().role(Role::Pawn).any()
        && !position.is_checkmate()
}
