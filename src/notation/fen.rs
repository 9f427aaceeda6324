//! Extended FEN.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use nom::Parser;
use nom::character::complete::{char, u32 as counter};
use nom::combinator::value;

use super::atoms::{dash, is_digit, is_space, square, square_in_any_case, whole};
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
    fields: [Span; FIELDS],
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
        Fen::read(text).map_err(|(part, message)| FenError {
            message,
            span: Span::of(part, text),
        })
    }

    fn read(text: &str) -> Result<Fen, Fault<'_>> {
        let record = text.trim_matches(|c| is_gap(c) || "\"\\'`“”„‘’".contains(c));
        let operations_start = epd::operations_start(record, &split_fields(record));
        let (position, operations) = record.split_at(operations_start.unwrap_or(record.len()));
        let mut fields = split_fields(position);
        let board = fields.first().ok_or((text, message!("fen-empty")))?;
        let board = read_board(board)?;
        let portals = (1..fields.len()).find(|&index| fields[index].contains(','));
        let portals = portals.or((fields.len() > FIELDS).then_some(FIELDS));
        let portals = portals.map(|index| fields.remove(index));
        let mut fen = Fen {
            setup: Setup {
                board,
                turn: Color::White,
                castling: CastlingRights::NONE,
                en_passant: None,
                halfmove_clock: 0,
                fullmove_number: 1,
                portals: Portals::Absent,
            },
            castling: CastlingField::NONE,
            portal_field: portals.map(|field| Span::of(field, text)),
            operations: None,
            fields: std::array::from_fn(|index| Span::of(fields.get(index).unwrap_or(&text), text)),
        };
        for (index, &field) in fields.iter().enumerate().skip(1) {
            fen.read_field(index, field).map_err(|why| (field, why))?;
        }
        for (opcode, operands) in epd::operations(operations) {
            let index = match opcode {
                "hmvc" => HALFMOVE_CLOCK,
                "fmvn" => MOVE_NUMBER,
                _ if epd::is_opcode(opcode, operands) => {
                    fen.operations = Some(Span::of(operations, text));
                    continue;
                }
                _ => return Err((opcode, message!("fen-operation"))),
            };
            fen.read_field(index, operands)
                .map_err(|why| (opcode, why))?;
        }
        if let Some(field) = portals {
            fen.setup.portals = read_portals(field).map_err(|why| (field, why))?;
        }
        Ok(fen.in_game(None, fen.setup.portals))
    }

    fn read_field(&mut self, index: usize, field: &str) -> Result<(), Message> {
        let setup = &mut self.setup;
        let turn = value(Color::White, char('w')).or(value(Color::Black, char('b')));
        let target = value(None, dash).or(square.map(Some));
        let count = |id| whole(field, counter).ok_or_else(|| message!(id, most = u32::MAX));
        match index {
            TURN => setup.turn = whole(field, turn).ok_or(message!("fen-turn"))?,
            CASTLING => {
                self.castling = CastlingField::parse(field).ok_or(message!("fen-castling"))?
            }
            EN_PASSANT => {
                setup.en_passant = whole(field, target).ok_or(message!("fen-en-passant"))?
            }
            HALFMOVE_CLOCK => setup.halfmove_clock = count("fen-clock")?,
            MOVE_NUMBER => setup.fullmove_number = count("fen-move-number")?,
            _ => return Err(message!("fen-extra-field")),
        }
        Ok(())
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

/// The part of a FEN that is at fault, and why.
type Fault<'a> = (&'a str, Message);

/// Where the fields after the board stand, and how many there are without the portals.
const TURN: usize = 1;
const CASTLING: usize = 2;
const EN_PASSANT: usize = 3;
const HALFMOVE_CLOCK: usize = 4;
const MOVE_NUMBER: usize = 5;
const FIELDS: usize = 6;

fn is_gap(c: char) -> bool {
    is_space(c) || c == '_'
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

fn read_board(field: &str) -> Result<Board, Fault<'_>> {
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
                (None, '1'..='8') if row[..at].ends_with(is_digit) => {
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
    let portal = |half: &str| {
        let portal = value(None, char('?')).or(square_in_any_case.map(Some));
        whole(half.trim_matches(is_space), portal)
    };
    let halves = field.split_once(',');
    match halves.and_then(|(white, black)| portal(white).zip(portal(black))) {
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
        let turn = ['w', 'b'][self.turn as usize];
        write!(f, "{rows}{turn} {} ", self.castling)?;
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
