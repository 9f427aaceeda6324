//! The message for what is wrong with a game's text, and for each warning.

use super::refusal::{self, among_portals};
use super::unreadable::{ambiguous, malformed_tag, no_game, not_a_move, unchecked_moves};
use crate::diagnostic::Rule::{J, R};
use crate::diagnostic::{Span, Wording, clipped, say, single_spaced};
use crate::input::DecodingCause;
use crate::message;
use crate::message::{Message, Value};
use crate::notation::ppgn::{GameResult, GameText, MAX_DEPTH, MAX_GAME_BYTES};
use crate::notation::{CheckMark, Language, Style};
use crate::replay::{Drawn, Fault, Finding, SpellingWarning};
use crate::rules::{Draw, Dropped, Move, Position};

/// A legal move in the game's own piece letters.
pub fn spell(position: &Position, mv: Move, game: &GameText<'_>) -> String {
    Style::default().language(game.language).spell(position, mv)
}

/// A part of the game's text, short enough for a message.
pub fn quote(span: Span, game: &GameText<'_>) -> String {
    single_spaced(&clipped(span.text(game.text), 40))
}

pub fn wording(finding: &Finding, game: &GameText<'_>) -> Wording {
    let written = &quote(finding.span, game);
    let numbered = written.trim_end_matches(['.', ')']);
    let limit = MAX_GAME_BYTES >> 20;
    // Only faults of the tags come without a position, and their words need none.
    let position = &finding.position.unwrap_or_else(Position::orthodox_start);
    let (color, other) = (position.turn(), !position.turn());
    let number = position.fullmove_number();
    let numbering = position.move_number().to_string();
    match finding.fault {
        Fault::Refused { ref refusal, .. } => {
            refusal::wording(position, refusal, Style::default().language(game.language))
        }
        Fault::NotAMove { .. } => {
            let rest = &game.text[finding.span.start()..];
            not_a_move(written, rest, position, game.language)
        }
        Fault::Unwritten { .. } => say!("fault-unwritten", color, number),
        Fault::MissingMove => say!("fault-missing-move", color, other, number, numbering),
        Fault::VariationGoesOn { replaced } => {
            let (cause, help) = continuation(position, replaced, game);
            say!(+cause).help(help)
        }
        Fault::NumbersGoBack => say!("fault-numbers-go-back", number, numbered),
        Fault::UncheckedMoves => unchecked_moves(finding.span.text(game.text), game),
        Fault::SemicolonHidesMoves => say!("fault-semicolon"),
        Fault::SemicolonHidesResult => say!("fault-semicolon-result"),
        Fault::ZeroBytes => say!("fault-zero-bytes"),
        Fault::NestedComment => say!("fault-nested-comment"),
        Fault::TableAmbiguity(why) => ambiguous(why),
        Fault::BracketedVariation => say!("fault-square-brackets"),
        Fault::ForgottenBrace => say!("fault-forgotten-brace"),
        Fault::MalformedTag => malformed_tag(written),
        Fault::VariationWithoutMove => say!("fault-variation-without-move"),
        Fault::UnclosedComment => say!("fault-unclosed-comment"),
        Fault::UnclosedVariation => say!("fault-unclosed-variation"),
        Fault::StrayBracket if written == ")" => say!("fault-stray-parenthesis"),
        Fault::StrayBracket => say!("fault-stray-brace", written),
        Fault::BadFen(ref cause) => say!("fault-fen", cause = (**cause).clone()),
        Fault::BadTag(ref cause) => (**cause).clone().into(),
        Fault::UnsupportedVariant => say!("fault-variant", written),
        Fault::Chess960WithPortals => say!("fault-chess960-with-portals"),
        Fault::WrongResult { right } => match right {
            GameResult::Draw => say!("fault-result-after-stalemate", result = right.text(), color),
            _ => say!("fault-result-after-mate", result = right.text(), color),
        }
        .cite([R(1)]),
        Fault::NoGames => no_game(game.span.text(game.text)),
        Fault::Binary => say!("fault-binary"),
        Fault::TooDeep => say!("fault-too-deep", depth = MAX_DEPTH),
        Fault::GameTooLong => say!("fault-game-too-long", limit),
        Fault::GapTooLong => say!("fault-gap-too-long", limit),
        Fault::Spelling(warning, mv) => spelling(warning, written, position, mv, game),
        Fault::MoveNumber if numbered == number.to_string() => {
            say!("fault-wrong-dots", color, other, numbering)
        }
        Fault::MoveNumber => say!("fault-wrong-number", number, numbered),
        Fault::NumberWithoutMove => say!("fault-number-without-move", numbered),
        Fault::OtherReading(mv, letters) => other_reading(written, position, mv, letters, game),
        Fault::MayBeWord(mv) => say!(
            "fault-may-be-word",
            written,
            right = spell(position, mv, game)
        ),
        Fault::MayBePlacement(square) => say!("fault-may-be-placement", written, square),
        Fault::WinAfterDraw(draw) => drawn("fault-win-after-draw", draw, position),
        Fault::AlreadyDrawn(draw) => drawn("fault-already-drawn", draw, position),
        Fault::WinWithBareKing(winner) => say!("fault-win-with-bare-king", winner).cite([R(1)]),
        Fault::ForfeitAfterMate => say!("fault-forfeit-after-mate", written, color).cite([R(1)]),
        Fault::ResultTag { tag: Some(tag) } => {
            say!("fault-result-tag", written, tag = Value::text(tag))
        }
        Fault::ResultTag { tag: None } => say!("fault-result-tag-unknown", written),
        Fault::FenRepaired(Dropped::Castling(rights)) => {
            say!("fault-castling-dropped", rights = rights.to_string())
        }
        Fault::FenRepaired(Dropped::EnPassant(square)) => say!("fault-en-passant-dropped", square),
        Fault::NestedBrace => say!("fault-nested-brace"),
        Fault::IndentedEscape => say!("fault-indented-escape"),
        Fault::StrayText if game.body.range().contains(&finding.span.start()) => {
            say!("fault-stray-text-in-game")
        }
        Fault::StrayText => say!("fault-stray-text"),
        Fault::GuessedEncoding(DecodingCause::Detected(it)) => say!(
            "fault-guessed-encoding",
            encoding = it.name().to_lowercase()
        ),
        Fault::GuessedEncoding(DecodingCause::NotValidIn(it)) => {
            say!("fault-wrong-encoding", encoding = it.name())
        }
    }
}

/// The cause and the help for a variation that starts with the reply to the move that it stands beside, which is `replaced`
/// in `before`.
pub fn continuation(before: &Position, replaced: Span, game: &GameText<'_>) -> (Message, Message) {
    let replaced = &format!("{} {}", before.move_number(), quote(replaced, game));
    let cause = message!("fault-variation-goes-on", replaced, other = !before.turn());
    (cause, message!("fault-restart-variation", replaced))
}

fn drawn(id: &'static str, draw: Drawn, position: &Position) -> Wording {
    let (cause, ruling) = match draw {
        Drawn::By(Draw::FivefoldRepetition) => ("fault-fivefold", J(15)),
        Drawn::By(_) => ("fault-seventy-five", J(15)),
        Drawn::DeadPosition => ("fault-dead-position", J(16)),
    };
    say!(id, cause = message!(cause)).cite(among_portals(position, ruling))
}

fn other_reading(
    written: &str,
    position: &Position,
    mv: Move,
    letters: Language,
    game: &GameText<'_>,
) -> Wording {
    let reading = match written.as_bytes() {
        [b'0'..=b'9'] => "number",
        [b'0'..=b'9', ..] => "number-and-move",
        [_, b' ', ..] => "annotation",
        _ => "pawn",
    };
    let help = if letters == game.language {
        message!("fault-write-in-full")
    } else {
        message!("fault-other-letters", letters, code = letters.code())
    };
    let Move { role, from, to, .. } = mv;
    let meant = spell(position, mv, game);
    say!("fault-other-reading", written, reading, meant, role, from)
        .help(help)
        .mark(from)
        .mark(to)
}

fn spelling(
    warning: SpellingWarning,
    written: &str,
    position: &Position,
    mv: Move,
    game: &GameText<'_>,
) -> Wording {
    let (role, from, entry, to) = (mv.role, mv.from, mv.landing, mv.to);
    let taken = position.victims(mv);
    let victim = |&(square, victim)| message!("fault-victim", victim, square);
    let victims = Value::all(taken.iter().map(victim));
    let wording = match warning {
        SpellingWarning::Shorthand => say!("fault-shorthand").cite([R(4)]),
        SpellingWarning::PawnOrPortal => say!("fault-pawn-or-portal").cite([R(3)]),
        SpellingWarning::CaptureMark if taken.is_empty() => say!("fault-no-capture"),
        SpellingWarning::CaptureMark => say!("fault-unmarked-capture", victims),
        SpellingWarning::Victim(named) => say!("fault-other-victim", named, victims),
        SpellingWarning::CheckMark => match position.after(mv).check_mark() {
            CheckMark::None => say!("fault-no-check"),
            CheckMark::Mate => say!("fault-is-mate"),
            _ if written.contains('#') => say!("fault-no-mate"),
            _ => say!("fault-is-check"),
        },
        SpellingWarning::NeedlessOrigin => say!("fault-needless-origin"),
        SpellingWarning::LowercaseBishop => say!("fault-lowercase-bishop"),
    };
    let right = spell(position, mv, game);
    message!(+wording, written, right, role, from, entry, to)
        .mark(from)
        .mark(to)
}
