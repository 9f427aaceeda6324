//! Score sheets with the games behind them, and how well a repair restores those.

use std::io;

use serde::Deserialize;

use crate::game::{Game, PlayedMove, ReadOptions, Record, Records};
use crate::notation::Style;
use crate::repair::model::Model;
use crate::repair::{Doubt, Repair, RepairStatus, Repairer};

/// The last moves of a sheet are not scored, since no later move bears them out.
const UNSCORED_END: usize = 2;

/// A line of a file of sheets. The real ones have `sheets`, and those made by a program a `sheet`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct CaseJson {
    sheets: Vec<String>,
    sheet: Option<String>,
    played: Option<String>,
    unsure: Vec<usize>,
}

pub struct Case {
    pub records: Vec<Record>,
    /// The game, as far as it is known.
    pub played: Vec<PlayedMove>,
    pub unsure: Vec<usize>,
}

pub fn read_cases(path: &str) -> io::Result<Vec<Case>> {
    let case = |line: &str| {
        let json: CaseJson = serde_json::from_str(line)?;
        let record = |text: &String| Records::of_text(text, ReadOptions::default()).next();
        let game = json.played.map(|played| played.parse::<Game>()).transpose();
        Ok(Case {
            records: json
                .sheets
                .iter()
                .chain(&json.sheet)
                .filter_map(record)
                .collect(),
            played: game
                .map_err(io::Error::other)?
                .iter()
                .flat_map(Game::moves)
                .collect(),
            unsure: json.unsure,
        })
    };
    std::fs::read_to_string(path)?.lines().map(case).collect()
}

#[derive(Clone, Copy)]
pub struct Score {
    pub status: RepairStatus,
    pub expected_errors: f32,
    right: usize,
    scored: usize,
}

impl Score {
    pub fn is_exact(&self) -> bool {
        self.right == self.scored
    }
}

impl Case {
    /// The repairer for all its sheets, unless they are taken for different games.
    pub fn repairer(&self) -> Option<Repairer> {
        match &self.records[..] {
            [first, second] => Repairer::merge(first, second),
            one => one.first().map(Repairer::new),
        }
    }

    /// The score under `model`, after the least sure move is settled as often as a person is asked.
    pub fn score(&self, mut repairer: Repairer, model: &'static Model, questions: usize) -> Score {
        repairer.model = model;
        let repair = repairer.solve();
        let score = self.score_of(&repair);
        match repair
            .doubts()
            .iter()
            .find_map(|it| self.played.get(it.ply()))
        {
            Some(played) if questions > 0 && !score.is_exact() => {
                let answered = repairer.played(&played.numbered(Style::default()));
                self.score(answered.expect("it is a move"), model, questions - 1)
            }
            _ => score,
        }
    }

    /// A move is right if it has the piece and the end of the one that was played.
    fn score_of(&self, repair: &Repair) -> Score {
        let cells = repair
            .records
            .iter()
            .map(|it| it.lexed().main_line().count());
        let end = self.played.len().min(cells.max().unwrap_or(0));
        let scored = (0..end.saturating_sub(UNSCORED_END)).filter(|ply| !self.unsure.contains(ply));
        let found: Vec<_> = repair.game().into_iter().flat_map(Game::moves).collect();
        let key = |played: &PlayedMove| played.mv().map(|mv| (mv.role, mv.to));
        let is_right = |&ply: &usize| found.get(ply).map(key) == Some(key(&self.played[ply]));
        let error = |doubt: &Doubt| 1.0 - doubt.chance() as f32;
        Score {
            status: repair.status(),
            expected_errors: repair.doubts().iter().map(error).sum(),
            right: scored.clone().filter(is_right).count(),
            scored: scored.count(),
        }
    }
}

/// `hits` of `trials`, with the Wilson interval that holds the true share with a chance of 95%.
fn share(hits: usize, trials: usize) -> String {
    const Z: f64 = 1.96;
    let (hits, trials) = (hits as f64, trials as f64);
    let middle = hits + Z * Z / 2.0;
    let spread = Z * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt();
    let [low, high] = [middle - spread, middle + spread].map(|end| 100.0 * end / (trials + Z * Z));
    let percent = 100.0 * hits / trials;
    format!("{hits} of {trials}, {percent:.1}% ({low:.0} to {high:.0}%)")
}

pub fn report(name: &str, scores: &[Score]) {
    let with = |status| scores.iter().filter(move |score| score.status == status);
    let right: usize = scores.iter().map(|score| score.right).sum();
    let scored: usize = scores.iter().map(|score| score.scored).sum();
    let exact = scores.iter().filter(|score| score.is_exact()).count();
    let certain = with(RepairStatus::Certain);
    let certain_and_exact = certain.clone().filter(|score| score.is_exact()).count();
    println!("{name}: {} failed", with(RepairStatus::Failed).count());
    println!(
        "  moves right: {:.1}%",
        100.0 * right as f64 / scored as f64
    );
    println!("  games exact: {}", share(exact, scores.len()));
    println!(
        "  certain ones exact: {}",
        share(certain_and_exact, certain.count())
    );
}
