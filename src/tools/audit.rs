//! Replaying a game under every reading of the rules.

use crate::diagnostic::{CodeSet, Span};
use crate::explain::{Diagnostic, clipped};
use crate::replay::{Event, Finding, Game, HouseChoice, MainLine, Record, Settings};
use crate::rules::{HouseRules, Position, Switch};

pub struct Audit {
    /// The readings under which the game is legal, those with the fewest switches first.
    pub valid_under: Vec<HouseRules>,
    /// The switches that by themselves turn some legal reading into an illegal one.
    pub deciding: Vec<Deciding>,
    /// When it is legal under none: the error of the reading that gets furthest.
    pub error: Option<Diagnostic>,
}

pub struct Deciding {
    pub switch: Switch,
    /// The first move that the two readings take differently, or `None` if they differ on the starting position.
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

/// A reading, and the game's first error under it.
type Trial = (HouseRules, Option<Finding>);

/// How far a trial gets. A legal game gets furthest.
fn progress((_, error): &Trial) -> usize {
    error
        .as_ref()
        .map_or(usize::MAX, |error| error.span.start())
}

fn settings(house: HouseRules) -> Settings {
    Settings {
        house: HouseChoice::Imposed(house),
        allowed: CodeSet::warnings(),
    }
}

pub fn audit(record: &Record<'_>, game: &mut Game) -> Audit {
    let mut trials = try_readings(record, HouseRules::default(), game);
    let furthest = |trials: &[Trial]| trials.iter().map(progress).max();
    // The game's own placements settle `placement`.
    if furthest(&trials) < Some(usize::MAX)
        && let on_rank_4 = try_readings(
            record,
            HouseRules::default().toggled(Switch::BothPlaceOnRank4),
            game,
        )
        && furthest(&on_rank_4) > furthest(&trials)
    {
        trials = on_rank_4;
    }
    let valid_under: Vec<_> = trials
        .iter()
        .filter(|(_, error)| error.is_none())
        .map(|&(house, _)| house)
        .collect();

    let mut deciding = Vec::new();
    for switch in Switch::ALL {
        let spoiled = trials.iter().filter(|(house, error)| {
            error.is_some() && valid_under.contains(&house.toggled(switch))
        });
        if let Some(&(illegal, _)) = spoiled.min_by_key(|trial| progress(trial)) {
            deciding.push(Deciding {
                switch,
                parting: parting(record, illegal.toggled(switch), illegal, game),
            });
        }
    }
    deciding.sort_by_key(|deciding| {
        deciding
            .parting
            .as_ref()
            .map(|parting| parting.span.start())
    });
    let best = trials
        .iter()
        .rev()
        .max_by_key(|trial| progress(trial))
        .and_then(|(_, error)| error.as_ref());
    Audit {
        valid_under,
        deciding,
        error: record.explain(best).pop(),
    }
}

/// Tries the 32 readings that place the portals as `plainest` does, those with the fewest switches first.
fn try_readings(record: &Record<'_>, plainest: HouseRules, game: &mut Game) -> Vec<Trial> {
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
                .map(|&house| (house, error.cloned()))
                .collect();
        }
        trials.push((house, error.cloned()));
    }
    trials
}

/// The first move that `illegal` refuses, or plays to another position than `legal` does.
fn parting(
    record: &Record<'_>,
    legal: HouseRules,
    illegal: HouseRules,
    game: &mut Game,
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
    let (mut boards, mut last, mut has_parted) = (boards.into_iter(), None, false);
    record.replay(&settings(legal), game, |event| {
        if let (
            Event::Played {
                token,
                before,
                game,
                ..
            },
            false,
        ) = (event, has_parted)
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
        clipped(span.text(record.text.text), 40)
    );
    Some(Parting {
        mv,
        line: record.line_of(span),
        position,
        span,
    })
}
