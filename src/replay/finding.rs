use super::SpellingWarning;
use crate::board::{Color, Square};
use crate::diagnostic::{Code, CodeCounts, CodeSet, Span};
use crate::input::DecodingCause;
use crate::message::Message;
use crate::notation::Language;
use crate::notation::ppgn::{GameResult, TableAmbiguity};
use crate::rules::{Draw, Dropped, Move, Position, Refusal};

/// How many findings are kept for one game. The rest are counted.
pub const MAX_KEPT: usize = 100;

/// Something that is wrong with a game, not yet put into words.
#[derive(Clone, Debug)]
pub struct Finding {
    pub fault: Fault,
    pub span: Span,
    /// The plies before it.
    pub ply: usize,
    /// `None` when the game has no starting position.
    pub position: Option<Position>,
}

/// The moves that led to a refused one, within its own variation.
#[derive(Clone, Copy, Debug)]
pub struct Lookback {
    pub from: Position,
    pub plies: usize,
}

impl Lookback {
    pub const MAX_PLIES: usize = 20;
}

#[derive(Clone, Debug)]
pub enum Fault {
    /// `token` is an index into the game's tokens.
    Refused {
        refusal: Refusal,
        token: usize,
        lookback: Box<Lookback>,
    },
    NotAMove {
        token: usize,
    },
    /// An empty cell stands for a move.
    Unwritten {
        token: usize,
    },
    /// The number of a legal move makes it the other player's.
    MissingMove,
    /// The same for the first move of a variation, which stands beside this move.
    VariationGoesOn {
        replaced: Span,
    },
    NumbersGoBack,
    /// Prose holds moves of a game.
    UncheckedMoves,
    SemicolonHidesMoves,
    SemicolonHidesResult,
    /// Prose is UTF-16, in a file that is not.
    ZeroBytes,
    TableAmbiguity(TableAmbiguity),
    MalformedTag,
    VariationWithoutMove,
    /// A variation in square brackets.
    BracketedVariation,
    UnclosedComment,
    /// A comment runs on to the end of the next one, and has swallowed moves that the game needs.
    ForgottenBrace,
    /// A comment has a pair of braces inside.
    NestedComment,
    UnclosedVariation,
    StrayBracket,
    BadFen(Box<Message>),
    BadTag(Box<Message>),
    UnsupportedVariant,
    Chess960WithPortals,
    WrongResult {
        right: GameResult,
    },
    NoGames,
    Binary,
    TooDeep,
    GameTooLong,
    GapTooLong,
    Spelling(SpellingWarning, Move),
    MoveNumber,
    NumberWithoutMove,
    /// The text could also mean this legal move, in these piece letters.
    OtherReading(Move, Language),
    /// A short capture such as `de` stands where no number calls for a move.
    MayBeWord(Move),
    /// A pawn move with a `P` may be the placement of a portal on this square.
    MayBePlacement(Square),
    /// What the tag says, if it is a result or a score.
    ResultTag {
        tag: Option<&'static str>,
    },
    ForfeitAfterMate,
    WinWithBareKing(Color),
    WinAfterDraw(Drawn),
    AlreadyDrawn(Drawn),
    FenRepaired(Dropped),
    NestedBrace,
    StrayText,
    /// An indented `%` line holds a move.
    IndentedEscape,
    GuessedEncoding(DecodingCause),
}

/// How a game has ended in a draw that needs no claim.
#[derive(Clone, Copy, Debug)]
pub enum Drawn {
    By(Draw),
    DeadPosition,
}

impl Fault {
    /// Whether a move is legal, and only its number shows the error.
    pub fn is_in_numbers(&self) -> bool {
        matches!(
            self,
            Fault::MissingMove | Fault::VariationGoesOn { .. } | Fault::NumbersGoBack
        )
    }

    pub fn code(&self) -> Code {
        match self {
            Fault::Refused { refusal, .. } => refusal.code(),
            Fault::NotAMove { .. }
            | Fault::Unwritten { .. }
            | Fault::MissingMove
            | Fault::VariationGoesOn { .. }
            | Fault::NumbersGoBack
            | Fault::ZeroBytes
            | Fault::MalformedTag
            | Fault::VariationWithoutMove
            | Fault::BracketedVariation => Code::Syntax,
            Fault::UnclosedComment | Fault::ForgottenBrace => Code::UnclosedComment,
            Fault::UncheckedMoves | Fault::SemicolonHidesMoves | Fault::SemicolonHidesResult => {
                Code::UncheckedMoves
            }
            Fault::TableAmbiguity(_) => Code::Ambiguous,
            Fault::UnclosedVariation => Code::UnclosedVariation,
            Fault::StrayBracket | Fault::NestedComment => Code::StrayBracket,
            Fault::BadFen(_) => Code::BadFen,
            Fault::BadTag(_) => Code::BadTag,
            Fault::UnsupportedVariant | Fault::Chess960WithPortals => Code::UnsupportedVariant,
            Fault::WrongResult { .. } => Code::WrongResult,
            Fault::NoGames | Fault::Binary => Code::NoGames,
            Fault::TooDeep | Fault::GameTooLong | Fault::GapTooLong => Code::Limit,
            Fault::Spelling(remark, _) => remark.code(),
            Fault::MoveNumber | Fault::NumberWithoutMove => Code::MoveNumber,
            Fault::OtherReading(..) | Fault::MayBeWord(_) | Fault::MayBePlacement(_) => {
                Code::OtherReading
            }
            Fault::ResultTag { .. } | Fault::ForfeitAfterMate => Code::ResultTag,
            Fault::AlreadyDrawn(_) | Fault::WinAfterDraw(_) | Fault::WinWithBareKing(_) => {
                Code::AlreadyDrawn
            }
            Fault::FenRepaired(_) => Code::FenRepaired,
            Fault::NestedBrace => Code::NestedBrace,
            Fault::StrayText | Fault::IndentedEscape => Code::StrayText,
            Fault::GuessedEncoding(_) => Code::GuessedEncoding,
        }
    }
}

/// One game's findings in the order of its text, and a count of all of them, kept or not.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    kept: Vec<Finding>,
    pub counts: CodeCounts,
    allowed: CodeSet,
}

impl Findings {
    pub fn allowing(allowed: CodeSet) -> Findings {
        Findings {
            allowed,
            ..Findings::default()
        }
    }

    pub fn allows(&self, code: Code) -> bool {
        self.allowed.has(code)
    }

    #[cold]
    pub fn add(&mut self, mut finding: Finding) {
        if finding.fault.code() == Code::UncheckedMoves && self.allows(Code::UncheckedMoves) {
            finding.fault = Fault::StrayText;
        }
        let code = finding.fault.code();
        if !code.is_error() && self.allowed.has(code) {
            return;
        }
        self.counts.add(code, 1);
        if self.kept.len() == MAX_KEPT {
            // An error is never crowded out by warnings.
            let is_warning = |kept: &Finding| !kept.fault.code().is_error();
            match self.kept.iter().rposition(is_warning) {
                Some(last_warning) if code.is_error() => self.kept.remove(last_warning),
                _ => return,
            };
        }
        let place = self
            .kept
            .partition_point(|kept| kept.span.start() <= finding.span.start());
        self.kept.insert(place, finding);
    }

    /// Adds a finding that no position goes with.
    pub fn add_at(&mut self, span: Span, fault: Fault) {
        self.add(Finding {
            fault,
            span,
            ply: 0,
            position: None,
        });
    }

    /// Gives the findings above the moves their position, once it is known.
    pub fn set_start(&mut self, start: &Position) {
        for finding in &mut self.kept {
            finding.position = Some(*start);
        }
    }

    pub fn kept(&self) -> &[Finding] {
        &self.kept
    }

    pub fn errors(&self) -> impl Iterator<Item = &Finding> + Clone {
        self.kept
            .iter()
            .filter(|finding| finding.fault.code().is_error())
    }

    pub fn has_error(&self) -> bool {
        self.errors().next().is_some()
    }

    /// How many there are beyond those kept.
    pub fn omitted(&self) -> u64 {
        self.counts.total() - self.kept.len() as u64
    }
}
