//! What is printed and saved for one repaired game.

use portalchess::json::{self, RepairJson};
use portalchess::{
    Code, Purpose, Record, Repair, RepairCause, RepairStatus, Rewrite, message, printable,
};

use super::{Repairing, State};
use crate::cli::destination::{Rewritten, Soundness};
use crate::cli::pipeline::Writer;
use crate::cli::views::{numbered, repair as view, text};
use crate::cli::{Exit, Outcome, Place};

#[derive(Default)]
pub struct Report {
    /// What the totals count. Text that is no game has no status.
    status: Option<RepairStatus>,
    fails: bool,
    stdout: String,
    stderr: String,
    game: Option<Rewritten>,
}

impl Repairing<'_> {
    /// The user has `settled` so many moves of the game.
    pub(super) fn report(
        &self,
        record: &Record,
        repair: &Repair,
        files: &[String],
        settled: usize,
    ) -> Report {
        let flags = self.flags;
        let status = repair.status();
        let is_likely = status == RepairStatus::Likely;
        let is_saved = status == RepairStatus::Certain || (is_likely && settled > 0);
        let mut report = Report::default();
        if flags.write || !flags.format.is_json() {
            let text = match (flags.write, is_saved) {
                (true, true) => repair.rewrite(Purpose::Save),
                (true, false) => record.unedited(),
                _ if record.is_past_limit() => record.without_game(Purpose::Print),
                _ => repair.rewrite(Purpose::Print),
            };
            report.game = Some(rewritten(record, text));
        }
        if record.is_skipped() {
            return report;
        }
        report.status = record.number().and(Some(status));
        report.fails =
            status == RepairStatus::Failed || (is_likely && (flags.write || self.is_strict));

        let (file, game) = (&files[0], record.number());
        let place = Place { source: file, game };
        if flags.format.is_json() {
            let json = RepairJson::new(repair, if flags.merge { files } else { &[] });
            report.stdout = numbered::line(&json::to_string(&json), place);
            return report;
        }
        let style = flags.pieces.style_or(repair.language());
        for edit in repair.edits() {
            report.stderr += &view::change(edit, &files[edit.sheet()], style, self.palette);
        }
        if status == RepairStatus::Failed && repair.cause() != Some(RepairCause::NotAsSettled) {
            for error in record.diagnostics_where(Code::is_error) {
                report.stderr += &text::diagnostic(&error, place, self.palette);
            }
        }
        if let Some((game, mut conclusion)) =
            game.zip(view::conclusion(repair, record.language(), style))
        {
            if flags.write && is_likely && !is_saved {
                conclusion = message!("cli-repair-held-back", conclusion);
            }
            report.stderr += &printable(&match files.get(1) {
                Some(other) => say!("cli-repair-merged-game", game, file, other, conclusion),
                None => say!("cli-repair-game", game, file, conclusion),
            });
            report.stderr.push('\n');
        }
        report
    }
}

impl Report {
    pub fn tell(self, writer: &mut Writer<State>) -> Outcome {
        if let Some(status) = self.status {
            *writer.state.totals.entry(status).or_default() += 1;
        }
        if self.fails {
            writer.console.worsen(Exit::Invalid);
        }
        writer.console.print(self.stdout);
        writer.console.print_on_stderr(&self.stderr);
        if let Some(game) = self.game {
            writer.destination.put(game, writer.console)?;
        }
        if writer.state.repairing.flags.merge {
            writer.destination.close(writer.console);
        }
        Ok(())
    }
}

/// Past a limit a part of the file is not read, so writing would lose it.
pub fn rewritten(record: &Record, text: Rewrite) -> Rewritten {
    let soundness = match record.number() {
        Some(_) if !record.is_past_limit() => Soundness::Sound,
        _ => Soundness::Faulty,
    };
    Rewritten::new(record, text, soundness)
}
