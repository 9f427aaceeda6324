//! Codes, severities, rule IDs and spans, as data.

mod code;
mod rule;
mod span;

pub use code::{Code, CodeCounts, CodeSet, Severity};
pub use rule::Rule;
pub use span::{Location, Locator, Span};
