//! The decoder's parts, each alone. `tests/cli` has whole repairs, and their accuracy.

use super::model::emission::{Facts, emissions};
use super::model::event::{CHOICES, Event};
use super::model::{Model, Tally, prior};
use super::search::channel::{Action, Cursor};
use super::search::input::Input;
use super::search::reading::Reading;
use super::search::scorer::Scorer;
use super::search::solve;
use super::sheet::Sheet;
use super::sheet::cell::{Content, Number};
use super::transcript::Transcript;
use crate::game::{ReadOptions, Records};

fn sheet(text: &str) -> Sheet {
    let mut records = Records::of_text(text, ReadOptions::default());
    let record = records.next().unwrap();
    Transcript::new(&record, record.game().unwrap().start()).sheet
}

fn input(sheet: &Sheet) -> Input<'_> {
    Input::new(&[sheet], Model::fitted())
}

fn decoded(text: &str) -> Reading {
    solve(&mut input(&sheet(text))).unwrap().0
}

#[test]
fn a_sheet_has_a_cell_for_each_move_where_its_number_puts_it() {
    let cells = sheet("1. e4 {best} e5 (1... c5) 3. -- hello there Nc6 9s").cells;
    let plies: Vec<_> = cells.iter().map(|cell| cell.numbered_ply).collect();
    assert_eq!(plies, [0, 1, 4, 5, 6]);
    assert!(cells[2].number == Number::Jumps && cells[2].content == Content::Blank);
    assert!(cells[4].content == Content::Word);
}

#[test]
fn the_outcomes_of_each_choice_add_up_to_one_for_any_writer() {
    let mut habit = Tally::default();
    habit.add([Event::NoPlus; 9]);
    let (anyone, writer) = (Model::fitted(), &Model::fitted().for_writer(&habit));
    assert!(writer.cost(Event::NoPlus) < anyone.cost(Event::NoPlus));
    for model in [anyone, writer] {
        for (choice, events) in CHOICES {
            let total: f32 = events.iter().map(|&event| (-model.cost(event)).exp()).sum();
            assert!((total - 1.0).abs() < 0.01, "{choice}");
        }
    }
}

#[test]
fn the_prior_is_a_distribution_that_favours_a_recapture() {
    let last = decoded("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6").plies[6].played;
    let position = last.after();
    let costs = prior::cost_of_each(position, last.mv(), 0.02);
    let total: f32 = costs.values().map(|cost| (-cost).exp()).sum();
    assert!((total - 1.0).abs() < 0.001);
    let cost = |text| costs[&position.parse_move(text).unwrap()];
    assert!(cost("dxc6") + 3.0 < cost("h6"));
}

#[test]
fn a_cell_costs_more_the_less_it_is_like_the_move() {
    let (sheet, model) = (sheet("Nf3 Nf6 Bc6 Qxa8"), Model::fitted());
    let facts = Facts::of(&sheet.start, sheet.start.parse_move("Nf3").unwrap());
    let emitted = |cell: usize| emissions(&sheet.cells[cell], &facts, model, sheet.language);
    assert!(emitted(0).0.is_some() && emitted(1).0.is_none());
    assert!(emitted(1).1.cost < emitted(2).1.cost && emitted(2).1.cost < emitted(3).1.cost);
    assert_eq!(emitted(3).1.slip, Some(Event::Replaced));
}

#[test]
fn the_cost_of_a_match_is_that_of_the_events_that_are_counted_for_it() {
    let sheet = sheet("1. -- e5");
    let channel = &input(&sheet).channels[0];
    let facts = Facts::of(&sheet.start, sheet.start.parse_move("e4").unwrap());
    let operation = &channel.operations(Cursor::default(), 0)[0];
    let mut tally = Tally::default();
    channel.slip(operation, Some(facts), false, &mut tally);
    let events = [Event::Numbered, Event::Slipped, Event::Blank];
    assert_eq!(events.map(|event| tally.count(event)), [1.0; 3]);
    let (cost, _) = Scorer::new(channel).cost(operation, Some(facts), false);
    assert!((cost - channel.model.cost_of_all(&events)).abs() < 0.001);
}

#[test]
fn a_transposition_reads_three_cells_backwards() {
    let sheet = sheet("1. e4 e5 2. Nf3 Nc6");
    let channel = &input(&sheet).channels[0];
    let mut all = channel.operations(Cursor::default(), 0).into_iter();
    let first = all.find(|it| it.action == Action::Transpose(2)).unwrap();
    let second = channel.operations(first.cursor, 1).remove(0);
    let third = channel.operations(second.cursor, 2).remove(0);
    assert_eq!(
        [second.action, third.action],
        [Action::Read(1), Action::Transpose(0)]
    );
    assert_eq!([first, second, third].map(|it| it.cursor.read()), [1, 2, 3]);
}

#[test]
fn the_chances_of_the_moves_at_one_ply_add_up_to_one() {
    let (reading, lattice) = solve(&mut input(&sheet("1. e4 e5 2. -- Nc6 3. d3"))).unwrap();
    let total: f64 = lattice.chances()[2].iter().map(|(_, chance)| chance).sum();
    assert!(reading.plies[2].chance < 0.9 && (total - 1.0).abs() < 0.02);
}
