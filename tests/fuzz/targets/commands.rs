//! What `fmt` and `test` do, without a process or a file.

use portalchess::tools::Runner;
use portalchess::{Joiner, Purpose, ReadOptions, Reader, Style};

#[path = "../../support/lossless.rs"]
mod lossless;
pub use lossless::*;

/// What `fmt` prints.
pub fn fmt(input: &[u8]) -> String {
    let mut joiner = Joiner::default();
    let mut written = String::new();
    for record in Reader::new(input).flatten() {
        let mut rewrite = record.canonical(Style::default(), Purpose::Print);
        joiner.join(&mut rewrite);
        written += &rewrite.into_text();
    }
    written + joiner.finish()
}

/// The line of each case that `test` runs, and whether it passes.
pub fn test(text: &str) -> Vec<(u64, bool)> {
    let runner = Runner {
        options: ReadOptions::default(),
        filter: None,
        strict: false,
    };
    let mut verdicts = Vec::new();
    let ran = runner.run(text.as_bytes(), |case| {
        verdicts.push((case.line, case.failures.is_empty()))
    });
    ran.expect("a text can always be read");
    verdicts
}
