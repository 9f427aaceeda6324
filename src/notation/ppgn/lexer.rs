//! The state that the parts of the lexer share.

use std::ops::ControlFlow;

use super::boundary::NextGame;
use super::tag::TagPlaces;
use super::{Tag, TagName, Token, TokenKind, Variant};
use crate::diagnostic::Span;
use crate::notation::Language;

/// What the lexer leaves, and whether the game's moves end there.
pub(super) type Step<'a> = ControlFlow<&'a str, &'a str>;

/// The value of `Lexer::no_remark_before` for text that is only moves, with no remark or label.
pub(super) const ONLY_MOVES: usize = usize::MAX;

/// Lexes one game into a reused buffer. Each method takes the unread input, which is the end of
/// `text`, and returns what it leaves.
pub(super) struct Lexer<'a> {
    /// The text, as far as this section may reach.
    pub text: &'a str,
    pub tokens: &'a mut Vec<Token>,
    pub tag_places: TagPlaces,
    pub language: Language,
    /// Worked out when the first sign of a passage needs it.
    pub variant: Option<Variant>,
    /// No closing remark starts before this offset. It keeps words from being searched twice.
    pub no_remark_before: usize,
    /// The last search for the start of the next game.
    pub next_game: NextGame,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, tokens: &'a mut Vec<Token>, language: Language) -> Lexer<'a> {
        Lexer {
            text,
            tokens,
            tag_places: TagPlaces::default(),
            language,
            variant: None,
            no_remark_before: 0,
            next_game: NextGame::default(),
        }
    }

    #[inline(always)]
    pub fn offset(&self, input: &str) -> usize {
        self.text.len() - input.len()
    }

    #[inline(always)]
    pub fn push(&mut self, kind: TokenKind, input: &str, rest: &'a str) -> &'a str {
        let span = Span::new(self.offset(input), self.offset(rest));
        self.tokens.push(Token { kind, span });
        rest
    }

    /// Pushes a token that starts with `earlier`, which has been taken back.
    pub fn push_from(&mut self, earlier: Token, kind: TokenKind, rest: &'a str) -> &'a str {
        self.push(kind, &self.text[earlier.span.start()..], rest)
    }

    pub fn last_kind(&self) -> Option<TokenKind> {
        self.tokens.last().map(|token| token.kind)
    }

    /// The value of the last tag of this name.
    pub fn tag(&self, name: TagName) -> Option<&'a str> {
        let tag = self.tag_places.token(name, self.tokens)?;
        Some(Tag::raw_value(tag, self.text))
    }

    pub fn has_portals(&mut self) -> bool {
        let of_game = || Variant::of_game(self.tokens, self.text);
        *self.variant.get_or_insert_with(of_game) == Variant::Portal
    }
}
