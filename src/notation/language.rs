use std::fmt;
use std::str::FromStr;

use crate::board::{Color, Piece, Role};

/// A language of piece letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Polish,
    German,
    French,
    Spanish,
}

/// By language, in the order of `Role`. `P` is the pawn in each: the German `B` would be taken for a bishop.
const CAPITALS: [&[u8; 6]; 5] = [b"PNBRQK", b"PSGWHK", b"PSLTDK", b"PCFTDR", b"PCATDR"];

static ROLES: [[Option<Role>; 256]; 5] = {
    let mut table = [[None; 256]; 5];
    let mut i = 0;
    while i < 5 * 6 {
        table[i / 6][CAPITALS[i / 6][i % 6] as usize] = Some(Role::ALL[i % 6]);
        i += 1;
    }
    table
};

impl Language {
    pub const ALL: [Language; 5] = [
        Language::English,
        Language::Polish,
        Language::German,
        Language::French,
        Language::Spanish,
    ];

    pub fn code(self) -> &'static str {
        ["en", "pl", "de", "fr", "es"][self as usize]
    }

    #[inline]
    pub const fn role(self, capital: u8) -> Option<Role> {
        ROLES[self as usize][capital as usize]
    }

    pub fn capital(self, role: Role) -> char {
        char::from(CAPITALS[self as usize][role as usize])
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["English", "Polish", "German", "French", "Spanish"][*self as usize])
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Language, &'static str> {
        let known = Language::ALL
            .into_iter()
            .find(|language| language.code().eq_ignore_ascii_case(code.trim()));
        known.ok_or("the piece languages are en, pl, de, fr and es")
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
