//! Every position of a game: as boards, as FENs, as JSON or as a part of a web page.

use std::io::{self, Write};

use serde::Serialize;

use super::{Diagram, Palette, html, json, printable};
use crate::diagnostic::single_spaced;
use crate::game::{Game, PlayedMove, Record, Visit};
use crate::notation::Style;
use crate::replay::Track;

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
            ReplayView::Json if let Some(game) = self.game() => write_json(self, game, out),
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
    writeln!(out, "Game {}", record.number().unwrap_or(1))?;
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
        writeln!(out, "{}", diagram.spelled(style).standing(palette))?;
    }
    if record.is_complete() {
        writeln!(out, "Result: {}\n", record.result())?;
    }
    Ok(())
}

/// A ply without its variations, which are written one by one.
#[derive(Serialize)]
struct PlyJson<'a> {
    game: Option<u64>,
    ply: usize,
    r#move: Option<PlayedMove>,
    position: json::PositionJson,
    comments: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comments_before: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tags: Option<json::Tags<'a>>,
    nags: Vec<u32>,
}

/// One line for each ply of the main line. Each object stays open until its variations are written.
fn write_json(record: &Record, mut game: Game, out: &mut dyn Write) -> io::Result<()> {
    let plies = game.plies();
    let mut track = game.take_track();
    let ply_json = |played, comments: &mut dyn Iterator<Item = &str>, track: &mut Track| PlyJson {
        game: record.number(),
        ply: track.plies(),
        r#move: played,
        position: json::PositionJson::new(&{ *track.position() }, track.count_repetitions()),
        comments: comments.map(with_line_feeds).collect(),
        comments_before: Vec::new(),
        tags: None,
        nags: Vec::new(),
    };
    let opened = |ply: PlyJson<'_>| {
        let mut object = json::to_string(&ply);
        object.pop();
        object + r#","variations":["#
    };
    let line = game.main_line();
    let closing = game.closing_comments().filter(|_| plies == 0);
    let mut start = ply_json(None, &mut line.comments().chain(closing), &mut track);
    start.tags = Some(json::tags(&record.lexed()));
    out.write_all(opened(start).as_bytes())?;

    // For each open variation, the plies and the position that its outer line has reached.
    let mut outer = Vec::new();
    let mut last = None;
    for visit in line.walk() {
        let text = match visit {
            Visit::Nag(_) | Visit::Text(..) => continue,
            Visit::Move(played, notes) => {
                track.advance(played.after());
                let is_last = outer.is_empty() && track.plies() == plies;
                let closing = game.closing_comments().filter(|_| is_last);
                let mut comments = notes.comments().chain(closing);
                let mut ply = ply_json(Some(played), &mut comments, &mut track);
                ply.nags.extend(notes.nags());
                let separator = match last {
                    Some(Visit::Open(variation)) => {
                        ply.comments_before = variation.comments().map(with_line_feeds).collect();
                        ""
                    }
                    _ if outer.is_empty() => "]}\n",
                    _ => "]},",
                };
                separator.to_owned() + &opened(ply)
            }
            Visit::Open(_) => {
                outer.push((track.plies(), *track.position()));
                track.rewind(track.plies().saturating_sub(1));
                let is_first = !matches!(last, Some(Visit::Close));
                if is_first { "[" } else { ",[" }.into()
            }
            Visit::Close => {
                if let Some((plies, position)) = outer.pop() {
                    track.rewind(plies.saturating_sub(1));
                    track.advance(&position);
                }
                let is_empty = matches!(last, Some(Visit::Open(_)));
                if is_empty { "]" } else { "]}]" }.into()
            }
        };
        out.write_all(text.as_bytes())?;
        last = Some(visit);
    }
    out.write_all(b"]}\n")
}

fn with_line_feeds(comment: &str) -> String {
    comment.replace("\r\n", "\n").replace('\r', "\n")
}
