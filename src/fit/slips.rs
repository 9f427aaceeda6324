//! Fitting the slips on real score sheets, from a stated table of what those lack.

use std::collections::BTreeMap;
use std::fmt::Write;

use itertools::{Itertools, chain};

use super::sheets::Case;
use crate::repair::model::event::{CHOICES, EVENTS, Event};
use crate::repair::model::{Confusion, Model, NOTHING, Tally, confusion_named, prior, rows};
use crate::repair::search::constraint::Constraint;
use crate::repair::search::input::Input;
use crate::repair::search::solve;
use crate::repair::sheet::cell::Content;
use crate::repair::transcript::{sheets, transcripts};

const HEADING: &str =
    "# Written by src/fit. A cost is the negative natural logarithm of a chance.\n";
const STATED: &str = include_str!("stated.tsv");

/// The pseudo-counts and the smoothings among which the likeliest is taken.
const PSEUDO_COUNTS: [f32; 9] = [2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0, 256.0, 512.0];
const SMOOTHINGS: [f32; 6] = [0.02, 0.05, 0.1, 0.15, 0.2, 0.3];

/// A character must be meant so often before its own confusions weigh as much as those of its kind.
const CONFUSION_PSEUDO_COUNT: f32 = 600.0;

/// What one game's sheets show.
pub struct Evidence {
    tallies: Vec<Tally>,
    /// What its moves cost under the prior, for each smoothing.
    move_costs: [f32; SMOOTHINGS.len()],
    moves: usize,
    /// Each character of its cells with the one before it. `NOTHING` stands for both ends of a cell.
    bigrams: Vec<(u8, u8)>,
}

/// What the sheets of `case` show, when they are read under the stated table alone. So no game has
/// a say in the figures that are measured on it.
pub fn evidence(case: &Case) -> Option<Evidence> {
    case.repairer()?;
    let model = Model::read(&table(&[], 1.0, 0.0));
    let copies = transcripts(&case.records, &model)?;
    let mut input = Input::new(&sheets(&copies), &model);
    input.constraints = Constraint::each(case.played.iter().map(|played| played.mv()));
    input
        .constraints
        .retain(|ply, _| !case.unsure.contains(ply));
    let (reading, _) = solve(&mut input)?;

    let mut move_costs = [0.0; SMOOTHINGS.len()];
    let mut last = None;
    for played in reading.plies.iter().map(|turn| turn.played) {
        for (cost, smoothing) in move_costs.iter_mut().zip(SMOOTHINGS) {
            *cost += prior::cost_of_each(played.before(), last, smoothing)[&played.mv()?];
        }
        last = played.mv();
    }
    let cells = copies.iter().flat_map(|copy| &copy.sheet.cells);
    let written = cells.filter(|cell| cell.content != Content::Blank);
    let bigrams =
        written.flat_map(|cell| chain!([NOTHING], cell.characters(), [NOTHING]).tuple_windows());
    Some(Evidence {
        bigrams: bigrams.collect(),
        move_costs,
        moves: reading.plies.len(),
        tallies: reading.tallies,
    })
}

fn stated() -> Tally {
    let mut tally = Tally::default();
    for (name, count) in rows(STATED) {
        let count = count.parse().expect("a count is a number");
        if let Some(confusion) = confusion_named(name) {
            tally.confusions.insert(confusion, count);
        } else {
            let event = EVENTS.iter().find(|event| format!("{event:?}") == name);
            tally
                .events
                .insert(*event.expect("the name is known"), count);
        }
    }
    tally
}

/// The rows of the table, in the order that `Model::read` wants.
pub fn table(games: &[&Evidence], prior_weight: f32, certain_below: f32) -> String {
    let writers: Vec<_> = games.iter().flat_map(|game| &game.tallies).collect();
    let stated = stated();
    let seen = |event: Event| writers.iter().map(|it| it.count(event)).sum::<f32>();
    let count = |event: Event| stated.count(event) + seen(event);
    let mut costs = [0.0; EVENTS.len()];
    for (_, events) in CHOICES {
        let total: f32 = events.iter().copied().map(count).sum();
        for &event in *events {
            costs[event as usize] = (total / count(event)).ln();
        }
    }

    let moves = games.iter().map(|game| game.moves).sum::<usize>() as f32;
    let mean_cost =
        |index: usize| games.iter().map(|game| game.move_costs[index]).sum::<f32>() / moves;
    let smoothings = (0..SMOOTHINGS.len()).map(mean_cost);
    let smoothing = smoothings.position_min_by(f32::total_cmp).unwrap_or(0);
    let cells: usize = games.iter().map(|it| it.moves * it.tallies.len()).sum();
    let cell_costs: f32 = EVENTS.iter().map(|&it| seen(it) * costs[it as usize]).sum();
    // With no games, a move is one of ten, and its cell one of two.
    let (usual_move, usual_cell) = if games.is_empty() {
        (f32::ln(10.0), f32::ln(2.0))
    } else {
        (mean_cost(smoothing), cell_costs / cells as f32)
    };

    let mut table = String::from(HEADING);
    let mut row = |name: &str, number: f32| _ = writeln!(table, "{name}\t{number:.3}");
    row("smoothing", SMOOTHINGS[smoothing]);
    row("weight of the prior", prior_weight);
    row("usual move", usual_move);
    row("usual cell", usual_cell);
    let [noise_character, noise_end] = noise_costs(games);
    row("noise character", noise_character);
    row("noise end", noise_end);
    row("certain below", certain_below);
    for (choice, events) in CHOICES {
        for &event in *events {
            row(&format!("{choice}: {event:?}"), costs[event as usize]);
        }
    }
    for (choice, events) in CHOICES {
        let pseudo_count = pseudo_count(events, &costs, &writers);
        row(&format!("pseudo-count of {choice}"), pseudo_count);
    }
    let by_kind = Model::read(&table);
    for ((meant, written), cost) in confusions(&by_kind, &stated, &writers) {
        let [meant, written] = [meant, written].map(char::from);
        _ = writeln!(table, "{written} for {meant}\t{cost:.3}");
    }
    table
}

/// The mean costs of a cell's characters and of its end, when each depends only on the one before.
fn noise_costs(games: &[&Evidence]) -> [f32; 2] {
    // With no games, a character is one of eight, and to stop after it one of two.
    if games.is_empty() {
        return [f32::ln(8.0), f32::ln(2.0)];
    }
    let bigrams = games.iter().flat_map(|game| &game.bigrams);
    let counts = bigrams.clone().counts();
    let totals = bigrams.clone().counts_by(|bigram| bigram.0);
    let cost = |bigram: &(u8, u8)| (totals[&bigram.0] as f32 / counts[bigram] as f32).ln();
    [false, true].map(|is_end| {
        let own = bigrams.clone().filter(|it| (it.1 == NOTHING) == is_end);
        own.clone().map(cost).sum::<f32>() / own.count() as f32
    })
}

/// The pseudo-count under which each writer's outcomes are likeliest, one after another.
fn pseudo_count(events: &[Event], costs: &[f32], writers: &[&Tally]) -> f32 {
    // The logarithm of `start * (start + 1) * ...`, with `count` factors.
    let rising = |start: f32, count: f32| {
        let factors = (0..count as u32).map(|step| start + step as f32);
        factors.map(|factor| f64::from(factor).ln()).sum::<f64>()
    };
    let cost = |&pseudo_count: &f32| {
        let of_writer = |writer: &&Tally| {
            let count = |event: &Event| writer.count(*event);
            let share = |event: &Event| pseudo_count * (-costs[*event as usize]).exp();
            let own = events.iter().map(|it| rising(share(it), count(it)));
            rising(pseudo_count, events.iter().map(count).sum()) - own.sum::<f64>()
        };
        writers.iter().map(of_writer).sum::<f64>()
    };
    let best = PSEUDO_COUNTS
        .iter()
        .map(cost)
        .position_min_by(f64::total_cmp);
    PSEUDO_COUNTS[best.unwrap_or(0)]
}

/// The cost of each confusion that was seen or is stated.
fn confusions(model: &Model, stated: &Tally, writers: &[&Tally]) -> BTreeMap<Confusion, f32> {
    let mut counts = BTreeMap::new();
    for (&confusion, &count) in chain(writers, [&stated]).flat_map(|it| &it.confusions) {
        // A habit is learnt from its own sheet, so a writer counts for a few at most.
        *counts.entry(confusion).or_insert(0.0) += count.sqrt().min(count);
    }
    let lapse = model.cost_of_all(&[Event::Slipped, Event::Characters]);
    for (&confusion, count) in &mut counts {
        let meant = writers.iter().filter_map(|it| it.meant.get(&confusion.0));
        let meant: f32 = meant.sum();
        let expected = CONFUSION_PSEUDO_COUNT * (-lapse - model.confusion_by_kind(confusion)).exp();
        *count = ((meant + CONFUSION_PSEUDO_COUNT) / (*count + expected)).ln() - lapse;
    }
    counts
}
