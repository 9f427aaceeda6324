//! The words for what is wrong with a game's text, and for warnings.

use super::refusal;
use super::unreadable::{malformed_tag, moves_in_no_game, not_a_move, two_ways, unchecked_moves};
use crate::diagnostic::Rule::{J, R};
use crate::diagnostic::{Audience, Wording, clipped, listed, say, single_spaced};
use crate::input::GuessCause;
use crate::notation::ppgn::{GameResult, GameText, MAX_DEPTH, MAX_GAME_BYTES};
use crate::notation::{CheckMark, Language, Letters, Style, starts_like_fen};
use crate::replay::{Drawn, Fault, Finding, SpellingWarning};
use crate::rules::{Draw, Dropped, Move, Position};

const NEXT_SURE_START: &str = "reading goes on at the next Event tag that follows a blank line";

/// A legal move in the game's own piece letters.
pub fn spell(position: &Position, mv: Move, game: &GameText<'_>) -> String {
    Style::algebraic(Letters::Of(game.language)).spell(position, mv)
}

pub fn wording(finding: &Finding, game: &GameText<'_>, audience: Audience) -> Wording {
    let token = single_spaced(&clipped(finding.span.text(game.text), 40));
    let limit = format!("{} MiB", MAX_GAME_BYTES >> 20);
    let encoding = audience.choose("the encoding", "--encoding");
    // Only faults of the tags come without a position, and their words need none.
    let position = &finding.position.unwrap_or_else(Position::orthodox_start);
    match finding.fault {
        Fault::Refused { ref refusal, .. } => refusal::wording(
            position,
            refusal,
            Style::algebraic(Letters::Of(game.language)),
            audience,
        ),
        Fault::NotAMove { .. } => not_a_move(
            &token,
            &game.text[finding.span.start()..],
            position,
            game.language,
        ),
        Fault::Unwritten { .. } => say(format!(
            "{}'s move {} is not written",
            position.turn(),
            position.fullmove_number()
        ))
        .label("this cell is empty, but the game goes on"),
        Fault::MissingMove => say(format!(
            "{}'s move {} is missing",
            position.turn(),
            position.fullmove_number()
        ))
        .label(format!(
            "by its number this is {}'s move, so one has been left out",
            !position.turn()
        ))
        .help(format!(
            "put the missing move in, or number this one {}",
            position.move_number()
        )),
        Fault::VariationGoesOn { replaced } => {
            let (cause, help) = continuation(position, replaced.text(game.text));
            say(cause)
                .label(format!(
                    "by its number, this is {}'s move",
                    !position.turn()
                ))
                .help(help)
        }
        Fault::NumbersGoBack => say(format!(
            "this is move {}, but the numbers go back to {} and run on from there",
            position.fullmove_number(),
            token.trim_end_matches(['.', ')'])
        ))
        .label("moves are written twice, or another game or line starts here")
        .help("put a result or a blank line before a new game, and ( ) around a variation"),
        Fault::UncheckedMoves => unchecked_moves(finding.span.text(game.text), game, audience),
        Fault::SemicolonHidesMoves => {
            say("this ; starts a comment, so the moves after it are not checked")
                .label("the rest of the line is a comment")
                .help("to have them checked, write a space in its place")
                .help("to keep them as a remark, put it in { }")
        }
        Fault::ZeroBytes => say(
            "this text has zero bytes between its letters, so it is not checked",
        )
        .label("UTF-16 has been appended to a file in another encoding, as PowerShell's >> does")
        .help("save each part as UTF-8, and join them again"),
        Fault::NestedComment => say("this comment ends at its first }: braces do not nest")
            .label("it has another { inside")
            .help("write ( ) for the inner pair"),
        Fault::TwoWays(why) => two_ways(why),
        Fault::BracketedVariation => say("variations go in parentheses, not in square brackets")
            .label("write ( and ) around these moves"),
        Fault::ForgottenBrace => say("this comment is never closed: its } is missing")
            .label("it runs on to the end of the next comment, and swallows the moves between")
            .help("put a } where the comment ends"),
        Fault::MalformedTag => malformed_tag(&token),
        Fault::VariationWithoutMove => say("a variation must follow the move that it replaces")
            .label("no move comes before it"),
        Fault::UnclosedComment => say("this comment is never closed")
            .label("no } follows before the next game or the end"),
        Fault::UnclosedVariation => {
            say("this variation is never closed").label("no ) follows before the game ends")
        }
        Fault::StrayBracket => say(format!("this {token} closes nothing")).label(format!(
            "no {} is open",
            if token == ")" { "variation" } else { "comment" }
        )),
        Fault::BadFen(ref why) => say(format!("invalid FEN: {why}")),
        Fault::BadTag(ref why) => say(why),
        Fault::UnsupportedVariant => {
            let wording = say(format!("the variant \"{token}\" is not supported"))
                .label("only Portal Chess, orthodox chess and Chess960 are");
            audience.choose(
                wording.clone(),
                wording.help("skip such games with --allow unsupported-variant"),
            )
        }
        Fault::Chess960WithPortals => say("Chess960 with portals is not supported")
            .label("castling from a shuffled start has no published rules among portals")
            .help("without this tag, a shuffled start is played with orthodox castling"),
        Fault::WrongResult { right } => {
            let ending = if right == GameResult::Draw {
                "stalemated"
            } else {
                "checkmated"
            };
            say(format!(
                "the result must be {}: {} is {ending}",
                right.text(),
                position.turn()
            ))
            .cite([R(1)])
        }
        Fault::NoGames if starts_like_fen(game.span.text(game.text)) => {
            say("there is no game in this file: a FEN is one position").help(audience.choose(
                "a game that starts there has it in a tag: [FEN \"...\"]",
                "to check it, run portalchess show 'FEN'; a game that starts there has it in a tag: [FEN \"...\"]",
            ))
        }
        Fault::NoGames if let Some(wording) = moves_in_no_game(game.span.text(game.text)) => wording,
        Fault::NoGames => say("there is no game in this file").help(
            "a game starts with tags such as [Event \"...\"], \
             or with a line of moves such as 1. e4",
        ),
        Fault::Binary => say("there is no game in this file: it is not text").help(format!(
            "if it is UTF-16 without a byte order mark, use {encoding} utf-16le or utf-16be"
        )),
        Fault::TooDeep => say(format!("variations are nested more than {MAX_DEPTH} deep"))
            .label("this one is not read"),
        Fault::GameTooLong => {
            say(format!("this game is longer than {limit}, and is not read")).help(NEXT_SURE_START)
        }
        Fault::GapTooLong => say(format!(
            "more than {limit} of text holds no game, and is not read"
        ))
        .help(NEXT_SURE_START),
        Fault::Spelling(remark, mv) => {
            spelling(remark, &token, position, mv, spell(position, mv, game))
        }
        Fault::MoveNumber
            if token.trim_end_matches(['.', ')']) == position.fullmove_number().to_string() =>
        {
            say(format!(
                "this is {}'s move, but its dots mark it as {}'s",
                position.turn(),
                !position.turn()
            ))
            .label(format!("write {}", position.move_number()))
        }
        Fault::MoveNumber => say(format!(
            "this is move {}, but it is numbered {}",
            position.fullmove_number(),
            token.trim_end_matches(['.', ')'])
        ))
        .label("later numbers that are off by as much are not reported"),
        Fault::NumberWithoutMove => say(format!(
            "no move follows the number {}",
            token.trim_end_matches(['.', ')'])
        ))
        .label("a move, or a part of one, may be missing"),
        Fault::OtherReading(mv, language) => {
            other_reading(&token, position, mv, language, game, audience)
        }
        Fault::MayBeWord(mv) => {
            let capture = spell(position, mv, game);
            say(format!(
                "{token} is read as the capture {capture}, but it could be a word"
            ))
            .label("the move numbers do not show that a move stands here")
            .help(format!("write {capture}, or put the word in {{ }}"))
        }
        Fault::MayBePlacement(square) => say(format!(
            "{token} is read as a pawn move, but it could mean O@{square}"
        ))
        .label("other pawn moves of this game have no P")
        .help("a portal is written O, as in 1. O@e4 O@a5 and 2. Oe5"),
        Fault::WinAfterDraw(draw) => {
            drawn("the result is a win, but the game is drawn", draw, position)
        }
        Fault::WinWithBareKing(winner) => say(format!(
            "the result is a win for {winner}, who has only a king"
        ))
        .label("a bare king cannot win: the game is drawn, or the result is the wrong way round")
        .cite([R(1)]),
        Fault::ForfeitAfterMate => say(format!(
            "the result is {token}, but {} is checkmated",
            position.turn()
        ))
        .label("a game that ends in mate is won, and no forfeit")
        .cite([R(1)]),
        Fault::ResultTag { tag: Some(tag) } => say(format!(
            "the result is {token}, but the Result tag says {tag}"
        )),
        Fault::ResultTag { tag: None } => say(format!(
            "the result is {token}, but the Result tag is none of 1-0, 0-1, 1/2-1/2 and *"
        )),
        Fault::AlreadyDrawn(draw) => drawn(
            "play goes on, but the game is already drawn",
            draw,
            position,
        ),
        Fault::FenRepaired(Dropped::Castling(rights)) => {
            say(format!("the castling rights {rights} are dropped"))
                .label("the king or the rook is not on its starting square")
        }
        Fault::FenRepaired(Dropped::EnPassant(square)) => {
            say(format!("the en passant square {square} is dropped"))
                .label("no pawn can just have made a double step over it")
        }
        Fault::NestedBrace => {
            say("this comment has another { inside").label("a forgotten } may have swallowed moves")
        }
        Fault::IndentedEscape => say("this % line is skipped, but it holds what may be a move")
            .label("other programs skip it only if the % is in the first column")
            .help("remove the % to have the moves checked, or the indentation to skip them"),
        Fault::StrayText if game.body.range().contains(&finding.span.start()) => {
            say("this text is not a move, a tag or a comment")
                .label("it is not checked")
                .help("put it in { } to keep it without a warning")
        }
        Fault::StrayText => say("this text is not part of a game")
            .label("it is not checked")
            .help("put it in { } to keep it without a warning"),
        Fault::GuessedEncoding(GuessCause::Detected(detected)) => {
            let name = detected.name().to_lowercase();
            say("this game is not valid UTF-8, so its encoding had to be guessed")
                .label(format!("read as {name}"))
                .help(audience.choose(
                    "name the file's encoding, or save it as UTF-8".into(),
                    format!("if that is right, say so with --encoding {name}"),
                ))
        }
        Fault::GuessedEncoding(GuessCause::NotValidIn(known)) => {
            say(format!("this game is not valid {}", known.name()))
                .label("a character is lost here")
                .help(format!("{encoding} may be wrong, or the file damaged"))
        }
    }
}

/// The cause and the help for a variation that starts with the reply to the move that it stands
/// beside, which is `replaced` in `before`.
pub fn continuation(before: &Position, replaced: &str) -> (String, String) {
    let replaced = format!(
        "{} {}",
        before.move_number(),
        single_spaced(&clipped(replaced, 40))
    );
    (
        format!("the variation goes on from {replaced}, where it should replace it"),
        format!("start the variation with {replaced}, or put it after the next move"),
    )
}

fn drawn(what: &str, draw: Drawn, position: &Position) -> Wording {
    let (why, rule) = match draw {
        Drawn::By(Draw::FivefoldRepetition) => ("the position has occurred five times", J(15)),
        Drawn::By(_) => (
            "75 moves have passed with no capture and no pawn move",
            J(15),
        ),
        Drawn::DeadPosition => ("neither player has the pieces to mate", J(16)),
    };
    let rule = if position.is_orthodox() { R(1) } else { rule };
    say(format!("{what}: {why}")).cite([rule])
}

fn other_reading(
    token: &str,
    position: &Position,
    mv: Move,
    language: Language,
    game: &GameText<'_>,
    audience: Audience,
) -> Wording {
    let other = spell(position, mv, game);
    let reading = match token.as_bytes() {
        [b'0'..=b'9'] => "a move number",
        [b'0'..=b'9', ..] => "a move number and a move",
        [_, b' ', ..] => "an annotation and a move",
        _ => "a pawn move",
    };
    let wording = say(format!(
        "{token} is read as {reading}, but it could mean {other}"
    ))
    .label(format!("the {} on {} can make that move", mv.role, mv.from))
    .mark(mv.from)
    .mark(mv.to);
    if language == game.language {
        wording.help("write the move in full")
    } else {
        let code = language.code();
        let setting = audience.choose("the piece language", "--input-pieces");
        wording.help(format!(
            "if the piece letters are {language}, use {setting} {code}; a pawn needs no letter"
        ))
    }
}

fn spelling(
    remark: SpellingWarning,
    token: &str,
    position: &Position,
    mv: Move,
    right: String,
) -> Wording {
    let write = format!("write {right}");
    match remark {
        SpellingWarning::Shorthand => say(format!("{token} is read as the passage {right}"))
            .label(format!(
                "the {} on {} enters at {} and ends on {}",
                mv.role, mv.from, mv.landing, mv.to
            ))
            .cite([R(4)])
            .help(write),
        SpellingWarning::PawnOrPortal => say(format!(
            "{token} is read as a pawn move, but the portal could step there too"
        ))
        .cite([R(3)])
        .help(format!(
            "{write} for the pawn, or O{} for the portal",
            mv.landing
        )),
        SpellingWarning::CaptureMark => {
            let victims = victims(position, mv);
            let message = if victims.is_empty() {
                format!("{token} is marked as a capture, but captures nothing")
            } else {
                format!("{token} captures {victims}, which its marks do not say")
            };
            say(message).label(write)
        }
        SpellingWarning::Victim(named) => {
            let victims = victims(position, mv);
            say(format!("{token} names a {named}, but captures {victims}")).label(write)
        }
        SpellingWarning::CheckMark => {
            let gives = match position.after(mv).check_mark() {
                CheckMark::None => "gives no check",
                CheckMark::Mate => "is checkmate",
                _ if token.contains('#') => "gives check, but not mate",
                _ => "gives check",
            };
            say(format!("{token} {gives}")).label(write)
        }
        SpellingWarning::NeedlessOrigin => say(format!(
            "{token} names its origin, but only the {} on {} can make this move",
            mv.role, mv.from
        ))
        .label(write),
        SpellingWarning::LowercaseBishop => say(format!(
            "{token} is read as a move of the bishop on {}, not of a b-pawn",
            mv.from
        ))
        .label(write),
    }
    .mark(mv.from)
    .mark(mv.to)
}

/// `the black pawn on d5`, or nothing.
fn victims(position: &Position, mv: Move) -> String {
    let victims = position.victims(mv).into_iter();
    listed(
        victims.map(|(square, _)| refusal::piece_on(position, square)),
        "and",
    )
}
