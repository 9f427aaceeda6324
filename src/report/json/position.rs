//! Positions and moves.

use serde::{Serialize, Serializer};

use super::{Object, Shown};
use crate::board::{Color, Piece, Square};
use crate::game::{PlayedMove, Route};
use crate::notation::ppgn::Variant;
use crate::rules::{CastlingRights, Draw, Move, Position, Status};

/// A position, and how the game stands in it.
#[derive(Serialize)]
pub struct PositionJson {
    fen: Shown<Position>,
    turn: &'static str,
    pieces: Object<Shown<Square>, char>,
    portals: Option<PortalsJson>,
    castling: Shown<CastlingRights>,
    en_passant: Option<Shown<Square>>,
    halfmove_clock: u32,
    fullmove_number: u32,
    check: bool,
    status: Shown<Status>,
    repetitions: u32,
    draw: Option<Shown<Draw>>,
    house_rules: Vec<String>,
    /// Only for Chess960. The portals tell the other two apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
}

#[derive(Serialize)]
struct PortalsJson {
    white: Option<Shown<Square>>,
    black: Option<Shown<Square>>,
    active: bool,
}

impl PositionJson {
    /// A position that has occurred so many times.
    pub fn new(&position: &Position, repetitions: u32) -> PositionJson {
        let portal = |color| position.portal(color).map(Shown);
        let portals = PortalsJson {
            white: portal(Color::White),
            black: portal(Color::Black),
            active: position.has_active_portals(),
        };
        PositionJson {
            fen: Shown(position),
            turn: position.turn().adjective(),
            pieces: Object(
                position
                    .pieces()
                    .map(|(square, piece)| (Shown(square), piece.letter()))
                    .collect(),
            ),
            portals: (!position.is_orthodox()).then_some(portals),
            castling: Shown(position.castling()),
            en_passant: position.en_passant().map(Shown),
            halfmove_clock: position.halfmove_clock(),
            fullmove_number: position.fullmove_number(),
            check: position.is_check(),
            status: Shown(position.status()),
            repetitions,
            draw: position.draw(repetitions).map(Shown),
            house_rules: position.house_rules().settings(),
            variant: position.is_chess960().then(|| Variant::Chess960.name()),
        }
    }
}

#[derive(Serialize)]
struct MoveJson {
    san: String,
    coordinate: Shown<Move>,
    kind: &'static str,
    piece: char,
    from: Option<Shown<Square>>,
    entry: Option<Shown<Square>>,
    to: Shown<Square>,
    captures: Vec<CaptureJson>,
    relocations: Vec<RelocationJson>,
    promotion: Option<char>,
    fen: Shown<Position>,
    check: bool,
    status: Shown<Status>,
    route: Route,
    words: String,
}

#[derive(Serialize)]
struct CaptureJson {
    square: Shown<Square>,
    piece: char,
}

#[derive(Serialize)]
struct RelocationJson {
    piece: char,
    from: Shown<Square>,
    to: Shown<Square>,
}

/// A null move is `null`.
impl Serialize for PlayedMove {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        played_move(self).serialize(serializer)
    }
}

fn played_move(played: &PlayedMove) -> Option<MoveJson> {
    let mv = played.mv()?;
    let after = played.after();
    let relocations: Vec<_> = played.relocations().collect();
    let carried = relocations.first().map(|moved| moved.piece);
    let piece = match carried {
        Some(piece) if !mv.moves_portal() => piece.letter(),
        _ if played.before().turn() == Color::White => 'O',
        _ => 'o',
    };
    let captures = played.captures().map(|(square, piece)| CaptureJson {
        square: Shown(square),
        piece: piece.letter(),
    });
    let relocations = relocations.iter().map(|moved| RelocationJson {
        piece: moved.piece.letter(),
        from: Shown(moved.from),
        to: Shown(moved.to),
    });
    Some(MoveJson {
        san: played.san(),
        coordinate: Shown(mv),
        kind: mv.kind().name(),
        piece,
        from: mv.from().map(Shown),
        entry: mv.entry().map(Shown),
        to: Shown(mv.to()),
        captures: captures.collect(),
        relocations: relocations.collect(),
        promotion: carried
            .zip(mv.promotion())
            .map(|(pawn, role)| Piece { role, ..pawn }.letter()),
        fen: Shown(*after),
        check: after.is_check(),
        status: Shown(after.status()),
        route: played.route(),
        words: played.describe(),
    })
}
