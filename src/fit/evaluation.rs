//! Fitting the evaluation's weights and the curve of winning chances, both to Stockfish's scores.
//! `docs/opponent.md` has the commands.

use std::collections::BTreeMap;
use std::{fs, io};

use crate::game::Game;
use crate::rules::Position;
use crate::search::Analysis;
use crate::search::evaluate::{ALL_OFFICERS, phase, unfitted};
use crate::search::terms::{Term, for_each_term};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/search/fitted.rs");

/// Of the curve by which Lichess turns Stockfish's centipawns into chances.
const LICHESS_SLOPE: f64 = 0.003_682_08;

/// More than any term has.
const COLUMNS: usize = 64;
const ROUNDS: usize = 40;
/// Of AdaGrad, in centipawns.
const FIRST_STEP: f64 = 6.0;
/// How hard each use of a weight pulls it to zero.
const DECAY: f64 = 2e-7;

/// What Stockfish makes of a position.
struct Label {
    position: Position,
    /// For the player to move.
    chances: f64,
    /// Whether there is no check, and the best move wins no material.
    is_quiet: bool,
}

fn chances(centipawns: f64) -> f64 {
    (LICHESS_SLOPE * centipawns / 2.0).tanh()
}

/// Reads what `stockfish bench` prints.
fn read_labels(path: &str) -> io::Result<Vec<Label>> {
    let label = |text: &str| {
        let position: Position = text.split(['(', ')']).nth(1)?.parse().ok()?;
        let mut score = text.rsplit_once(" score ")?.1.split_whitespace();
        let chances = match (score.next()?, score.next()?.parse().ok()?) {
            ("cp", centipawns) => chances(centipawns),
            (_, moves_to_mate) => (moves_to_mate - 0.5_f64).signum(),
        };
        let best = text.split_once("bestmove ")?.1.split_whitespace().next()?;
        let best = position.parse_move(best).ok();
        let is_quiet =
            best.is_some_and(|mv| position.victims(mv).is_empty() && mv.promotion.is_none());
        Some(Label {
            position,
            chances,
            is_quiet: is_quiet && !position.is_check(),
        })
    };
    let log = fs::read_to_string(path)?;
    Ok(log.split("Position: ").skip(1).filter_map(label).collect())
}

/// Replaces the value of one constant of the table.
fn write_constant(name: &str, value: &str) -> io::Result<()> {
    let mut table = fs::read_to_string(TABLE)?;
    let start = table
        .find(name)
        .and_then(|at| Some(at + table[at..].find("= ")? + 2));
    let place = start.and_then(|start| Some(start..start + table[start..].find(';')?));
    table.replace_range(place.ok_or(io::ErrorKind::InvalidData)?, value);
    fs::write(TABLE, table)
}

/// Fits the weights so that the chances of quiet positions come near Stockfish's, by least squares.
pub fn fit_weights(log: &str) -> io::Result<()> {
    let mut widths = BTreeMap::new();
    let mut samples = Vec::new();
    for label in read_labels(log)?.iter().filter(|label| label.is_quiet) {
        let position = &label.position;
        let middle = f64::from(phase(position.board())) / f64::from(2 * ALL_OFFICERS);
        // The first two weights take up what Stockfish's search gains by having the move. Ours gains
        // that too, so they stay out of the table.
        let mut features = BTreeMap::from([(0, middle), (1, 1.0 - middle)]);
        for_each_term(position, |color, term, column, count| {
            let width = widths.entry(term).or_insert(0);
            *width = (column + 1).max(*width);
            let sign = if color == position.turn() { 1.0 } else { -1.0 };
            let count = sign * f64::from(count);
            for (stage, share) in [middle, 1.0 - middle].into_iter().enumerate() {
                *features.entry(index(term, column) + stage).or_insert(0.0) += count * share;
            }
        });
        let features: Vec<_> = features.into_iter().filter(|it| it.1 != 0.0).collect();
        samples.push((f64::from(unfitted(position)), features, label.chances));
    }

    let mut weights = vec![0.0; 2 + 2 * COLUMNS * widths.len()];
    let mut squares = vec![1e-6; weights.len()];
    for _ in 0..ROUNDS {
        for (base, features, wanted) in &samples {
            let terms = features.iter().map(|&(at, count)| weights[at] * count);
            let found = chances(base + terms.sum::<f64>());
            for &(at, count) in features {
                let slope = (found - wanted) * (1.0 - found * found) * count + DECAY * weights[at];
                squares[at] += slope * slope;
                weights[at] -= FIRST_STEP * slope / f64::sqrt(squares[at]);
            }
        }
    }

    let rows = widths.into_iter().map(|(term, width)| {
        let pairs = weights[index(term, 0)..index(term, width)].chunks(2);
        let pairs: Vec<_> = pairs
            .map(|it| (it[0].round() as i16, it[1].round() as i16))
            .collect();
        format!("    /* {term:?} */ &{pairs:?},\n")
    });
    write_constant("WEIGHTS", &format!("&[\n{}]", rows.collect::<String>()))
}

fn index(term: Term, column: usize) -> usize {
    2 + 2 * (term as usize * COLUMNS + column)
}

/// Fits the curve so that the falls of an analysis come near Stockfish's, by least squares. `log` has
/// every position of some games.
pub fn fit_curve(log: &str) -> io::Result<()> {
    let move_between = |from: &Label, to: &Label| {
        let mut moves = from.position.legal_moves().into_iter();
        moves.find(|&mv| from.position.after(mv) == to.position)
    };
    let mut samples = Vec::new();
    for labels in read_labels(log)?.chunk_by(|from, to| move_between(from, to).is_some()) {
        let mut game = Game::new(labels[0].position);
        let pairs = labels.windows(2);
        for mv in pairs.filter_map(|it| move_between(&it[0], &it[1])) {
            game.play_move(mv).map_err(io::Error::other)?;
        }
        let mut analysis = Analysis::new(game, "3".parse().map_err(io::Error::other)?);
        while analysis.step() > 0 {}
        for (mv, labels) in analysis.moves().zip(labels.windows(2)) {
            let scores = [mv.before.score(), mv.after.score()];
            let wanted = labels[0].chances + labels[1].chances;
            samples.push((mv.played.before().turn(), scores, wanted));
        }
    }
    let squared_error = |odds| {
        let errors = samples.iter().map(|&(mover, scores, wanted)| {
            let [before, after] = scores.map(|score| score.chances_by(odds, mover));
            (before - after - wanted).powi(2)
        });
        errors.sum::<f64>()
    };
    let trials = (10_020..10_080).map(|it| f64::from(it) / 10_000.0);
    let trials = trials.map(|odds| (odds, squared_error(odds)));
    let (odds, _) = trials
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap_or_default();
    write_constant("ODDS_PER_CENTIPAWN", &odds.to_string())
}
