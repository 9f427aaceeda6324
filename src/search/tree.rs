//! Alpha-beta search with iterative deepening.
//!
//! A search is asked for a score between `alpha`, which the player to move has elsewhere already,
//! and `beta`, which the opponent can avoid. Outside that window a bound is answer enough.

use std::cmp::Reverse;

use super::budget::{Budget, Stopped};
use super::dice::Dice;
use super::evaluate::{Score, evaluate, officers};
use super::level::Level;
use super::order::{Ordering, code};
use super::oversight::is_overlooked;
use super::table::{self, Bound, Entry, Table};
use crate::board::{Role, attacks};
use crate::rules::{Draw, Move, Position};

/// The score for giving mate at once. Each ply before the mate takes one off.
const MATE: Score = 1_000_000;
const INFINITE: Score = 2 * MATE;
const DRAW: Score = 0;
const MOST_PLIES: usize = 64;
const MOST_DEPTH: i8 = 40;
/// After this many captures in a row, only the piece that moved last is taken.
const FREE_CAPTURES: i8 = 4;
/// More than a quiet move is likely to gain, for each ply that is left.
const MARGIN: Score = 110;

fn is_mate(score: Score) -> bool {
    score.abs() >= MATE - MOST_PLIES as Score
}

/// A mate that is `plies` plies further away. The table counts from the stored position.
fn postponed(score: Score, plies: Score) -> Score {
    if is_mate(score) {
        score - score.signum() * plies
    } else {
        score
    }
}

/// Whether `mv` ends on a line to the enemy king. It is a guess, made without playing the move.
fn may_give_check(position: &Position, mv: Move) -> bool {
    let board = position.board();
    board.king(!position.turn()).is_some_and(|king| {
        let is_near_pawn = mv.role == Role::Pawn && attacks::pawn(position.turn(), mv.to).has(king);
        is_near_pawn || attacks::piece(mv.role, mv.to, board.occupied()).has(king)
    })
}

/// A position in the tree, and how it was reached.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    ply: usize,
    /// `None` at the root and after a pass.
    last_move: Option<Move>,
}

impl Node {
    fn score_without_moves(&self) -> Score {
        if self.position.is_check() {
            self.ply as Score - MATE
        } else {
            DRAW
        }
    }
}

pub struct Search<'a> {
    level: Level,
    budget: Budget<'a>,
    luck: Dice,
    table: Table,
    ordering: Ordering,
    /// The keys of the game's earlier positions, sorted.
    earlier: Vec<u64>,
    /// By ply: the keys of the line that is being searched.
    line: [u64; MOST_PLIES],
}

impl Search<'_> {
    pub fn new(level: Level, budget: Budget<'_>, mut earlier: Vec<u64>, luck: Dice) -> Search<'_> {
        earlier.sort_unstable();
        Search {
            level,
            budget,
            luck,
            table: Table::new(level.positions()),
            ordering: Ordering::new(MOST_PLIES),
            earlier,
            line: [0; MOST_PLIES],
        }
    }

    pub fn best_move(mut self, position: &Position) -> Option<Move> {
        let candidates = self.ordering.all(position, 0, None);
        let mut moves: Vec<_> = candidates.map(|candidate| candidate.mv).collect();
        let root = Node {
            position: *position,
            ply: 0,
            last_move: None,
        };
        self.line[0] = table::key(position);
        if moves.len() > 1 {
            // However it ends, the best move so far stands first.
            _ = self.deepen(&root, &mut moves);
        }
        moves.first().copied()
    }

    fn deepen(&mut self, root: &Node, moves: &mut [Move]) -> Result<(), Stopped> {
        if self.sort_at_a_glance(root, moves)? == MATE {
            return Ok(());
        }
        for depth in 1..=MOST_DEPTH {
            let mut best = -INFINITE;
            for index in 0..moves.len() {
                let mv = moves[index];
                let whim = self.whim(&root.position, mv);
                let child = self.play(root, mv)?;
                let alpha = if is_mate(best) { best } else { best - whim };
                if index > 0 && -self.search(&child, depth - 1, -alpha - 1, -alpha)? <= alpha {
                    continue;
                }
                let score = -self.search(&child, depth - 1, -INFINITE, -alpha)?;
                if score > alpha {
                    best = if is_mate(score) { score } else { score + whim };
                    moves[..=index].rotate_right(1);
                }
            }
            if MATE - best.abs() <= Score::from(depth) {
                break;
            }
        }
        Ok(())
    }

    /// Puts the moves that look best first, and returns the best score. So a mate in one is played
    /// even when captures use up the budget.
    fn sort_at_a_glance(&mut self, root: &Node, moves: &mut [Move]) -> Result<Score, Stopped> {
        let mut scored = Vec::new();
        for &mv in moves.iter() {
            let after = self.play(root, mv)?.position;
            let score = if after.is_checkmate() {
                MATE
            } else {
                -evaluate(&after)
            };
            scored.push((score, mv));
        }
        scored.sort_by_key(|&(score, _)| Reverse(score));
        for (place, &(_, mv)) in moves.iter_mut().zip(&scored) {
            *place = mv;
        }
        Ok(scored[0].0)
    }

    /// A small bonus by luck, which varies the games. It is larger while no move matters much, and
    /// smallest in an ending, which is won by small gains.
    fn whim(&self, position: &Position, mv: Move) -> Score {
        let most = if position.portals().in_setup() {
            150
        } else if position.board().occupied().len() <= 6 {
            3
        } else if position.fullmove_number() <= 4 {
            self.level.whim().max(30)
        } else {
            self.level.whim()
        };
        self.luck.mixed_with(!u64::from(code(mv))).below(most) as Score
    }

    fn search(
        &mut self,
        node: &Node,
        depth: i8,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let Node {
            ref position, ply, ..
        } = *node;
        let key = table::key(position);
        if self.is_drawn(node, key) {
            return Ok(DRAW);
        }
        let depth = depth + i8::from(position.is_check());
        if depth <= 0 || ply >= MOST_PLIES - 1 {
            return self.search_captures(node, 0, alpha, beta);
        }
        self.line[ply] = key;

        // A window with no room in it asks only whether a move is better than the main line.
        let is_side_line = beta - alpha == 1;
        let known = self.table.get(key);
        if is_side_line && let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let score = postponed(entry.score, ply as Score);
            match entry.bound {
                Bound::AtLeast if score < beta => {}
                Bound::AtMost if score > alpha => {}
                _ => return Ok(score),
            }
        }
        let may_prune = is_side_line && !position.is_check() && !is_mate(beta);
        let standing = evaluate(position);
        if may_prune && self.is_far_ahead(node, depth, standing, beta)? {
            return Ok(beta);
        }
        // Near the leaves only the first quiet moves are tried, and none by a player far behind.
        let worth_trying = match depth {
            _ if !may_prune || depth > 3 => usize::MAX,
            _ if standing + MARGIN * Score::from(depth) <= alpha => 0,
            _ => 7 * depth as usize,
        };

        let mut best: Option<(Score, Move)> = None;
        let mut bound = Bound::AtMost;
        let candidates = self
            .ordering
            .all(position, ply, known.map(|entry| entry.best));
        for (tried, candidate) in candidates.enumerate() {
            let mv = candidate.mv;
            let is_quiet =
                candidate.gain <= 0 && !position.is_check() && !may_give_check(position, mv);
            if self.overlooks(position, mv) {
                continue;
            }
            if is_quiet && tried >= worth_trying && best.is_some_and(|(score, _)| !is_mate(score)) {
                best = best.map(|(score, mv)| (score.max(standing.min(alpha)), mv));
                continue;
            }
            let child = self.play(node, mv)?;
            // A quiet move that comes late in the order is seldom best, so it gets less depth.
            let reduction = match tried {
                _ if !is_quiet || depth < 3 => 0,
                0..3 => 0,
                3..12 => 1,
                _ => 2,
            };
            let mut score = alpha + 1;
            if best.is_some() && (reduction > 0 || !is_side_line) {
                score = -self.search(&child, depth - 1 - reduction, -alpha - 1, -alpha)?;
            }
            if score > alpha {
                score = -self.search(&child, depth - 1, -beta, -alpha)?;
            }
            if best.is_none_or(|(best, _)| score > best) {
                best = Some((score, mv));
            }
            if score >= beta {
                bound = Bound::AtLeast;
                if candidate.gain == 0 {
                    self.ordering.reward(position, mv, ply, depth);
                }
                break;
            }
            self.ordering.demote(position, mv);
            if score > alpha {
                alpha = score;
                bound = Bound::Exact;
            }
        }
        let Some((score, mv)) = best else {
            let all_overlooked = position.has_legal_move();
            return Ok(if all_overlooked {
                standing
            } else {
                node.score_without_moves()
            });
        };
        self.table.put(Entry {
            key,
            score: postponed(score, -(ply as Score)),
            best: code(mv),
            depth,
            bound,
        });
        Ok(score)
    }

    /// Whether the player to move keeps `beta` so easily that no move need be searched.
    fn is_far_ahead(
        &mut self,
        node: &Node,
        depth: i8,
        standing: Score,
        beta: Score,
    ) -> Result<bool, Stopped> {
        let position = &node.position;
        // With pawns alone, having to move is often what loses.
        if standing < beta || officers(position.board(), position.turn()) == 0 {
            return Ok(false);
        }
        if depth <= 2 {
            return Ok(standing - MARGIN * Score::from(depth) >= beta);
        }
        let Some(passed) = node.last_move.and_then(|_| position.passed()) else {
            return Ok(false);
        };
        self.budget.spend_one()?;
        let child = Node {
            position: passed,
            ply: node.ply + 1,
            last_move: None,
        };
        Ok(-self.search(&child, depth - 3 - depth / 5, -beta, 1 - beta)? >= beta)
    }

    /// Plays out the captures and checks in progress, so that no exchange is judged half way.
    fn search_captures(
        &mut self,
        node: &Node,
        captures: i8,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, Stopped> {
        let position = &node.position;
        let standing = evaluate(position);
        if node.ply >= MOST_PLIES - 1 {
            return Ok(standing);
        }
        if position.is_dead() {
            return Ok(DRAW);
        }
        let is_check = position.is_check();
        let may_be_stalemate = officers(position.board(), position.turn()) == 0;
        if (is_check || may_be_stalemate) && !position.has_legal_move() {
            return Ok(node.score_without_moves());
        }
        // Out of check, nobody has to capture.
        let mut best = if is_check { -INFINITE } else { standing };
        if best >= beta {
            return Ok(best);
        }
        let candidates = if is_check {
            self.ordering.all(position, node.ply, None)
        } else {
            self.ordering.captures(position)
        };
        for candidate in candidates {
            let mv = candidate.mv;
            alpha = alpha.max(best);
            let is_recapture = node.last_move.is_some_and(|last| last.to == mv.to);
            if !is_check && standing + candidate.gain + MARGIN <= alpha {
                best = best.max(standing + candidate.gain + MARGIN);
                continue;
            }
            let is_idle =
                candidate.looks_rash(position) || (captures >= FREE_CAPTURES && !is_recapture);
            if (!is_check && is_idle) || self.overlooks(position, mv) {
                continue;
            }
            let child = self.play(node, mv)?;
            best = best.max(-self.search_captures(&child, captures + 1, -beta, -alpha)?);
            // One way out of check shows that it is no mate. The quiet others are much alike.
            if best >= beta || (candidate.gain <= 0 && best >= standing - MARGIN) {
                break;
            }
        }
        Ok(best)
    }

    /// One repetition counts as a draw: whoever wanted it once will want it again.
    fn is_drawn(&self, node: &Node, key: u64) -> bool {
        let position = &node.position;
        self.line[..node.ply].contains(&key)
            || self.earlier.binary_search(&key).is_ok()
            || position.is_dead()
            || position.draw(1).is_some_and(Draw::is_automatic)
    }

    fn overlooks(&self, position: &Position, mv: Move) -> bool {
        self.level.overlooks_moves() && is_overlooked(position, mv, self.luck)
    }

    fn play(&mut self, node: &Node, mv: Move) -> Result<Node, Stopped> {
        Ok(Node {
            position: self.budget.play(&node.position, mv)?,
            ply: node.ply + 1,
            last_move: Some(mv),
        })
    }
}
