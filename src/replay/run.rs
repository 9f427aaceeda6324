//! Plain moves, right numbers and simple comments, which are nearly all of a database. They have a
//! loop of their own, so that its few variables stay in registers.

use super::spelling::has_right_check;
use super::{Event, Track};
use crate::board::{Color, accelerated};
use crate::notation::WrittenMove;
use crate::notation::ppgn::{CommentStyle, Dots, GameText, Token, TokenKind};

/// What stays the same over a run of such tokens.
pub struct Run<'a> {
    pub text: &'a GameText<'a>,
    /// By how much the line's move numbers are off.
    pub number_offset: i64,
    pub depth: usize,
    /// Whether a draw has been reported.
    pub is_drawn: bool,
}

impl Run<'_> {
    /// Takes the tokens from `index` on that give no cause for a warning, and returns the index of
    /// the first other one.
    #[inline(never)]
    pub fn play(
        &self,
        index: usize,
        track: &mut Track,
        observe: &mut impl FnMut(Event<'_>),
    ) -> usize {
        let end = self.text.movetext.end;
        let tokens = &self.text.tokens[index..end];
        end - accelerated(
            #[inline(always)]
            move || self.take(tokens, track, observe),
        )
    }

    /// Goes round a number, a move and its comments, and returns how many tokens are left.
    #[inline(always)]
    fn take(
        &self,
        mut tokens: &[Token],
        track: &mut Track,
        observe: &mut impl FnMut(Event<'_>),
    ) -> usize {
        loop {
            if let [number, next, ..] = tokens
                && self.is_right_number(number, track)
                && next.is_move()
            {
                tokens = &tokens[1..];
            }
            if let [token, rest @ ..] = tokens
                && let TokenKind::Move(written) = &token.kind
                && self.play_plain(written, track, observe)
            {
                tokens = rest;
            } else {
                return tokens.len();
            }
            while let [token, rest @ ..] = tokens
                && token.kind == TokenKind::Comment(CommentStyle::Braces)
            {
                observe(Event::Note { token: *token });
                tokens = rest;
            }
        }
    }

    /// Whether it is the number that is due, with its dots. Without them it may be a time.
    #[inline(always)]
    fn is_right_number(&self, token: &Token, track: &Track) -> bool {
        let position = track.position();
        let dots = match position.turn() {
            Color::White => Dots::One,
            Color::Black => Dots::Ellipsis,
        };
        let due = i64::from(position.fullmove_number()) + self.number_offset;
        token.number().is_some_and(|number| number.is(due, dots))
    }

    /// Plays a plain move that gives no cause for a warning, and returns whether it did.
    #[inline(always)]
    fn play_plain(
        &self,
        written: &WrittenMove,
        track: &mut Track,
        observe: &mut impl FnMut(Event<'_>),
    ) -> bool {
        let before = *track.position();
        if track.drawn().is_some() && !self.is_drawn {
            return false;
        }
        let Some(mv) = track.play_plain(&written.pattern) else {
            return false;
        };
        if !has_right_check(written, track.position()) {
            track.rewind(track.plies() - 1);
            return false;
        }
        observe(Event::Played {
            mv: Some(mv),
            before: &before,
            track,
            depth: self.depth,
        });
        true
    }
}
