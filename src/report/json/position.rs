//! Positions and moves.

use serde::Serialize;

use super::{Object, Shown};
use crate::board::{Color, Piece, Square};
use crate::rules::{CastlingRights, Draw, Move, Position, Status};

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
}

#[derive(Serialize)]
struct PortalsJson {
    white: Option<Shown<Square>>,
    black: Option<Shown<Square>>,
    active: bool,
}

pub fn position(&position: &Position, repetitions: u32) -> PositionJson {
    let portal = |color| position.portal(color).map(Shown);
    let portals = PortalsJson {
        white: portal(Color::White),
        black: portal(Color::Black),
        active: position.portals().active().any(),
    };
    PositionJson {
        fen: Shown(position),
        turn: position.turn().adjective(),
        pieces: Object(
            Square::all()
                .filter_map(|square| Some((Shown(square), position.piece_at(square)?.letter())))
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
    }
}

#[derive(Serialize)]
pub struct MoveJson {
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

pub fn legal_move(before: &Position, mv: Move) -> MoveJson {
    let (mv, after) = (before.canonical(mv), before.after(mv));
    let relocations = before.relocations(mv);
    let portal = if before.turn() == Color::White {
        'O'
    } else {
        'o'
    };
    let carried = relocations.first().map(|moved| moved.piece);
    MoveJson {
        san: before.spell(mv),
        coordinate: Shown(mv),
        kind: mv.kind().name(),
        piece: carried
            .filter(|_| !mv.moves_portal())
            .map_or(portal, |piece| piece.letter()),
        from: mv.from().map(Shown),
        entry: mv.entry().map(Shown),
        to: Shown(mv.to()),
        captures: before
            .victims(mv)
            .into_iter()
            .map(|(square, piece)| CaptureJson {
                square: Shown(square),
                piece: piece.letter(),
            })
            .collect(),
        relocations: (relocations.iter())
            .map(|moved| RelocationJson {
                piece: moved.piece.letter(),
                from: Shown(moved.from),
                to: Shown(moved.to),
            })
            .collect(),
        promotion: carried
            .zip(mv.promotion())
            .map(|(pawn, role)| Piece { role, ..pawn }.letter()),
        fen: Shown(after),
        check: after.is_check(),
        status: Shown(after.status()),
    }
}
