use crate::diagnostic::{Code, Diagnostic};
use crate::message;
use crate::message::Message;
use crate::notation::ppgn::MAX_DEPTH;

/// Why a text is not a legal move. It is displayed as the cause, with pieces and squares.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message())]
pub struct MoveError(Box<Diagnostic>);

impl MoveError {
    pub(crate) fn new(error: Diagnostic) -> MoveError {
        MoveError(Box::new(error))
    }

    /// The kind of fault.
    pub fn code(&self) -> Code {
        self.0.code()
    }

    /// Up to five legal moves that were probably meant, best first, in algebraic notation.
    pub fn suggestions(&self) -> &[String] {
        self.0.suggestions()
    }

    /// All that is known: the rules that it breaks, the squares that matter, and help.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.0
    }
}

/// Why a text is not exactly one valid game. It is displayed as its first error, with the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseGameError(pub(crate) Box<Diagnostic>);

impl ParseGameError {
    /// The first error. [`Reader`](crate::Reader) gives all of them, and the warnings.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.0
    }
}

/// Why a game cannot be changed in some way.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum EditError {
    /// The game has no such ply, or it is ply 0, which takes only comments.
    NoSuchMove(usize),
    /// The variation does not start in the position before the move that it replaces.
    WrongStart,
    /// Variations would nest deeper than can be read again.
    TooDeep,
    /// The name of the tag is not a word of letters, digits and `_`.
    BadTagName,
    /// The tag says how the game starts, how it ends or how it is spelled, so the game sets it.
    ReservedTag(&'static str),
    /// A move that is put in is not legal there.
    Refused(MoveError),
    /// The game starts from a position that the new house rules do not allow.
    ImpossibleStart,
}

impl EditError {
    /// The error as a message, for any language.
    pub fn message(&self) -> Message {
        match *self {
            EditError::NoSuchMove(ply) => message!("error-no-such-move", ply),
            EditError::WrongStart => message!("error-variation-start"),
            EditError::TooDeep => message!("error-too-deep", depth = MAX_DEPTH),
            EditError::BadTagName => message!("error-tag-name"),
            EditError::ReservedTag(tag) => message!("error-reserved-tag", tag),
            EditError::Refused(ref refusal) => refusal.0.wording.whole_message(),
            EditError::ImpossibleStart => message!("error-impossible-start"),
        }
    }
}
