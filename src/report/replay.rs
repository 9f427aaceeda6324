//! Every position of a game: as diagrams, as FENs or as JSON.

use std::fmt::Write;

use serde::Serialize;

use super::{Diagram, Palette, board, json, printable};
use crate::explain::single_spaced;
use crate::game::{Game, Line, PlayedMove, Record};
use crate::notation::Style;
use crate::replay::{MainLine, Track};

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
    r#move: Option<json::MoveJson>,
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
        diagnostics: Vec<json::DiagnosticJson<'a>>,
    }
    let diagnostics = record.diagnostics();
    json::write_line(
        out,
        &ErrorsJson {
            game: record.number(),
            diagnostics: json::diagnostics(&diagnostics),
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
            r#move: played.as_ref().and_then(json::played_move),
            position: json::position(self.track.position(), repetitions),
            comments: comments.map(with_line_feeds).collect(),
            comments_before: Vec::new(),
            tags: None,
            nags: Vec::new(),
        }
    }

    /// Writes the ply that the track has just played.
    fn write<'l>(
        &mut self,
        ply: &PlyJson<'_>,
        variations: impl Iterator<Item = Line<'l>>,
    ) -> Result<(), E> {
        let mut object = json::to_string(ply);
        object.pop();
        (self.emit)((object + r#","variations":["#).as_bytes())?;
        let position = *self.track.position();
        for (index, variation) in variations.enumerate() {
            (self.emit)(if index == 0 { b"[" } else { b",[" })?;
            self.track.rewind(ply.ply - 1);
            self.variation(variation)?;
            self.track.rewind(ply.ply - 1);
            self.track.advance(&position);
            (self.emit)(b"]")?;
        }
        (self.emit)(b"]}")
    }

    fn variation(&mut self, line: Line<'_>) -> Result<(), E> {
        for (index, (played, notes)) in line.moves().enumerate() {
            // Boxed, because variations nest a thousand deep.
            let mut ply = Box::new(self.ply(Some(played), notes.comments()));
            ply.nags.extend(notes.nags());
            if index == 0 {
                ply.comments_before
                    .extend(line.comments().map(with_line_feeds));
            } else {
                (self.emit)(b",")?;
            }
            self.write(&ply, notes.variations())?;
        }
        Ok(())
    }
}

fn with_line_feeds(comment: &str) -> String {
    comment.replace("\r\n", "\n").replace('\r', "\n")
}
