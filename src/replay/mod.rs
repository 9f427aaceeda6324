//! Playing a game and its variations, and noting what is wrong with it.

mod doubt;
mod finding;
mod frame;
mod numbers;
mod replayer;
mod run;
mod spelling;
mod start;
mod swallowed;
mod track;
mod verdict;

pub use doubt::spelling_in_doubt;
pub use finding::{Drawn, Fault, Finding, Findings, Lookback, MAX_KEPT};
pub use replayer::{play_on, replay};
pub use spelling::{SpellingWarning, spelling_warnings};
pub use start::HouseChoice;
pub use track::Track;
pub use verdict::{Event, MainLine, Settings, Verdict};
