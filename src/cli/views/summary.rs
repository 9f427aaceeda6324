//! The counts at the end of `validate`.

use anstyle::AnsiColor;
use portalchess::words::counted;
use portalchess::{CodeCounts, Palette, Severity};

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
        let games = counted(self.valid + self.invalid + self.skipped, "game");
        let files = if self.files > 1 {
            format!(" in {}", counted(self.files, "file"))
        } else {
            String::new()
        };
        let mut parts = vec![palette.paint(
            AnsiColor::Green.on_default(),
            format_args!("{} valid", counted(self.valid, "")),
        )];
        if self.invalid > 0 {
            parts.push(palette.paint(
                AnsiColor::Red.on_default().bold(),
                format_args!("{} invalid", counted(self.invalid, "")),
            ));
        }
        parts.extend((self.skipped > 0).then(|| format!("{} skipped", counted(self.skipped, ""))));
        let mut text = format!(
            "{games}{files}: {}; {} played\n",
            parts.join(", "),
            counted(self.plies, "ply")
        );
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
            text.extend((total > 0).then(|| {
                format!(
                    "{}: {}\n",
                    counted(total, severity.name()),
                    by_code.join(", ")
                )
            }));
        }
        let unshown = self.codes.total() - self.shown;
        text.extend((unshown > 0).then(|| {
            format!(
                "{} of these not shown, only counted\n",
                counted(unshown, "")
            )
        }));
        if self.has_slips {
            text.push_str("portalchess repair finds the likeliest legal game behind slips\n");
        }
        text
    }
}
