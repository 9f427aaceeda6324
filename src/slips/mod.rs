//! What people write by mistake, and which game they meant.
//!
//! A `sheet` is a line of a game as `cell`s. `likeness` says what a cell costs as a move, `witness`
//! how cells and moves may be out of step, and `sense` what a move costs in its position. All costs
//! are those of `event`s, which the `model` takes from one fitted `table`.
//!
//! `search` solves a `puzzle` of one or two sheets, and its `lattice` gives a `reading`. `repair`
//! runs it widely, and `diagnosis` narrowly, for one refused move. Everything here is data, which
//! `explain` puts into words.

mod cause;
mod cell;
mod diagnosis;
pub mod event;
mod hypothesis;
mod kind;
mod language;
mod lattice;
mod likeness;
mod line;
pub mod model;
mod outlook;
mod puzzle;
mod reading;
mod search;
pub mod sense;
mod sheet;
pub mod table;
mod testimony;
mod witness;

pub use cause::{Cause, Confidence, Omission};
pub use cell::{Cell, Number, Script};
pub use diagnosis::{Culprit, Diagnosis, diagnose};
pub use hypothesis::Reach;
pub use kind::Slip;
pub use language::{Translation, better_languages, letters};
pub use lattice::Lattice;
pub use model::{Cost, Model};
pub use puzzle::{Answer, Claim, Puzzle};
pub use reading::{End, Reading, Turn};
pub use search::{Scope, search};
pub use sheet::{Sheet, after_note};
pub use testimony::Testimony;
pub use witness::Witness;
