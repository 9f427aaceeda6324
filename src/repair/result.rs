use std::fmt;

use super::Edit;
use crate::game::{Form, Formatted, Game, Record};
use crate::notation::Style;
use crate::notation::ppgn::Variant;

/// How sure a [`Repair`] is. It is displayed as its name in JSON.
///
/// ```
/// assert_eq!(portalchess::RepairStatus::Likely.to_string(), "likely");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RepairStatus {
    /// The game is legal as it is written.
    Unchanged,
    /// No other reading comes near.
    Certain,
    /// Someone who knows the game should check the changes.
    Likely,
    /// No reading can be trusted, and the game is left as it was written.
    Failed,
}

impl fmt::Display for RepairStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            RepairStatus::Unchanged => "unchanged",
            RepairStatus::Certain => "certain",
            RepairStatus::Likely => "likely",
            RepairStatus::Failed => "failed",
        })
    }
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
    pub(super) record: Record,
    pub(super) style: Style,
    pub(super) status: RepairStatus,
    pub(super) game: Option<Game>,
    pub(super) edits: Vec<Edit>,
    pub(super) reason: Option<String>,
}

impl Repair {
    /// How sure it is.
    pub fn status(&self) -> RepairStatus {
        self.status
    }

    /// Why it is only likely, or has failed, in words for people.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    /// The changes, in the order of the text. There are none if it has failed.
    pub fn edits(&self) -> &[Edit] {
        &self.edits
    }

    /// The repaired game, with a comment at each change. If the repair has failed, it is the game
    /// as far as it is sound. There is none if the tags give no position.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// What `repair` prints: the game in canonical form, or as it was written if the repair has
    /// failed, with the text around it and an empty line.
    pub fn ppgn(&self) -> String {
        self.paragraphs().into_text()
    }

    pub(crate) fn paragraphs(&self) -> Formatted {
        match &self.game {
            Some(game) if self.status != RepairStatus::Failed => self
                .record
                .around(game.to_ppgn(self.style), Variant::of(game.position())),
            _ => self.record.as_written(Form::AsWritten),
        }
    }
}
