//! Positions and moves.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::Object;
use crate::board::{Color, Piece, Square};
use crate::diagnostic::RuleId;
use crate::game::{PlayedMove, Route};
use crate::message::Locale;
use crate::notation::Style;
use crate::notation::ppgn::Variant;
use crate::rules::{Draw, MoveKind, Position, Relocation, Status};

/// A position, and how the game stands in it.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "position")]
pub struct PositionJson {
    fen: String,
    turn: Color,
    #[schemars(with = "BTreeMap<Square, Piece>")]
    pieces: Object<Square, Piece>,
    /// null in orthodox chess; an unplaced portal is null.
    portals: Option<PortalsJson>,
    /// As in a FEN.
    castling: String,
    /// Set only when that capture is legal.
    en_passant: Option<Square>,
    halfmove_clock: u32,
    fullmove_number: u32,
    check: bool,
    status: Status,
    /// How often this position occurs in the moves given, itself included.
    repetitions: u32,
    /// null at checkmate.
    draw: Option<Draw>,
    /// The switches that differ from the default, such as blocked=stop.
    house_rules: Vec<String>,
    /// Only in Chess960. The portals tell the other two apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
struct PortalsJson {
    white: Option<Square>,
    black: Option<Square>,
    active: bool,
}

impl PositionJson {
    /// A position that has occurred so many times.
    pub fn new(position: &Position, repetitions: u32) -> PositionJson {
        let portals = PortalsJson {
            white: position.portal(Color::White),
            black: position.portal(Color::Black),
            active: position.has_active_portals(),
        };
        PositionJson {
            fen: position.to_string(),
            turn: position.turn(),
            pieces: Object(position.pieces().collect()),
            portals: (!position.is_orthodox()).then_some(portals),
            castling: position.castling().to_string(),
            en_passant: position.en_passant(),
            halfmove_clock: position.halfmove_clock(),
            fullmove_number: position.fullmove_number(),
            check: position.is_check(),
            status: position.status(),
            repetitions,
            draw: position.draw(repetitions),
            house_rules: position.house_rules().settings(),
            variant: position.is_chess960().then_some(Variant::Chess960),
        }
    }
}

/// A legal move. Its `fen`, `check` and `status` are of the position after it.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "move")]
pub struct MoveJson {
    /// In algebraic notation, such as `Bxc4>xf6+`.
    san: String,
    /// Such as `f1c4f6`.
    coordinate: String,
    kind: MoveKind,
    /// O or o in a step or a placement, whose `from` and `to` are the portal's.
    #[schemars(regex(pattern = "^[PNBRQKOpnbrqko]$"))]
    piece: char,
    from: Option<Square>,
    /// The portal that a passage enters.
    entry: Option<Square>,
    to: Square,
    /// Where the victims stood, in order.
    captures: Vec<CaptureJson>,
    /// Every chess piece that moves.
    relocations: Vec<Relocation>,
    /// What a pawn becomes.
    promotion: Option<Piece>,
    fen: String,
    check: bool,
    status: Status,
    route: Route,
    /// What it does, in a few sentences.
    words: String,
    /// Those that decide what it does.
    rules: Vec<RuleId>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "capture")]
struct CaptureJson {
    square: Square,
    piece: Piece,
}

serialize_as!(PlayedMove, MoveJson, |played| MoveJson::new(
    played,
    Style::default(),
    Locale::ENGLISH
));

impl MoveJson {
    /// The move, with its `san` in this style and its `words` in this language. A null move has no view, and is `null` in JSON.
    pub fn new(played: &PlayedMove, style: Style, locale: Locale) -> Option<MoveJson> {
        let mv = played.mv()?;
        let after = played.after();
        let relocations: Vec<_> = played.relocations().collect();
        let carried = relocations.first().map(|moved| moved.piece);
        let piece = match carried {
            Some(piece) if !mv.moves_portal() => piece.letter(),
            _ if played.before().turn() == Color::White => 'O',
            _ => 'o',
        };
        let captures = played
            .captures()
            .map(|(square, piece)| CaptureJson { square, piece });
        let promoted = carried.zip(mv.promotion());
        Some(MoveJson {
            san: played.spell(style),
            coordinate: mv.to_string(),
            kind: mv.kind(),
            piece,
            from: mv.from(),
            entry: mv.entry(),
            to: mv.to(),
            captures: captures.collect(),
            relocations,
            promotion: promoted.map(|(pawn, role)| Piece { role, ..pawn }),
            fen: after.to_string(),
            check: after.is_check(),
            status: after.status(),
            route: played.route(),
            words: played.describe_in(locale),
            rules: played.rules(),
        })
    }
}
