//! A repair, with its edits and doubts.

use serde::{Serialize, Serializer};

use super::Shown;
use crate::game::{Game, PlayedMove};
use crate::repair::{Doubt, Edit, Repair, RepairCause, RepairStatus, Slip};

/// The likeliest legal game behind a score sheet.
#[derive(Serialize)]
pub struct RepairJson<'a> {
    status: Shown<RepairStatus>,
    cause: Option<Shown<RepairCause>>,
    reason: Option<&'a str>,
    pieces: &'static str,
    moves: Vec<String>,
    written: Vec<Vec<Option<&'a str>>>,
    ppgn: String,
    edits: Vec<EditJson<'a>>,
    doubts: &'a [Doubt],
}

#[derive(Serialize)]
struct EditJson<'a> {
    kind: Shown<Slip>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    sheet: usize,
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

#[derive(Serialize)]
struct DoubtJson {
    ply: usize,
    r#move: String,
    chance: f64,
    alternatives: Vec<String>,
}

impl<'a> RepairJson<'a> {
    /// Each edit names the file of its copy, if there are `files`.
    pub fn new(repair: &'a Repair, files: &'a [String]) -> RepairJson<'a> {
        let moves = repair.game().into_iter().flat_map(Game::moves);
        let plies = repair.game().map_or(0, Game::plies);
        RepairJson {
            status: Shown(repair.status()),
            cause: repair.cause().map(Shown),
            reason: repair.reason(),
            pieces: repair.language().code(),
            moves: moves.map(|played| played.san()).collect(),
            written: (0..plies).map(|ply| repair.written(ply)).collect(),
            ppgn: repair.ppgn(),
            edits: repair.edits().iter().map(|it| edit(it, files)).collect(),
            doubts: repair.doubts(),
        }
    }
}

fn edit<'a>(edit: &'a Edit, files: &'a [String]) -> EditJson<'a> {
    let elsewhere = edit.elsewhere().iter().map(|&(ply, played)| ElsewhereJson {
        ply,
        r#move: played.san(),
    });
    EditJson {
        kind: Shown(edit.kind()),
        file: files.get(edit.sheet()).map(String::as_str),
        sheet: edit.sheet(),
        line: edit.location().line,
        column: edit.location().column,
        ply: edit.ply(),
        variation: edit.is_in_variation(),
        written: edit.written(),
        r#move: edit.played().map(|played| played.san()),
        alternatives: edit.alternatives().iter().map(PlayedMove::san).collect(),
        elsewhere: elsewhere.collect(),
    }
}

impl Serialize for Repair {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RepairJson::new(self, &[]).serialize(serializer)
    }
}

impl Serialize for Edit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        edit(self, &[]).serialize(serializer)
    }
}

impl Serialize for Doubt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = DoubtJson {
            ply: self.ply(),
            r#move: self.played().san(),
            chance: self.chance(),
            alternatives: self.alternatives().iter().map(PlayedMove::san).collect(),
        };
        json.serialize(serializer)
    }
}
