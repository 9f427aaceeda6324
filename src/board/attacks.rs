//! Where pieces attack on a board without portals.
//!
//! Sliders use kindergarten bitboards: a multiplication gathers one line's occupancy into six bits.
//! The tables are small enough to stay in the first-level cache and to be built by `const fn`.

use super::lines::{RAYS, STEPS, walk};
pub use super::lines::{behind, between, ray, slide};
use super::{Bitboard, Color, Piece, Role, Square};

const A_FILE: u64 = 0x0101_0101_0101_0101;
const B_FILE: u64 = A_FILE << 1;
/// Turns the inner six squares of the a-file into the top six bits.
const FILE_GATHER: u64 = 0x0080_4020_1008_0400;

const fn leaps(steps: &[(i8, i8)]) -> [u64; 64] {
    let mut table = [0; 64];
    let mut i = 0;
    while i < 64 * steps.len() {
        let square = i % 64;
        let (files, ranks) = steps[i / 64];
        let (file, rank) = (square as i8 % 8 + files, square as i8 / 8 + ranks);
        if 0 <= file && file < 8 && 0 <= rank && rank < 8 {
            table[square] |= 1 << (rank * 8 + file);
        }
        i += 1;
    }
    table
}

static KNIGHT: [u64; 64] = leaps(&[
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
]);
static KING: [u64; 64] = leaps(&STEPS);
static PAWN: [[u64; 64]; 2] = [leaps(&[(-1, 1), (1, 1)]), leaps(&[(-1, -1), (1, -1)])];

/// Each square's file, rank, diagonal and antidiagonal, without the square.
static LINES: [[u64; 4]; 64] = {
    let mut lines = [[0; 4]; 64];
    let mut i = 0;
    while i < 64 * 8 {
        lines[i / 8][i % 8 / 2] |= RAYS[i / 8][i % 8];
        i += 1;
    }
    lines
};

/// By file and inner occupancy: the attacks along a rank, copied to every rank.
static ACROSS: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut i = 0;
    while i < 8 * 64 {
        let file = i / 64;
        let blockers = (i as u64 % 64) << 1;
        table[file][i % 64] = (walk(file, 2, blockers) | walk(file, 3, blockers)) * A_FILE;
        i += 1;
    }
    table
};

/// By rank and gathered occupancy: the attacks along the a-file.
static UPRIGHT: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut i = 0;
    while i < 8 * 64 {
        let mut blockers = 0u64;
        let mut bit = 0;
        while bit < 6 {
            blockers |= (i as u64 >> bit & 1) << (8 * bit + 8);
            bit += 1;
        }
        let rank = i / 64;
        let gathered = (blockers.wrapping_mul(FILE_GATHER) >> 58) as usize;
        table[rank][gathered] = walk(rank * 8, 0, blockers) | walk(rank * 8, 1, blockers);
        i += 1;
    }
    table
};

/// By colour, role and target: where a piece attacks it from on an empty board.
static ATTACKERS: [[[u64; 64]; 6]; 2] = {
    let mut table = [[[0; 64]; 6]; 2];
    let mut i = 0;
    while i < 2 * 6 * 64 {
        let (color, role, square) = (i / (6 * 64), i / 64 % 6, i % 64);
        let [file, rank, diagonal, antidiagonal] = LINES[square];
        table[color][role][square] = [
            PAWN[1 - color][square],
            KNIGHT[square],
            diagonal | antidiagonal,
            file | rank,
            diagonal | antidiagonal | file | rank,
            KING[square],
        ][role];
        i += 1;
    }
    table
};

/// The same for moves, without and with a capture. Only pawns differ.
static ORIGINS: [[[[u64; 64]; 2]; 6]; 2] = {
    let mut table = [[[[0; 64]; 2]; 6]; 2];
    let mut i = 0;
    while i < 2 * 6 * 64 {
        let (color, role, square) = (i / (6 * 64), i / 64 % 6, i % 64);
        let to = 1u64 << square;
        let pushers = [
            to >> 8 | (to & 0xFF << 24) >> 16,
            to << 8 | (to & 0xFF << 32) << 16,
        ][color];
        let attackers = ATTACKERS[color][role][square];
        let [quiet, capture] = &mut table[color][role];
        if role != Role::Pawn as usize {
            (quiet[square], capture[square]) = (attackers, attackers);
        } else if to & Bitboard::BACK_RANKS.0 == 0 {
            (quiet[square], capture[square]) = (pushers, attackers);
        }
        i += 1;
    }
    table
};

/// The squares from which `piece` would attack `square`, if nothing were in its way.
#[inline]
pub fn attackers(piece: Piece, square: Square) -> Bitboard {
    Bitboard(ATTACKERS[piece.color as usize][piece.role as usize][square.index()])
}

/// The squares from which `piece` could go to `to` without promoting, if nothing were in its way.
#[inline]
pub fn origins(piece: Piece, to: Square, is_capture: bool) -> Bitboard {
    Bitboard(
        ORIGINS[piece.color as usize][piece.role as usize][usize::from(is_capture)][to.index()],
    )
}

#[inline]
pub fn pawn(color: Color, square: Square) -> Bitboard {
    Bitboard(PAWN[color as usize][square.index()])
}

#[inline]
pub fn knight(square: Square) -> Bitboard {
    Bitboard(KNIGHT[square.index()])
}

#[inline]
pub fn king(square: Square) -> Bitboard {
    Bitboard(KING[square.index()])
}

#[inline(always)]
fn along(line: u64, square: Square, occupied: Bitboard) -> u64 {
    ACROSS[square.file() as usize][((occupied.0 & line).wrapping_mul(B_FILE) >> 58) as usize] & line
}

#[inline(always)]
pub fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    let [_, _, diagonal, antidiagonal] = LINES[square.index()];
    Bitboard(along(diagonal, square, occupied) | along(antidiagonal, square, occupied))
}

#[inline(always)]
pub fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    let file = square.file() as usize;
    let gathered = (occupied.0 >> file & A_FILE).wrapping_mul(FILE_GATHER) >> 58;
    let upright = UPRIGHT[square.rank() as usize][gathered as usize] << file;
    Bitboard(upright | along(LINES[square.index()][1], square, occupied))
}

/// A bishop's attacks on an empty board.
#[inline]
pub fn diagonals(square: Square) -> Bitboard {
    Bitboard(LINES[square.index()][2] | LINES[square.index()][3])
}

/// A rook's attacks on an empty board.
#[inline]
pub fn straights(square: Square) -> Bitboard {
    Bitboard(LINES[square.index()][0] | LINES[square.index()][1])
}

/// The attacks of any piece but a pawn, for which the set is empty.
#[inline(always)]
pub fn piece(role: Role, square: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Pawn => Bitboard::EMPTY,
        Role::Knight => knight(square),
        Role::Bishop => bishop(square, occupied),
        Role::Rook => rook(square, occupied),
        Role::Queen => bishop(square, occupied) | rook(square, occupied),
        Role::King => king(square),
    }
}
