//! The moves of a line before and after a refused one, as evidence of what was meant.

use super::wording::counted;
use crate::diagnostic::Span;
use crate::notation::WrittenMove;
use crate::notation::ppgn::{GameText, Token, TokenKind};
use crate::replay::{Lookback, remarks};
use crate::rules::{Move, Pattern, Position};

/// How far ahead a repair is followed.
const MAX_PLIES: usize = 40;

/// The moves that follow in the same line.
pub struct Sequel {
    moves: Vec<WrittenMove>,
    /// Whether the line ends with them.
    is_whole: bool,
}

/// How far a run of written moves could be played.
#[derive(Clone, Copy)]
pub struct Run {
    pub plies: usize,
    /// The warnings on the way. Capture and check marks that fit tell the right repair from one that is only legal.
    pub doubts: usize,
    pub end: Position,
}

impl Sequel {
    pub fn after(game: &GameText<'_>, index: usize) -> Sequel {
        let in_variation = game.tokens[..index]
            .iter()
            .map(|token| token.nesting())
            .sum::<isize>()
            > 0;
        let playable = |token| {
            as_move(token).filter(|written| in_variation || written.pattern != Pattern::Null)
        };
        let mut line = own_line(game.tokens[index + 1..game.movetext.end].iter(), 1)
            .map(playable)
            .peekable();
        let moves = std::iter::from_fn(|| line.next_if(Option::is_some))
            .take(MAX_PLIES)
            .flatten()
            .collect();
        Sequel {
            moves,
            is_whole: line.next().is_none(),
        }
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn run(&self, from: &Position) -> Run {
        run(from, self.moves.iter().copied())
    }

    /// What it comes to, when `reach` of these moves are legal.
    pub fn outcome(&self, reach: usize) -> String {
        match reach {
            _ if reach == self.moves.len() && self.is_whole => {
                "the rest of the game is legal".into()
            }
            0 => "this move is legal".into(),
            _ if reach == self.moves.len() => format!(
                "the game goes on for at least {} more",
                counted(reach, "ply")
            ),
            _ => format!("the game goes on for {} more", counted(reach, "ply")),
        }
    }
}

pub fn run(from: &Position, moves: impl IntoIterator<Item = WrittenMove>) -> Run {
    let mut run = Run {
        plies: 0,
        doubts: 0,
        end: *from,
    };
    for written in moves {
        let Some((_, after, doubts)) = play(&run.end, &written) else {
            break;
        };
        run = Run {
            plies: run.plies + 1,
            doubts: run.doubts + doubts,
            end: after,
        };
    }
    run
}

fn play(before: &Position, written: &WrittenMove) -> Option<(Option<Move>, Position, usize)> {
    if written.pattern == Pattern::Null {
        return Some((None, before.passed()?, 0));
    }
    let (found, mut doubts) = (before.find(&written.pattern)?, 0);
    remarks(before, written, &found, |_| doubts += 1);
    Some((Some(before.canonical(found.mv)), found.after, doubts))
}

/// A move that was played before the refused one.
pub struct Ply {
    pub span: Span,
    pub written: WrittenMove,
    pub before: Position,
    pub mv: Option<Move>,
    pub doubts: usize,
}

/// The moves that `lookback` covers, up to the token at `index`.
pub fn leading_to(game: &GameText<'_>, index: usize, lookback: &Lookback) -> Vec<Ply> {
    let tokens: Vec<_> = own_line(game.tokens[..index].iter().rev(), -1)
        .take(lookback.plies)
        .collect();
    let mut position = lookback.from;
    let plies = tokens.into_iter().rev().map_while(|token| {
        let written = as_move(token)?;
        let (mv, after, doubts) = play(&position, &written)?;
        Some(Ply {
            span: token.span,
            written,
            before: std::mem::replace(&mut position, after),
            mv,
            doubts,
        })
    });
    plies.collect()
}

/// The move number that is written right before the token at `span`.
pub fn number_before(game: &GameText<'_>, span: Span) -> Option<u32> {
    let index = game
        .tokens
        .partition_point(|token| token.span.start() < span.start());
    if let TokenKind::Number(number) = game.tokens[..index].last()?.kind {
        Some(number)
    } else {
        None
    }
}

/// What stands for a move in this line, read forwards (1) or backwards (-1), leaving out its variations.
fn own_line<'a>(
    tokens: impl Iterator<Item = &'a Token>,
    direction: isize,
) -> impl Iterator<Item = Token> {
    let with_depth = tokens.scan(0, move |depth, &token| {
        *depth += direction * token.nesting();
        (*depth >= 0).then_some((*depth, token))
    });
    let is_move = |token: &Token| matches!(token.kind, TokenKind::Move(_) | TokenKind::Unknown);
    with_depth.filter_map(move |(depth, token)| (depth == 0 && is_move(&token)).then_some(token))
}

fn as_move(token: Token) -> Option<WrittenMove> {
    if let TokenKind::Move(written) = token.kind {
        Some(written)
    } else {
        None
    }
}
