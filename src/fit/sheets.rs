//! Score sheets with the games behind them, and how well a repair restores those.

use std::io;
use std::path::Path;

use serde::Deserialize;

use crate::game::{Game, PlayedMove, ReadOptions, Record, Records};
use crate::repair::{Repair, RepairStatus, Repairer};

/// The last moves of a sheet are not scored, since no later move bears them out.
const UNSCORED_END: usize = 2;

/// A line of a file of sheets. The real ones have `sheets`, and those made by a program a `sheet`.
#[derive(Deserialize)]
struct CaseJson {
    #[serde(default)]
    sheets: Vec<String>,
    sheet: Option<String>,
    played: Option<String>,
    #[serde(default)]
    unsure: Vec<usize>,
}

pub struct Case {
    pub records: Vec<Record>,
    /// The game, as far as it is known.
    pub played: Vec<PlayedMove>,
    pub unsure: Vec<usize>,
}

pub fn read_cases(path: &Path) -> io::Result<Vec<Case>> {
    let case = |line: &str| {
        let CaseJson {
            sheets,
            sheet,
            played,
            unsure,
        } = serde_json::from_str(line)?;
        let record = |text: &String| Records::of_text(text, ReadOptions::default()).next();
        let game = played
            .map(|played| played.parse::<Game>())
            .transpose()
            .map_err(io::Error::other)?;
        Ok(Case {
            records: sheets.iter().chain(&sheet).filter_map(record).collect(),
            played: game.iter().flat_map(Game::moves).collect(),
            unsure,
        })
    };
    std::fs::read_to_string(path)?.lines().map(case).collect()
}

#[derive(Clone, Copy)]
pub struct Score {
    pub status: RepairStatus,
    pub expected_errors: f32,
    pub right: usize,
    pub scored: usize,
}

impl Score {
    pub fn is_exact(&self) -> bool {
        self.right == self.scored
    }
}

impl Case {
    /// A move is right if it has the piece and the end of the one that was played.
    pub fn score(&self, repair: &Repair) -> Score {
        let cells = repair
            .records
            .iter()
            .map(|record| record.lexed().main_line().count())
            .max();
        let end = self
            .played
            .len()
            .min(cells.unwrap_or(0))
            .saturating_sub(UNSCORED_END);
        let found: Vec<_> = repair.game().into_iter().flat_map(Game::moves).collect();
        let key = |played: &PlayedMove| played.mv().map(|mv| (mv.role, mv.to));
        let scored = (0..end).filter(|ply| !self.unsure.contains(ply));
        Score {
            status: repair.status(),
            expected_errors: repair
                .doubts()
                .iter()
                .map(|doubt| 1.0 - doubt.chance() as f32)
                .sum(),
            right: scored
                .clone()
                .filter(|&ply| found.get(ply).map(key) == Some(key(&self.played[ply])))
                .count(),
            scored: scored.count(),
        }
    }

    /// The score after the least sure move is settled, as often as a person is asked.
    pub fn score_after(
        &self,
        questions: usize,
        mut repairer: Repairer,
        mut repair: Repair,
    ) -> Score {
        for _ in 0..questions {
            let known = repair
                .doubts()
                .iter()
                .find_map(|doubt| self.played.get(doubt.ply()));
            let Some(played) = known.filter(|_| !self.score(&repair).is_exact()) else {
                break;
            };
            repairer = repairer
                .played(&played.numbered(Default::default()))
                .expect("it is a move");
            repair = repairer.solve();
        }
        self.score(&repair)
    }
}

/// The Wilson interval, in percent, that holds the true share with a chance of 95%.
fn interval(hits: usize, trials: usize) -> String {
    const Z: f64 = 1.96;
    let (hits, trials) = (hits as f64, trials as f64);
    let middle = hits + Z * Z / 2.0;
    let spread = Z * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt();
    let [low, high] = [middle - spread, middle + spread].map(|end| 100.0 * end / (trials + Z * Z));
    format!("{low:.0} to {high:.0}%")
}

pub fn report(name: &str, scores: &[Score]) {
    let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole as f64;
    let count = |holds: fn(&Score) -> bool| scores.iter().filter(|score| holds(score)).count();
    let certain = count(|score| score.status == RepairStatus::Certain);
    let certain_and_exact =
        count(|score| score.status == RepairStatus::Certain && score.is_exact());
    println!(
        "{name}: {} repairs, {} failed; {:.1}% of moves right; {:.1}% exact ({}); \
         {certain} certain, {certain_and_exact} of them exact ({})",
        scores.len(),
        count(|score| score.status == RepairStatus::Failed),
        percent(
            scores.iter().map(|score| score.right).sum(),
            scores.iter().map(|score| score.scored).sum()
        ),
        percent(count(Score::is_exact), scores.len()),
        interval(count(Score::is_exact), scores.len()),
        interval(certain_and_exact, certain),
    );
}
