use super::generate::Visitor;
use super::{Move, Position};
use crate::board::{Bitboard, Role, Square};

/// The deepest count that the command line and fixtures take on.
pub const MAX_PERFT_DEPTH: u8 = 12;

impl Position {
    /// The number of move sequences that are `depth` plies long. Draws by repetition or counters do not end one.
    pub fn perft(&self, depth: u8) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("avx2")
        {
            // SAFETY: the processor has every feature that the function is compiled for.
            #[allow(unsafe_code)]
            return unsafe { modern::count(self, depth) };
        }
        portable::count(self, depth)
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
    fn piece(&mut self, _: Role, _: Square, targets: Bitboard) {
        self.0 += u64::from(targets.len());
    }

    #[inline(always)]
    fn pawns(&mut self, _: i8, targets: Bitboard) {
        self.0 += u64::from(targets.len() + 3 * (targets & Bitboard::BACK_RANKS).len());
    }
}

/// The search is compiled twice, so that a build for any processor still counts bits in one instruction where it can.
macro_rules! search {
    ($(#[$features:meta])?) => {
        use super::{Counter, Move, Position};

        $(#[$features])?
        pub fn count(position: &Position, depth: u8) -> u64 {
            match depth {
                0 => 1,
                1 => leaves(position),
                _ => descend(position, depth, &mut Vec::new()),
            }
        }

        $(#[$features])?
        fn leaves(position: &Position) -> u64 {
            let mut counter = Counter(0);
            position.generate(&mut counter);
            counter.0
        }

        $(#[$features])?
        fn descend(position: &Position, depth: u8, stack: &mut Vec<Move>) -> u64 {
            let first = stack.len();
            position.generate(stack);
            let mut nodes = 0;
            for index in first..stack.len() {
                let next = position.after(stack[index]);
                nodes += if depth == 2 { leaves(&next) } else { descend(&next, depth - 1, stack) };
            }
            stack.truncate(first);
            nodes
        }
    };
}

mod portable {
    search!();
}

#[cfg(target_arch = "x86_64")]
mod modern {
    search!(#[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portable_search_counts_the_known_values() {
        assert_eq!(portable::count(&Position::orthodox_start(), 4), 197_281);
        assert_eq!(portable::count(&Position::start(Default::default()), 3), 1744);
    }
}
