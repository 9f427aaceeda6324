use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use strum::{Display, IntoStaticStr};

/// Whether a diagnostic makes a game invalid.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, Serialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[schemars(rename = "severity")]
#[non_exhaustive]
pub enum Severity {
    /// The game or the position is invalid.
    Error,
    /// It is valid, but this may be a mistake.
    Warning,
}

impl Severity {
    /// `error` or `warning`, as which it is also displayed.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

macro_rules! codes {
    ($($severity:ident $variant:ident $name:literal,)*) => {
        /// The stable name of a kind of error or warning. `portalchess rules CODE` describes each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr)]
        #[non_exhaustive]
        pub enum Code {
            $(#[doc = concat!("`", $name, "`")] #[strum(to_string = $name)] $variant,)*
        }

        impl Code {
            /// Every code, the errors first.
            pub const ALL: &[Code] = &[$(Code::$variant,)*];

            /// Whether it is an error or a warning.
            pub fn severity(self) -> Severity {
                match self {
                    $(Code::$variant => Severity::$severity,)*
                }
            }
        }
    };
}

codes! {
    Error Syntax "syntax",
    Error GameOver "game-over",
    Error PlacementRequired "placement-required",
    Error BadPlacement "bad-placement",
    Error NoPortals "no-portals",
    Error NoSuchPiece "no-such-piece",
    Error Unreachable "unreachable",
    Error PathBlocked "path-blocked",
    Error OwnPiece "own-piece",
    Error Ambiguous "ambiguous",
    Error KingExposed "king-exposed",
    Error MustTeleport "must-teleport",
    Error NotAPortal "not-a-portal",
    Error PortalBlocked "portal-blocked",
    Error PortalsCancelled "portals-cancelled",
    Error WrongExit "wrong-exit",
    Error NullMove "null-move",
    Error PromotionRequired "promotion-required",
    Error BadPromotion "bad-promotion",
    Error CastlingRights "castling-rights",
    Error CastlingCheck "castling-check",
    Error CastlingPortal "castling-portal",
    Error HouseRule "house-rule",
    Error UnclosedComment "unclosed-comment",
    Error UnclosedVariation "unclosed-variation",
    Error StrayBracket "stray-bracket",
    Error BadFen "bad-fen",
    Error BadTag "bad-tag",
    Error UnsupportedVariant "unsupported-variant",
    Error WrongResult "wrong-result",
    Error NoGames "no-games",
    Error Limit "limit",
    Error NoPosition "no-position",
    Error UncheckedMoves "unchecked-moves",
    Warning Shorthand "shorthand",
    Warning PawnOrPortal "pawn-or-portal",
    Warning CaptureMark "capture-mark",
    Warning CheckMark "check-mark",
    Warning NeedlessOrigin "needless-origin",
    Warning LowercaseBishop "lowercase-bishop",
    Warning MoveNumber "move-number",
    Warning ResultTag "result-tag",
    Warning AlreadyDrawn "already-drawn",
    Warning FenRepaired "fen-repaired",
    Warning NestedBrace "nested-brace",
    Warning StrayText "stray-text",
    Warning GuessedEncoding "guessed-encoding",
    Warning OtherReading "other-reading",
}

impl Code {
    /// The name that messages, JSON and fixtures use, such as `must-teleport`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The code with this name, in any letter case.
    pub fn named(name: &str) -> Option<Code> {
        let mut codes = Code::ALL.iter().copied();
        codes.find(|code| code.name().eq_ignore_ascii_case(name))
    }

    /// Whether its severity is that of an error.
    pub fn is_error(self) -> bool {
        self.severity() == Severity::Error
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct CodeSet(u64);

const _: () = assert!(
    Code::ALL.len() <= u64::BITS as usize,
    "a CodeSet has one bit for each code"
);

impl CodeSet {
    pub fn warnings() -> CodeSet {
        let codes = Code::ALL.iter().copied();
        codes.filter(|code| !code.is_error()).collect()
    }

    pub fn with(self, code: Code) -> CodeSet {
        CodeSet(self.0 | 1 << code as u8)
    }

    pub fn without(self, code: Code) -> CodeSet {
        CodeSet(self.0 & !CodeSet::default().with(code).0)
    }

    pub fn union(self, other: CodeSet) -> CodeSet {
        CodeSet(self.0 | other.0)
    }

    pub fn has(self, code: Code) -> bool {
        self.0 >> code as u8 & 1 == 1
    }
}

impl FromIterator<Code> for CodeSet {
    fn from_iter<I: IntoIterator<Item = Code>>(codes: I) -> CodeSet {
        codes.into_iter().fold(CodeSet::default(), CodeSet::with)
    }
}

/// How often each code occurred. It allocates only once something is counted.
#[derive(Clone, Debug, Default)]
pub struct CodeCounts(BTreeMap<Code, u64>);

impl CodeCounts {
    /// Counts more of `code`, and returns its new count.
    pub fn add(&mut self, code: Code, more: u64) -> u64 {
        let count = self.0.entry(code).or_default();
        *count += more;
        *count
    }

    /// Adds the counts of `other`.
    pub fn merge(&mut self, other: &CodeCounts) {
        for (code, count) in other.iter() {
            self.add(code, count);
        }
    }

    /// Each code that occurred, with its count.
    pub fn iter(&self) -> impl Iterator<Item = (Code, u64)> {
        self.0.iter().map(|(&code, &count)| (code, count))
    }

    /// The sum of the counts.
    pub fn total(&self) -> u64 {
        self.0.values().sum()
    }
}
