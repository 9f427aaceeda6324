//! The JSON of the contract. `docs/schema.json` describes each shape.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::Place;
use super::terminal::is_unprintable;
use crate::board::{Color, Piece, Square};
use crate::diagnostic::Rule;
use crate::explain::Diagnostic;
use crate::notation::ppgn::{GameText, Variant};
use crate::replay::{Game, MainLine, Record, Verdict};
use crate::rules::{CastlingRights, Draw, Move, Position, Status};

/// Appends `value` and a line break.
pub fn write_line(out: &mut Vec<u8>, value: &impl Serialize) {
    write(out, value, is_unprintable);
    out.push(b'\n');
}

/// Appends `value`, with the characters of its strings for which `escapes` holds as `\u` escapes.
pub fn write(out: &mut Vec<u8>, value: &impl Serialize, escapes: fn(char) -> bool) {
    let written = value.serialize(&mut serde_json::Serializer::with_formatter(out, Escaping(escapes)));
    debug_assert!(written.is_ok(), "these values serialize, and a vector takes any bytes");
}

struct Escaping(fn(char) -> bool);

impl serde_json::ser::Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        let mut start = 0;
        // `##[` is a command to a GitHub runner, even inside a JSON line.
        let is_escaped = |&(at, c): &(usize, char)| self.0(c) || (c == '[' && fragment[..at].ends_with("##"));
        for (at, c) in fragment.char_indices().filter(is_escaped) {
            write!(out, "{}\\u{:04x}", &fragment[start..at], u32::from(c))?;
            start = at + c.len_utf8();
        }
        out.write_all(&fragment.as_bytes()[start..])
    }
}

/// A value as the string that it is displayed as.
#[derive(Clone, Copy)]
pub struct Shown<T>(pub T);

impl<T: Display> Serialize for Shown<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// Pairs as an object, in their order.
pub struct Object<K, V>(Vec<(K, V)>);

impl<K: Serialize, V: Serialize> Serialize for Object<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

pub type Tags<'a> = Object<&'a str, Cow<'a, str>>;

/// A tag that is given twice keeps its first place and its last value.
pub fn tags<'a>(game: &GameText<'a>) -> Tags<'a> {
    let (mut pairs, mut places) = (Vec::new(), HashMap::with_capacity(16));
    for tag in game.tags() {
        let place = *places.entry(tag.name).or_insert(pairs.len());
        match pairs.get_mut(place) {
            Some(pair) => *pair = (tag.name, tag.value),
            None => pairs.push((tag.name, tag.value)),
        }
    }
    Object(pairs)
}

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
            Square::all().filter_map(|square| Some((Shown(square), position.piece_at(square)?.letter()))).collect(),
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
    let portal = if before.turn() == Color::White { 'O' } else { 'o' };
    let carried = relocations.first().map(|moved| moved.piece);
    MoveJson {
        san: before.spell(mv),
        coordinate: Shown(mv),
        kind: mv.kind().name(),
        piece: carried.filter(|_| !mv.moves_portal()).map_or(portal, |piece| piece.letter()),
        from: mv.from().map(Shown),
        entry: mv.entry().map(Shown),
        to: Shown(mv.to()),
        captures: before
            .victims(mv)
            .into_iter()
            .map(|(square, piece)| CaptureJson { square: Shown(square), piece: piece.letter() })
            .collect(),
        relocations: (relocations.iter())
            .map(|moved| RelocationJson { piece: moved.piece.letter(), from: Shown(moved.from), to: Shown(moved.to) })
            .collect(),
        promotion: carried.zip(mv.promotion()).map(|(pawn, role)| Piece { role, ..pawn }.letter()),
        fen: Shown(after),
        check: after.is_check(),
        status: Shown(after.status()),
    }
}

#[derive(Serialize)]
pub struct DiagnosticJson<'a> {
    severity: &'static str,
    code: &'static str,
    message: &'a str,
    line: u64,
    column: u64,
    end_column: u64,
    token: &'a str,
    ply: usize,
    fen: Option<Shown<Position>>,
    rules: Vec<Shown<Rule>>,
    suggestions: &'a [String],
    suspects: Vec<SuspectJson<'a>>,
    label: Option<&'a str>,
    help: &'a [String],
}

#[derive(Serialize)]
struct SuspectJson<'a> {
    line: u64,
    column: u64,
    ply: usize,
    token: &'a str,
    suggestion: &'a str,
}

pub fn diagnostics(diagnostics: &[Diagnostic]) -> Vec<DiagnosticJson<'_>> {
    diagnostics.iter().map(diagnostic).collect()
}

fn diagnostic(diagnostic: &Diagnostic) -> DiagnosticJson<'_> {
    let Diagnostic { code, wording, location, .. } = diagnostic;
    let suspects = diagnostic.suspects.iter().map(|suspect| SuspectJson {
        line: suspect.location.line,
        column: suspect.location.column,
        ply: suspect.ply,
        token: &suspect.token,
        suggestion: &suspect.suggestion,
    });
    DiagnosticJson {
        severity: code.severity().name(),
        code: code.name(),
        message: &wording.message,
        line: location.line,
        column: location.column,
        end_column: diagnostic.end_column,
        token: &diagnostic.token,
        ply: diagnostic.ply,
        fen: diagnostic.position.map(Shown),
        rules: wording.rules.iter().copied().map(Shown).collect(),
        suggestions: &diagnostic.suggestions,
        suspects: suspects.collect(),
        label: Some(wording.label.as_str()).filter(|label| !label.is_empty()),
        help: &wording.help,
    }
}

#[derive(Serialize)]
struct ReportJson<'a> {
    line: u64,
    variant: Option<&'static str>,
    valid: bool,
    plies: usize,
    fen: Option<Shown<Position>>,
    status: Option<Shown<Status>>,
    draw: Option<Shown<Draw>>,
    result: &'static str,
    tags: Tags<'a>,
    diagnostics: Vec<DiagnosticJson<'a>>,
    omitted_diagnostics: u64,
}

/// A line about one game, without its file and number: only the ordered writer knows those.
pub struct Unnumbered(Vec<u8>);

impl Unnumbered {
    pub fn of(value: &impl Serialize) -> Unnumbered {
        let mut bytes = Vec::with_capacity(512);
        write_line(&mut bytes, value);
        Unnumbered(bytes)
    }

    pub fn report(record: &Record<'_>, verdict: &Verdict, game: &Game, explained: &[Diagnostic]) -> Unnumbered {
        let (text, game) = (&record.text, Some(game).filter(|_| verdict.main_line != MainLine::NotStarted));
        Unnumbered::of(&ReportJson {
            line: record.line_of(text.body),
            variant: record.is_game().then(|| Variant::of_game(text.tokens, text.text).name()),
            valid: !verdict.findings.has_error(),
            plies: game.map_or(0, Game::plies),
            fen: game.map(|game| Shown(*game.position())),
            status: game.map(|game| Shown(game.position().status())),
            draw: game.and_then(Game::draw).map(Shown),
            result: text.result().text(),
            tags: tags(text),
            diagnostics: diagnostics(explained),
            omitted_diagnostics: verdict.findings.omitted(),
        })
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn write(&self, out: &mut Vec<u8>, place: Place<'_>) {
        #[derive(Serialize)]
        struct Numbers<'a> {
            file: &'a str,
            game: Option<u64>,
        }
        // The two objects become one: `{a}` and `{b}` give `{a,b}`.
        write(out, &Numbers { file: place.source, game: place.game }, is_unprintable);
        out.pop();
        out.push(b',');
        out.extend(&self.0[1..]);
    }
}
