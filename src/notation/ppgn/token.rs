use std::borrow::Cow;

use super::{GameResult, MoveNumber, TagName};
use crate::diagnostic::Span;
use crate::notation::WrittenMove;

/// A piece of a game's text. White space, dots and commas are the gaps between spans.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

const _: () = assert!(size_of::<Token>() <= 16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Move(WrittenMove),
    Number(MoveNumber),
    /// Dots with no number, which mark the next move as Black's.
    Ellipsis,
    Tag(TagName),
    Comment(CommentStyle),
    Nag(u32),
    Open,
    Close,
    Result(GameResult),
    /// Words without braces: lines around a game, a label before its moves, or a last remark.
    Prose,
    /// It stands where a move should, and is nothing known.
    Unknown,
    /// An empty cell of a table, before the end of the game.
    Unwritten,
    /// The cell from which a table could be read in two ways.
    Ambiguous(TableAmbiguity),
    MalformedTag,
    UnclosedComment,
    /// A `(` that is never closed.
    UnclosedOpen,
    /// The first `(` past the limit.
    TooDeep,
    StrayBracket,
}

/// Why a table has no one meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableAmbiguity {
    /// No header says what the cell's column holds.
    UnnamedColumn,
    SecondMoveInCell,
    UnnumberedRow,
    /// A block has numbers that the one before it has too.
    BlocksOverlap,
    OneMoveInEachRow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommentStyle {
    Braces,
    /// In braces, with another `{` inside.
    NestedBrace,
    /// From `;` to the end of the line.
    Semicolon,
    /// A line that starts with `%`.
    Escape,
    /// `(=)`, which is how a scoresheet records the offer of a draw.
    DrawOffer,
    /// `(12)`, `(5 min)` or `(1:32)`, which is how it records a clock.
    Time,
    /// A cell of a table that is in no column of moves.
    Cell,
    /// The same in quotes, where a quote is written twice.
    QuotedCell,
}

impl Token {
    /// What a comment says, without its delimiters and outer white space.
    pub fn comment(self, text: &str) -> Option<Cow<'_, str>> {
        use CommentStyle::{
            Braces, Cell, DrawOffer, Escape, NestedBrace, QuotedCell, Semicolon, Time,
        };
        let TokenKind::Comment(style) = self.kind else {
            return None;
        };
        let whole = self.span.text(text);
        let inside = match style {
            Braces | NestedBrace | Time => &whole[1..whole.len() - 1],
            Semicolon => &whole[1..],
            DrawOffer => "draw offered",
            Cell => whole,
            QuotedCell => return Some(whole.trim_ascii().replace("\"\"", "\"").into()),
            // A `;` comment that is hidden from other readers.
            Escape => whole.strip_prefix("%;")?,
        };
        Some(inside.trim_ascii().into())
    }

    /// The token for `part`, which is a slice of `text`.
    pub fn of(kind: TokenKind, part: &str, text: &str) -> Token {
        let span = Span::of(part, text);
        Token { kind, span }
    }

    pub fn written(self) -> Option<WrittenMove> {
        match self.kind {
            TokenKind::Move(written) => Some(written),
            _ => None,
        }
    }

    pub fn number(self) -> Option<MoveNumber> {
        match self.kind {
            TokenKind::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn is_move(self) -> bool {
        matches!(self.kind, TokenKind::Move(_))
    }

    pub fn is_result(self) -> bool {
        matches!(self.kind, TokenKind::Result(_))
    }

    /// Whether it is a comment or a NAG.
    pub fn is_note(self) -> bool {
        matches!(self.kind, TokenKind::Comment(_) | TokenKind::Nag(_))
    }

    /// Whether it takes the place of a move, readable or not.
    pub fn stands_for_move(self) -> bool {
        self.is_move() || matches!(self.kind, TokenKind::Unknown | TokenKind::Unwritten)
    }

    /// How the token changes the depth of variations.
    pub fn nesting(self) -> isize {
        match self.kind {
            TokenKind::Open | TokenKind::UnclosedOpen | TokenKind::TooDeep => 1,
            TokenKind::Close => -1,
            _ => 0,
        }
    }
}
