//! The counts at the end of `validate`.

use anstyle::AnsiColor;
use itertools::Itertools;
use portalchess::{CodeCounts, Palette, Record, Severity, message};

#[derive(Default)]
pub struct Summary {
    valid: u64,
    invalid: u64,
    /// Games of an unsupported variant that `--allow` lets pass.
    pub skipped: u64,
    plies: u64,
    codes: CodeCounts,
    /// How many of the diagnostics were shown.
    pub shown: u64,
    /// Whether some game has a move that cannot be played.
    has_slips: bool,
}

impl Summary {
    /// The counts of one record that is not skipped.
    pub fn of(record: &Record) -> Summary {
        let is_game = record.number().is_some();
        Summary {
            valid: u64::from(is_game && record.is_valid()),
            invalid: u64::from(is_game && !record.is_valid()),
            plies: record.plies() as u64,
            codes: record.counts().clone(),
            has_slips: record.has_slip(),
            ..Summary::default()
        }
    }

    pub fn add(&mut self, other: &Summary) {
        self.valid += other.valid;
        self.invalid += other.invalid;
        self.plies += other.plies;
        self.codes.merge(&other.codes);
        self.has_slips |= other.has_slips;
    }

    pub fn text(&self, files: u64, palette: Palette) -> String {
        let green = AnsiColor::Green.on_default();
        let mut verdicts = vec![palette.paint(green, say!("cli-valid", count = self.valid))];
        if self.invalid > 0 {
            let red = AnsiColor::Red.on_default().bold();
            verdicts.push(palette.paint(red, say!("cli-invalid", count = self.invalid)));
        }
        verdicts.extend((self.skipped > 0).then(|| say!("cli-skipped", count = self.skipped)));
        let summary = match files {
            ..=1 => message!("cli-summary"),
            _ => message!("cli-summary-of-files", files),
        };
        let games = self.valid + self.invalid + self.skipped;
        let mut lines =
            vec![say!(+summary, games, verdicts = verdicts.join(", "), plies = self.plies)];
        if let (errors @ 1.., codes) = self.listed(Severity::Error) {
            lines.push(say!("cli-summary-errors", errors, codes));
        }
        if let (warnings @ 1.., codes) = self.listed(Severity::Warning) {
            lines.push(say!("cli-summary-warnings", warnings, codes));
        }
        let unshown = self.codes.total() - self.shown;
        lines.extend((unshown > 0).then(|| say!("cli-summary-unshown", count = unshown)));
        lines.extend(self.has_slips.then(|| say!("cli-summary-repair")));
        lines.join("\n") + "\n"
    }

    /// How many diagnostics have this severity, and the count of each code among them.
    fn listed(&self, severity: Severity) -> (u64, String) {
        let counts = || self.codes.iter().filter(|it| it.0.severity() == severity);
        let mut codes = counts().map(|(code, count)| format!("{count} {code}"));
        (counts().map(|(_, count)| count).sum(), codes.join(", "))
    }
}
