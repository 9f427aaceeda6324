//! Replaying a game under every reading of the rules that the house rules cover.

use std::cmp::Reverse;

use crate::diagnostic::{Diagnostic, Span, clipped};
use crate::game::Record;
use crate::replay::{Event, Finding, Findings, HouseChoice, MainLine, Settings, Track, Verdict};
use crate::rules::{HouseRules, Position, Switch};

/// The readings of the rules under which a game is legal.
pub struct Audit {
    /// The readings under which the game is legal, those with the fewest switches first.
    pub valid_under: Vec<HouseRules>,
    /// The switches that by themselves turn some legal reading into an illegal one.
    pub deciding: Vec<Deciding>,
    /// When it is legal under none: the error of the reading that gets furthest.
    pub error: Option<Diagnostic>,
    /// What `error` is about, until it has its advice.
    unadvised: Option<Finding>,
    /// A legal move may still not be the one that was meant.
    pub warnings: Vec<Diagnostic>,
}

/// A switch on which it depends whether a game is legal.
pub struct Deciding {
    /// Which one it is.
    pub switch: Switch,
    /// The first move that the two readings take differently, or `None` if they differ on the
    /// starting position.
    pub divergence: Option<Divergence>,
}

/// A move that two readings take differently.
pub struct Divergence {
    /// With its number, as it is written.
    pub mv: String,
    /// The line of the text that has it.
    pub line: u64,
    /// The position before it.
    pub position: Position,
    span: Span,
}

impl Audit {
    /// A game's own placements settle `placement`, which leaves half of the readings to try.
    pub const READINGS: usize = HouseRules::READINGS / 2;

    /// Replays the game under every reading. Its error gets no advice yet.
    pub fn new(record: &Record) -> Audit {
        // No house rule touches orthodox chess, so one replay answers for all.
        if record.position().is_some_and(Position::is_orthodox) {
            let mut audit = Audit::of(record, record.findings().errors().next(), record.findings());
            if audit.error.is_none() {
                audit.valid_under = readings(HouseRules::default());
            }
            return audit;
        }
        let track = &mut Track::default();
        let furthest = |trials: &[Trial]| trials.iter().map(Trial::progress).max();
        let mut trials = try_readings(record, HouseRules::default(), track);
        if trials.iter().all(|trial| trial.error.is_some()) {
            let on_rank_4 = HouseRules::default().toggled(Switch::BothPlaceOnRank4);
            let others = try_readings(record, on_rank_4, track);
            if furthest(&others) > furthest(&trials) {
                trials = others;
            }
        }
        let legal = trials.iter().filter(|trial| trial.error.is_none());
        let valid_under: Vec<_> = legal.map(|trial| trial.house).collect();

        let mut deciding = Vec::new();
        for switch in Switch::ALL {
            let spoiled = trials.iter().filter(|trial| {
                trial.error.is_some() && valid_under.contains(&trial.house.toggled(switch))
            });
            if let Some(illegal) = spoiled.min_by_key(|trial| trial.progress()) {
                let divergence =
                    divergence(record, illegal.house.toggled(switch), illegal.house, track);
                deciding.push(Deciding { switch, divergence });
            }
        }
        deciding.sort_by_key(|deciding| deciding.divergence.as_ref().map(|at| at.span.start()));

        // Of those that get equally far, the first has the fewest switches.
        let best = trials.iter().min_by_key(|trial| Reverse(trial.progress()));
        let error = best.and_then(|trial| trial.error.as_ref());
        let best_reading = best.map(|trial| trial.house).unwrap_or_default();
        // The warnings are those under the game's own rules, unless it breaks them.
        let under_best =
            (!record.is_valid()).then(|| replay(record, best_reading, track, |_| {}).findings);
        let warnings = under_best.as_ref().unwrap_or(record.findings());
        Audit {
            valid_under,
            deciding,
            ..Audit::of(record, error, warnings)
        }
    }

    /// Adds to the error what was probably meant.
    pub fn advise(&mut self, record: &Record) {
        if let Some(finding) = self.unadvised.take() {
            self.error = record.explain([&finding]).pop();
        }
    }

    /// Whether its error is still without advice.
    pub fn lacks_advice(&self) -> bool {
        self.unadvised.is_some()
    }

    fn of(record: &Record, error: Option<&Finding>, warnings: &Findings) -> Audit {
        let is_warning = |finding: &&Finding| !finding.fault.code().is_error();
        Audit {
            valid_under: Vec::new(),
            deciding: Vec::new(),
            error: error.map(|error| record.state(error)),
            unadvised: error.cloned(),
            warnings: record.explain(warnings.kept().iter().filter(is_warning)),
        }
    }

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

fn replay(
    record: &Record,
    house: HouseRules,
    track: &mut Track,
    observe: impl FnMut(Event<'_>),
) -> Verdict {
    let settings = Settings {
        house: HouseChoice::Imposed(house),
        ..record.settings()
    };
    record.replay(&settings, track, observe)
}

/// The readings that place the portals as `like` does, those with the fewest switches first.
fn readings(like: HouseRules) -> Vec<HouseRules> {
    let placement = |house: HouseRules| house.has(Switch::BothPlaceOnRank4);
    let mut readings: Vec<_> = HouseRules::all()
        .filter(|&house| placement(house) == placement(like))
        .collect();
    readings.sort_by_cached_key(|house| house.switches().count());
    readings
}

fn try_readings(record: &Record, like: HouseRules, track: &mut Track) -> Vec<Trial> {
    let trial = |house| {
        let findings = replay(record, house, track, |_| {}).findings;
        Trial {
            house,
            error: findings.errors().next().cloned(),
        }
    };
    readings(like).into_iter().map(trial).collect()
}

/// The first move that `illegal` refuses, or plays to another position than `legal` does.
fn divergence(
    record: &Record,
    legal: HouseRules,
    illegal: HouseRules,
    track: &mut Track,
) -> Option<Divergence> {
    let mut boards = Vec::new();
    let verdict = replay(record, illegal, track, |event| {
        if let Event::Played { track, .. } = event {
            boards.push(track.position().board().pack());
        }
    });
    if verdict.main_line == MainLine::NotStarted {
        return None;
    }
    // Under the legal reading every written move is played, in the order of the text.
    let lexed = record.lexed();
    let tokens = lexed.tokens.iter();
    let mut moves = tokens.filter(|token| token.is_move());
    let mut boards = boards.into_iter();
    let mut last = None;
    let mut has_parted = false;
    replay(record, legal, track, |event| {
        if !has_parted && let Event::Played { before, track, .. } = event {
            last = moves.next().map(|token| (token.span, *before));
            has_parted = boards.next() != Some(track.position().board().pack());
        }
    });
    // If they never part, they differ on whether the last move ends the game.
    let (span, position) = last?;
    let written = clipped(span.text(lexed.text), 40);
    Some(Divergence {
        mv: format!("{} {written}", position.move_number()),
        line: record.locate(span).line,
        position,
        span,
    })
}
