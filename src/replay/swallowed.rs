//! Finding the forgotten `}` behind a later fault. The comment then runs on to the end of the next
//! one, and swallows what stands between them.

use crate::diagnostic::Span;
use crate::notation::ppgn::{CommentStyle, GameText, Token, TokenKind, Variant, read_movetext};
use crate::rules::{Pattern, Position};

/// How many tokens away from the fault the comment is looked for.
const REACH: usize = 200;

/// How many of the swallowed moves are tried as the first one that is not a part of the comment.
const FIRST_MOVES: usize = 16;

/// The `{` of a comment whose swallowed moves make the refused one at `index` legal.
/// `plies_back` gives the position that many plies before the refused move.
pub fn hiding_moves(
    game: &GameText<'_>,
    index: usize,
    plies_back: impl Fn(usize) -> Position,
) -> Option<Span> {
    let mut later = Vec::new();
    let mut depth = 0;
    for token in game.tokens[game.movetext.start..=index]
        .iter()
        .rev()
        .take(REACH)
    {
        depth -= token.nesting();
        match token.kind {
            _ if depth < 0 => return None,
            TokenKind::Move(written) if depth == 0 => later.insert(0, written.pattern),
            TokenKind::Comment(CommentStyle::NestedBrace) if depth == 0 => {
                let start = plies_back(later.len() - 1);
                let hidden = swallowed_moves(game, *token, Variant::of(&start));
                let mends = |first| is_legal(start, hidden[first..].iter().chain(&later));
                if (0..hidden.len().min(FIRST_MOVES)).any(mends) {
                    return Some(opening_brace(*token));
                }
            }
            _ => {}
        }
    }
    None
}

/// The `{` of a comment that has swallowed the partner of the parenthesis at `index`.
pub fn hiding_parenthesis(game: &GameText<'_>, index: usize) -> Option<Span> {
    let (nearby, partner, same) = match game.tokens[index].span.text(game.text) {
        "(" => (index..game.movetext.end.min(index + REACH), ')', '('),
        ")" => (index.saturating_sub(REACH)..index, '(', ')'),
        _ => return None,
    };
    let holds_partner = |token: &&Token| {
        let text = token.span.text(game.text);
        token.kind == TokenKind::Comment(CommentStyle::NestedBrace)
            && text.matches(partner).count() > text.matches(same).count()
    };
    game.tokens[nearby]
        .iter()
        .find(holds_partner)
        .copied()
        .map(opening_brace)
}

fn opening_brace(comment: Token) -> Span {
    Span::new(comment.span.start(), comment.span.start() + 1)
}

/// The moves before the comment's last `{`, without those of variations.
fn swallowed_moves(game: &GameText<'_>, comment: Token, variant: Variant) -> Vec<Pattern> {
    let (swallowed, _) = comment
        .span
        .text(game.text)
        .rsplit_once('{')
        .unwrap_or_default();
    let mut moves = Vec::new();
    let mut depth = 0;
    for token in read_movetext(&swallowed.replace(['{', ';'], " "), game.language, variant) {
        depth += token.nesting();
        match token.kind {
            TokenKind::Move(written) if depth == 0 => moves.push(written.pattern),
            _ => {}
        }
    }
    moves
}

fn is_legal<'a>(start: Position, mut moves: impl Iterator<Item = &'a Pattern>) -> bool {
    let play = |position: Position, pattern| Some(position.find(pattern)?.after);
    moves.try_fold(start, play).is_some()
}
