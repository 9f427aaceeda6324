//! What can stand only at the end of a game's moves: a last remark, a score such as `0-0`, and the
//! next game's heading.

use super::boundary::{skip_comments, starts_among_moves, starts_table_among_moves};
use super::lexer::Lexer;
use super::marks::{annotation, restarts};
use super::result::{is_spelled_out, leading_odd_score, odd_score, result};
use super::tag::before_tag;
use super::words::{after_move, holds_move, is_heading, is_shaped_like_a_move, starts_sentence};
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
        let mut next = skip_comments(self.text, rest);
        if let Some(after_remark) = self.after_remark(next) {
            next = skip_comments(self.text, after_remark);
        }
        if !restarts(next) && !self.is_game_end(next) {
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
        let next = skip_comments(self.text, rest);
        let is_last = self.is_game_end(next)
            || result(next).is_ok()
            || self.after_closing_score(next).is_some();
        if !is_last {
            self.no_remark_before = self.offset(next);
        }
        is_last.then(|| self.push(TokenKind::Prose, input, rest))
    }

    /// A line such as `#12` that stands between a game with no result and the next.
    pub fn heading(&mut self, input: &'a [u8]) -> Option<&'a [u8]> {
        if self.offset(input) < self.no_remark_before || !at_line_start(self.text, input) {
            return None;
        }
        let line = &self.text[self.offset(input)..self.offset(skip_line(input))];
        let line = before_tag(line).unwrap_or(line).trim_end();
        let rest = &input[line.len()..];
        // Right below a move, three dashes may stand for the next one.
        let above = &self.text[..self.offset(input)];
        let is_rule = line == "---" && super::has_blank_line(&above[above.trim_end().len()..]);
        if !(is_rule || is_heading(line)) || holds_move(line) {
            return None;
        }
        let next = skip_comments(self.text, rest);
        (self.is_game_end(next) || restarts(next)).then(|| self.push(TokenKind::Prose, input, rest))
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
                [b'{' | b'}' | b';' | b'%', ..] => break,
                [b')', ..] if open == 0 => break,
                _ if self.is_game_end(word) => break,
                [bracket @ (b'(' | b')' | b'['), after @ ..] => {
                    open += i32::from(*bracket == b'(') - i32::from(*bracket == b')');
                    after
                }
                [b'.', after @ ..] => after,
                _ if result(word).is_ok() || is_shaped_like_a_move(word) => break,
                _ if after_move(word).is_some() => break,
                _ => skip_word(word),
            };
        }
        (rest.len() < input.len()).then_some(rest)
    }

    fn is_game_end(&self, input: &'a [u8]) -> bool {
        match input {
            [] => true,
            [b'[', ..] => starts_among_moves(self.text, input),
            _ => starts_table_among_moves(self.text, input),
        }
    }
}
