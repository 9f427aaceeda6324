//! A repair as JSON. `docs/schema.json` describes the shape.

use serde::Serialize;

use super::{Edit, Repair};
use crate::game::{Game, PlayedMove};

#[derive(Serialize)]
struct RepairJson<'a> {
    status: String,
    reason: Option<&'a str>,
    moves: Vec<String>,
    ppgn: String,
    edits: Vec<EditJson<'a>>,
}

#[derive(Serialize)]
struct EditJson<'a> {
    kind: String,
    line: u64,
    column: u64,
    ply: usize,
    variation: bool,
    written: Option<&'a str>,
    r#move: Option<String>,
    alternatives: Vec<String>,
    elsewhere: Vec<ElsewhereJson>,
}

#[derive(Serialize)]
struct ElsewhereJson {
    ply: usize,
    r#move: String,
}

impl Repair {
    /// The line of `repair --json`, without `file` and `game`.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.json()).expect("strings and numbers serialize")
    }

    pub(crate) fn json(&self) -> impl Serialize {
        let moves = self.game().into_iter().flat_map(Game::moves);
        RepairJson {
            status: self.status().to_string(),
            reason: self.reason(),
            moves: moves.map(|played| played.san()).collect(),
            ppgn: self.ppgn(),
            edits: self.edits().iter().map(edit).collect(),
        }
    }
}

fn edit(edit: &Edit) -> EditJson<'_> {
    let elsewhere = |&(ply, played): &(usize, PlayedMove)| ElsewhereJson {
        ply,
        r#move: played.san(),
    };
    EditJson {
        kind: edit.kind().to_string(),
        line: edit.location().line,
        column: edit.location().column,
        ply: edit.ply(),
        variation: edit.is_in_variation(),
        written: edit.written(),
        r#move: edit.played().map(|played| played.san()),
        alternatives: edit.alternatives().iter().map(PlayedMove::san).collect(),
        elsewhere: edit.elsewhere().iter().map(elsewhere).collect(),
    }
}
