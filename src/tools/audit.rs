//! Replaying a game under every reading of the rules that the house rules cover.

use std::cmp::Reverse;

use crate::diagnostic::{CodeSet, Diagnostic, Span, clipped};
use crate::game::Record;
use crate::replay::{Event, Finding, HouseChoice, MainLine, Settings, Track};
use crate::rules::{HouseRules, Position, Switch};

/// A game's own placements settle `placement`, which leaves half of the readings to try.
pub const READINGS_TRIED: usize = HouseRules::READINGS / 2;

pub struct Audit {
    /// The readings under which the game is legal, those with the fewest switches first.
    pub valid_under: Vec<HouseRules>,
    /// The switches that by themselves turn some legal reading into an illegal one.
    pub deciding: Vec<Deciding>,
    /// When it is legal under none: the error of the reading that gets furthest.
    pub error: Option<Diagnostic>,
    /// A legal move may still not be the one that was meant.
    pub warnings: Vec<Diagnostic>,
}

pub struct Deciding {
    pub switch: Switch,
    /// The first move that the two readings take differently, or `None` if they differ on the
    /// starting position.
    pub parting: Option<Parting>,
}

pub struct Parting {
    /// With its number, as it is written.
    pub mv: String,
    pub line: u64,
    /// The position before it.
    pub position: Position,
    span: Span,
}

impl Audit {
    /// The switch's setting, if all the legal readings agree on it.
    pub fn needed(&self, switch: Switch) -> Option<String> {
        let first = *self.valid_under.first()?;
        self.valid_under
            .iter()
            .all(|house| house.has(switch) == first.has(switch))
            .then(|| switch.setting(first))
    }
}

struct Trial {
    house: HouseRules,
    /// The game's first error under this reading.
    error: Option<Finding>,
}

impl Trial {
    /// How far it gets. A legal game gets furthest.
    fn progress(&self) -> usize {
        let error = self.error.as_ref();
        error.map_or(usize::MAX, |error| error.span.start())
    }
}

fn settings(house: HouseRules) -> Settings {
    Settings {
        house: HouseChoice::Imposed(house),
        allowed: CodeSet::warnings(),
    }
}

pub fn audit(record: &Record) -> Audit {
    let game = &mut Track::default();
    let own = &record.settings();
    let furthest = |trials: &[Trial]| trials.iter().map(Trial::progress).max();
    let mut trials = try_readings(record, HouseRules::default(), game);
    if trials.iter().all(|trial| trial.error.is_some()) {
        let on_rank_4 = HouseRules::default().toggled(Switch::BothPlaceOnRank4);
        let others = try_readings(record, on_rank_4, game);
        if furthest(&others) > furthest(&trials) {
            trials = others;
        }
    }
    let valid_under: Vec<_> = trials
        .iter()
        .filter(|trial| trial.error.is_none())
        .map(|trial| trial.house)
        .collect();

    let mut deciding = Vec::new();
    for switch in Switch::ALL {
        let spoiled = trials.iter().filter(|trial| {
            trial.error.is_some() && valid_under.contains(&trial.house.toggled(switch))
        });
        if let Some(illegal) = spoiled.min_by_key(|trial| trial.progress()) {
            let parting = parting(record, illegal.house.toggled(switch), illegal.house, game);
            deciding.push(Deciding { switch, parting });
        }
    }
    deciding.sort_by_key(|deciding| deciding.parting.as_ref().map(|at| at.span.start()));

    // Of those that get equally far, the first has the fewest switches.
    let best = trials.iter().min_by_key(|trial| Reverse(trial.progress()));
    let error = best.and_then(|trial| trial.error.as_ref());
    let best_reading = best.map(|trial| trial.house).unwrap_or_default();
    Audit {
        valid_under,
        deciding,
        error: record.explain(error).pop(),
        warnings: warnings(record, own, best_reading, game),
    }
}

/// The warnings under the game's own rules or, if it breaks them, under the `best` reading.
fn warnings(
    record: &Record,
    own: &Settings,
    best: HouseRules,
    game: &mut Track,
) -> Vec<Diagnostic> {
    let mut findings = record.replay(own, game, |_| {}).findings;
    if findings.has_error() {
        let under_best = Settings {
            allowed: own.allowed,
            ..settings(best)
        };
        findings = record.replay(&under_best, game, |_| {}).findings;
    }
    let kept = findings.kept().iter();
    record.explain(kept.filter(|finding| !finding.fault.code().is_error()))
}

/// Tries the readings that place the portals as `plainest` does, those with fewest switches first.
fn try_readings(record: &Record, plainest: HouseRules, game: &mut Track) -> Vec<Trial> {
    let placement = |house: HouseRules| house.has(Switch::BothPlaceOnRank4);
    let mut readings: Vec<_> = HouseRules::all()
        .filter(|&house| placement(house) == placement(plainest))
        .collect();
    readings.sort_by_key(|house| house.switches().count());
    let mut trials = Vec::new();
    for &house in &readings {
        let verdict = record.replay(&settings(house), game, |_| {});
        let error = verdict.findings.errors().next();
        if verdict.main_line != MainLine::NotStarted && game.position().is_orthodox() {
            // No house rule touches orthodox chess, so one replay answers for all.
            return readings
                .iter()
                .map(|&house| Trial {
                    house,
                    error: error.cloned(),
                })
                .collect();
        }
        trials.push(Trial {
            house,
            error: error.cloned(),
        });
    }
    trials
}

/// The first move that `illegal` refuses, or plays to another position than `legal` does.
fn parting(
    record: &Record,
    legal: HouseRules,
    illegal: HouseRules,
    game: &mut Track,
) -> Option<Parting> {
    let mut boards = Vec::new();
    let verdict = record.replay(&settings(illegal), game, |event| {
        if let Event::Played { token, game, .. } = event {
            boards.push((token.span, game.position().board().pack()));
        }
    });
    if verdict.main_line == MainLine::NotStarted {
        return None;
    }
    let mut boards = boards.into_iter();
    let mut last = None;
    let mut has_parted = false;
    record.replay(&settings(legal), game, |event| {
        if !has_parted
            && let Event::Played {
                token,
                before,
                game,
                ..
            } = event
        {
            last = Some((token.span, *before));
            has_parted = boards.next() != Some((token.span, game.position().board().pack()));
        }
    });
    // If they never part, they differ on whether the last move ends the game.
    let (span, position) = last?;
    let mv = format!(
        "{} {}",
        position.move_number(),
        clipped(span.text(record.lexed().text), 40)
    );
    Some(Parting {
        mv,
        line: record.locate(span).line,
        position,
        span,
    })
}
