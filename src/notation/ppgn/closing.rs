//! What can stand only at the end of a game's moves: a last remark, a score such as `0-0`, and the
//! start of a next game that has no tags.

use std::ops::ControlFlow::{Break, Continue};

use itertools::Itertools;

use super::boundary::{next_game, restarts, result_label, starts_among_moves, starts_marked_table};
use super::comment::skip_comments;
use super::lexer::{Lexer, ONLY_MOVES, Step};
use super::lines::{ends_paragraph, is_filler, split_line};
use super::marks::annotation;
use super::result::{is_spelled_out, leading_odd_score, odd_score, result};
use super::words::{Word, goes_on_as_sentence, is_meant_as_move, line_with_moves};
use super::{GameResult, TagName, TokenKind};
use crate::notation::atoms::*;
use crate::notation::{Language, is_bare_capture};

/// How "resigned" starts in the piece languages. A move after that word was not played.
#[rustfmt::skip]
const RESIGNED: [&str; 9] =
    ["resign", "podda", "aufg", "abandon", "abbandon", "opgeg", "felad", "vzd", "uppg"];

/// How a remark or a title starts is told within so many bytes.
const START_BYTES: usize = 100;

impl<'a> Lexer<'a> {
    /// Whether the next game starts here with a table, or with `1.` after a blank line.
    pub fn is_first_move_of_next(&self, input: &str) -> bool {
        let at = self.offset(input);
        let follows_blank_line = || {
            use TokenKind::{MalformedTag, Prose, Tag};
            let notes = self.tokens.iter().rev().take_while(|token| token.is_note());
            let mut starts = notes.map(|note| note.span.start()).chain([at]);
            let last = self.tokens.iter().rfind(|token| !token.is_note());
            last.is_some_and(|last| !matches!(last.kind, Tag(_) | MalformedTag | Prose))
                && starts.any(|start| ends_paragraph(&self.text[..start]))
        };
        at_line_start(self.text, input)
            && ((restarts(input) && follows_blank_line()) || starts_marked_table(self.text, at))
    }

    /// Ends the game at a line that gives its result, or that heads the next game.
    pub fn labels_or_header(&mut self, input: &'a str) -> Option<Step<'a>> {
        let at = self.offset(input);
        if self.no_remark_before == ONLY_MOVES || !at_line_start(self.text, input) {
            return None;
        }
        let has_result_tag = self.tag(TagName::Result).is_some();
        if let Some((result, end)) = result_label(self.text, at, has_result_tag) {
            self.tokens.push(result);
            return Some(Break(&self.text[end..]));
        }
        (self.next_game_from(at) == Some(at)).then_some(Break(input))
    }

    /// Where the next game starts, if only prose stands between `at` and its first move.
    fn next_game_from(&mut self, at: usize) -> Option<usize> {
        if at > self.next_game.searched_to {
            self.next_game = next_game(self.text, at);
        }
        self.next_game.start.filter(|&start| start >= at)
    }

    /// A score such as `0-0` or `+/-` that ends the game. After a move number it is a move.
    pub fn closing_score(&mut self, input: &'a str) -> Option<&'a str> {
        if matches!(self.last_kind(), Some(TokenKind::Number(..))) {
            return None;
        }
        let rest = self.after_closing_score(input)?;
        Some(self.push(TokenKind::Result(GameResult::Unfinished), input, rest))
    }

    /// A score that could also be a move, an annotation or a rule of dashes needs the `Result` tag
    /// to say the same.
    fn after_closing_score(&self, input: &'a str) -> Option<&'a str> {
        let (rest, score) = leading_odd_score(input).ok()?;
        let is_doubtful =
            score == "0-0" || annotation(input).is_ok() || !is_spelled_out(before(input, rest));
        let is_tagged = || self.tag(TagName::Result).and_then(odd_score) == Some(score);
        if !at_word_end(rest) || (is_doubtful && !is_tagged()) {
            return None;
        }
        let mut next = skip_comments(self.text, rest);
        if self.offset(next) >= self.no_remark_before && starts_sentence(next, self.language) {
            next = skip_comments(self.text, self.after_remark(next, usize::MAX));
        }
        self.is_last(next).then_some(rest)
    }

    /// A line such as `#12` or a rule of dashes, which ends a game that has no result.
    pub fn title(&mut self, input: &'a str) -> Option<Step<'a>> {
        // The last range has `№`, the lines of box drawings and the typographic spaces.
        let may_start = |c| matches!(c, '#' | '-' | '_' | '=' | '`' | '\u{2000}'..'\u{3000}');
        if !input.starts_with(may_start) || !at_line_start(self.text, input) {
            return None;
        }
        let line = start_of_line(input).trim_end();
        let name = line.trim_start_matches(['#', '№']).trim_start();
        let is_name = name.starts_with(char::is_alphanumeric) && result(name).is_err();
        let is_title = match line {
            // Right below a move, dashes may stand for the next one.
            "--" | "---" => line == "---" && ends_paragraph(before(self.text, input)),
            _ if line.starts_with(['#', '№']) => is_name,
            _ => is_filler(line) || line.starts_with("```"),
        };
        is_title.then(|| self.labels_or_header(input).or_else(|| self.remark(input)))?
    }

    /// Words such as `White resigns` that only the result, or the end of the game, follows.
    pub fn closing_remark(&mut self, input: &'a str, depth: usize) -> Option<Step<'a>> {
        let may_start = depth == 0
            && self.offset(input) >= self.no_remark_before
            && starts_sentence(input, self.language)
            && !self.goes_on_from_last_move(input);
        may_start.then(|| self.remark(input))?
    }

    /// Whether the last move may be the first word of the sentence that `text` goes on with, as in a
    /// line that starts `a6 was expected`.
    fn goes_on_from_last_move(&self, text: &str) -> bool {
        let [.., earlier, last] = self.tokens[..] else {
            return false;
        };
        let (above, word) = self.text.split_at(last.span.start());
        let mut words = start_of_line(text).split(' ').skip(1);
        let has_more_words = words.any(|word| word.starts_with(char::is_alphabetic));
        let is_apart = ends_paragraph(above);
        last.is_move()
            && earlier.number().is_none()
            && at_line_start(self.text, word)
            && !at_line_start(self.text, text)
            && (is_bare_capture(word)
                || (goes_on_as_sentence(text) && (has_more_words || is_apart)))
    }

    fn remark(&mut self, input: &'a str) -> Option<Step<'a>> {
        let at = self.offset(input);
        if at < self.no_remark_before {
            return None;
        }
        let next_game = self.next_game_from(at).filter(|&start| {
            // Right below a remark that shares a line with moves, `1.` may be a mistyped number.
            start > at && (at_line_start(self.text, input) || ends_paragraph(&self.text[..start]))
        });
        let end = next_game.unwrap_or(usize::MAX);
        let mut rest = self.after_remark(input, end);
        // The score in the title of the next game is no result of this one.
        if let Ok((after_score, _)) = result(skip_blanks(rest))
            && next_game.is_some()
            && ends_paragraph(&self.text[..at])
            && names_players(start_of_line(input))
        {
            rest = self.after_remark(after_score, end);
        }
        let next = skip_comments(self.text, rest);
        let is_before_game = next_game.is_some_and(|start| start <= self.offset(next));
        let is_last = match result(next) {
            _ if is_before_game => true,
            // More of the game follows `Page 1/2`.
            Ok((after, _)) if before(next, after) == "1/2" => {
                self.is_last(skip_comments(self.text, after))
            }
            Ok(_) => true,
            Err(_) => self.is_game_end(next) || self.after_closing_score(next).is_some(),
        };
        let remark = before(input, rest);
        if !is_last || remark.is_empty() || line_with_moves(remark).is_some() {
            self.no_remark_before = self.offset(next);
            return None;
        }
        let step = if is_before_game { Break } else { Continue };
        Some(step(self.push(TokenKind::Prose, input, rest)))
    }

    /// What follows the remark that starts here. It stops at `end`, and before whatever else a game
    /// can hold.
    fn after_remark(&self, mut rest: &'a str, end: usize) -> &'a str {
        let (mut open, mut has_resigned) = (0, false);
        loop {
            let word = skip_space(rest);
            let after_number = word.trim_start_matches(|c| is_digit(c) || c == '.');
            let is_move = is_meant_as_move(word) || is_meant_as_move(after_number);
            let is_end = self.offset(word) >= end || self.is_game_end(word) || result(word).is_ok();
            rest = match word.chars().next() {
                Some('{' | '}' | ';' | '%') => return rest,
                Some(')') if open == 0 => return rest,
                first if is_end || (is_move && (!has_resigned || first == Some('0'))) => {
                    return rest;
                }
                Some(bracket @ ('(' | ')' | '[')) => {
                    open += i32::from(bracket == '(') - i32::from(bracket == ')');
                    &word[1..]
                }
                _ => skip_word(word),
            };
            has_resigned |= RESIGNED.iter().any(|stem| word.starts_with(stem));
        }
    }

    fn is_game_end(&self, input: &str) -> bool {
        input.is_empty() || (input.starts_with('[') && starts_among_moves(self.text, input))
    }

    /// Whether no more moves of this game follow.
    fn is_last(&self, input: &str) -> bool {
        self.is_game_end(input)
            || restarts(input)
            || starts_marked_table(self.text, self.offset(input))
    }
}

fn start_of_line(text: &str) -> &str {
    split_line(at_most(text, START_BYTES)).0
}

/// Whether `line` has `Smith - Jones`, `Smith vs Jones` or `Smith 1-0 Jones`.
fn names_players(line: &str) -> bool {
    let is_name = |word: &str| word.starts_with(char::is_uppercase);
    let is_joint = |word: &str| {
        word.chars().all(is_dash) || matches!(word, "vs" | "vs.") || whole(word, result).is_some()
    };
    let mut triples = line.split_whitespace().tuple_windows();
    triples.any(|(white, joint, black)| is_name(white) && is_joint(joint) && is_name(black))
}

/// Whether a text starts like a sentence: with `mate`, `a draw` or `No. 12`, but not with `Ne`.
fn starts_sentence(text: &str, language: Language) -> bool {
    let head = at_most(text, START_BYTES).trim_start_matches(['(', '[', '*']);
    // Comments and the next game's tags have no say.
    let mut parts = head.split(['{', ';', '[', ')', ']', '*']);
    let own = parts.next().unwrap_or_default();
    let verdict = own.split_whitespace().take(3).find_map(|word| {
        let letters = word.trim_end_matches(['.', '…', ',', ':', '!', '?']);
        let is_letters = !letters.contains(|c: char| !c.is_alphabetic() && !"'’-".contains(c));
        let is_word = word == "a" || (is_letters && Word::of(word, language) == Word::Prose);
        // A short word is judged by the next one.
        (!is_word || letters.chars().count() > 2).then_some(is_word)
    });
    verdict == Some(true) || own.starts_with("No.") || own.starts_with("Nr.")
}
