//! Finding the likeliest legal game behind a score sheet with slips in it.
//!
//! `sheet` lists what is written, `beam` searches its readings, `weigh` ranks those that reach the
//! end by their `sense`, and `verdict` says how sure the best one is. `rewrite` writes it down.

mod beam;
mod choice;
mod edit;
mod frontier;
mod illegal;
mod json;
mod lattice;
mod repairer;
mod result;
mod rewrite;
mod sense;
mod sheet;
mod solve;
mod verdict;
mod weigh;

pub use crate::slips::Slip;
pub use edit::Edit;
pub use repairer::Repairer;
pub use result::{Repair, RepairStatus};
