//! What `repair` tells people: each change at its line, how sure it is, and the counts at the end.

use annotate_snippets::Level;
use portalchess::words::{clipped, counted, listed};
use portalchess::{
    Diagram, Doubt, Edit, Game, Language, Palette, Repair, RepairStatus, Slip, Style, printable,
};

use super::Place;
use super::text::{Quotation, titled};

/// An edit in words, with its line of the source.
pub struct Change {
    pub sheet: usize,
    quotation: Quotation,
}

impl Change {
    pub fn of(edit: &Edit, repair: &Repair) -> Change {
        let (message, label) = wording(edit, repair.style());
        let others = edit.other_moves(repair.style());
        let help = format!("other readings have {}", listed(&others, "or"));
        let quotation = Quotation {
            id: edit.kind().to_string(),
            message,
            label: Some(label.into()),
            notes: Vec::from_iter((!others.is_empty()).then(|| ("help".into(), help))),
            excerpt: edit.excerpt().clone(),
            location: edit.location(),
        };
        let sheet = edit.sheet();
        Change { sheet, quotation }
    }

    pub fn text(&self, place: Place<'_>, palette: Palette) -> String {
        titled(
            Level::NOTE.with_name("repair"),
            &self.quotation,
            place,
            palette,
        )
    }
}

/// The message and the label.
fn wording(edit: &Edit, style: Style) -> (String, &'static str) {
    let written = match edit.written() {
        Some("") => "an empty cell".into(),
        written => clipped(written.unwrap_or_default(), 40),
    };
    let Some(played) = edit.played().map(|played| played.numbered(style)) else {
        return match edit.kind() {
            Slip::Doubled => (format!("{written} is taken out"), "it is written twice"),
            Slip::Remark => (format!("\"{written}\" becomes a comment"), "it is no move"),
            Slip::Variation => (
                "the variation becomes a comment from here on".into(),
                "it is not legal, and no repair is certain",
            ),
            Slip::Unread | Slip::Illegible => (
                "the game stops before this".into(),
                "the rest of the sheet cannot be read",
            ),
            _ => (
                format!("{written} is taken out"),
                "it is no move of the game",
            ),
        };
    };
    let label = match edit.kind() {
        Slip::Omitted => {
            return (
                format!("{played} is put in"),
                "a move is left out before this",
            );
        }
        Slip::Character => "a letter or digit is wrong or missing",
        Slip::Mirrored => "counted from the other side of the board",
        Slip::Origin => "it does not say which piece moves",
        Slip::Exit => "the square after the > is wrong",
        Slip::Illegible => "it stands for a move that cannot be read",
        Slip::Swapped => "it stands in its neighbour's column",
        Slip::Transposed => "it stands in the row of this player's other move",
        _ => "another move fits the game",
    };
    (format!("{written} is read as {played}"), label)
}

/// How sure a repair is, to follow the name of its game. Nothing is said of one that is legal. It
/// was `asked` to be read in those piece letters.
pub fn conclusion(repair: &Repair, asked: Language) -> Option<String> {
    let style = repair.style();
    let mut changes = counted(repair.edits().len(), "change");
    if repair.language() != asked {
        changes += &format!(", read in {} piece letters", repair.language());
    }
    let reason = repair.reason().unwrap_or_default();
    Some(match repair.status() {
        RepairStatus::Unchanged => return None,
        RepairStatus::Certain => format!("certain, with {changes}"),
        RepairStatus::Likely => {
            let least_sure = repair
                .doubts()
                .iter()
                .take(3)
                .map(|doubt| doubted(doubt, style));
            let least_sure = Some(listed(least_sure, "and")).filter(|list| !list.is_empty());
            let least_sure = least_sure.map(|list| format!("; least sure: {list}"));
            format!(
                "likely, with {changes}: {reason}{}",
                least_sure.unwrap_or_default()
            )
        }
        _ => match repair.game().map(|game| game.last_move()) {
            Some(Some(last)) => format!(
                "failed: {reason}; it is sound up to {}",
                last.numbered(style)
            ),
            Some(None) => format!("failed: {reason}; no move of it is sound"),
            None => format!("failed: {reason}"),
        },
    })
}

/// `12... Nf6 (61%)`.
fn doubted(doubt: &Doubt, style: Style) -> String {
    format!(
        "{} ({:.0}%)",
        doubt.played().numbered(style),
        (100.0 * doubt.chance()).floor()
    )
}

/// The board before the move that has `ply` moves before it, what each of the `files` has for that
/// move, and the likely moves.
pub fn question(
    repair: &Repair,
    game: &Game,
    ply: usize,
    files: &[String],
    palette: Palette,
) -> String {
    let last = ply.checked_sub(1).and_then(|last| game.moves().nth(last));
    let diagram = last.map_or(Diagram::new(&game.start()), Diagram::after);
    let mut text = format!("\n{}", diagram.spelled(repair.style()).text(&[], palette));
    let Some(doubt) = repair.doubts().iter().find(|doubt| doubt.ply() == ply) else {
        return text + "The sheet goes on here, and its next move cannot be read.\n";
    };
    for (file, written) in std::iter::zip(files, repair.written(ply)) {
        let written = written
            .filter(|written| !written.is_empty())
            .map_or("nothing".into(), |written| clipped(written, 40));
        text += &printable(&format!("{file} has {written} for this move."));
        text.push('\n');
    }
    text += &format!(
        "The likeliest reading has {}",
        doubted(doubt, repair.style())
    );
    let others = doubt
        .alternatives()
        .iter()
        .take(4)
        .map(|played| played.spell(repair.style()));
    match listed(others, "or") {
        others if others.is_empty() => text + ".\n",
        others => format!("{text}; others have {others}.\n"),
    }
}

/// How many games have each status.
#[derive(Default)]
pub struct Totals(Vec<(RepairStatus, u64)>);

impl Totals {
    pub fn add(&mut self, status: RepairStatus) {
        match self.0.iter_mut().find(|(known, _)| *known == status) {
            Some((_, count)) => *count += 1,
            None => self.0.push((status, 1)),
        }
    }

    /// `3 games: 1 unchanged, 2 certain`. One game that needed repair has had its own line.
    pub fn text(mut self) -> Option<String> {
        if let [] | [(RepairStatus::Certain | RepairStatus::Likely | RepairStatus::Failed, 1)] =
            self.0[..]
        {
            return None;
        }
        self.0.sort_by_key(|&(status, _)| status as u8);
        let games: u64 = self.0.iter().map(|(_, count)| count).sum();
        let parts: Vec<_> = self
            .0
            .iter()
            .map(|&(status, count)| format!("{} {status}", counted(count, "")))
            .collect();
        Some(format!("{}: {}", counted(games, "game"), parts.join(", ")))
    }
}
