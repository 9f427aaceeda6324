//! Every position of a game: as boards, as FENs, as JSON or as a part of a web page.

use std::io::{self, Write};

use super::{Diagram, Palette, html, json, printable};
use crate::diagnostic::single_spaced;
use crate::game::{Game, Record};
use crate::message;
use crate::notation::Style;

/// How [`Record::write_replay`] shows a game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum ReplayView {
    /// Its tags, and a board for each position of the main line.
    Text(Style, Palette),
    /// A FEN for each position of the main line.
    Fen,
    /// A line of JSON for each, with the notes and variations.
    Json,
    /// What stands for it between the [opening](html::opening) and the closing of a page.
    Html(Style),
}

impl Record {
    /// Writes the game as far as it is legal. Its output is never held in memory as a whole.
    ///
    /// # Errors
    ///
    /// `out` fails.
    pub fn write_replay(&self, view: ReplayView, out: &mut dyn Write) -> io::Result<()> {
        match view {
            ReplayView::Html(style) => html::game(self, style, out),
            ReplayView::Text(style, palette) if let Some(game) = self.game() => {
                write_boards(self, game, style, palette, out)
            }
            ReplayView::Fen if let Some(game) = self.game() => {
                let later = game.main_line().moves().map(|(played, _)| *played.after());
                let mut positions = std::iter::once(game.start()).chain(later);
                positions.try_for_each(|position| writeln!(out, "{position}"))
            }
            ReplayView::Json if let Some(game) = self.game() => json::write_plies(self, game, out),
            _ => Ok(()),
        }
    }
}

fn write_boards(
    record: &Record,
    mut game: Game,
    style: Style,
    palette: Palette,
    out: &mut dyn Write,
) -> io::Result<()> {
    let locale = record.locale();
    let heading = message!("board-game", number = record.number().unwrap_or(1));
    writeln!(out, "{}", locale.say(&heading))?;
    for tag in record.lexed().tags() {
        writeln!(out, "{}", printable(&tag.to_string()))?;
    }
    let plies = game.plies();
    let mut track = game.take_track();
    let line = game.main_line();
    let start = (Diagram::new(line.start()), Vec::from_iter(line.comments()));
    let later = line
        .moves()
        .map(|(played, notes)| (Diagram::after(played), notes.comments().collect()));
    for (mut diagram, comments) in std::iter::once(start).chain(later) {
        if let Some(played) = diagram.last_move {
            track.advance(played.after());
            writeln!(out, "{}", played.numbered(style))?;
        }
        let closing = game.closing_comments().filter(|_| track.plies() == plies);
        for comment in comments.into_iter().chain(closing) {
            let braced = format!("{{{}}}", single_spaced(comment));
            writeln!(out, "{}", printable(&braced))?;
        }
        diagram.draw = diagram.position.draw(track.count_repetitions());
        let board = diagram.spelled(style).in_locale(locale).standing(palette);
        writeln!(out, "{board}")?;
    }
    if record.is_complete() {
        let result = message!("board-result", result = record.result().text());
        writeln!(out, "{}\n", locale.say(&result))?;
    }
    Ok(())
}
