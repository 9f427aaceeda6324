//! The program that fits the numbers of `repair/model/fitted.tsv` and `search/fitted.rs`.
//! `docs/decoder.md` and `docs/opponent.md` have its commands.

mod evaluation;
mod prior;
mod sheets;
mod slips;

use std::fs::{self, File};
use std::io;

use rayon::prelude::*;

use crate::repair::model::{Model, PRIOR};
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
            let made: io::Result<Vec<_>> = made.iter().map(|path| read_cases(path)).collect();
            fs::write(TABLE, fit_slips(&read_cases(real)?, &made?) + prior)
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
        let taught = (0..real.len()).filter(|index| Some(index % FOLDS) != held_out);
        Vec::from_iter(taught.filter_map(|index| evidence[index].as_ref()))
    };
    println!("{} of {} games are read", games(None).len(), real.len());
    // Under these models, whatever has no other reason for doubt is called certain.
    let model = |held_out, prior_weight| -> &'static Model {
        let table = slips::table(&games(held_out), prior_weight, f32::INFINITY);
        Box::leak(Box::new(Model::read(&table)))
    };

    // The second half of each file is left for the tests.
    let made = Vec::from_iter(made.iter().flat_map(|cases| &cases[..cases.len() / 2]));
    let trials = PRIOR_WEIGHTS.map(|prior_weight| {
        let model = model(None, prior_weight);
        let score = |case: &&Case| case.score(Repairer::new(&case.records[0]), model, 0);
        let scores: Vec<_> = made.par_iter().map(score).collect();
        report(
            &format!("made sheets, prior weight {prior_weight}"),
            &scores,
        );
        (
            scores.iter().filter(|it| it.is_exact()).count(),
            prior_weight,
            scores,
        )
    });
    let most = trials.iter().map(|&(exact, ..)| exact).max();
    let best = trials
        .into_iter()
        .rfind(|&(exact, ..)| Some(exact + 1) >= most);
    let (_, prior_weight, made) = best.unwrap_or_default();

    let folds = Vec::from_iter((0..FOLDS).map(|fold| model(Some(fold), prior_weight)));
    let measure = |repairers: fn(&Case) -> Vec<Repairer>, questions| -> Vec<Score> {
        let known = real
            .par_iter()
            .enumerate()
            .filter(|(_, it)| !it.played.is_empty());
        let scores = known.flat_map_iter(|(index, case)| {
            let model = folds[index % FOLDS];
            (repairers(case).into_iter()).map(move |it| case.score(it, model, questions))
        });
        scores.collect()
    };
    let each = |case: &Case| case.records.iter().map(Repairer::new).collect();
    let both = |case: &Case| vec![case.repairer().unwrap_or(Repairer::new(&case.records[0]))];
    let (alone, merged) = (measure(each, 0), measure(both, 0));
    let of_real = threshold(&[&alone[..], &merged].concat());
    let certain_below = of_real.min(threshold(&made)).min(1.0);
    for (name, mut scores) in [
        ("one real sheet", alone),
        ("after the questions", measure(each, QUESTIONS)),
        ("two real sheets", merged),
        ("made sheets", made),
    ] {
        for score in &mut scores {
            if score.status == RepairStatus::Certain && score.expected_errors >= certain_below {
                score.status = RepairStatus::Likely;
            }
        }
        report(name, &scores);
    }
    slips::table(&games(None), prior_weight, certain_below)
}

/// The most expected errors below which nearly all repairs are exact.
fn threshold(scores: &[Score]) -> f32 {
    let mut certain = scores.to_vec();
    certain.retain(|score| score.status == RepairStatus::Certain);
    certain.sort_by(|a, b| a.expected_errors.total_cmp(&b.expected_errors));
    let holds = |&count: &usize| {
        let exact = certain[..count].iter().filter(|score| score.is_exact());
        exact.count() as f32 >= CERTAINLY * count as f32
    };
    let first_too_many = certain.get((0..=certain.len()).rfind(holds).unwrap_or(0));
    first_too_many.map_or(f32::INFINITY, |score| score.expected_errors)
}
