//! Fitting the slips on real score sheets, from a stated table of what those lack.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::sheets::Case;
use crate::repair::Repairer;
use crate::repair::model::event::{CHOICES, EVENTS, Event};
use crate::repair::model::table::rows;
use crate::repair::model::{Confusion, Tally, confusion_named};
use crate::repair::model::{Model, prior};
use crate::repair::search::input::{Constraint, Required};
use crate::repair::search::solve;
use crate::repair::transcript::input;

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
}

/// What the sheets of `case` show, when they are read under the stated table alone. So no game has
/// a say in the figures that are measured on it.
pub fn evidence(case: &Case) -> Option<Evidence> {
    let model: &Model = Box::leak(Box::new(Model::read(&table(&[], 1.0, 0.0))));
    let mut repairer = Repairer::new(case.records.first()?).under(model);
    if let Some(second) = case.records.get(1) {
        repairer = repairer.with_copy(second)?;
    }
    let known = case
        .played
        .iter()
        .enumerate()
        .filter(|(ply, _)| !case.unsure.contains(ply));
    let constraints: Vec<_> = known
        .filter_map(|(ply, played)| {
            Some(Constraint {
                ply,
                required: Required::Move(played.mv()?),
            })
        })
        .collect();
    let copies = repairer.copies()?;
    let (reading, _) = solve(&mut input(&copies, &constraints, model))?;

    let mut move_costs = [0.0; SMOOTHINGS.len()];
    let mut last = None;
    for turn in &reading.plies {
        for (cost, smoothing) in move_costs.iter_mut().zip(SMOOTHINGS) {
            *cost += prior::cost_of_each(&turn.before, last, smoothing)[&turn.mv?];
        }
        last = turn.mv;
    }
    Some(Evidence {
        move_costs,
        moves: reading.plies.len(),
        tallies: reading.tallies,
    })
}

fn stated() -> Tally {
    let mut tally = Tally::default();
    for (name, count) in rows(STATED) {
        let count = count.parse().expect("a count is a number");
        match EVENTS.iter().find(|event| format!("{event:?}") == name) {
            Some(&event) => tally.events[event as usize] = count,
            None => {
                _ = tally
                    .confusions
                    .insert(confusion_named(name).expect("the name is known"), count)
            }
        }
    }
    tally
}

/// The rows of the table, in the order that `Model::read` wants.
pub fn table(games: &[&Evidence], prior_weight: f32, certain_below: f32) -> String {
    let writers: Vec<_> = games.iter().flat_map(|game| &game.tallies).collect();
    let stated = stated();
    let count = |event: Event| {
        stated.events[event as usize]
            + writers
                .iter()
                .map(|it| it.events[event as usize])
                .sum::<f32>()
    };
    let mut costs = [0.0; EVENTS.len()];
    for (_, events) in CHOICES {
        let total: f32 = events.iter().copied().map(count).sum();
        events
            .iter()
            .for_each(|&event| costs[event as usize] = (total / count(event)).ln());
    }

    let moves = games.iter().map(|game| game.moves).sum::<usize>() as f32;
    let mean_cost =
        |index: usize| games.iter().map(|game| game.move_costs[index]).sum::<f32>() / moves;
    let smoothing = (0..SMOOTHINGS.len())
        .min_by(|&a, &b| mean_cost(a).total_cmp(&mean_cost(b)))
        .unwrap_or(0);
    let cells: f32 = games
        .iter()
        .map(|game| (game.moves * game.tallies.len()) as f32)
        .sum();
    let cell_costs: f32 = writers
        .iter()
        .flat_map(|it| std::iter::zip(it.events, costs))
        .map(|(count, cost)| count * cost)
        .sum();
    // With no games, a move is one of ten, and its cell one of two.
    let (usual_move, usual_cell) = if games.is_empty() {
        (f32::ln(10.0), f32::ln(2.0))
    } else {
        (mean_cost(smoothing), cell_costs / cells)
    };

    let mut table = String::from(
        "# Written by src/fit. A cost is the negative natural logarithm of a chance.\n",
    );
    let mut row = |name: &str, number: f32| _ = writeln!(table, "{name}\t{number:.3}");
    row("smoothing", SMOOTHINGS[smoothing]);
    row("weight of the prior", prior_weight);
    row("usual move", usual_move);
    row("usual cell", usual_cell);
    row("certain below", certain_below);
    for (choice, events) in CHOICES {
        events
            .iter()
            .for_each(|&event| row(&format!("{choice}: {event:?}"), costs[event as usize]));
    }
    for (choice, events) in CHOICES {
        row(
            &format!("pseudo-count of {choice}"),
            pseudo_count(events, &costs, &writers),
        );
    }
    let by_kind = Model::read(&table);
    for ((meant, written), cost) in confusions(&by_kind, &stated, &writers) {
        _ = writeln!(
            table,
            "{} for {}\t{cost:.3}",
            char::from(written),
            char::from(meant)
        );
    }
    table
}

/// The pseudo-count under which each writer's outcomes are likeliest, one after another.
fn pseudo_count(events: &[Event], costs: &[f32], writers: &[&Tally]) -> f32 {
    // The logarithm of `start * (start + 1) * ...`, with `count` factors.
    let rising = |start: f32, count: f32| {
        (0..count as u32)
            .map(|step| f64::from(start + step as f32).ln())
            .sum::<f64>()
    };
    let cost = |&pseudo_count: &f32| {
        let of_writer = |writer: &&Tally| {
            let count = |event: &Event| writer.events[*event as usize];
            let own = events
                .iter()
                .map(|event| rising(pseudo_count * (-costs[*event as usize]).exp(), count(event)));
            rising(pseudo_count, events.iter().map(count).sum()) - own.sum::<f64>()
        };
        writers.iter().map(of_writer).sum::<f64>()
    };
    PSEUDO_COUNTS
        .into_iter()
        .min_by(|a, b| cost(a).total_cmp(&cost(b)))
        .unwrap_or_default()
}

/// The cost of each confusion that was seen or is stated.
fn confusions(model: &Model, stated: &Tally, writers: &[&Tally]) -> BTreeMap<Confusion, f32> {
    let mut counts = BTreeMap::new();
    for (&confusion, &count) in writers
        .iter()
        .copied()
        .chain([stated])
        .flat_map(|tally| &tally.confusions)
    {
        // A habit is learnt from its own sheet, so a writer counts for a few at most.
        *counts.entry(confusion).or_insert(0.0) += count.sqrt().min(count);
    }
    let lapse = model.cost_of_all(&[Event::Slipped, Event::Characters]);
    for (&confusion, count) in &mut counts {
        let meant: f32 = writers
            .iter()
            .filter_map(|writer| writer.meant.get(&confusion.0))
            .sum();
        let expected = CONFUSION_PSEUDO_COUNT * (-lapse - model.confusion_by_kind(confusion)).exp();
        *count = ((meant + CONFUSION_PSEUDO_COUNT) / (*count + expected)).ln() - lapse;
    }
    counts
}
