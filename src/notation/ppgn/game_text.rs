use std::ops::Range;

use super::numbering::own_tokens;
use super::tag::TagPlaces;
use super::{GameResult, Separator, Tag, TagName, Token, TokenKind, has_blank_line, odd_score};
use crate::diagnostic::Span;
use crate::notation::Language;

/// One game's tokens, with the text around it: what follows its result, and for a text's first game
/// what precedes it.
#[derive(Clone, Debug)]
pub struct GameText<'a> {
    /// The text that all spans refer to. It may hold other games.
    pub text: &'a str,
    /// The game and the text around it.
    pub span: Span,
    /// From the first tag or move to the result, or else to the last token.
    pub body: Span,
    pub tokens: &'a [Token],
    /// The tokens from the first move, or the comments just above it, up to and including the
    /// result.
    pub movetext: Range<usize>,
    pub tag_places: TagPlaces,
    pub language: Language,
    pub format: Format,
}

/// How a game's moves are set down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One move after another, as PGN has them.
    Running,
    /// As an argument or at a prompt, where no word is prose.
    Typed,
    Table(Separator),
}

impl<'a> GameText<'a> {
    /// Moves that have no tags and no other text around them.
    pub fn of_moves(text: &'a str, tokens: &'a [Token], language: Language) -> GameText<'a> {
        let span = Span::new(0, text.len());
        GameText {
            text,
            span,
            body: span,
            tokens,
            movetext: 0..tokens.len(),
            tag_places: TagPlaces::default(),
            language,
            format: Format::Typed,
        }
    }

    /// Where everything lies, apart from the text and the tokens themselves.
    pub fn outline(self) -> GameText<'static> {
        GameText {
            text: "",
            tokens: &[],
            ..self
        }
    }

    /// The result after the moves.
    pub fn written_result(&self) -> Option<(Span, GameResult)> {
        let last = self.tokens[self.movetext.clone()].last()?;
        match last.kind {
            TokenKind::Result(result) => Some((last.span, result)),
            _ => None,
        }
    }

    /// The movetext without its result.
    pub fn before_result(&self) -> Range<usize> {
        self.movetext.start..self.movetext.end - usize::from(self.written_result().is_some())
    }

    /// The score after the moves, if it is one that PGN has no result for, such as `0-0`.
    pub fn odd_score(&self) -> Option<&'static str> {
        odd_score(self.written_result()?.0.text(self.text))
    }

    /// The result after the moves, or else that of the tag.
    pub fn result(&self) -> GameResult {
        let tagged = || GameResult::from_tag(Tag::raw_value(self.tag(TagName::Result)?, self.text));
        let written = self.written_result().map(|(_, result)| result);
        written.or_else(tagged).unwrap_or(GameResult::Unfinished)
    }

    /// Whether the value of a `Result` tag gives the game's result, and its score if it has one.
    pub fn is_its_result(&self, tagged: &str) -> bool {
        let result = self.result();
        let is_its_score = |score| odd_score(tagged) == Some(score);
        GameResult::from_tag(tagged) == Some(result)
            && (result != GameResult::Unfinished || self.odd_score().is_none_or(is_its_score))
    }

    /// The tokens before the movetext: the tags, and what stands above and among them.
    pub fn head(&self) -> &'a [Token] {
        &self.tokens[..self.movetext.start]
    }

    /// The tokens above the game.
    pub fn above(&self) -> &'a [Token] {
        let is_above = |token: &Token| token.span.start() < self.body.start();
        &self.tokens[..self.head().partition_point(is_above)]
    }

    /// The comments that follow the result in its own paragraph, and the tokens after those.
    pub fn below(&self) -> (&'a [Token], &'a [Token]) {
        let below = &self.tokens[self.movetext.end..];
        let mut end = self.body.end();
        let is_attached = |token: &&Token| {
            let gap = &self.text[end..token.span.start()];
            end = token.span.end();
            token.comment(self.text).is_some() && !has_blank_line(gap)
        };
        below.split_at(below.iter().take_while(is_attached).count())
    }

    pub fn tags(&self) -> impl Iterator<Item = Tag<'a>> + use<'a> {
        let (text, head) = (self.text, self.head());
        head.iter().filter_map(move |&token| Tag::of(token, text))
    }

    /// The moves of the main line, and the unknown words in the place of one. Empty cells are left out.
    pub fn main_line(&self) -> impl Iterator<Item = Token> + use<'a> {
        let own = own_tokens(&self.tokens[self.movetext.clone()]).map(|(_, token)| token);
        own.filter(|token| token.is_move() || token.kind == TokenKind::Unknown)
    }

    /// Whether each bracket has its partner, and a table one order, also past the first error.
    pub fn has_clear_structure(&self) -> bool {
        use TokenKind::{Ambiguous, StrayBracket, TooDeep, UnclosedComment, UnclosedOpen};
        let mut kinds = self.tokens.iter().map(|token| token.kind);
        !kinds.any(|kind| {
            matches!(
                kind,
                StrayBracket | TooDeep | Ambiguous(_) | UnclosedComment | UnclosedOpen
            )
        })
    }

    /// Whether the tags leave it to the first move to say if the game has portals.
    pub fn leaves_variant_open(&self) -> bool {
        [TagName::Variant, TagName::Portals, TagName::Fen]
            .into_iter()
            .all(|name| self.tag(name).is_none())
    }

    /// The token of the last tag of this name.
    pub fn tag(&self, name: TagName) -> Option<Token> {
        self.tag_places.token(name, self.tokens)
    }
}
