use super::{GameResult, TagName};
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
    Number(u32),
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
    TwoWays(TwoWays),
    MalformedTag,
    UnclosedComment,
    /// A `(` that is never closed.
    UnclosedOpen,
    /// The first `(` past the limit.
    TooDeep,
    StrayBracket,
}

/// Why a table has no one order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TwoWays {
    /// A move follows Black's with no number before it.
    ThirdMove,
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
}

impl Token {
    /// What a comment says, without its delimiters and outer white space.
    pub fn comment(self, text: &str) -> Option<&str> {
        let whole = self.span.text(text);
        match self.kind {
            TokenKind::Comment(
                CommentStyle::Braces | CommentStyle::NestedBrace | CommentStyle::Time,
            ) => Some(&whole[1..whole.len() - 1]),
            TokenKind::Comment(CommentStyle::Semicolon) => Some(&whole[1..]),
            TokenKind::Comment(CommentStyle::DrawOffer) => Some("draw offered"),
            TokenKind::Comment(CommentStyle::Cell) => Some(whole),
            // A `;` comment that is hidden from other readers.
            TokenKind::Comment(CommentStyle::Escape) => whole.strip_prefix("%;"),
            _ => None,
        }
        .map(str::trim_ascii)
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
