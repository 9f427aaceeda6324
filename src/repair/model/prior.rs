//! The move prior: how likely a player is to choose each legal move.
//!
//! It is a network with one hidden layer. The weights of the position's features and of the move's
//! are added up, and the sums give the move's logit.

use std::iter::Sum;
use std::ops::{Add, Sub};
use std::sync::LazyLock;

use hashbrown::HashMap;

use super::features::{PositionFeatures, ROWS};
use super::{Cost, PRIOR, TABLE, rows};
use crate::board::accelerated;
use crate::rules::{Move, Position};

/// The sums of a move. The first counts as it is. Each other counts only above zero: the odd ones
/// for the move, and the even ones against it.
pub const SUMS: usize = 32;

/// The table has whole numbers, in so many parts of one.
pub const SCALE: f32 = 64.0;

static WEIGHTS: LazyLock<Vec<[i16; SUMS]>> = LazyLock::new(|| {
    let rows = rows(TABLE).filter(|(name, _)| name.starts_with(PRIOR));
    let weights: Vec<_> = rows.map(|(_, row)| whole_numbers(row)).collect();
    assert_eq!(weights.len(), ROWS, "the table is fitted to these features");
    weights
});

/// Parses a row by hand. Loading the table delays the first diagnostic, and `parse` is seven times slower.
fn whole_numbers(row: &str) -> [i16; SUMS] {
    let mut numbers = [0; SUMS];
    let (mut index, mut sign) = (0, 1);
    for byte in row.bytes() {
        match byte {
            b' ' => (index, sign) = (index + 1, 1),
            b'-' => sign = -1,
            digit => numbers[index] = 10 * numbers[index] + sign * i16::from(digit - b'0'),
        }
    }
    numbers
}

/// The cost of each of the legal `moves` of `position`, which come with the positions after them. A
/// share `smoothing` of all moves is taken to be random.
pub fn costs(
    position: &Position,
    last: Option<Move>,
    moves: &[(Move, Position)],
    smoothing: f32,
) -> Vec<Cost> {
    let blind = smoothing / moves.len() as f32;
    let cost = |chance: f32| -((1.0 - smoothing) * chance + blind).ln();
    softmax(logits(position, last, moves)).map(cost).collect()
}

pub fn cost_of_each(
    position: &Position,
    last: Option<Move>,
    smoothing: f32,
) -> HashMap<Move, Cost> {
    let legal = position.legal_moves();
    let moves: Vec<_> = legal.iter().map(|&mv| (mv, position.after(mv))).collect();
    std::iter::zip(legal, costs(position, last, &moves, smoothing)).collect()
}

fn logits(position: &Position, last: Option<Move>, moves: &[(Move, Position)]) -> Vec<f32> {
    let weights = &*WEIGHTS;
    let mut logits = Vec::with_capacity(moves.len());
    accelerated(
        #[inline(always)]
        || {
            let features = PositionFeatures::new(position, last);
            let mut shared = [0; SUMS];
            features.rows(|row| add(&mut shared, &weights[row]));
            for (mv, after) in moves {
                let mut sums = shared;
                features.move_rows(*mv, after, |row| add(&mut sums, &weights[row]));
                logits.push(logit(&sums.map(i32::from)) as f32 / SCALE);
            }
        },
    );
    logits
}

#[inline(always)]
fn add(sums: &mut [i16; SUMS], row: &[i16; SUMS]) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum = sum.saturating_add(*weight);
    }
}

/// The output of the network. The fitter has fractions, but whole numbers add up quicker.
#[inline(always)]
pub fn logit<N>(sums: &[N; SUMS]) -> N
where
    N: Copy + Default + PartialOrd + Add<Output = N> + Sub<Output = N> + Sum,
{
    let zero = N::default();
    let above_zero = sums.map(|sum| if sum > zero { sum } else { zero });
    let pairs = above_zero[2..]
        .chunks_exact(2)
        .map(|pair| pair[1] - pair[0]);
    sums[0] + above_zero[1] + pairs.sum()
}

/// The chance of each move, given its logit.
pub fn softmax(logits: Vec<f32>) -> impl Iterator<Item = f32> {
    let best = logits.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<_> = logits.into_iter().map(|it| (it - best).exp()).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(move |odds| odds / total)
}
