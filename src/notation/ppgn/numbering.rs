//! Which ply a token belongs to, by the move numbers around it. Only irregular games ask.

use super::{Dots, GameText, Token, TokenKind};
use crate::board::Color;

/// The nearest move or move number is looked for within so many tokens, which keeps a game's cost linear.
const REACH: usize = 1000;

/// The place of `side`'s move with this number, in plies.
pub fn ply_of(number: u32, side: Color) -> i64 {
    2 * i64::from(number) + side as i64
}

impl<'a> GameText<'a> {
    /// The indices of what stands for a move after the token at `index`, in its own line.
    pub fn moves_after(&self, index: usize) -> impl Iterator<Item = usize> + use<'a> {
        let tokens = self.tokens;
        self.tokens_after(index)
            .filter(|&at| tokens[at].stands_for_move())
    }

    /// The same before that token, nearest first.
    pub fn moves_before(&self, index: usize) -> impl Iterator<Item = usize> + use<'a> {
        let tokens = self.tokens;
        self.tokens_before(index)
            .filter(|&at| tokens[at].stands_for_move())
    }

    /// Whether no move of its line follows the token at `index`, within reach.
    pub fn is_after_last_move(&self, index: usize) -> bool {
        self.nearest_move(index + 1..self.movetext.end, 1).is_none()
    }

    /// The last move before the token at `index` in its line, within reach.
    pub fn move_before(&self, index: usize) -> Option<Token> {
        self.nearest_move((self.movetext.start..index).rev(), -1)
    }

    fn nearest_move(
        &self,
        indices: impl Iterator<Item = usize>,
        direction: isize,
    ) -> Option<Token> {
        let own = without_variations(self.tokens, indices.take(REACH), direction);
        own.map(|at| self.tokens[at])
            .find(|it| it.stands_for_move())
    }

    /// The indices of the tokens after `index` in its own line, without those of its variations.
    pub fn tokens_after(&self, index: usize) -> impl Iterator<Item = usize> + use<'a> {
        without_variations(self.tokens, index + 1..self.movetext.end, 1)
    }

    /// The same before `index`, nearest first.
    pub fn tokens_before(&self, index: usize) -> impl Iterator<Item = usize> + use<'a> {
        without_variations(self.tokens, (self.movetext.start..index).rev(), -1)
    }

    /// The ply that the token at `index` names, if it is a move number. In a game whose first number
    /// has a dot, digits without one are a time or what is left of a move.
    pub fn numbered_ply(&self, index: usize) -> Option<i64> {
        let number = self.tokens[index].number()?;
        let start = self.tokens[self.movetext.start..].iter().take(REACH);
        let mut dots = start.filter_map(|token| Some(token.number()?.dots()));
        let is_move_number = number.dots() != Dots::None || dots.next() == Some(Dots::None);
        is_move_number.then(|| ply_of(number.value(), number.side()))
    }

    /// The ply of the first move after `index`, counted back from the next number of its line.
    pub fn ply_by_next_number(&self, index: usize) -> Option<i64> {
        self.count(index + 1..self.movetext.end, 1)
    }

    /// The ply of a move at `index`, counted on from the last number of its line.
    pub fn ply_by_last_number(&self, index: usize) -> Option<i64> {
        self.count((self.movetext.start..index).rev(), -1)
    }

    fn count(&self, indices: impl Iterator<Item = usize>, direction: isize) -> Option<i64> {
        let mut moves = 0;
        without_variations(self.tokens, indices.take(REACH), direction).find_map(|at| {
            moves += direction as i64 * i64::from(self.tokens[at].stands_for_move());
            Some(self.numbered_ply(at)? - moves)
        })
    }
}

/// The tokens of the line that starts `tokens`, without its variations, each with its index.
pub fn own_tokens(tokens: &[Token]) -> impl Iterator<Item = (usize, Token)> {
    without_variations(tokens, 0..tokens.len(), 1).map(|at| (at, tokens[at]))
}

/// Those `indices` that are the main line's or one variation's own, up to its end. They run forwards
/// (1) or backwards (-1).
fn without_variations(
    tokens: &[Token],
    indices: impl Iterator<Item = usize>,
    direction: isize,
) -> impl Iterator<Item = usize> {
    let with_depth = indices.scan(0, move |depth, index| {
        *depth += direction * tokens[index].nesting();
        (*depth >= 0).then_some((*depth, index))
    });
    with_depth.filter_map(|(depth, index)| (depth == 0).then_some(index))
}

/// Question marks that stand by themselves are an annotation, unless the numbers around them show
/// that a move is missing there. Those from the token `first` on become `Unknown`.
#[cold]
pub(super) fn mark_illegible_moves(text: &str, tokens: &mut [Token], first: usize) {
    for index in first..tokens.len() {
        let Token { kind, span } = tokens[index];
        let is_apart = || text[..span.start()].ends_with(|c: char| c.is_whitespace() || c == '.');
        let is_question = |marks: &str| marks.starts_with('?') && !marks.contains('!');
        let game = GameText::of_moves(text, tokens, Default::default());
        if matches!(kind, TokenKind::Nag(_))
            && is_question(span.text(text))
            && is_apart()
            && let Some(next) = game.ply_by_next_number(index)
            && let Some(own) = game.ply_by_last_number(index)
            && matches!(next - own, 1 | 2)
        {
            tokens[index].kind = TokenKind::Unknown;
        }
    }
}
