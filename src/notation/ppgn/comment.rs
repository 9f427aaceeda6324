//! Comments, and the start of a game that ends even a comment.

use super::movetext::Lexer;
use super::{CommentStyle, TagName, TokenKind, tag};
use crate::notation::atoms::{skip_line, skip_space, skip_to};

const EVENT: &[u8] = b"[Event \"";

/// Whether `[Event "` stands at `at` and starts the line after a blank one. That starts a game,
/// wherever it is.
pub(super) fn is_sure_start(bytes: &[u8], at: usize) -> bool {
    fn before_break(text: &[u8]) -> Option<&[u8]> {
        text.strip_suffix(b"\r\n")
            .or(text.strip_suffix(b"\n"))
            .or(text.strip_suffix(b"\r"))
    }
    let before = &bytes[..at];
    bytes[at..].starts_with(EVENT)
        && before_break(before.strip_suffix("\u{feff}".as_bytes()).unwrap_or(before)).is_some_and(
            |blank_line| {
                let blanks = blank_line
                    .iter()
                    .rev()
                    .take_while(|&&byte| byte == b' ' || byte == b'\t')
                    .count();
                before_break(&blank_line[..blank_line.len() - blanks]).is_some()
            },
        )
}

/// The last place from `from` on where a game starts for certain.
pub fn last_sure_start(text: &str, from: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    let from = from.saturating_sub(EVENT.len());
    let brackets = memchr::memrchr_iter(b'[', &bytes[from..]);
    brackets
        .map(|at| from + at)
        .find(|&at| is_sure_start(bytes, at))
}

/// What follows the comment that starts here, if it holds nothing that could end it early.
#[inline(always)]
pub(super) fn after_simple_comment(input: &[u8]) -> Option<&[u8]> {
    skip_to(*b"}{\"", &input[1..]).strip_prefix(b"}")
}

impl<'a> Lexer<'a> {
    pub fn brace_comment(&mut self, input: &'a [u8]) -> &'a [u8] {
        let (kind, rest) = self.comment_end(input);
        self.push(kind, input, rest)
    }

    pub fn comment_end(&self, input: &'a [u8]) -> (TokenKind, &'a [u8]) {
        match after_simple_comment(input) {
            Some(rest) => (TokenKind::Comment(CommentStyle::Braces), rest),
            None => self.unusual_comment_end(input),
        }
    }

    /// An `Event` tag that starts a line may be quoted. It is the next game if a `{` or the end
    /// comes before any `}`.
    #[cold]
    fn unusual_comment_end(&self, input: &'a [u8]) -> (TokenKind, &'a [u8]) {
        let mut style = CommentStyle::Braces;
        let mut next_game = None;
        for rest in memchr::memchr3_iter(b'}', b'{', b'[', input)
            .skip(1)
            .map(|at| &input[at..])
        {
            match rest[0] {
                b'}' => return (TokenKind::Comment(style), &rest[1..]),
                b'{' if next_game.is_some() => break,
                b'{' => style = CommentStyle::NestedBrace,
                _ if is_sure_start(self.bytes, self.offset(rest)) => {
                    return (TokenKind::UnclosedComment, next_game.unwrap_or(rest));
                }
                _ => {
                    let is_event = tag::opening(rest)
                        .is_ok_and(|(_, name)| TagName::of(name) == TagName::Event);
                    next_game =
                        next_game.or((is_event && self.at_line_start(rest)).then_some(rest));
                }
            }
        }
        (TokenKind::UnclosedComment, next_game.unwrap_or(&[]))
    }

    /// The input after any white space and comments.
    pub fn skip_comments(&self, mut input: &'a [u8]) -> &'a [u8] {
        loop {
            input = match skip_space(input) {
                comment @ [b'{', ..] => self.comment_end(comment).1,
                comment @ [b';' | b'%', ..] => skip_line(comment),
                rest => return rest,
            };
        }
    }

    /// A comment that runs to the end of its line, if one starts here.
    pub fn line_comment(&mut self, input: &'a [u8]) -> Option<&'a [u8]> {
        let style = match input.first()? {
            b';' => CommentStyle::Semicolon,
            b'%' if self.at_line_start(input) => CommentStyle::Escape,
            _ => return None,
        };
        Some(self.push(TokenKind::Comment(style), input, skip_line(input)))
    }
}
