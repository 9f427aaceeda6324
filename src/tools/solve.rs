//! Forced mates. As in chess problems, draws by repetition and by counters are left aside.

use crate::game::PlayedMove;
use crate::rules::{Move, Position};

/// A first move that forces mate, or in a [`ForcedMate`](super::ForcedMate) one that delays it most.
pub struct Key {
    /// In how many moves, against the best defence.
    pub mate_in: u8,
    /// The key, the longest defence and the quickest mate.
    pub line: Vec<PlayedMove>,
}

impl Key {
    /// The legal move `mv` as a key, if it forces mate in at most `limit` moves.
    pub fn new(position: &Position, mv: Move, limit: u8) -> Option<Key> {
        let mut solver = Solver {
            refutations: vec![None; usize::from(limit)],
        };
        let mut at = position.play(mv)?;
        let mate_in = 1 + solver.moves_to_mate(&at, limit.checked_sub(1)?)?;
        let mut line = vec![PlayedMove::new(*position, Some(mv))];
        for left in (1..mate_in).rev() {
            let defence = solver.pick(&at, |solver, after| !solver.wins(after, left - 1))?;
            let defended = at.after(defence);
            let attack = solver.pick(&defended, |solver, after| solver.loses(after, left - 1))?;
            line.extend([
                PlayedMove::new(at, Some(defence)),
                PlayedMove::new(defended, Some(attack)),
            ]);
            at = defended.after(attack);
        }
        Some(Key { mate_in, line })
    }

    /// Whether a draw by the fifty-move rule can be claimed in this line, before the mate.
    pub fn exceeds_fifty_moves(&self) -> bool {
        self.line
            .iter()
            .any(|played| played.before().draw(1).is_some())
    }
}

struct Solver {
    /// By the attacker's moves left: the defence that last held, which usually holds against the
    /// next try too.
    refutations: Vec<Option<Move>>,
}

impl Solver {
    fn moves_to_mate(&mut self, defending: &Position, limit: u8) -> Option<u8> {
        (0..=limit).find(|&moves| self.loses(defending, moves))
    }

    /// Whether the player to move is mated now, or within the opponent's next `moves` moves.
    fn loses(&mut self, position: &Position, moves: u8) -> bool {
        if moves == 0 {
            return position.is_checkmate();
        }
        let mut defences = position.legal_moves();
        if defences.is_empty() || position.is_dead() {
            return position.is_checkmate();
        }
        let known = self.refutations[usize::from(moves)];
        if let Some(index) = defences.iter().position(|&mv| Some(mv) == known) {
            defences.swap(0, index);
        }
        let holds = defences
            .into_iter()
            .find(|&mv| !self.wins(&position.after(mv), moves));
        self.refutations[usize::from(moves)] = holds.or(known);
        holds.is_none()
    }

    /// Whether the player to move mates within `moves` moves.
    fn wins(&mut self, position: &Position, moves: u8) -> bool {
        let tries = || {
            position
                .legal_moves()
                .into_iter()
                .map(|mv| position.after(mv))
        };
        match moves {
            0 => false,
            1 => tries().any(|after| after.is_checkmate()),
            _ => {
                let (checks, quiet): (Vec<_>, Vec<_>) = tries().partition(Position::is_check);
                checks
                    .iter()
                    .chain(&quiet)
                    .any(|after| self.loses(after, moves - 1))
            }
        }
    }

    /// Of the moves that lead to a position which passes `test`, the one that is spelled first.
    fn pick(
        &mut self,
        position: &Position,
        test: impl Fn(&mut Solver, &Position) -> bool,
    ) -> Option<Move> {
        let mut moves = position.legal_moves();
        moves.sort_by_cached_key(|&mv| position.spell(mv));
        moves
            .into_iter()
            .find(|&mv| test(self, &position.after(mv)))
    }
}
