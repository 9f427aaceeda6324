//! The counts at the end of `validate`.

use anstyle::AnsiColor;

use portalchess::{CodeCounts, Palette, Severity, message};

#[derive(Default)]
pub struct Summary {
    pub files: u64,
    pub valid: u64,
    pub invalid: u64,
    /// Games of an unsupported variant that `--allow` lets pass.
    pub skipped: u64,
    pub plies: u64,
    pub codes: CodeCounts,
    /// How many of the diagnostics were shown.
    pub shown: u64,
    /// Whether some game has a move that cannot be played.
    pub has_slips: bool,
}

impl Summary {
    pub fn text(&self, palette: Palette) -> String {
        let (green, red) = (
            AnsiColor::Green.on_default(),
            AnsiColor::Red.on_default().bold(),
        );
        let mut verdicts = vec![palette.paint(green, say!("cli-valid", count = self.valid))];
        if self.invalid > 0 {
            verdicts.push(palette.paint(red, say!("cli-invalid", count = self.invalid)));
        }
        verdicts.extend((self.skipped > 0).then(|| say!("cli-skipped", count = self.skipped)));
        let summary = match self.files {
            ..=1 => message!("cli-summary"),
            files => message!("cli-summary-of-files", files),
        };
        let games = self.valid + self.invalid + self.skipped;
        let mut lines =
            vec![say!(+summary, games, verdicts = verdicts.join(", "), plies = self.plies)];
        for severity in [Severity::Error, Severity::Warning] {
            let counts = || {
                self.codes
                    .iter()
                    .filter(|(code, _)| code.severity() == severity)
            };
            let total: u64 = counts().map(|(_, count)| count).sum();
            let by_code: Vec<_> = counts()
                .map(|(code, count)| format!("{count} {code}"))
                .collect();
            let codes = by_code.join(", ");
            lines.extend((total > 0).then(|| match severity {
                Severity::Error => say!("cli-summary-errors", errors = total, codes),
                _ => say!("cli-summary-warnings", warnings = total, codes),
            }));
        }
        let unshown = self.codes.total() - self.shown;
        lines.extend((unshown > 0).then(|| say!("cli-summary-unshown", count = unshown)));
        lines.extend(self.has_slips.then(|| say!("cli-summary-repair")));
        lines.join("\n") + "\n"
    }
}
