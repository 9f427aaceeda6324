//! Ranks, files and diagonals: what lies between two squares, and beyond them.

use super::{Bitboard, Square};

/// File and rank steps. The straight ones come first, and each stands beside its opposite.
pub(super) const STEPS: [(i8, i8); 8] = [
    (0, 1),
    (0, -1),
    (1, 0),
    (-1, 0),
    (1, 1),
    (-1, -1),
    (1, -1),
    (-1, 1),
];

/// The squares from `square` to the edge in direction `way`, up to and including the first of
/// `blockers`.
pub(super) const fn walk(square: usize, way: usize, blockers: u64) -> u64 {
    let (mut file, mut rank) = (square as i8 % 8, square as i8 / 8);
    let mut squares = 0;
    while squares & blockers == 0 {
        file += STEPS[way].0;
        rank += STEPS[way].1;
        if file < 0 || file > 7 || rank < 0 || rank > 7 {
            break;
        }
        squares |= 1 << (rank * 8 + file);
    }
    squares
}

/// By square and direction. The places past the eight directions are empty, so that "none" needs no
/// branch.
pub(super) static RAYS: [[u64; 16]; 64] = {
    let mut rays = [[0; 16]; 64];
    let mut i = 0;
    while i < 64 * 8 {
        rays[i / 8][i % 8] = walk(i / 8, i % 8, 0);
        i += 1;
    }
    rays
};

/// The direction from one square to another, or 8 when they share no line.
static TOWARDS: [[u8; 64]; 64] = {
    let mut table = [[8; 64]; 64];
    let mut i = 0;
    while i < 64 * 8 {
        let mut ray = RAYS[i / 8][i % 8];
        while ray != 0 {
            table[i / 8][ray.trailing_zeros() as usize] = (i % 8) as u8;
            ray &= ray - 1;
        }
        i += 1;
    }
    table
};

static BETWEEN: [[u64; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut i = 0;
    while i < 64 * 64 {
        let way = TOWARDS[i / 64][i % 64] as usize;
        if way < 8 {
            table[i / 64][i % 64] = RAYS[i / 64][way] & RAYS[i % 64][way ^ 1];
        }
        i += 1;
    }
    table
};

static BEHIND: [[u64; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut i = 0;
    while i < 64 * 64 {
        table[i / 64][i % 64] = RAYS[i % 64][TOWARDS[i / 64][i % 64] as usize];
        i += 1;
    }
    table
};

/// The whole ray from `start`, in the direction from `from` to `towards`; empty when those two
/// share no line.
#[inline]
pub fn ray(start: Square, (from, towards): (Square, Square)) -> Bitboard {
    Bitboard(RAYS[start.index()][usize::from(TOWARDS[from.index()][towards.index()] & 15)])
}

/// The squares strictly between two squares of one line; empty when they share none.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(BETWEEN[a.index()][b.index()])
}

/// The squares that `shield` hides from `viewer`; empty when those two share no line.
#[inline]
pub fn behind(viewer: Square, shield: Square) -> Bitboard {
    Bitboard(BEHIND[viewer.index()][shield.index()])
}

/// The part of a [`ray`] up to and including its first occupied square.
#[inline(always)]
pub fn slide(start: Square, way: (Square, Square), occupied: Bitboard) -> Bitboard {
    // The "obstruction difference" of the nearest blockers above and below spans the open squares.
    let ray = ray(start, way);
    let blockers = (ray & occupied).0;
    let lower = blockers & (Bitboard::from(start).0 - 1);
    let upper = blockers ^ lower;
    ray & Bitboard(upper ^ upper.wrapping_sub(1 << (lower | 1).ilog2()))
}
