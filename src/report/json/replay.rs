//! The plies of a game, with their variations.

use std::collections::BTreeMap;
use std::io::{self, Write};

use schemars::JsonSchema;
use serde::Serialize;

use super::record::{Tags, tags};
use super::{MoveJson, PositionJson, to_string};
use crate::game::{Game, PlayedMove, Record, Visit};
use crate::notation::Style;
use crate::replay::Track;

/// One ply of a game, or of a variation.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "ply")]
pub struct PlyJson<'a> {
    game: Option<u64>,
    /// Counted from the start of the game, also in a variation.
    ply: usize,
    /// null at ply 0, and for a null move.
    r#move: Option<MoveJson>,
    position: PositionJson,
    /// Those that follow the move in its own line, or the result.
    comments: Vec<String>,
    /// Only on the first ply of a variation that opens with comments.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comments_before: Vec<String>,
    /// Only at ply 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<BTreeMap<String, String>>")]
    tags: Option<Tags<'a>>,
    /// The move's annotations: 1 for !, 18 for +-.
    nags: Vec<u32>,
    /// The alternatives to the move, each as far as it is legal.
    variations: Vec<Vec<PlyJson<'a>>>,
}

/// One line for each ply of the main line. Each object stays open until its variations are written.
pub fn write_plies(record: &Record, mut game: Game, out: &mut dyn Write) -> io::Result<()> {
    let plies = game.plies();
    let mut track = game.take_track();
    let ply_json = |played: Option<PlayedMove>,
                    comments: &mut dyn Iterator<Item = &str>,
                    track: &mut Track| PlyJson {
        game: record.number(),
        ply: track.plies(),
        r#move: played.and_then(|it| MoveJson::new(&it, Style::default(), record.locale())),
        position: PositionJson::new(&{ *track.position() }, track.count_repetitions()),
        comments: comments.map(with_line_feeds).collect(),
        comments_before: Vec::new(),
        tags: None,
        nags: Vec::new(),
        variations: Vec::new(),
    };
    let opened = |ply: PlyJson<'_>| {
        let object = to_string(&ply);
        object[..object.len() - "]}".len()].to_owned()
    };
    let line = game.main_line();
    let closing = game.closing_comments().filter(|_| plies == 0);
    let mut start = ply_json(None, &mut line.comments().chain(closing), &mut track);
    start.tags = Some(tags(&record.lexed()));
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
