//! Every position of a game: as diagrams, as FENs or as JSON.

use std::fmt::Write;

use serde::Serialize;

use super::{Diagram, Palette, board, json, printable};
use crate::diagnostic::{Diagnostic, single_spaced};
use crate::game::{Game, PlayedMove, Record, Visit};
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
pub fn json<E>(record: &Record, mut game: Game, emit: Emit<'_, E>) -> Result<(), E> {
    let plies = game.plies();
    let mut track = game.take_track();
    let ply_json = |played, comments: &mut dyn Iterator<Item = &str>, track: &mut Track| PlyJson {
        game: record.number(),
        ply: track.plies(),
        r#move: played,
        position: json::position(&{ *track.position() }, track.count_repetitions()),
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
    emit(opened(start).as_bytes())?;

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
        emit(text.as_bytes())?;
        last = Some(visit);
    }
    emit(b"]}\n")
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

fn with_line_feeds(comment: &str) -> String {
    comment.replace("\r\n", "\n").replace('\r', "\n")
}
