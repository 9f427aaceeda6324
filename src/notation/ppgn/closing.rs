//! What can stand only at the end of a game's moves: a last remark, and a score such as `0-0`.

use super::marks::{annotation, dot, move_number};
use super::movetext::Lexer;
use super::result::{is_spelled_out, leading_odd_score, odd_score, result};
use super::words::{after_move, is_shaped_like_a_move, starts_sentence};
use super::{GameResult, Tag, TagName, Token, TokenKind};
use crate::notation::atoms::*;

impl<'a> Lexer<'a> {
    /// A score such as `0-0` or `+/-` that ends the game. After a move number it is a move.
    pub fn closing_score(&mut self, input: &'a [u8]) -> Option<&'a [u8]> {
        if matches!(self.last_kind(), Some(TokenKind::Number(_))) {
            return None;
        }
        let rest = self.after_closing_score(input)?;
        Some(self.push(TokenKind::Result(GameResult::Unfinished), input, rest))
    }

    /// A score that could also be a move, an annotation or a rule of dashes needs the `Result` tag
    /// to say the same.
    fn after_closing_score(&self, input: &'a [u8]) -> Option<&'a [u8]> {
        let (rest, score) = leading_odd_score(input).ok()?;
        if !at_word_end(rest) {
            return None;
        }
        let mut next = self.skip_comments(rest);
        if let Some(after_remark) = self.after_remark(next) {
            next = self.skip_comments(after_remark);
        }
        let restarts = matches!(move_number(next), Ok((after, 1)) if dot(after).is_ok());
        if !restarts && !self.is_game_end(next) {
            return None;
        }
        let is_doubtful =
            score == "0-0" || annotation(input).is_ok() || !is_spelled_out(input, rest);
        (!is_doubtful || self.tagged_score() == Some(score)).then_some(rest)
    }

    fn tagged_score(&self) -> Option<&'static str> {
        let is_move = |token: &&Token| matches!(token.kind, TokenKind::Move(_));
        let mut head = self.tokens.iter().take_while(|token| !is_move(token));
        let tag = head.find(|token| token.kind == TokenKind::Tag(TagName::Result))?;
        odd_score(Tag::raw_value(*tag, self.text))
    }

    /// Words such as `White resigns` that only the result, or the end of the game, follows.
    pub fn closing_remark(&mut self, input: &'a [u8]) -> Option<&'a [u8]> {
        if self.offset(input) < self.no_remark_before {
            return None;
        }
        let rest = self.after_remark(input)?;
        let next = self.skip_comments(rest);
        let is_last = self.is_game_end(next)
            || result(next).is_ok()
            || self.after_closing_score(next).is_some();
        if !is_last {
            self.no_remark_before = self.offset(next);
        }
        is_last.then(|| self.push(TokenKind::Prose, input, rest))
    }

    /// What follows the sentence that starts here: it stops before whatever else a game can hold.
    fn after_remark(&self, input: &'a [u8]) -> Option<&'a [u8]> {
        let start = self.offset(input);
        let head = &self.text[start..self.text.floor_char_boundary(start + 100)];
        // The next game's tags have no say.
        let next_bracket = head.match_indices('[').find(|&(at, _)| at > 0);
        let head = next_bracket.map_or(head, |(at, _)| &head[..at]);
        if !starts_sentence(head, self.language) {
            return None;
        }
        let mut rest = input;
        let mut open = 0;
        loop {
            let word = skip_space(rest);
            rest = match word {
                [] | [b'{' | b'}' | b';' | b'%', ..] => break,
                [b')', ..] if open == 0 => break,
                [b'[', ..] if self.starts_tag(word) => break,
                [bracket @ (b'(' | b')' | b'['), after @ ..] => {
                    open += i32::from(*bracket == b'(') - i32::from(*bracket == b')');
                    after
                }
                _ if result(word).is_ok() || is_shaped_like_a_move(word) => break,
                _ if after_move(word).is_some() => break,
                _ => skip_word(word),
            };
        }
        (rest.len() < input.len()).then_some(rest)
    }

    fn is_game_end(&self, input: &'a [u8]) -> bool {
        input.is_empty() || (input.starts_with(b"[") && self.starts_tag(input))
    }
}
