//! Finding the likeliest legal game behind one score sheet, or behind both players' copies.
//!
//! `case` sets up the search of `slips`, and `solve` runs it. `verdict` says how sure the best reading
//! is, and `rebuild` makes a game of it, with an `edit` for each change. `copies` pairs the games of
//! two files.

pub(crate) mod case;
mod cause;
mod copies;
mod doubt;
mod edit;
mod illegal;
mod rebuild;
mod repairer;
mod result;
mod settled;
pub(crate) mod solve;
mod variation;
mod verdict;

pub use crate::slips::Slip;
pub use cause::RepairCause;
pub use doubt::Doubt;
pub use edit::Edit;
pub use repairer::Repairer;
pub use result::{Repair, RepairStatus};
pub use settled::ParsePlayedError;
