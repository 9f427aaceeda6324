//! The sense of a player: how likely each legal move is to be chosen.
//!
//! It is a small network. The rows of a position's traits and of a move's are added up, and the sums
//! give the move's appeal.

pub mod traits;

use std::iter::Sum;
use std::ops::{Add, Sub};
use std::sync::LazyLock;

use hashbrown::HashMap;

use super::model::Cost;
use super::table;
use crate::board::accelerated;
use crate::rules::{Move, Position};
use traits::{ROWS, Scene};

/// The sums of a move. The first counts as it is. Each other counts only above zero: the odd ones
/// for the move, and the even ones against it.
pub const SUMS: usize = 32;

/// The table has whole numbers, in so many parts of one.
pub const SCALE: f32 = 64.0;

static WEIGHTS: LazyLock<Vec<[i16; SUMS]>> = LazyLock::new(|| {
    let weights: Vec<_> = table::sense_rows().collect();
    assert_eq!(weights.len(), ROWS, "the table is fitted to these traits");
    weights
});

/// The cost of each of a position's legal `moves`, which come with the positions after them, for a
/// player who picks a share of `whims` blindly.
pub fn costs(
    position: &Position,
    last: Option<Move>,
    moves: &[(Move, Position)],
    whims: f32,
) -> Vec<Cost> {
    let blind = whims / moves.len() as f32;
    let chances = chances(position, last, moves).into_iter();
    chances
        .map(|chance| -((1.0 - whims) * chance + blind).ln())
        .collect()
}

pub fn cost_of_each(position: &Position, last: Option<Move>, whims: f32) -> HashMap<Move, Cost> {
    let legal = position.legal_moves();
    let moves: Vec<_> = legal.iter().map(|&mv| (mv, position.after(mv))).collect();
    std::iter::zip(legal, costs(position, last, &moves, whims)).collect()
}

fn chances(position: &Position, last: Option<Move>, moves: &[(Move, Position)]) -> Vec<f32> {
    let weights = &*WEIGHTS;
    let mut appeals = Vec::with_capacity(moves.len());
    accelerated(
        #[inline(always)]
        || {
            let scene = Scene::new(position, last);
            let mut shared = [0; SUMS];
            scene.rows(|row| add(&mut shared, &weights[row]));
            for (mv, after) in moves {
                let mut sums = shared;
                scene.move_rows(*mv, after, |row| add(&mut sums, &weights[row]));
                appeals.push(appeal(&sums.map(i32::from)) as f32 / SCALE);
            }
        },
    );
    into_chances(&mut appeals);
    appeals
}

#[inline(always)]
fn add(sums: &mut [i16; SUMS], row: &[i16; SUMS]) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum = sum.saturating_add(*weight);
    }
}

/// The logarithm of a move's odds. The fitter has fractions, but whole numbers add up quicker.
#[inline(always)]
pub fn appeal<N>(sums: &[N; SUMS]) -> N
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

pub fn into_chances(appeals: &mut [f32]) {
    let best = appeals.iter().copied().fold(f32::MIN, f32::max);
    appeals
        .iter_mut()
        .for_each(|appeal| *appeal = (*appeal - best).exp());
    let total: f32 = appeals.iter().sum();
    appeals.iter_mut().for_each(|odds| *odds /= total);
}
