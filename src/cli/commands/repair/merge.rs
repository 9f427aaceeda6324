//! Repairing the games of one file together with their copies in another.

use std::collections::HashMap;

use portalchess::{Record, Repairer};

use super::{Repair, Repairing};
use crate::cli::console::{Halt, Outcome};
use crate::cli::sources::Source;
use crate::cli::{Console, Options};

/// What a file's games are merged with.
pub struct Copies {
    /// The file itself, and the other player's.
    pub files: [String; 2],
    /// The copy of each game that has one, by the number of that game.
    pub games: HashMap<Option<u64>, Record>,
}

impl Repair {
    /// The games of the first file with their copies, and then those that only the second has.
    pub(super) fn merge_files(
        &self,
        sources: &[Source],
        options: &Options,
        console: &mut Console,
        mut run: impl FnMut(&[Source], &Repairing<'_>, &mut Console) -> Outcome,
    ) -> Outcome {
        let [first, second] = sources else {
            return Err(Halt::CannotRun(say!("cli-merge-needs-two-files")));
        };
        let read = |source: &Source| source.records(options.reading()).map_err(Halt::CannotRun);
        let (own, copies) = (read(first)?, read(second)?);
        let partners = Repairer::partners(&own, &copies);
        let mut copies: Vec<_> = copies.into_iter().map(Some).collect();
        let games = std::iter::zip(&own, partners)
            .filter_map(|(record, partner)| Some((record.number(), copies[partner?].take()?)));
        let task = Repairing {
            command: self,
            played: &self.played,
            copies: Some(Copies {
                files: [first.name(), second.name()],
                games: games.collect(),
            }),
        };
        run(&[self.chosen(first, own)?], &task, console)?;
        if self.game.is_some() {
            return Ok(());
        }
        let task = Repairing {
            command: self,
            played: &[],
            copies: Some(Copies {
                files: [second.name(), first.name()],
                games: HashMap::new(),
            }),
        };
        let alone = Source::Read(second.name(), copies.into_iter().flatten().collect());
        run(&[alone], &task, console)
    }
}
