//! The tags that mean something here, and what people call them.

macro_rules! tag_names {
    ($($variant:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum TagName {
            $($variant,)*
            Other,
        }

        impl TagName {
            /// The tag of this name, in any letter case.
            #[inline(always)]
            pub fn of(name: &[u8]) -> TagName {
                // The usual spelling is compared as a whole word, which is quicker.
                $(if name == $name.as_bytes() { TagName::$variant } else)*
                $(if name.eq_ignore_ascii_case($name.as_bytes()) { TagName::$variant } else)* {
                    TagName::Other
                }
            }

            /// The usual spelling.
            pub fn text(self) -> Option<&'static str> {
                match self {
                    $(TagName::$variant => Some($name),)*
                    TagName::Other => None,
                }
            }
        }
    };
}

tag_names! {
    Event "Event", Site "Site", Date "Date", Round "Round", White "White", Black "Black",
    Result "Result", Variant "Variant", Portals "Portals", SetUp "SetUp", Fen "FEN", Rules "Rules",
    Pieces "Pieces",
}

/// What a score sheet prints for each tag, in the other piece languages.
#[rustfmt::skip]
const TRANSLATIONS: [(TagName, &[&str]); 7] = [
    (TagName::Event, &["turniej", "zawody", "turnier", "veranstaltung", "tournoi", "événement",
        "torneo", "evento", "toernooi", "verseny", "torneio", "turnaj", "turnering", "tävling"]),
    (TagName::Site, &["miejsce", "ort", "lieu", "lugar", "plaats", "helyszín", "luogo", "local",
        "místo", "plats"]),
    (TagName::Date, &["data", "datum", "fecha", "dátum"]),
    (TagName::Round, &["runda", "runde", "ronde", "ronda", "forduló", "turno", "rodada", "kolo",
        "rond"]),
    (TagName::White, &["białe", "biale", "biały", "białych", "weiß", "weiss", "blancs", "blanc",
        "blancas", "wit", "világos", "fehér", "bianco", "brancas", "bílý", "bílé", "vit"]),
    (TagName::Black, &["czarne", "czarny", "czarnych", "schwarz", "noirs", "noir", "negras",
        "zwart", "sötét", "fekete", "nero", "pretas", "černý", "černé", "svart"]),
    (TagName::Result, &["wynik", "rezultat", "ergebnis", "resultat", "résultat", "resultado",
        "uitslag", "resultaat", "eredmény", "risultato", "výsledek"]),
];

impl TagName {
    /// The tag that a label or a column of this name stands for, in any piece language.
    pub fn of_word(word: &str) -> TagName {
        let small = word.to_lowercase();
        let translated = TRANSLATIONS.iter().find(|row| row.1.contains(&&*small));
        translated.map_or_else(|| TagName::of(word.as_bytes()), |&(tag, _)| tag)
    }
}
