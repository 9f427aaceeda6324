//! A repair, with its edits and doubts.

use schemars::JsonSchema;
use serde::Serialize;

use crate::diagnostic::Location;
use crate::game::{Game, PlayedMove};
use crate::repair::{Doubt, Edit, Repair, RepairCause, RepairStatus, Slip};

/// The likeliest legal game behind a score sheet. Its single moves are in English.
#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
pub struct RepairJson<'a> {
    status: RepairStatus,
    cause: Option<RepairCause>,
    /// The cause in words.
    reason: Option<&'a str>,
    /// The piece letters that the sheet was read in, such as pl.
    pieces: &'static str,
    /// The main line.
    moves: Vec<String>,
    /// For each of those moves, what each sheet has.
    written: Vec<Vec<Option<&'a str>>>,
    /// The repaired game with the text around it. After a failure it is as it was written.
    ppgn: String,
    edits: Vec<EditJson<'a>>,
    /// The least sure is first. A settled move is not among them.
    doubts: &'a [Doubt],
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "edit")]
struct EditJson<'a> {
    kind: Slip,
    /// With --merge, the copy that has the slip.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    /// 0, or 1 for the second copy.
    sheet: usize,
    #[serde(flatten)]
    location: Location,
    /// How many moves of the repaired game come before it.
    ply: usize,
    variation: bool,
    /// null for a move that was left out.
    written: Option<&'a str>,
    /// null for text that is taken out.
    r#move: Option<String>,
    /// What other readings have here, likeliest first.
    alternatives: Vec<String>,
    /// What other readings change nearby instead.
    elsewhere: Vec<ElsewhereJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct ElsewhereJson {
    ply: usize,
    r#move: String,
}

/// A move that may not be the one that was played.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "doubt")]
struct DoubtJson {
    ply: usize,
    r#move: String,
    /// From 0 to 1.
    chance: f64,
    alternatives: Vec<String>,
}

impl<'a> RepairJson<'a> {
    /// Each edit names the file of its copy, if there are `files`.
    pub fn new(repair: &'a Repair, files: &'a [String]) -> RepairJson<'a> {
        let moves = repair.game().into_iter().flat_map(Game::moves);
        let plies = repair.game().map_or(0, Game::plies);
        RepairJson {
            status: repair.status(),
            cause: repair.cause(),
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
        kind: edit.kind(),
        file: files.get(edit.sheet()).map(String::as_str),
        sheet: edit.sheet(),
        location: edit.location(),
        ply: edit.ply(),
        variation: edit.is_in_variation(),
        written: edit.written(),
        r#move: edit.played().map(|played| played.san()),
        alternatives: edit.alternatives().iter().map(PlayedMove::san).collect(),
        elsewhere: elsewhere.collect(),
    }
}

serialize_as!(Repair, RepairJson, |repair| RepairJson::new(repair, &[]));
serialize_as!(Edit, EditJson, |own| edit(own, &[]));
serialize_as!(Doubt, DoubtJson, |doubt: &Doubt| DoubtJson {
    ply: doubt.ply(),
    r#move: doubt.played().san(),
    chance: doubt.chance(),
    alternatives: doubt.alternatives().iter().map(PlayedMove::san).collect(),
});
