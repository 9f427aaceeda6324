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

        const ROWS: &[Alphabet] = &[$(Alphabet { code: $code, name: stringify!($name), letters: $letters },)*];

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

struct Alphabet {
    code: &'static str,
    name: &'static str,
    /// In the order of `LETTERED`.
    letters: &'static str,
}

const LETTERED: [Role; 5] = [
    Role::King,
    Role::Queen,
    Role::Rook,
    Role::Bishop,
    Role::Knight,
];

/// The pawn in every language that has no other use for it: the German `B` would be taken for a
/// bishop.
const PAWN: u8 = b'P';

/// By language and byte.
static ROLES: [[Option<Role>; 256]; ROWS.len()] = {
    let mut table = [[None; 256]; ROWS.len()];
    let mut language = 0;
    while language < ROWS.len() {
        table[language][PAWN as usize] = Some(Role::Pawn);
        let mut piece = 0;
        while piece < LETTERED.len() {
            let letter = ROWS[language].letters.as_bytes()[piece];
            table[language][letter as usize] = Some(LETTERED[piece]);
            piece += 1;
        }
        language += 1;
    }
    table
};

impl Language {
    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Language> {
        Language::ALL.into_iter()
    }

    /// The code that a `Pieces` tag uses, such as `pl`.
    pub fn code(self) -> &'static str {
        ROWS[self as usize].code
    }

    /// Its letters for the king, the queen, the rook, the bishop and the knight.
    pub fn letters(self) -> &'static str {
        ROWS[self as usize].letters
    }

    #[inline]
    pub(crate) const fn role(self, capital: u8) -> Option<Role> {
        ROLES[self as usize][capital as usize]
    }

    /// The letter of one piece.
    pub fn capital(self, role: Role) -> char {
        let letters = ROWS[self as usize].letters.as_bytes();
        let piece = LETTERED.iter().position(|&lettered| lettered == role);
        char::from(piece.map_or(PAWN, |piece| letters[piece]))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(ROWS[*self as usize].name)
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
        message!(
            "error-letters",
            codes = Language::ALL.map(Language::code).join(" ")
        )
    }
}

impl FromStr for Language {
    type Err = ParseLanguageError;

    fn from_str(code: &str) -> Result<Language, ParseLanguageError> {
        let known = Language::ALL
            .into_iter()
            .find(|language| language.code().eq_ignore_ascii_case(code.trim()));
        known.ok_or(ParseLanguageError)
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
    Role::ALL.into_iter().find(|&role| {
        Color::ALL
            .into_iter()
            .any(|color| Piece { color, role }.figurine() == c)
    })
}
