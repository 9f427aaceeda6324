//! The noisy-channel model. A player picks a move by the `prior`, and a writer turns it into a cell
//! by `event`s, whose sum is the cell's `emission` cost. Every cost comes from the fitted `TABLE`. Events
//! that real sheets lack have judged counts in `src/fit/stated.tsv`.

pub mod emission;
pub mod event;
pub mod features;
pub mod prior;

use std::sync::LazyLock;

use hashbrown::HashMap;

use self::event::{CHOICES, EVENTS, Event};

/// How unlikely something is: the negative natural logarithm of its chance. Costs add up, and one
/// that is higher by 2.3 is ten times as rare.
pub type Cost = f32;

/// The character that was meant, and the one that is written. Either may be `NOTHING`.
pub type Confusion = (u8, u8);

pub const NOTHING: u8 = b'_';

/// Every fitted number. `src/fit` writes the file.
const TABLE: &str = include_str!("fitted.tsv");

/// The rows of the prior have this before their names, and stand last.
pub const PRIOR: &str = "prior ";

#[derive(Clone, Debug)]
pub struct Model {
    costs: [Cost; EVENTS.len()],
    /// For each choice, how many of a writer's own outcomes weigh as much as the table does.
    pseudo_count: [f32; CHOICES.len()],
    /// The confusions whose cost differs from that of their kind.
    confusions: HashMap<Confusion, Cost>,
    /// The share of moves that are taken to be random, whatever the prior says.
    pub smoothing: f32,
    /// The weight of the prior. It is below 1 because the prior errs alike on many moves in a row,
    /// as when both players overlook a threat.
    pub prior_weight: f32,
    /// The mean costs of a move that is played, and of the cell for it.
    pub usual_move: Cost,
    pub usual_cell: Cost,
    /// The mean costs of each character of a cell, and of its end, when the game is not known.
    pub noise_character: Cost,
    pub noise_end: Cost,
    /// A repair is certain when it is expected to have fewer wrong moves than this.
    pub certain_below: f32,
}

/// How often each event happened in a reading of one sheet.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub events: HashMap<Event, f32>,
    pub confusions: HashMap<Confusion, f32>,
    /// How often each character was meant.
    pub meant: HashMap<u8, f32>,
}

impl Tally {
    pub fn count(&self, event: Event) -> f32 {
        self.events.get(&event).copied().unwrap_or(0.0)
    }

    pub fn add(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            *self.events.entry(event).or_default() += 1.0;
        }
    }
}

impl Model {
    pub fn fitted() -> &'static Model {
        static FITTED: LazyLock<Model> = LazyLock::new(|| Model::read(TABLE));
        &FITTED
    }

    /// Parses a table. Its rows are seven single numbers, the cost of each event, the pseudo-count of
    /// each choice, and the confusions.
    pub fn read(table: &str) -> Model {
        let mut rows = rows(table)
            .take_while(|(name, _)| !name.starts_with(PRIOR))
            .map(|(name, number)| (name, number.parse::<f32>().expect("the fitter wrote it")));
        let mut next = || rows.next().expect("the table is fitted to these events").1;
        Model {
            smoothing: next(),
            prior_weight: next(),
            usual_move: next(),
            usual_cell: next(),
            noise_character: next(),
            noise_end: next(),
            certain_below: next(),
            costs: std::array::from_fn(|_| next()),
            pseudo_count: std::array::from_fn(|_| next()),
            confusions: rows
                .filter_map(|(name, cost)| Some((confusion_named(name)?, cost)))
                .collect(),
        }
    }

    pub fn cost(&self, event: Event) -> Cost {
        self.costs[event as usize]
    }

    /// The cost of a move, given its `cost` under the prior alone.
    pub fn weighted(&self, cost: Cost) -> Cost {
        self.usual_move + self.prior_weight * (cost - self.usual_move)
    }

    pub fn cost_of_all(&self, events: &[Event]) -> Cost {
        events.iter().map(|&event| self.cost(event)).sum()
    }

    /// The cost of one confusion in a cell that has a slip in its characters.
    pub fn confusion(&self, confusion: Confusion) -> Cost {
        let known = self.confusions.get(&confusion).copied();
        known.unwrap_or_else(|| self.confusion_by_kind(confusion))
    }

    pub fn confusion_by_kind(&self, confusion: Confusion) -> Cost {
        let (event, choices) = kind_of(confusion);
        self.cost(event) + choices.ln()
    }

    /// The model, adapted to the writer whose events are in `tally`. The first occurrence of an
    /// event does not count, or each slip would make itself likelier.
    pub fn for_writer(&self, tally: &Tally) -> Model {
        let mut model = self.clone();
        let repeats = |event: Event| (tally.count(event) - 1.0).max(0.0);
        for ((_, events), pseudo_count) in CHOICES.iter().zip(self.pseudo_count) {
            let total = pseudo_count + events.iter().copied().map(repeats).sum::<f32>();
            for &event in *events {
                let weight = repeats(event) + pseudo_count * (-self.cost(event)).exp();
                model.costs[event as usize] = (total / weight).ln();
            }
        }
        // A writer makes a habitual confusion without slipping, so the cost of a slip is taken off.
        let slip = model.cost_of_all(&[Event::Slipped, Event::Characters]);
        for (&confusion, &count) in tally.confusions.iter().filter(|(_, count)| **count > 1.0) {
            if let Some(meant) = tally.meant.get(&confusion.0) {
                let cost = (meant / (count - 1.0)).ln() - slip;
                let cost = cost.min(model.confusion(confusion));
                model.confusions.insert(confusion, cost);
            }
        }
        model
    }
}

/// Each name in a table, and what follows it.
pub fn rows(table: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once('\t'))
}

/// `q for g`.
pub fn confusion_named(name: &str) -> Option<Confusion> {
    match name.as_bytes() {
        [written, b' ', b'f', b'o', b'r', b' ', meant] => Some((*meant, *written)),
        _ => None,
    }
}

/// The kind of a confusion, and among how many like it the writer has picked this one.
pub fn kind_of((meant, written): Confusion) -> (Event, f32) {
    const CHARACTERS: f32 = 40.0;
    let is_next = meant.abs_diff(written) == 1;
    match (meant, written) {
        (NOTHING, b'A'..=b'Z') => (Event::AddedLetter, 5.0),
        (NOTHING, _) => (Event::AddedCharacter, 16.0),
        (b'a'..=b'h', NOTHING) => (Event::NoFile, 1.0),
        (b'1'..=b'8', NOTHING) => (Event::NoRank, 1.0),
        (_, NOTHING) => (Event::NoLetter, 1.0),
        (b'a'..=b'h', b'a'..=b'h') if mirrored(meant) == written => (Event::MirroredFile, 1.0),
        (b'a'..=b'h', b'a'..=b'h') if is_next => (Event::NextFile, 2.0),
        (b'a'..=b'h', b'a'..=b'h') => (Event::OtherFile, 4.0),
        (b'1'..=b'8', b'1'..=b'8') if mirrored(meant) == written => (Event::MirroredRank, 1.0),
        (b'1'..=b'8', b'1'..=b'8') if is_next => (Event::NextRank, 2.0),
        (b'1'..=b'8', b'1'..=b'8') => (Event::OtherRank, 4.0),
        (b'A'..=b'Z', b'A'..=b'Z') => (Event::OtherLetter, 4.0),
        _ if meant.eq_ignore_ascii_case(&written) => (Event::OtherCase, 1.0),
        _ => (Event::UnlikeCharacter, CHARACTERS),
    }
}

/// A file or a rank, counted from the other side of the board.
pub fn mirrored(character: u8) -> u8 {
    match character {
        b'a'..=b'h' => b'h' - (character - b'a'),
        b'1'..=b'8' => b'8' - (character - b'1'),
        other => other,
    }
}
