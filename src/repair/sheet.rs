//! One line of a game as a score sheet: what stands for each move, and the numbers beside them.

use std::ops::Range;

use crate::diagnostic::Span;
use crate::notation::WrittenMove;
use crate::notation::ppgn::{GameResult, GameText, Token, TokenKind};
use crate::rules::{Move, Pattern, Position};
use crate::slips::is_word;

/// The main line or one variation, and all that is known about it.
pub struct Sheet<'a> {
    pub game: &'a GameText<'a>,
    pub start: Position,
    /// The tokens before the first entry.
    pub opening_notes: Range<usize>,
    pub entries: Vec<Entry>,
    /// Whether `--` may be a null move.
    pub may_pass: bool,
    pub result: GameResult,
    /// Moves that the caller knows, by the plies before them.
    pub fixes: &'a [(usize, Move)],
}

/// What stands in the place of one move.
pub struct Entry {
    pub span: Span,
    pub number: Option<u32>,
    pub script: Script,
    /// The tokens up to the next entry: comments, NAGs, variations and numbers.
    pub notes: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Move(WrittenMove),
    /// It is no move, but looks like one.
    Garbled,
    /// One or more words of prose.
    Words,
    /// `--`, a null move or else a move that cannot be read.
    Dashes,
    /// `???` or the like.
    Illegible,
}

impl<'a> Sheet<'a> {
    /// The line that the tokens in `range` hold. It has no result, and may pass, as a variation.
    pub fn read(game: &'a GameText<'a>, range: Range<usize>, start: Position) -> Sheet<'a> {
        let mut entries: Vec<Entry> = Vec::new();
        let mut opening_notes = range.clone();
        let mut number = None;
        let mut index = range.start;
        while index < range.end {
            let rest = &game.tokens[index..range.end];
            let Some((script, length)) = script_of(game, rest, number.is_some()) else {
                if let TokenKind::Number(written) = rest[0].kind {
                    number = Some(written);
                }
                index += note_length(rest);
                continue;
            };
            entries
                .last_mut()
                .map_or(&mut opening_notes, |last| &mut last.notes)
                .end = index;
            index += length;
            entries.push(Entry {
                span: Span::new(rest[0].span.start(), rest[length - 1].span.end()),
                number: number.take(),
                script,
                notes: index..range.end,
            });
        }
        Sheet {
            game,
            start,
            opening_notes,
            entries,
            may_pass: true,
            result: GameResult::Unfinished,
            fixes: &[],
        }
    }

    pub fn text(&self, index: usize) -> &'a str {
        self.entries[index].span.text(self.game.text)
    }

    pub fn written(&self, index: usize) -> Option<&WrittenMove> {
        match &self.entries.get(index)?.script {
            Script::Move(written) => Some(written),
            _ => None,
        }
    }

    /// Whether the entry at `index` is the same move as the one `distance` before it.
    pub fn repeats(&self, index: usize, distance: usize) -> bool {
        let original = index
            .checked_sub(distance)
            .and_then(|index| self.written(index));
        let both = original.zip(self.written(index));
        both.is_some_and(|(original, copy)| original.pattern == copy.pattern)
    }

    /// The plies of this line before `position`.
    pub fn ply(&self, position: &Position) -> usize {
        plies_between(&self.start, position)
    }

    /// The move that the caller has fixed for `position`.
    pub fn fixed(&self, position: &Position) -> Option<Move> {
        let is_here = |(ply, _): &&(usize, Move)| *ply == self.ply(position);
        self.fixes.iter().rfind(is_here).map(|&(_, mv)| mv)
    }

    pub fn allows(&self, position: &Position, mv: Move) -> bool {
        self.fixed(position).is_none_or(|fixed| fixed == mv)
    }
}

pub fn plies_between(start: &Position, later: &Position) -> usize {
    let count =
        |position: &Position| 2 * u64::from(position.fullmove_number()) + position.turn() as u64;
    count(later).saturating_sub(count(start)) as usize
}

/// The entry that `tokens` start with, if they do, and how many of them it takes.
fn script_of(game: &GameText<'_>, tokens: &[Token], is_numbered: bool) -> Option<(Script, usize)> {
    let text = |token: &Token| token.span.text(game.text);
    let is_prose =
        |token: &&Token| token.kind == TokenKind::Unknown && is_word(text(token), game.language);
    let is_question = |token: &&Token| text(token).chars().all(|c| c == '?');
    let first = &tokens[0];
    match first.kind {
        TokenKind::Move(written) if written.pattern == Pattern::Null => Some((Script::Dashes, 1)),
        TokenKind::Move(written) => Some((Script::Move(written), 1)),
        TokenKind::Unknown if !text(first).contains(char::is_alphanumeric) => {
            Some((Script::Illegible, 1))
        }
        // `a` is no move without its rank when it starts a remark.
        TokenKind::Unknown
            if tokens.iter().take(2).any(|token| is_prose(&token))
                && !text(first).contains(|c: char| c.is_ascii_digit()) =>
        {
            let has_no_digit = |token: &&Token| {
                token.kind == TokenKind::Unknown
                    && !text(token).contains(|c: char| c.is_ascii_digit())
            };
            Some((
                Script::Words,
                tokens.iter().take_while(has_no_digit).count(),
            ))
        }
        TokenKind::Unknown => Some((Script::Garbled, 1)),
        // The lexer takes question marks for annotations, wherever they stand.
        TokenKind::Nag(_) if is_question(&first) => {
            let lead_in = &game.text[..first.span.start()];
            let stands_alone = lead_in.ends_with(|c: char| c.is_whitespace() || c == '.');
            let joined = tokens.windows(2).take_while(|pair| {
                pair[0].span.end() == pair[1].span.start() && is_question(&&pair[1])
            });
            stands_alone
                .then(|| 1 + joined.count())
                .filter(|&length| is_numbered || length > 1 || text(first).len() > 2)
                .map(|length| (Script::Illegible, length))
        }
        _ => None,
    }
}

/// How many tokens the first note takes: one, or a whole variation with its brackets.
pub fn note_length(tokens: &[Token]) -> usize {
    let mut depth = 0;
    let last = tokens.iter().position(|token| {
        depth += token.nesting();
        depth <= 0
    });
    last.map_or(tokens.len(), |last| last + 1)
}
