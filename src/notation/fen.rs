//! Extended FEN.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::u32 as counter;
use nom::combinator::{all_consuming, value};
use nom::sequence::separated_pair;

use super::atoms::{Parsed, byte, dash, is_space, skip_space, square, square_in_any_case};
use super::castling_field::CastlingField;
use super::epd;
use super::ppgn::Variant;
use crate::board::{Bitboard, Board, Color, File, Piece, Rank, Role, Square};
use crate::diagnostic::Span;
use crate::message;
use crate::message::Message;
use crate::rules::{CastlingRights, Dropped, HouseRules, Portals, Position, Setup, SetupError};

/// Why a text is not the FEN of a valid position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct FenError {
    message: Message,
    span: Span,
}

impl FenError {
    /// The same for any language.
    pub fn message(&self) -> Message {
        self.message.clone()
    }

    /// The bytes of the FEN that are at fault: one field, or a part of one.
    pub fn span(&self) -> Range<usize> {
        self.span.range()
    }

    pub(crate) fn place(&self) -> Span {
        self.span
    }
}

/// A FEN whose fields are well formed. Whether it is a position is still to be checked.
#[derive(Clone, Copy, Debug)]
pub struct Fen {
    pub setup: Setup,
    castling: CastlingField,
    /// The portal field, which is `-` for orthodox chess. Without one, a game's tags may supply the
    /// portals.
    pub portal_field: Option<Span>,
    /// The EPD operations that say more than the counters do.
    pub operations: Option<Span>,
    /// The other six fields. One that is left out has the span of the whole text.
    fields: [Span; 6],
}

/// Whether the first word of `text` is meant as the board of a FEN, well formed or not.
pub fn starts_like_fen(text: &str) -> bool {
    let mut words = text
        .trim_start_matches(|c| is_space(c) || c == '"')
        .split([' ', '_', '\n', '\r']);
    let board = words.next().unwrap_or_default();
    let is_on_board = |c: char| c.is_ascii_digit() || "/pnbrqkPNBRQK".contains(c);
    match board.matches('/').count() {
        0 | 1 => false,
        7 => !board.contains('.'),
        _ => board.chars().all(is_on_board),
    }
}

impl Fen {
    pub fn parse(text: &str) -> Result<Fen, FenError> {
        let error = |part: &str, message: Message| FenError {
            message,
            span: Span::of(part, text),
        };
        let record = unquoted(text);
        let operations_start = epd::operations_start(record, &split_fields(record));
        let (position, operations) = record.split_at(operations_start.unwrap_or(record.len()));
        let mut fields = split_fields(position);
        let Some(&board) = fields.first() else {
            return Err(error(text, message!("fen-empty")));
        };
        let comma = fields.iter().skip(1).position(|field| field.contains(','));
        let portals = comma
            .map(|index| index + 1)
            .or((fields.len() > 6).then_some(6))
            .map(|index| fields.remove(index));
        let mut setup = Setup {
            board: read_board(board).map_err(|(part, message)| error(part, message))?,
            turn: Color::White,
            castling: CastlingRights::NONE,
            en_passant: None,
            halfmove_clock: 0,
            fullmove_number: 1,
            portals: Portals::Absent,
        };
        let mut castling = CastlingField::NONE;
        for (index, &field) in fields.iter().enumerate().skip(1) {
            if index == CASTLING {
                let expected = message!("fen-castling");
                castling = CastlingField::parse(field).ok_or_else(|| error(field, expected))?;
            }
            read_field(&mut setup, index, field).map_err(|expected| error(field, expected))?;
        }
        for operation in epd::operations(operations) {
            let index = match operation.opcode {
                "hmvc" => HALFMOVE_CLOCK,
                "fmvn" => MOVE_NUMBER,
                _ if operation.is_well_formed() => continue,
                word => return Err(error(word, message!("fen-operation"))),
            };
            read_field(&mut setup, index, operation.operands)
                .map_err(|expected| error(operation.opcode, expected))?;
        }
        if let Some(field) = portals {
            setup.portals = read_portals(field).map_err(|expected| error(field, expected))?;
        }
        let span = |index: usize| Span::of(fields.get(index).unwrap_or(&text), text);
        setup.castling = castling.by_itself(&setup);
        Ok(Fen {
            setup,
            castling,
            portal_field: portals.map(|field| Span::of(field, text)),
            operations: epd::operations(operations)
                .any(|operation| !["hmvc", "fmvn"].contains(&operation.opcode))
                .then(|| Span::of(operations, text)),
            fields: std::array::from_fn(span),
        })
    }

    /// As it is read in a game whose other tags say that it is `variant`, and give `portals`.
    pub fn in_game(mut self, variant: Option<Variant>, portals: Portals) -> Fen {
        self.setup.portals = portals;
        self.setup.castling = match variant {
            Some(Variant::Chess960) => self.castling.in_chess960(&self.setup.board),
            _ => self.castling.by_itself(&self.setup),
        };
        self
    }

    /// As a tag of the game that begins at `start`: all six fields, and the seventh if it was
    /// there. Rights that had to be dropped stay as `text` has them, since another tag may be all
    /// that they lack.
    pub fn canonical(&self, text: &str, start: &Position) -> String {
        let setup = Setup {
            castling: start.castling(),
            fullmove_number: start.fullmove_number(),
            ..self.setup
        };
        let written = setup.to_string();
        let mut fields: Vec<_> = written.split(' ').collect();
        if self.castling.len() > start.castling().len() {
            fields[CASTLING] = self.fields[CASTLING].text(text);
        }
        fields.join(" ")
    }

    /// The position, and each part that had to be dropped, with its field.
    pub fn position(&self, house: HouseRules) -> Result<(Position, Vec<DroppedPart>), FenError> {
        let [board, turn, castling, en_passant, ..] = self.fields;
        let (position, dropped) = self.setup.check(house).map_err(|error| FenError {
            message: error.message(),
            span: match error {
                SetupError::WaitingInCheck { .. } => turn,
                SetupError::Chess960WithPortals => castling,
                SetupError::PlacementOutOfTurn(_)
                | SetupError::CheckInSetup(_)
                | SetupError::NowhereToPlace(_) => self.portal_field.unwrap_or(turn),
                _ => board,
            },
        })?;
        let located = |part| match part {
            Dropped::Castling(_) => (part, castling),
            Dropped::EnPassant(_) => (part, en_passant),
        };
        Ok((position, dropped.into_iter().map(located).collect()))
    }
}

type DroppedPart = (Dropped, Span);

/// Where some of the fields stand.
const CASTLING: usize = 2;
const HALFMOVE_CLOCK: usize = 4;
const MOVE_NUMBER: usize = 5;

fn is_gap(c: char) -> bool {
    is_space(c) || c == '_'
}

fn unquoted(text: &str) -> &str {
    text.trim_matches(|c: char| is_gap(c) || "\"\\'`“”„‘’".contains(c))
}

/// Spaces beside the portal field's comma do not split it.
fn split_fields(text: &str) -> Vec<&str> {
    let mut fields: Vec<&str> = Vec::new();
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        match fields.as_mut_slice() {
            [_, .., last] if last.ends_with(',') || word.starts_with(',') => {
                *last = &text[Span::of(last, text).start()..Span::of(word, text).end()];
            }
            _ => fields.push(word),
        }
    }
    fields
}

fn whole<'a, T>(
    field: &'a str,
    parser: impl Parser<&'a [u8], Output = T, Error = ()>,
) -> Option<T> {
    all_consuming(parser)
        .parse(field.as_bytes())
        .ok()
        .map(|(_, value)| value)
}

fn read_field(setup: &mut Setup, index: usize, field: &str) -> Result<(), Message> {
    match index {
        1 => {
            let white = value(Color::White, byte(b'w'));
            let turn = white.or(value(Color::Black, byte(b'b')));
            setup.turn = whole(field, turn).ok_or(message!("fen-turn"))?;
        }
        // It is read by itself, since what it means depends on the other fields.
        CASTLING => {}
        3 => {
            let target = alt((value(None, dash), square.map(Some)));
            setup.en_passant = whole(field, target).ok_or(message!("fen-en-passant"))?;
        }
        HALFMOVE_CLOCK => {
            setup.halfmove_clock =
                whole(field, counter).ok_or_else(|| message!("fen-clock", most = u32::MAX))?;
        }
        MOVE_NUMBER => {
            setup.fullmove_number = whole(field, counter)
                .ok_or_else(|| message!("fen-move-number", most = u32::MAX))?;
        }
        _ => return Err(message!("fen-extra-field")),
    }
    Ok(())
}

fn read_board(field: &str) -> Result<Board, (&str, Message)> {
    let count = field.split('/').count();
    if field.chars().all(|c| "?-*".contains(c)) {
        return Err((field, message!("fen-unknown", field)));
    }
    if count < 8 && field.contains('\\') {
        return Err((field, message!("fen-backslashes")));
    }
    if count != 8 {
        return Err((field, message!("fen-ranks", count)));
    }
    let mut board = Board::default();
    for (row, rank) in field.split('/').zip(Rank::ALL.into_iter().rev()) {
        let digit = rank.digit();
        let mut width = 0;
        for (at, c) in row.char_indices() {
            let fault = |message| Err((&row[at..at + c.len_utf8()], message));
            match (Piece::from_letter(c), c) {
                (Some(piece), _) => {
                    if let Some(&file) = File::ALL.get(width) {
                        board.put(piece, Square::new(file, rank), Bitboard::EMPTY);
                    }
                    width += 1;
                }
                (None, '1'..='8') if row[..at].ends_with(|c: char| c.is_ascii_digit()) => {
                    return fault(message!("fen-two-numbers", rank = digit));
                }
                (None, '1'..='8') => width += c as usize - '0' as usize,
                (None, _) => {
                    let letters: String = Role::ALL.map(Role::letter).iter().collect();
                    let character = format!("{c:?}");
                    return fault(message!("fen-character", character, rank = digit, letters));
                }
            }
        }
        if width != 8 {
            let place = if row.is_empty() { field } else { row };
            return Err((place, message!("fen-width", rank = digit, count = width)));
        }
    }
    Ok(board)
}

fn read_portals(field: &str) -> Result<Portals, Message> {
    fn comma(input: &[u8]) -> Parsed<'_, ()> {
        byte(b',')(skip_space(input)).map(|(rest, ())| (skip_space(rest), ()))
    }
    let portal = || alt((value(None, byte(b'?')), square_in_any_case.map(Some)));
    match whole(field, separated_pair(portal(), comma, portal())) {
        Some((None, None)) => Ok(Portals::Unplaced),
        Some((Some(white), None)) => Ok(Portals::WhitePlaced(white)),
        Some((Some(white), Some(black))) => Ok(Portals::Placed([white, black])),
        Some((None, Some(_))) => Err(message!("fen-black-portal-first")),
        None if whole(field, dash).is_some() => Ok(Portals::Absent),
        None => Err(message!("fen-portals")),
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = String::with_capacity(72);
        for rank in Rank::ALL.into_iter().rev() {
            let pieces = File::ALL.map(|file| self.board.piece_at(Square::new(file, rank)));
            for run in pieces.chunk_by(|one, next| one.is_none() && next.is_none()) {
                rows.push(run[0].map_or(char::from(b'0' + run.len() as u8), Piece::letter));
            }
            rows.push(if rank == Rank::First { ' ' } else { '/' });
        }
        write!(
            f,
            "{rows}{} {} ",
            ['w', 'b'][self.turn as usize],
            self.castling
        )?;
        match self.en_passant {
            Some(square) => write!(f, "{square}"),
            None => f.write_str("-"),
        }?;
        write!(f, " {} {}", self.halfmove_clock, self.fullmove_number)?;
        match self.portals {
            Portals::Absent => Ok(()),
            Portals::Unplaced => f.write_str(" ?,?"),
            Portals::WhitePlaced(white) => write!(f, " {white},?"),
            Portals::Placed([white, black]) => write!(f, " {white},{black}"),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}

impl Position {
    /// Reads an extended FEN. Castling rights or an en passant square that the pieces rule out are
    /// dropped.
    ///
    /// # Errors
    ///
    /// The text is no FEN, or its position cannot arise.
    pub fn from_fen(fen: &str, house: HouseRules) -> Result<Position, FenError> {
        Ok(Fen::parse(fen)?.position(house)?.0)
    }
}

impl FromStr for Position {
    type Err = FenError;

    /// Reads an extended FEN under the default rules.
    fn from_str(fen: &str) -> Result<Position, FenError> {
        Position::from_fen(fen, HouseRules::default())
    }
}
