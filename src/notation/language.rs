use std::fmt;
use std::str::FromStr;

use crate::board::{Color, Piece, Role};
use crate::message;
use crate::message::{Message, Value};

macro_rules! languages {
    ($($(#[$attribute:meta])* $name:ident $code:literal $letters:literal,)*) => {
        /// A language of piece letters. It is parsed from its code, and displayed by its name.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Language {
            $(#[doc = concat!("`", $code, "`: ", $letters)] $(#[$attribute])* $name,)*
        }

        /// Each language's code, and its letters from the king down to the knight.
        const ROWS: &[(&str, &str)] = &[$(($code, $letters),)*];

        impl Language {
            pub(crate) const ALL: [Language; ROWS.len()] = [$(Language::$name,)*];
        }
    };
}

languages! {
    #[default]
    English "en" "KQRBN",
    Polish "pl" "KHWGS",
    German "de" "KDTLS",
    French "fr" "RDTFC",
    Spanish "es" "RDTAC",
    Dutch "nl" "KDTLP",
    Hungarian "hu" "KVBFH",
    Italian "it" "RDTAC",
    Portuguese "pt" "RDTBC",
    Czech "cs" "KDVSJ",
    Swedish "sv" "KDTLS",
}

impl Language {
    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Language> {
        Language::ALL.into_iter()
    }

    /// The code that a `Pieces` tag uses, such as `pl`.
    pub fn code(self) -> &'static str {
        ROWS[self as usize].0
    }

    /// Its letters for the king, the queen, the rook, the bishop and the knight.
    pub const fn letters(self) -> &'static str {
        ROWS[self as usize].1
    }

    /// `P` is the pawn in every language that has no other use for it: the German `B` would be taken
    /// for a bishop.
    pub(crate) const fn role(self, capital: u8) -> Option<Role> {
        match *self.letters().as_bytes() {
            [king, _, _, _, _] if capital == king => Some(Role::King),
            [_, queen, _, _, _] if capital == queen => Some(Role::Queen),
            [_, _, rook, _, _] if capital == rook => Some(Role::Rook),
            [_, _, _, bishop, _] if capital == bishop => Some(Role::Bishop),
            [_, _, _, _, knight] if capital == knight => Some(Role::Knight),
            _ if capital == b'P' => Some(Role::Pawn),
            _ => None,
        }
    }

    /// The letter of one piece.
    pub fn capital(self, role: Role) -> char {
        let letters = self.letters().as_bytes();
        let letter = letters.get(Role::King as usize - role as usize);
        letter.map_or('P', |&letter| letter.into())
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl From<Language> for Value {
    fn from(language: Language) -> Value {
        Value::Word(format!("letters-{}", language.code()))
    }
}

/// The text is not the code of a [`Language`]. The message lists those.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub struct ParseLanguageError;

impl ParseLanguageError {
    /// The same for any language.
    pub fn message(&self) -> Message {
        let codes = Language::ALL.map(Language::code).join(" ");
        message!("error-letters", codes)
    }
}

impl FromStr for Language {
    type Err = ParseLanguageError;

    fn from_str(code: &str) -> Result<Language, ParseLanguageError> {
        let is_named = |language: &Language| language.code().eq_ignore_ascii_case(code.trim());
        Language::all().find(is_named).ok_or(ParseLanguageError)
    }
}

/// How pieces are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letters {
    Of(Language),
    Figurines,
}

impl Default for Letters {
    fn default() -> Letters {
        Letters::Of(Language::English)
    }
}

impl Letters {
    pub fn symbol(self, role: Role) -> char {
        match self {
            Letters::Of(language) => language.capital(role),
            Letters::Figurines => Piece {
                color: Color::White,
                role,
            }
            .figurine(),
        }
    }
}

/// The piece that a figurine of either colour shows.
pub fn figurine_role(c: char) -> Option<Role> {
    // Unicode has White's pieces and then Black's, each from the king down to the pawn.
    let index = ('♔'..='♟')
        .contains(&c)
        .then(|| c as usize - '♔' as usize)?;
    Role::ALL.into_iter().rev().cycle().nth(index)
}
