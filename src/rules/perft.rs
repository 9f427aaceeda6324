use super::generate::Visitor;
use super::{Move, Position};
use crate::board::{Bitboard, Square, accelerated};

impl Position {
    /// The number of move sequences that are `depth` plies long. Draws by repetition or counters do
    /// not end one.
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.leaves(),
            _ => self.descend(depth, &mut Vec::new()),
        }
    }

    fn descend(&self, depth: u8, stack: &mut Vec<Move>) -> u64 {
        accelerated(
            #[inline(always)]
            || {
                let first = stack.len();
                let mut nodes = 0;
                self.generate(stack);
                for index in first..stack.len() {
                    let next = self.after(stack[index]);
                    nodes += if depth == 2 {
                        next.leaves()
                    } else {
                        next.descend(depth - 1, stack)
                    };
                }
                stack.truncate(first);
                nodes
            },
        )
    }

    #[inline(always)]
    fn leaves(&self) -> u64 {
        let mut counter = Counter(0);
        self.generate(&mut counter);
        counter.0
    }
}

/// Counts the last ply in bulk.
struct Counter(u64);

impl Visitor for Counter {
    #[inline(always)]
    fn one(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline(always)]
    fn all(&mut self, targets: Bitboard, _: impl Fn(Square) -> Move) {
        self.0 += u64::from(targets.len());
    }

    #[inline(always)]
    fn pawns(&mut self, _: i8, targets: Bitboard) {
        self.0 += u64::from(targets.len() + 3 * (targets & Bitboard::BACK_RANKS).len());
    }
}
