use super::{Bitboard, Square};

/// One of the eight ways that a queen slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction(u8);

/// File and rank steps. The straight ones come first, and each stands beside its opposite.
const STEPS: [(i8, i8); 8] = [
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
pub(super) static TOWARDS: [[u8; 64]; 64] = {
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

impl Direction {
    /// The way from `from` to `to`, if they are on one rank, file or diagonal.
    #[inline]
    pub fn of(from: Square, to: Square) -> Option<Direction> {
        let way = TOWARDS[from.index()][to.index()];
        (way < 8).then_some(Direction(way))
    }

    #[inline]
    pub fn opposite(self) -> Direction {
        Direction(self.0 ^ 1)
    }

    #[inline]
    pub fn is_diagonal(self) -> bool {
        self.0 >= 4
    }

    /// Every square beyond `from` in this direction.
    #[inline]
    pub fn ray(self, from: Square) -> Bitboard {
        Bitboard(RAYS[from.index()][usize::from(self.0 & 7)])
    }

    /// The squares beyond `from` in this direction, nearest first.
    pub fn squares(self, from: Square) -> impl Iterator<Item = Square> {
        let (files, ranks) = STEPS[usize::from(self.0)];
        (1..=self.ray(from).len() as i8)
            .map(move |distance| from.offset(distance * (ranks * 8 + files)))
    }
}
