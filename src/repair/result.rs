use schemars::JsonSchema;
use serde::Serialize;
use strum::Display;

use super::{Doubt, Edit, RepairCause};
use crate::diagnostic::Span;
use crate::game::{Game, Joiner, Purpose, Record, Rewrite};
use crate::notation::{Language, Style};

/// How sure a [`Repair`] is. It is displayed as its name in JSON.
///
/// ```
/// assert_eq!(portalchess::RepairStatus::Likely.to_string(), "likely");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[schemars(rename = "repair_status", description = "How sure a repair is.")]
#[non_exhaustive]
pub enum RepairStatus {
    /// The game is legal as it is written, and nothing points to a slip.
    Unchanged,
    /// No other reading comes near.
    Certain,
    /// Someone who knows the game should check the changes.
    Likely,
    /// No reading can be trusted, and the game is left as it was written.
    Failed,
}

/// What a [`Repairer`](crate::Repairer) makes of one game.
///
/// ```
/// use portalchess::{Reader, RepairStatus, Repairer};
///
/// let record = Reader::new("1. d4 d5 2. c4 e6 e6 3. Nc3".as_bytes()).next().unwrap()?;
/// let repair = Repairer::new(&record).solve();
/// assert_eq!(repair.status(), RepairStatus::Certain);
/// assert_eq!(repair.game().unwrap().plies(), 5);
/// assert!(repair.ppgn().contains("2. c4 e6 {repair: e6 was written twice} 3. Nc3 *"));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Repair {
    /// The copies, in the piece letters that they were read in.
    pub(crate) records: Vec<Record>,
    pub(crate) style: Style,
    pub(super) status: RepairStatus,
    pub(super) game: Option<Game>,
    pub(super) edits: Vec<Edit>,
    pub(super) doubts: Vec<Doubt>,
    /// For each ply, the cell of each copy.
    pub(super) cells: Vec<Vec<Option<Span>>>,
    /// With its words.
    pub(super) cause: Option<(RepairCause, String)>,
}

impl Repair {
    /// How sure it is.
    pub fn status(&self) -> RepairStatus {
        self.status
    }

    /// Why it is only likely, or has failed.
    pub fn cause(&self) -> Option<RepairCause> {
        Some(self.cause.as_ref()?.0)
    }

    /// The same in words for people, in the [locale](Record::locale) of the record.
    pub fn reason(&self) -> Option<&str> {
        Some(&self.cause.as_ref()?.1)
    }

    /// The changes, in the order of the text. There are none if it has failed.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// The moves of the main line that are not sure, least sure first. Settled moves are not among them.
    pub fn doubts(&self) -> &[Doubt] {
        &self.doubts
    }

    /// What each copy has for the move of the main line that has `ply` moves before it.
    pub fn written(&self, ply: usize) -> Vec<Option<&str>> {
        let cells = self.cells.get(ply).into_iter().flatten();
        std::iter::zip(&self.records, cells)
            .map(|(record, &cell)| Some(cell?.text(record.lexed().text)))
            .collect()
    }

    /// The piece letters that the first copy was read in. They may be others than were asked for.
    pub fn language(&self) -> Language {
        self.records[0].lexed().language
    }

    /// The repaired game, with a comment at each change. If the repair has failed, it is the game
    /// as far as it is sound. There is none if the tags give no position.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// What `repair` prints: the game in canonical form, or as it was written if the repair has
    /// failed, with the text around it and an empty line.
    pub fn ppgn(&self) -> String {
        self.rewrite(Purpose::Print).into_text()
    }

    /// The style in which it writes moves.
    pub fn style(&self) -> Style {
        self.style
    }

    /// The same text as [`Repair::ppgn`], in its parts and for any `purpose`.
    pub fn rewrite(&self, purpose: Purpose) -> Rewrite {
        match &self.game {
            Some(game) if self.status != RepairStatus::Failed => {
                self.records[0].with_game(game, self.style, purpose)
            }
            _ => {
                let mut text = self.records[0].as_written(purpose);
                for second in &self.records[1..] {
                    let mut second = second.as_written(purpose);
                    (text.unspaced, second.unspaced) = (None, None);
                    Joiner::after(text.ending).join(&mut second);
                    text.ending = second.ending;
                    text.below += &second.into_text();
                }
                text
            }
        }
    }
}
