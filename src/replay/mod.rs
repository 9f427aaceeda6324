//! Playing a game and its variations, and noting what is wrong with it.

mod doubt;
mod finding;
mod frame;
mod numbers;
mod remark;
mod run;
mod start;
mod swallowed;
mod track;
mod verdict;
mod walk;

pub use doubt::spelling_in_doubt;
pub use finding::{Drawn, Fault, Finding, Findings, Lookback, MAX_KEPT};
pub use remark::{Remark, remarks};
pub use start::HouseChoice;
pub use track::Track;
pub use verdict::{Event, MainLine, Settings, Verdict};
pub use walk::{play_on, replay};
