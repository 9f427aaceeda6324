//! Question marks that stand for a move which could not be read. They look like annotations, so only
//! the move numbers around them can tell.

use std::ops::Range;

use super::{Token, TokenKind};
use crate::diagnostic::Span;

/// White's move and Black's under one number, in the main line or a variation.
#[derive(Default)]
struct Pair {
    /// `None` where the count of moves says nothing, as after `3...`.
    number: Option<u32>,
    moves: usize,
    follows_whole_pair: bool,
    /// The tokens of each word of question marks.
    questions: Vec<Range<usize>>,
}

/// Makes one `Unknown` token of each word of question marks in a pair that lacks a move.
#[cold]
pub fn mark_missing_moves(text: &str, tokens: &mut Vec<Token>) {
    let mut missing = Vec::new();
    let mut pair = Pair::default();
    let mut outer = Vec::new();
    let mut index = 0;
    while let Some(token) = tokens.get(index) {
        let word = index..index + questions(text, &tokens[index..]);
        let length = tokens[word.clone()]
            .iter()
            .map(|token| token.span.range().len())
            .sum::<usize>();
        let follows_missing = index > 0 && is_illegible(text, tokens[index - 1]);
        match token.kind {
            // One or two may be meant as an annotation, so they need better evidence.
            _ if length >= 3 && follows_missing && pair.moves == 1 => missing.push(word.clone()),
            _ if length >= 3 || (length > 0 && pair.follows_whole_pair) => {
                pair.questions.push(word.clone());
            }
            TokenKind::Move(_) | TokenKind::Unknown => pair.moves += 1,
            TokenKind::Number(number) => {
                let is_blacks = text[token.span.end()..]
                    .trim_start()
                    .starts_with(['.', '…']);
                let is_next = pair
                    .number
                    .is_some_and(|last| last.checked_add(1) == Some(number));
                if is_next {
                    missing.extend(
                        pair.questions
                            .drain(..)
                            .take(2usize.saturating_sub(pair.moves)),
                    );
                }
                if pair.number != Some(number) {
                    pair = Pair {
                        number: (!is_blacks).then_some(number),
                        follows_whole_pair: is_next && pair.moves == 2,
                        ..Pair::default()
                    };
                }
            }
            _ if token.nesting() > 0 => outer.push(std::mem::take(&mut pair)),
            TokenKind::Close => pair = outer.pop().unwrap_or_default(),
            _ => {}
        }
        index = word.end.max(index + 1);
    }
    for word in missing {
        let span = Span::new(
            tokens[word.start].span.start(),
            tokens[word.end - 1].span.end(),
        );
        tokens[word].fill(Token {
            kind: TokenKind::Unknown,
            span,
        });
    }
    tokens.dedup_by(|next, last| next.span == last.span && next.kind == TokenKind::Unknown);
}

/// How many annotations at the start of `tokens` are together one word of question marks.
pub fn questions(text: &str, tokens: &[Token]) -> usize {
    let Some(first) = tokens.first() else {
        return 0;
    };
    let mut end = first.span.start();
    if !text[..end].ends_with(|c: char| c.is_whitespace() || c == '.') {
        return 0;
    }
    let joins = |token: &&Token| {
        matches!(token.kind, TokenKind::Nag(_))
            && is_question_marks(text, **token)
            && std::mem::replace(&mut end, token.span.end()) == token.span.start()
    };
    tokens.iter().take_while(joins).count()
}

fn is_illegible(text: &str, token: Token) -> bool {
    token.kind == TokenKind::Unknown && is_question_marks(text, token)
}

fn is_question_marks(text: &str, token: Token) -> bool {
    token.span.text(text).bytes().all(|byte| byte == b'?')
}
