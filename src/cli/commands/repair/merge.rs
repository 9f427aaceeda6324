//! Repairing games that are all read first: to pair those of two files, or to pick one.

use super::{Repair, Teller};
use crate::cli::console::{Halt, Outcome};
use crate::cli::destination::{Destination, Mode};
use crate::cli::sources::Source;
use crate::cli::{Console, Options};
use crate::game::Record;
use crate::repair::Repairer;
use crate::report::Place;

/// So many games are solved side by side before they are told.
const BATCH: usize = 16;

/// A game, and the copy of it in the second file.
struct Pair<'a> {
    record: &'a Record,
    copy: Option<&'a Record>,
    /// The index of the file that has `record`.
    file: usize,
}

impl Repair {
    pub(super) fn merge_files(
        &self,
        sources: &[Source],
        options: &Options,
        teller: &mut Teller<'_>,
        console: &mut Console,
    ) -> Outcome {
        if self.merge && sources.len() != 2 {
            return Err(Halt::CannotRun(
                "--merge takes two files, one for each player's copy".into(),
            ));
        }
        let files: Vec<_> = sources.iter().map(Source::name).collect();
        let read = |source: &Source| source.records(options.reading()).map_err(Halt::CannotRun);
        let first = read(&sources[0])?;
        let second = sources.get(1).map(read).transpose()?.unwrap_or_default();
        let partners = Repairer::partners(&first, &second);
        let chosen = self.chosen(&sources[0], &first)?;
        let mut pairs: Vec<_> = chosen
            .map(|index| Pair {
                record: &first[index],
                copy: partners[index].map(|copy| &second[copy]),
                file: 0,
            })
            .collect();
        if self.game.is_none() {
            let alone = (0..second.len()).filter(|&index| !partners.contains(&Some(index)));
            pairs.extend(alone.map(|index| Pair {
                record: &second[index],
                copy: None,
                file: 1,
            }));
        }

        let mut destination = Destination::new(Mode::Print, &sources[0])?;
        for batch in pairs.chunks(BATCH) {
            let solved = self.jobs.map(batch, |pair| {
                let merged = pair
                    .copy
                    .and_then(|copy| Repairer::merge(pair.record, copy));
                let alone = |record, file: usize| (record, file..file + 1, Repairer::new(record));
                let repairers = match merged {
                    Some(merged) => vec![(pair.record, 0..2, merged)],
                    None => [alone(pair.record, pair.file)]
                        .into_iter()
                        .chain(pair.copy.map(|copy| alone(copy, 1)))
                        .collect(),
                };
                let solve = |(record, own, repairer): (&Record, std::ops::Range<usize>, _)| {
                    let named = if self.merge { &files[own.clone()] } else { &[] };
                    // A game that only the second file has is not the one that is settled.
                    let played = if pair.file == 0 {
                        &self.played[..]
                    } else {
                        &[]
                    };
                    let solved = self.solve(record, repairer, named, played)?;
                    Ok((record.number(), own, solved))
                };
                repairers
                    .into_iter()
                    .map(solve)
                    .collect::<Outcome<Vec<_>>>()
            });
            for (pair, solved) in std::iter::zip(batch, solved) {
                for (game, own, solved) in solved? {
                    let place = Place {
                        source: &files[own.start],
                        game,
                    };
                    for flag in options.overruled_by(pair.record) {
                        console.mention(flag, place);
                    }
                    if let (true, 1, Some(game)) = (self.merge, own.len(), game) {
                        let (name, other) = (place.source, &files[1 - own.start]);
                        console.remark(&match pair.copy {
                            None => format!(
                                "game {game} of {name} has no copy in {other}, and is read alone: \
                                 no game there agrees with its names and its moves"
                            ),
                            Some(_) => format!(
                                "game {game} of {name} is read without its copy in {other}: they \
                                 start differently, or one has an error that is no slip in a move"
                            ),
                        });
                    }
                    teller.tell(solved, place, &files[own], &mut destination, console)?;
                    destination.close(console)?;
                }
            }
            console.flush()?;
        }
        Ok(())
    }
}
