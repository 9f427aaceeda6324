//! Which diagnostics of a file are shown to people.

use portalchess::{Code, CodeCounts, Diagnostic, Record};

/// How often one file's warnings of a kind are shown before they are only counted.
const SHOWN: u64 = 8;

#[derive(Default)]
pub struct Repeats {
    warnings: CodeCounts,
    advised: u64,
}

impl Repeats {
    pub fn admits(&mut self, code: Code) -> bool {
        code.is_error() || self.warnings.add(code, 1) <= SHOWN
    }

    /// Counts an error, and says whether it is among the `most` that get advice.
    pub fn admits_advice(&mut self, most: u64) -> bool {
        self.advised += 1;
        self.advised <= most
    }

    /// Those of a record's diagnostics that are admitted.
    pub fn explain(&mut self, record: &Record) -> Vec<Diagnostic> {
        record.diagnostics_where(|code| self.admits(code))
    }
}
