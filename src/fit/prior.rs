//! Fitting the move prior: to club players' games, and for portals to levels 1 and 2.

use std::fmt::Write;
use std::io::{self, Read};

use crate::game::{Game, Reader, Record};
use crate::repair::model::PRIOR;
use crate::repair::model::features::{FEATURES, PositionFeatures, ROWS};
use crate::repair::model::prior::{SCALE, SUMS, logit, softmax};
use crate::rules::{HouseRules, Position};
use crate::search::{Level, Opponent, Random};
use crate::tools::computer_game;

const PORTAL_GAMES: u64 = 1600;
const PORTAL_PLIES: usize = 120;

/// One game in so many is held out.
const HELD_OUT: usize = 10;
const ROUNDS: usize = 8;

/// Of AdaGrad, which shortens each weight's steps by the sum of its squared slopes so far.
const FIRST_STEP: f32 = 0.05;

/// How hard each use of a weight pulls it to zero.
const DECAY: f32 = 1e-4;

/// A move with a smaller chance than this teaches next to nothing.
const LEAST_ERROR: f32 = 1e-3;

/// A position of a game, and the move that was played in it.
struct Choice {
    /// The rows of the position, and then those of each legal move.
    rows: Vec<u16>,
    ends: Vec<u16>,
    played: usize,
    is_orthodox: bool,
}

type Weights = Vec<[f32; SUMS]>;

/// The rows of the table. It also fits the first sum alone, and prints how both do.
pub fn fit(club_games: impl Read) -> io::Result<String> {
    let (mut taught, mut held_out) = (Vec::new(), Vec::new());
    let club = Reader::new(club_games).collect::<io::Result<Vec<_>>>()?;
    let games = club.iter().filter_map(Record::game).chain(portal_games());
    for (index, game) in games.enumerate() {
        match index % HELD_OUT {
            0 => held_out.extend(choices_of(&game)),
            _ => taught.extend(choices_of(&game)),
        }
    }
    println!("{} moves to learn from. Those held out cost:", taught.len());
    report("every move alike", &vec![[0.0; SUMS]; ROWS], &held_out);
    report("one sum", &learn(&mut taught, 1), &held_out);
    let mut weights = learn(&mut taught, SUMS);
    for weight in weights.as_flattened_mut() {
        *weight = (*weight * SCALE).round() / SCALE;
    }
    report("the network", &weights, &held_out);

    let rows_of = |&(name, [a, b, c]): &(_, [usize; 3])| (0..a * b * c).map(move |row| (name, row));
    let names = FEATURES.iter().flat_map(rows_of);
    let mut table = String::new();
    for ((name, value), row) in names.zip(weights) {
        let row = row.map(|weight| ((weight * SCALE) as i16).to_string());
        _ = writeln!(table, "{PRIOR}{name:?} {value}\t{}", row.join(" "));
    }
    Ok(table)
}

fn portal_games() -> impl Iterator<Item = Game> {
    (0..PORTAL_GAMES).filter_map(|round| {
        let opponent = Opponent::new(Level::new(1 + (round / 2 % 2) as u8)?).seed(round);
        let start = Position::start(HouseRules::default());
        let text = computer_game(&start, round, PORTAL_PLIES, &opponent);
        text.parse().ok()
    })
}

fn choices_of(game: &Game) -> Vec<Choice> {
    let mut last = None;
    let choices = game.moves().filter_map(|played| {
        let position = played.before();
        let features = PositionFeatures::new(position, std::mem::replace(&mut last, played.mv()));
        let moves = position.legal_moves();
        let mut rows = Vec::new();
        features.rows(|row| rows.push(row as u16));
        let mut ends = vec![rows.len() as u16];
        for &mv in &moves {
            features.move_rows(mv, &position.after(mv), |row| rows.push(row as u16));
            ends.push(rows.len() as u16);
        }
        rows.shrink_to_fit();
        Some(Choice {
            rows,
            ends,
            played: moves.iter().position(|&mv| Some(mv) == played.mv())?,
            is_orthodox: position.is_orthodox(),
        })
    });
    choices.collect()
}

impl Choice {
    fn shared_rows(&self) -> &[u16] {
        &self.rows[..self.ends[0].into()]
    }

    fn move_rows(&self) -> impl Iterator<Item = &[u16]> {
        self.ends
            .windows(2)
            .map(|ends| &self.rows[ends[0].into()..ends[1].into()])
    }

    /// The sums and the chance of each move.
    fn judge(&self, weights: &Weights) -> (Vec<[f32; SUMS]>, Vec<f32>) {
        let sum = |start: [f32; SUMS], rows: &[u16]| {
            rows.iter()
                .fold(start, |sums, &row| plus(sums, &weights[usize::from(row)]))
        };
        let shared = sum([0.0; SUMS], self.shared_rows());
        let sums: Vec<_> = self.move_rows().map(|rows| sum(shared, rows)).collect();
        let chances = softmax(sums.iter().map(logit).collect()).collect();
        (sums, chances)
    }
}

fn plus(sums: [f32; SUMS], row: &[f32; SUMS]) -> [f32; SUMS] {
    std::array::from_fn(|index| sums[index] + row[index])
}

/// Only the first `sums` of each row are fitted.
fn learn(choices: &mut [Choice], sums: usize) -> Weights {
    let mut random = Random::new(0);
    let mut weights = vec![[0.0; SUMS]; ROWS];
    for row in &mut weights {
        // The sums must differ from the start, or they would all learn the same.
        row[1..sums].fill_with(|| (random.below(201) as f32 - 100.0) / 5000.0);
    }
    let mut squares = vec![[1.0; SUMS]; ROWS];
    let mut slopes = vec![[0.0; SUMS]; ROWS];
    for round in 0..ROUNDS {
        for index in 1..choices.len() {
            choices.swap(index, random.below(index as u32 + 1) as usize);
        }
        let step = FIRST_STEP * (1.0 - round as f32 / ROUNDS as f32);
        for choice in &*choices {
            for row in add_slopes(choice, &weights, &mut slopes) {
                let slope = std::mem::take(&mut slopes[row]);
                for index in 0..SUMS {
                    let slope = slope[index] + DECAY * weights[row][index];
                    squares[row][index] += slope * slope;
                    weights[row][index] -= step * slope / f32::sqrt(squares[row][index]);
                }
            }
        }
    }
    weights
}

/// Adds how the cost of the played move grows with each weight, and returns the rows that it touched.
fn add_slopes(choice: &Choice, weights: &Weights, slopes: &mut Weights) -> Vec<usize> {
    let (sums, chances) = choice.judge(weights);
    let mut touched = Vec::new();
    let mut add = |rows: &[u16], slope: &[f32; SUMS]| {
        for row in rows.iter().copied().map(usize::from) {
            if slopes[row] == [0.0; SUMS] {
                touched.push(row);
            }
            slopes[row] = plus(slopes[row], slope);
        }
    };
    let error = |chance: f32| if chance < LEAST_ERROR { 0.0 } else { chance };
    let mut errors: Vec<_> = chances.into_iter().map(error).collect();
    // The errors must still add up to nothing, or the sums that all moves share would drift.
    errors[choice.played] -= errors.iter().sum::<f32>();
    let mut shared = [0.0; SUMS];
    for ((rows, sums), error) in choice.move_rows().zip(sums).zip(errors) {
        if error != 0.0 {
            let slope = std::array::from_fn(|index| match index {
                0 => error,
                _ if sums[index] <= 0.0 => 0.0,
                _ if index % 2 == 1 => error,
                _ => -error,
            });
            add(rows, &slope);
            shared = plus(shared, &slope);
        }
    }
    add(choice.shared_rows(), &shared);
    touched
}

fn report(name: &str, weights: &Weights, held_out: &[Choice]) {
    let [orthodox, portal] = [true, false].map(|is_orthodox| {
        let choices = held_out.iter().filter(|it| it.is_orthodox == is_orthodox);
        let cost = |choice: &Choice| -f64::from(choice.judge(weights).1[choice.played].ln());
        choices.clone().map(cost).sum::<f64>() / choices.count() as f64
    });
    println!("  {name}: {orthodox:.3} for club players, {portal:.3} with portals");
}
