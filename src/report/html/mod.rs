//! One self-contained page that replays games. Its sources are in `web/`.
//!
//! Each game is written as text that can be read without script. The script reads that text back
//! (`web/replay/read.js`) and draws it.

mod change;
mod escape;
mod movetext;
mod page;
mod words;

use std::io::{self, Write};

pub(super) use escape::Escaped;
pub(super) use movetext::game;
pub use page::{closing, opening};

use crate::game::Record;
use crate::notation::Style;

/// Writes a web page that replays these games, valid or not. It needs no other file and no network,
/// and is in the language that they were [read](crate::ReadOptions::locale) for.
///
/// ```
/// let records = portalchess::Reader::new("1. O@e4 O@a5 2. e4>a5 *".as_bytes());
/// let mut page = Vec::new();
/// portalchess::write_replay_page(records, &mut page)?;
/// assert!(page.starts_with(b"<!doctype html>"));
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// A record cannot be read, or the page cannot be written.
pub fn write_replay_page(
    records: impl IntoIterator<Item = io::Result<Record>>,
    mut out: impl Write,
) -> io::Result<()> {
    let mut records = records.into_iter().peekable();
    let first = records.peek().and_then(|record| record.as_ref().ok());
    let locale = first.map(Record::locale).unwrap_or_default();
    write!(out, "{}", opening(locale))?;
    for record in records {
        let record = record?;
        if !record.is_skipped() {
            let style = Style::default().language(record.language());
            game(&record, style, &mut out)?;
        }
    }
    write!(out, "{}", closing())
}
