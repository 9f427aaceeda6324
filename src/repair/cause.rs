//! Why a repair is only likely, or has failed.

use schemars::JsonSchema;
use serde::Serialize;
use strum::Display;

/// Why a [`Repair`](crate::Repair) is only likely, or has failed. It is displayed as its name in JSON.
///
/// ```
/// use portalchess::{Reader, RepairCause, Repairer};
///
/// let record = Reader::new("1. e4 e5 2. ??? Nc6 3. d3".as_bytes()).next().unwrap()?;
/// let cause = Repairer::new(&record).solve().cause().unwrap();
/// assert_eq!((cause, cause.to_string()), (RepairCause::OtherReadings, "other-readings".into()));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[schemars(
    rename = "repair_cause",
    description = "Why a repair is not certain. Later releases may add causes."
)]
#[non_exhaustive]
pub enum RepairCause {
    /// The text is no game.
    NoGame,
    /// Something else than a move is wrong: a tag, a bracket or the result.
    NotASlip,
    /// The sheet starts in the middle of a game, without the position there.
    NoStart,
    /// Most of the written moves cannot be read.
    MostlyUnread,
    /// No reading has all the moves that a person has settled.
    NotAsSettled,
    /// It is far longer than any score sheet.
    TooLong,
    /// The game also goes on if an illegal move was played.
    IllegalMove,
    /// The last moves cannot be read.
    EndUnread,
    /// The text is legal, but its numbers or marks point to a slip.
    LegalAsWritten,
    /// Both copies are legal, but they differ.
    CopiesDiffer,
    /// The copies have different results.
    ResultsDiffer,
    /// A move is nothing like what is written.
    Overruled,
    /// Other readings are nearly as good.
    OtherReadings,
    /// A variation is not legal to its end.
    VariationCut,
    /// Text that holds moves has become a comment, so they are not checked.
    UncheckedMoves,
    /// No change explains why the move numbers jump or go back.
    UnexplainedNumbers,
}
