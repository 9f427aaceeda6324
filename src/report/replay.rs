//! Every position of a game: as diagrams, as FENs or as JSON.

use std::fmt::Write;

use serde::Serialize;

use super::{Diagram, Palette, board, json, printable};
use crate::diagnostic::{Diagnostic, single_spaced};
use crate::game::{Game, Line, Notes, PlayedMove, Record};
use crate::notation::Style;
use crate::replay::{MainLine, Track};
use crate::rules::Position;

/// Takes the next piece of output.
type Emit<'a, E> = &'a mut dyn FnMut(&[u8]) -> Result<(), E>;

pub fn fens<E>(game: &Game, emit: Emit<'_, E>) -> Result<(), E> {
    let later = game.main_line().moves().map(|(played, _)| *played.after());
    let mut positions = std::iter::once(game.start()).chain(later);
    positions.try_for_each(|position| emit(format!("{position}\n").as_bytes()))
}

pub fn text<E>(
    record: &Record,
    mut game: Game,
    style: Style,
    palette: Palette,
    emit: Emit<'_, E>,
) -> Result<(), E> {
    let plies = game.plies();
    let mut track = game.take_track();
    let mut show = |mut text: String, diagram: Diagram, mut comments: Vec<_>, track: &mut Track| {
        if track.plies() == plies {
            comments.extend(game.closing_comments());
        }
        for comment in comments {
            _ = writeln!(
                text,
                "{}",
                printable(&format!("{{{}}}", single_spaced(comment)))
            );
        }
        let draw = diagram.position.draw(track.count_repetitions());
        _ = writeln!(
            text,
            "{}",
            board::standing(&diagram.spelled(style), draw, palette)
        );
        emit(text.as_bytes())
    };
    let mut heading = format!("Game {}\n", record.number().unwrap_or(1));
    for tag in record.lexed().tags() {
        _ = writeln!(heading, "{}", printable(&tag.to_string()));
    }
    let line = game.main_line();
    show(
        heading,
        Diagram::new(line.start()),
        line.comments().collect(),
        &mut track,
    )?;
    for (played, notes) in line.moves() {
        track.advance(played.after());
        show(
            played.numbered(style) + "\n",
            Diagram::after(played),
            notes.comments().collect(),
            &mut track,
        )?;
    }
    if record.verdict().main_line == MainLine::Complete {
        emit(format!("Result: {}\n\n", record.result()).as_bytes())?;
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

pub fn json<E>(record: &Record, mut game: Game, emit: Emit<'_, E>) -> Result<(), E> {
    let plies = game.plies();
    let mut writer = JsonWriter {
        game: record.number(),
        track: game.take_track(),
        emit,
    };
    let line = game.main_line();
    let closing = |ply: usize| game.closing_comments().filter(move |_| ply == plies);
    let start = PlyJson {
        tags: Some(json::tags(&record.lexed())),
        ..writer.ply(None, line.comments().chain(closing(0)))
    };
    writer.write(&start, std::iter::empty())?;
    (writer.emit)(b"\n")?;
    for (index, (played, notes)) in line.moves().enumerate() {
        let mut ply = writer.ply(Some(played), notes.comments().chain(closing(index + 1)));
        ply.nags.extend(notes.nags());
        writer.write(&ply, notes.variations())?;
        (writer.emit)(b"\n")?;
    }
    Ok(())
}

/// The line that follows the plies of a game with an error.
pub fn json_errors(record: &Record, out: &mut Vec<u8>) {
    #[derive(Serialize)]
    struct ErrorsJson<'a> {
        game: Option<u64>,
        diagnostics: &'a [Diagnostic],
    }
    let diagnostics = record.diagnostics();
    json::write_line(
        out,
        &ErrorsJson {
            game: record.number(),
            diagnostics: &diagnostics,
        },
    );
}

struct JsonWriter<'a, E> {
    game: Option<u64>,
    track: Track,
    emit: Emit<'a, E>,
}

impl<E> JsonWriter<'_, E> {
    /// Plays the move, if there is one.
    fn ply<'c>(
        &mut self,
        played: Option<PlayedMove>,
        comments: impl Iterator<Item = &'c str>,
    ) -> PlyJson<'static> {
        if let Some(played) = &played {
            self.track.advance(played.after());
        }
        let repetitions = self.track.count_repetitions();
        PlyJson {
            game: self.game,
            ply: self.track.plies(),
            r#move: played,
            position: json::position(self.track.position(), repetitions),
            comments: comments.map(with_line_feeds).collect(),
            comments_before: Vec::new(),
            tags: None,
            nags: Vec::new(),
        }
    }

    /// Writes the ply that the track has just played. Variations nest a thousand deep, so what is
    /// still to come waits on the heap.
    fn write<'l>(
        &mut self,
        ply: &PlyJson<'_>,
        variations: impl Iterator<Item = Line<'l>> + 'l,
    ) -> Result<(), E> {
        let mut pending = Vec::new();
        self.open(ply, variations, &mut pending)?;
        while let Some(next) = pending.pop() {
            match next {
                Pending::Text(text) => (self.emit)(text)?,
                Pending::Variations {
                    mut lines,
                    plies,
                    position,
                } => {
                    self.track.rewind(plies - 1);
                    let Some((index, line)) = lines.next() else {
                        self.track.advance(&position);
                        continue;
                    };
                    (self.emit)(if index == 0 { b"[" } else { b",[" })?;
                    pending.push(Pending::Variations {
                        lines,
                        plies,
                        position,
                    });
                    pending.push(Pending::Text(b"]"));
                    let opening = line.comments().map(with_line_feeds).collect();
                    self.next_move(Box::new(line.moves()), Some(opening), &mut pending)?;
                }
                Pending::Moves(moves) => self.next_move(moves, None, &mut pending)?,
            }
        }
        Ok(())
    }

    /// Starts the next of `moves`. Only the first move of a variation has `opening` comments.
    fn next_move<'l>(
        &mut self,
        mut moves: Moves<'l>,
        opening: Option<Vec<String>>,
        pending: &mut Vec<Pending<'l>>,
    ) -> Result<(), E> {
        let Some((played, notes)) = moves.next() else {
            return Ok(());
        };
        pending.push(Pending::Moves(moves));
        let mut ply = self.ply(Some(played), notes.comments());
        ply.nags.extend(notes.nags());
        match opening {
            Some(comments) => ply.comments_before = comments,
            None => (self.emit)(b",")?,
        }
        self.open(&ply, notes.variations(), pending)
    }

    /// Writes a ply up to its variations, and leaves the rest of it pending.
    fn open<'l>(
        &mut self,
        ply: &PlyJson<'_>,
        variations: impl Iterator<Item = Line<'l>> + 'l,
        pending: &mut Vec<Pending<'l>>,
    ) -> Result<(), E> {
        let mut object = json::to_string(ply);
        object.pop();
        (self.emit)((object + r#","variations":["#).as_bytes())?;
        pending.push(Pending::Text(b"]}"));
        let mut lines = variations.enumerate().peekable();
        if lines.peek().is_some() {
            let position = *self.track.position();
            pending.push(Pending::Variations {
                lines: Box::new(lines),
                plies: ply.ply,
                position,
            });
        }
        Ok(())
    }
}

type Moves<'l> = Box<dyn Iterator<Item = (PlayedMove, Notes<'l>)> + 'l>;

/// What is still to be written of the plies that are open.
enum Pending<'l> {
    Text(&'static [u8]),
    Moves(Moves<'l>),
    /// The alternatives to the move that led to `position` after so many `plies`.
    Variations {
        lines: Box<dyn Iterator<Item = (usize, Line<'l>)> + 'l>,
        plies: usize,
        position: Position,
    },
}

fn with_line_feeds(comment: &str) -> String {
    comment.replace("\r\n", "\n").replace('\r', "\n")
}
