//! The program that fits the numbers of `repair/model/fitted.tsv` and `search/fitted.rs`.
//! `docs/decoder.md` and `docs/opponent.md` have its commands.

mod evaluation;
mod prior;
mod sheets;
mod slips;

use std::fs::{self, File};
use std::io;
use std::path::Path;

use rayon::prelude::*;

use crate::repair::model::Model;
use crate::repair::model::table::PRIOR;
use crate::repair::{RepairStatus, Repairer};
use sheets::{Case, Score, read_cases, report};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/repair/model/fitted.tsv");

/// The real games are measured in so many parts, each under the numbers that the others give.
const FOLDS: usize = 5;
const QUESTIONS: usize = 5;

/// Of these weights, the highest is taken that restores the most made sheets, or one fewer: one
/// sheet is chance.
const PRIOR_WEIGHTS: [f32; 4] = [0.4, 0.55, 0.7, 1.0];

/// Of the repairs that are called certain, this share must be exact.
const CERTAINLY: f32 = 0.97;

/// Fits one part of the table again, as the arguments say.
///
/// # Errors
///
/// The arguments are wrong, or a file cannot be read or written.
pub fn fit_table() -> io::Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let table = fs::read_to_string(TABLE)?;
    let (slips, prior) = table.split_at(table.find(&format!("\n{PRIOR}")).map_or(0, |at| at + 1));
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["prior", games] => {
            let games = flate2::read::MultiGzDecoder::new(File::open(games)?);
            fs::write(TABLE, slips.to_owned() + &prior::fit(games)?)
        }
        ["slips", real, made @ ..] if !made.is_empty() => {
            let made = made
                .iter()
                .map(|path| read_cases(Path::new(path)))
                .collect::<io::Result<Vec<_>>>()?;
            fs::write(
                TABLE,
                fit_slips(&read_cases(Path::new(real))?, &made) + prior,
            )
        }
        ["evaluation", log] => evaluation::fit_weights(log),
        ["curve", log] => evaluation::fit_curve(log),
        _ => Err(io::Error::other(
            "usage: fit prior CLUB.pgn.gz | slips REAL.jsonl MADE.jsonl... | evaluation LOG | curve LOG",
        )),
    }
}

/// The rows of the slips. Sheets that are `made` by a program only choose the weight of the prior,
/// and help to say what is certain.
fn fit_slips(real: &[Case], made: &[Vec<Case>]) -> String {
    let evidence: Vec<_> = real.par_iter().map(slips::evidence).collect();
    let games = |held_out: Option<usize>| {
        let taught = evidence
            .iter()
            .enumerate()
            .filter(|(index, _)| Some(index % FOLDS) != held_out);
        taught
            .filter_map(|(_, game)| game.as_ref())
            .collect::<Vec<_>>()
    };
    println!("{} of {} games are read", games(None).len(), real.len());
    // Under these models, whatever has no other reason for doubt is called certain.
    let model = |held_out, prior_weight| -> &'static Model {
        let table = slips::table(&games(held_out), prior_weight, f32::INFINITY);
        Box::leak(Box::new(Model::read(&table)))
    };

    // The second half of each file is left for the tests.
    let made: Vec<_> = made
        .iter()
        .flat_map(|cases| &cases[..cases.len() / 2])
        .collect();
    let trials = PRIOR_WEIGHTS.into_iter().map(|prior_weight| {
        let model = model(None, prior_weight);
        let score =
            |case: &&Case| case.score(&Repairer::new(&case.records[0]).under(model).solve());
        let scores: Vec<_> = made.par_iter().map(score).collect();
        report(
            &format!("made sheets, with a prior weight of {prior_weight}"),
            &scores,
        );
        (prior_weight, scores)
    });
    let exact = |scores: &[Score]| scores.iter().filter(|score| score.is_exact()).count();
    let trials: Vec<_> = trials.collect();
    let most = trials.iter().map(|(_, scores)| exact(scores)).max();
    let (prior_weight, mut made) = trials
        .into_iter()
        .rfind(|(_, scores)| Some(exact(scores) + 1) >= most)
        .unwrap_or_default();

    let folds: Vec<_> = (0..FOLDS)
        .map(|fold| model(Some(fold), prior_weight))
        .collect();
    let known = real
        .iter()
        .enumerate()
        .filter(|(_, case)| !case.played.is_empty());
    let known: Vec<_> = known.collect();
    let measured = known
        .par_iter()
        .map(|&(index, case)| measure(case, folds[index % FOLDS]));
    let measured: Vec<_> = measured.collect();
    let [mut alone, mut asked, mut merged] = [0, 1, 2].map(|kind| {
        let scores = measured.iter().flat_map(|scores| scores[kind].clone());
        scores.collect::<Vec<_>>()
    });
    let certain_below = [&[&alone[..], &merged].concat(), &made]
        .map(|scores| threshold(scores))
        .into_iter()
        .fold(1.0, f32::min);
    for score in [&mut alone, &mut asked, &mut merged, &mut made]
        .into_iter()
        .flatten()
    {
        if score.status == RepairStatus::Certain && score.expected_errors >= certain_below {
            score.status = RepairStatus::Likely;
        }
    }
    report("one real sheet", &alone);
    report(&format!("after {QUESTIONS} questions at most"), &asked);
    report("two real sheets", &merged);
    report("made sheets", &made);
    slips::table(&games(None), prior_weight, certain_below)
}

/// The scores of each sheet alone, of each after the questions, and of both together.
fn measure(case: &Case, model: &'static Model) -> [Vec<Score>; 3] {
    let (mut alone, mut asked) = (Vec::new(), Vec::new());
    for record in &case.records {
        let repairer = Repairer::new(record).under(model);
        let repair = repairer.solve();
        alone.push(case.score(&repair));
        asked.push(case.score_after(QUESTIONS, repairer, repair));
    }
    let first = Repairer::new(&case.records[0]).under(model);
    let repair = first
        .clone()
        .with_copy(&case.records[1])
        .unwrap_or(first)
        .solve();
    [alone, asked, vec![case.score(&repair)]]
}

/// The most expected errors below which nearly all repairs are exact.
fn threshold(scores: &[Score]) -> f32 {
    let mut certain: Vec<_> = scores
        .iter()
        .filter(|score| score.status == RepairStatus::Certain)
        .collect();
    certain.sort_by(|a, b| a.expected_errors.total_cmp(&b.expected_errors));
    let holds = |&count: &usize| {
        certain[..count]
            .iter()
            .filter(|score| score.is_exact())
            .count() as f32
            >= CERTAINLY * count as f32
    };
    let count = (0..=certain.len()).rfind(holds).unwrap_or(0);
    certain.get(count).map_or(f32::INFINITY, |first_too_many| {
        first_too_many.expected_errors
    })
}
