//! What goes into a replay, and what comes out of it.

use super::{Finding, Findings, HouseChoice, Track};
use crate::diagnostic::{Code, CodeSet, Span};
use crate::notation::ppgn::Token;
use crate::rules::{Move, Position};

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub house: HouseChoice,
    /// The warnings that are silenced, and the errors that may be allowed.
    pub allowed: CodeSet,
}

/// What an observer of a replay is shown, in the order of the text.
pub enum Event<'a> {
    Start(&'a mut Track),
    /// `mv` is `None` for a null move, and `track` is already at the position after it.
    Played {
        mv: Option<Move>,
        before: &'a Position,
        track: &'a mut Track,
        depth: usize,
    },
    /// The next move could also be meant as another, when it is spelled as in this span.
    Doubt(Span),
    Open,
    Close,
    /// A comment, a NAG, a result that ends a variation, or a number that is no move's.
    Note {
        token: Token,
    },
    /// The token at which a line stops, or one after it in that line.
    Unplayed(Token),
}

/// How far the main line could be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MainLine {
    /// The tags give no position.
    NotStarted,
    Stopped,
    Complete,
}

#[derive(Clone)]
pub struct Verdict {
    pub findings: Findings,
    pub main_line: MainLine,
}

impl Verdict {
    /// Whether this is a game of an unsupported variant, which the settings let pass without a
    /// word.
    pub fn is_skipped(&self, settings: &Settings) -> bool {
        let is_unsupported = |error: &Finding| error.fault.code() == Code::UnsupportedVariant;
        settings.allowed.has(Code::UnsupportedVariant) && self.findings.errors().any(is_unsupported)
    }
}
