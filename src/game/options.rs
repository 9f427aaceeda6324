use crate::diagnostic::{Audience, Code, CodeSet};
use crate::input::{Encoding, encoding_named};
use crate::message::Locale;
use crate::notation::Language;
use crate::replay::{HouseChoice, Settings};
use crate::rules::HouseRules;

/// How games and moves are read. A game's own `Rules` and `Pieces` tags win over these.
///
/// ```
/// use portalchess::{Code, Language, ReadOptions};
///
/// let options = ReadOptions::default().language(Language::German).allow(Code::CheckMark);
/// assert!(options.encoding("windows-1250").is_some());
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    pub(crate) house: HouseRules,
    pub(crate) language: Language,
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) allowed: CodeSet,
    pub(crate) audience: Audience,
    pub(crate) locale: Locale,
}

impl ReadOptions {
    /// Plays under these house rules.
    #[must_use]
    pub fn house_rules(self, house: HouseRules) -> ReadOptions {
        ReadOptions { house, ..self }
    }

    /// Reads the piece letters of this language.
    #[must_use]
    pub fn language(self, language: Language) -> ReadOptions {
        ReadOptions { language, ..self }
    }

    /// Decodes the input from the encoding of this name, such as `windows-1250`, unless it starts
    /// with a byte order mark. It gives `None` if there is no such encoding.
    #[must_use]
    pub fn encoding(self, name: &str) -> Option<ReadOptions> {
        let encoding = Some(encoding_named(name)?);
        Some(ReadOptions { encoding, ..self })
    }

    /// Silences one kind of warning. Three errors can be allowed too: [`Code::NullMove`] lets a main
    /// line pass the turn, [`Code::UncheckedMoves`] lets prose quote moves, and
    /// [`Code::UnsupportedVariant`] [skips](crate::Record::is_skipped) a game. Any other stays one.
    #[must_use]
    pub fn allow(self, code: Code) -> ReadOptions {
        let allowed = self.allowed.with(code);
        ReadOptions { allowed, ..self }
    }

    /// Words the help of diagnostics for this audience.
    #[must_use]
    pub fn audience(self, audience: Audience) -> ReadOptions {
        ReadOptions { audience, ..self }
    }

    /// Words diagnostics, and all else that is said of a record, in this language.
    #[must_use]
    pub fn locale(self, locale: Locale) -> ReadOptions {
        ReadOptions { locale, ..self }
    }

    pub(crate) fn disallow(self, code: Code) -> ReadOptions {
        let allowed = self.allowed.without(code);
        ReadOptions { allowed, ..self }
    }

    pub(crate) fn without_warnings(self) -> ReadOptions {
        let allowed = self.allowed.union(CodeSet::warnings());
        ReadOptions { allowed, ..self }
    }

    pub(crate) fn settings(self) -> Settings {
        Settings {
            house: HouseChoice::TagOr(self.house),
            allowed: self.allowed,
        }
    }
}
