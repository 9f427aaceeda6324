//! Finding the likeliest reading of one line, and how sure that is.

use std::ops::Range;

use super::beam::Beam;
use super::choice::{Action, Choice};
use super::frontier::{Debt, Numbering, State};
use super::lattice::Lattice;
use super::sheet::Sheet;
use super::weigh::{Candidate, MARGIN, Shortlist};
use crate::rules::Position;
use crate::slips::{Cost, Habits, MarkCount};

/// The states that are kept by the first search, which learns the writer's habits and a limit for
/// the cost, and by the second.
const NARROW: usize = 60;
const WIDE: usize = 1_000;

/// How many entries before a refused move may hold its slip, and how many after a change are heard
/// as evidence for it.
const HORIZON: usize = 160;

/// How many entries are searched at once. This bounds the memory, however long the game is.
const WINDOW: usize = 2 * HORIZON + 40;

/// A move is offered as an alternative from this chance on, or else if it is among the likeliest.
const WORTH_LISTING: f64 = 0.01;

pub struct Reading {
    /// One for each entry.
    pub choices: Vec<Choice>,
    /// That this is the game that was played, if the text is a game with slips in it.
    pub chance: f64,
    /// What the text says against it.
    pub slips: Cost,
    /// The moves that other readings have instead, likeliest first.
    pub alternatives: Vec<Candidate>,
}

/// `None` when the text is too far from any legal game.
pub fn solve(sheet: &Sheet<'_>) -> Option<Reading> {
    let mut reading = Reading::of(Vec::new());
    let mut position = sheet.start;
    loop {
        let done = reading.choices.len();
        let mut end = position;
        while reading.choices.len() < sheet.entries.len()
            && let Some((choice, after)) = Choice::as_written(sheet, reading.choices.len(), &end)
        {
            reading.choices.push(choice);
            end = after;
        }
        if reading.choices.len() == sheet.entries.len() {
            break;
        }
        let first = reading.choices.len().saturating_sub(HORIZON).max(done);
        reading.choices.truncate(first);
        position = play(&reading.choices[done..], position);
        let window = first..sheet.entries.len().min(first + WINDOW);
        let lattice = search(sheet, window, position)?;
        reading.extend(sheet, &lattice);
        position = play(&reading.choices[first..], position);
    }
    reading
        .alternatives
        .sort_by(|a, b| b.chance.total_cmp(&a.chance));
    Some(reading)
}

fn play(choices: &[Choice], start: Position) -> Position {
    choices
        .iter()
        .fold(start, |position, choice| choice.after(&position))
}

fn search(sheet: &Sheet<'_>, window: Range<usize>, position: Position) -> Option<Lattice> {
    let is_from_move_one = sheet.entries[window.start]
        .number
        .is_none_or(|number| number <= 2);
    let numbering = if window.start == 0 && position.fullmove_number() == 1 && is_from_move_one {
        Numbering::Steady(0)
    } else {
        Numbering::Unknown
    };
    let start = State {
        position,
        numbering,
        debt: Debt::None,
    };
    let run =
        |habits, width, limit| Beam::new(sheet, habits, width).search(window.clone(), start, limit);

    let guessed = Habits::of_text(window.clone().filter_map(|index| sheet.written(index)));
    let Some(first) = run(guessed, NARROW, Cost::INFINITY) else {
        return run(guessed, WIDE, Cost::INFINITY);
    };
    let habits = count_marks(sheet, &first).habits();
    run(habits, WIDE, first.least_cost() + MARGIN).or(Some(first))
}

fn count_marks(sheet: &Sheet<'_>, lattice: &Lattice) -> MarkCount {
    let mut count = MarkCount::default();
    let mut before = lattice.start;
    for choice in lattice.cheapest_reading() {
        let after = choice.after(&before);
        if let (Action::Play(mv), Some(written)) =
            (choice.action, sheet.written(choice.entry as usize))
            && !choice.is_edit()
        {
            count.add(written, &before, mv, &after);
        }
        before = after;
    }
    count
}

impl Reading {
    /// Choices that nothing speaks against.
    pub fn of(choices: Vec<Choice>) -> Reading {
        Reading {
            choices,
            chance: 1.0,
            slips: 0.0,
            alternatives: Vec::new(),
        }
    }

    /// Takes the best reading of a window, but for an end that later entries may yet speak about.
    fn extend(&mut self, sheet: &Sheet<'_>, lattice: &Lattice) {
        let shortlist = Shortlist::of(lattice);
        let mut best = shortlist.best();
        let is_last = self.choices.len() + best.len() == sheet.entries.len();
        if !is_last {
            // The two halves of one slip stay together.
            let settled = WINDOW - HORIZON;
            let rest = best[settled..]
                .iter()
                .position(|(choice, _)| !choice.is_edit());
            best.truncate(rest.map_or(best.len(), |rest| settled + rest));
        }

        let mut moves = Vec::new();
        let mut position = lattice.start;
        for &(choice, slips) in &best {
            moves.extend(choice.turns(&mut position).map(|turn| turn.mv));
            self.choices.push(choice);
            self.slips += slips;
        }
        let first_ply = sheet.ply(&lattice.start);
        let agrees = |before: &Position, mv| {
            let own = moves.get(sheet.ply(before).wrapping_sub(first_ply));
            own.map_or(!is_last, |&own| own == mv)
        };
        self.chance *= shortlist.chance(agrees);

        let mut others: Vec<Candidate> = Vec::new();
        let mut candidates = shortlist.candidates();
        candidates.retain(|candidate| !agrees(&candidate.before, Some(candidate.mv)));
        candidates.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        for candidate in candidates {
            let is_same = |other: &&mut Candidate| {
                other.mv == candidate.mv && sheet.ply(&other.before) == sheet.ply(&candidate.before)
            };
            match others.iter_mut().find(is_same) {
                Some(other) => other.chance += candidate.chance,
                None => others.push(candidate),
            }
        }
        let likeliest = others.iter().map(|other| other.chance).fold(0.0, f64::max);
        others.retain(|other| other.chance >= WORTH_LISTING.min(likeliest / 2.0));
        self.alternatives.extend(others);
    }
}
