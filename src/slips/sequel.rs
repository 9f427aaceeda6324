//! The moves of a line before and after a refused one, as evidence of what was meant.

use crate::diagnostic::Span;
use crate::notation::WrittenMove;
use crate::notation::ppgn::{GameText, Token, TokenKind};
use crate::replay::{Lookback, remarks};
use crate::rules::{Move, Pattern, Position};

/// How far ahead a guess is followed.
pub const MAX_PLIES: usize = 40;

/// The moves that follow in the same line.
pub struct Sequel {
    pub moves: Vec<WrittenMove>,
    /// Whether the line ends with them.
    pub is_whole: bool,
    pub is_in_variation: bool,
}

/// How far a line goes on after a correction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// Another move is refused after so many plies.
    Exactly(usize),
    /// No more were tried.
    AtLeast(usize),
    End,
}

/// How far a run of written moves could be played.
#[derive(Clone, Copy)]
pub struct Run {
    pub plies: usize,
    /// The warnings on the way. Marks that fit tell the right guess from one that is only legal.
    pub doubts: usize,
    pub end: Position,
}

impl Sequel {
    pub fn after(game: &GameText<'_>, index: usize) -> Sequel {
        let depth: isize = game.tokens[..index]
            .iter()
            .map(|token| token.nesting())
            .sum();
        let is_in_variation = depth > 0;
        let playable = |token| {
            as_move(token).filter(|written| is_in_variation || written.pattern != Pattern::Null)
        };
        let mut line = line_after(game, index).map(playable).peekable();
        let moves = std::iter::from_fn(|| line.next_if(Option::is_some))
            .take(MAX_PLIES)
            .flatten()
            .collect();
        Sequel {
            moves,
            is_whole: line.next().is_none(),
            is_in_variation,
        }
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn run(&self, from: &Position) -> Run {
        run(from, self.moves.iter().copied())
    }

    /// What it comes to, when the first `plies` of these moves are legal.
    pub fn reach(&self, plies: usize) -> Reach {
        if plies < self.len() {
            Reach::Exactly(plies)
        } else if self.is_whole {
            Reach::End
        } else {
            Reach::AtLeast(plies)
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

/// The move, the position after it, and the number of its warnings.
fn play(before: &Position, written: &WrittenMove) -> Option<(Option<Move>, Position, usize)> {
    if written.pattern == Pattern::Null {
        return Some((None, before.passed()?, 0));
    }
    let found = before.find(&written.pattern)?;
    let mut doubts = 0;
    remarks(before, written, &found, |_| doubts += 1);
    Some((Some(before.canonical(found.mv)), found.after, doubts))
}

/// A move that was played before the refused one.
pub struct Earlier {
    pub span: Span,
    pub written: WrittenMove,
    pub before: Position,
    pub mv: Option<Move>,
    pub doubts: usize,
}

/// The moves that `lookback` covers, up to the token at `index`.
pub fn leading_to(game: &GameText<'_>, index: usize, lookback: &Lookback) -> Vec<Earlier> {
    let tokens: Vec<_> = line_before(game, index).take(lookback.plies).collect();
    let mut position = lookback.from;
    let moves = tokens.into_iter().rev().map_while(|token| {
        let written = as_move(token)?;
        let (mv, after, doubts) = play(&position, &written)?;
        Some(Earlier {
            span: token.span,
            written,
            before: std::mem::replace(&mut position, after),
            mv,
            doubts,
        })
    });
    moves.collect()
}

/// The index of the token at `span`.
pub fn index_of(game: &GameText<'_>, span: Span) -> usize {
    game.tokens
        .partition_point(|token| token.span.start() < span.start())
}

/// The move number that is written right before the token at `span`.
pub fn number_before(game: &GameText<'_>, span: Span) -> Option<u32> {
    match game.tokens[..index_of(game, span)].last()?.kind {
        TokenKind::Number(number) => Some(number),
        _ => None,
    }
}

/// What stands for a move after the token at `index`, in its line.
pub fn line_after<'a>(game: &GameText<'a>, index: usize) -> impl Iterator<Item = Token> + use<'a> {
    own_line(game.tokens[index + 1..game.movetext.end].iter(), 1)
}

/// What stands for a move before the token at `index`, in its line, nearest first.
pub fn line_before<'a>(game: &GameText<'a>, index: usize) -> impl Iterator<Item = Token> + use<'a> {
    own_line(game.tokens[..index].iter().rev(), -1)
}

/// Reads forwards (1) or backwards (-1) to the end of the line, leaving out its variations.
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

pub fn as_move(token: Token) -> Option<WrittenMove> {
    match token.kind {
        TokenKind::Move(written) => Some(written),
        _ => None,
    }
}
