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
        let mut last = position.played(mv)?;
        let mate_in = 1 + (0..limit).find(|&moves| solver.loses(last.after(), moves))?;
        let mut line = vec![last];
        for left in (0..mate_in - 1).rev() {
            let mut defences = last.after().sorted_moves();
            let defence = defences.find(|it| !solver.wins(it.after(), left))?;
            let mut attacks = defence.after().sorted_moves();
            last = attacks.find(|it| solver.loses(it.after(), left))?;
            line.extend([defence, last]);
        }
        Some(Key { mate_in, line })
    }

    /// Whether a draw by the fifty-move rule can be claimed in this line, before the mate.
    pub fn exceeds_fifty_moves(&self) -> bool {
        let mut positions = self.line.iter().map(PlayedMove::before);
        positions.any(|position| position.draw(1).is_some())
    }
}

struct Solver {
    /// By the attacker's moves left: the defence that last held, which usually holds against the
    /// next try too.
    refutations: Vec<Option<Move>>,
}

impl Solver {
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
        if moves == 0 {
            return false;
        }
        let legal = position.legal_moves().into_iter();
        let mut tries = legal.map(|mv| position.after(mv));
        if moves == 1 {
            return tries.any(|after| after.is_checkmate());
        }
        let (checks, quiet): (Vec<_>, Vec<_>) = tries.partition(Position::is_check);
        let mut tries = checks.iter().chain(&quiet);
        tries.any(|after| self.loses(after, moves - 1))
    }
}
