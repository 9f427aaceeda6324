//! Repairing the games of one file together with their copies in another.

use std::collections::HashMap;

use portalchess::{Record, Repairer};

use super::{Repair, Repairing, State};
use crate::cli::pipeline::Outbox;
use crate::cli::{Options, Outcome, Source};

pub struct Merge {
    files: [String; 2],
    /// The games of the second file, each by the number of the game that it is a copy of.
    copies: HashMap<Option<u64>, Record>,
}

impl Merge {
    /// Pairs the games of two `sources`. The second is left with those that only it has.
    pub fn of(flags: &Repair, sources: &mut [Source], options: &Options) -> Outcome<Merge> {
        let [first, second] = sources else {
            return Err(cannot_run!("cli-merge-needs-two-files"));
        };
        let own = first.records(options.reading())?;
        let others = second.records(options.reading())?;
        let partners = Repairer::partners(&own, &others);
        let mut others: Vec<_> = others.into_iter().map(Some).collect();
        let copies = std::iter::zip(&own, partners)
            .filter_map(|(record, partner)| Some((record.number(), others[partner?].take()?)))
            .collect();
        if flags.game.is_some() {
            others.clear();
        }
        *first = flags.chosen(first, own)?;
        *second = second.holding(others.into_iter().flatten().collect());
        let files = [first.name.clone(), second.name.clone()];
        Ok(Merge { files, copies })
    }
}

impl Repairing<'_> {
    /// Repairs a game of the first file with its copy, or one of the second file alone.
    pub(super) fn repair_merged(&self, merge: &Merge, record: &Record, outbox: &mut Outbox<State>) {
        let Merge { files, copies } = merge;
        let is_first = outbox.source.name == files[0];
        let copy = copies.get(&record.number()).filter(|_| is_first);
        let played: &[_] = if is_first { &self.flags.played } else { &[] };
        if let Some(merged) = copy.and_then(|copy| Repairer::merge(record, copy)) {
            return self.solve(merged, record, files, played, outbox);
        }
        let sides = if is_first { 0..2 } else { 1..2 };
        for (side, record) in sides.zip([record].into_iter().chain(copy)) {
            if let Some(game) = record.number() {
                let (file, other) = (&files[side], &files[1 - side]);
                let remark = match copy {
                    None => say!("cli-merge-no-copy", game, file, other),
                    Some(_) => say!("cli-merge-unlike", game, file, other),
                };
                outbox.later(remark.len(), move |writer| writer.console.remark(&remark));
            }
            let alone = Repairer::new(record);
            self.solve(alone, record, &files[side..=side], played, outbox);
        }
    }
}
