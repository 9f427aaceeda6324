//! Random files of games, with the kinds of damage that typing, pasting and saving do.

use portalchess::{HouseRules, Position};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Castling and promotion are near at hand.
pub const SET_UP: [&str; 2] = [
    "1r2k1r1/3p3P/8/8/8/8/p3P3/1R2K1R1 w GBgb - 0 1",
    "r3k2r/1P6/8/8/8/8/6p1/R3K2R b KQkq - 0 9 c5,f3",
];

const TAGS: [&str; 8] = [
    "",
    "",
    "[Event \"żółw\"]\n\n",
    "[Event \"a\"]\n[White \"żółw, \\\"Z\\\"\"]\n[Result \"1-0\"]\n\n",
    "[Site \"żółw\"] [Result \"0-0\"] [PlyCount \"3\"]\n",
    "A title, żółw\n\n[Event \"b\"]\n",
    "{żółw above}\n[Annotator \"żółw\"]\n\n{żółw first} ",
    "% żółw\n",
];

const NOTES: [&str; 14] = [
    "!?",
    " $14",
    " ±",
    " (=)",
    " {żółw}",
    " {}",
    " {żółw} {żółw again}",
    " ; żółw\n",
    " ; żółw :-} and enough words after the brace to need more than one line of eighty columns\n",
    "\n% żółw\n",
    " { [%eval -0.17] [%clk 0:03:00] }",
    " {a long żółw that fills more than a line: 100 % of\n\n [Site \"it\"] 1-0 (e4) ; żółw *}",
    " {żółw { żółw}",
    "\n",
];

const ENDINGS: [&str; 8] = [
    "*\n\n",
    "*\n",
    "1-0\n\n",
    "½-½ {żółw after}\n\n",
    "0-1\n\nżółw between\n\n",
    "White resigns 0-1\n\n",
    "* ",
    "\n\n",
];

const SCRAPS: [&str; 48] = [
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "\"",
    ";",
    "%",
    "\n%",
    "\\",
    "*",
    "1-0",
    "0-0",
    "1/2",
    "-",
    "--",
    "+",
    "#",
    "=",
    "!",
    "$",
    "$1",
    ".",
    "...",
    ",",
    "7",
    "1.",
    " ",
    "\t",
    "\n",
    "\n\n",
    "\r",
    "\u{a0}",
    "\u{feff}",
    "\u{1a}",
    "x",
    ">",
    "O",
    "N",
    "e4",
    "e.p.",
    "()",
    "żółw",
    "mate",
    "\n[Event \"żółw\"]\n",
    "[Pieces \"pl\"]",
    "[Variant \"Portal\"]",
];

/// A move, what follows it, and whether it has a variation.
type Choice = (Index, Index, Index);

fn line(mut position: Position, choices: &[Choice]) -> String {
    let mut text = String::new();
    for (index, (mv, note, shape)) in choices.iter().enumerate() {
        let moves = position.legal_moves();
        if moves.is_empty() {
            break;
        }
        let mv = *mv.get(&moves);
        if position.turn() == portalchess::Color::White && shape.index(4) > 0 {
            text += &format!("{}. ", position.fullmove_number());
        }
        text += &position.san(mv).unwrap();
        text += NOTES.get(note.index(3 * NOTES.len())).unwrap_or(&"");
        if shape.index(8) == 7 {
            let later = &choices[index + 1..];
            text += &format!(" ({})", line(position, &later[..later.len() / 2]));
        }
        text += " ";
        position = position.play(mv).unwrap();
    }
    text
}

fn game(starts: Vec<Position>) -> impl Strategy<Value = String> {
    let choices = prop::collection::vec(any::<Choice>(), 0..12);
    let parts = (select(&TAGS), select(starts), choices, select(&ENDINGS));
    parts.prop_map(|(tags, start, choices, ending)| {
        let set_up = match start == Position::start(HouseRules::default())
            || start == Position::orthodox_start()
        {
            true => String::new(),
            false => format!("[FEN \"{start}\"]\n"),
        };
        format!("{tags}{set_up}{}{ending}", line(start, &choices))
    })
}

#[derive(Clone, Debug)]
enum Damage {
    DropCharacter,
    DropWord,
    DropLine,
    RepeatWord,
    SwapCharacters,
    Capitalize,
    CutOff,
    Insert(&'static str),
    InsertBetweenWords(&'static str),
    Everywhere(&'static str, &'static str),
}

impl Damage {
    fn any() -> impl Strategy<Value = Damage> {
        use Damage::*;
        let others = vec![
            DropCharacter,
            DropCharacter,
            DropWord,
            DropLine,
            RepeatWord,
            SwapCharacters,
            Capitalize,
            CutOff,
            Everywhere("\n", "\r\n"),
            Everywhere("\n", " "),
            Everywhere("\n\n", "\n"),
            Everywhere(" ", "\n"),
            Everywhere(". ", "."),
        ];
        prop_oneof![
            select(others),
            select(&SCRAPS).prop_map(Insert),
            select(&SCRAPS).prop_map(InsertBetweenWords),
        ]
    }

    fn apply(&self, text: &str, place: &Index) -> String {
        let (before, after) = text.split_at(text.floor_char_boundary(place.index(text.len() + 1)));
        // The text before the piece that `place` is in, that piece, and the text after it.
        let around = |separator: char| {
            let start = before.rfind(separator).map_or(0, |at| at + 1);
            let end = before.len() + after.find(separator).unwrap_or(after.len());
            (&text[..start], &text[start..end], &text[end..])
        };
        let (head, word, tail) = around(' ');
        let mut characters = after.chars();
        let first = String::from_iter(characters.next());
        match self {
            Damage::DropCharacter => [before, characters.as_str()].concat(),
            Damage::DropWord => [head, tail].concat(),
            Damage::DropLine => [around('\n').0, around('\n').2].concat(),
            Damage::RepeatWord => [head, word, " ", word, tail].concat(),
            Damage::SwapCharacters => {
                let second = String::from_iter(characters.next());
                [before, &second, &first, characters.as_str()].concat()
            }
            Damage::Capitalize => [head, &word.to_uppercase(), tail].concat(),
            Damage::CutOff => before.into(),
            Damage::Insert(scrap) => [before, scrap, after].concat(),
            Damage::InsertBetweenWords(scrap) => [head, scrap, " ", word, tail].concat(),
            Damage::Everywhere(old, new) => text.replace(old, new),
        }
    }
}

/// A text of `sound`, damaged up to three times.
pub fn damaged(sound: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let damages = prop::collection::vec((Damage::any(), any::<Index>()), 0..4);
    (sound, damages).prop_map(|(text, damages)| {
        damages
            .iter()
            .fold(text, |text, (damage, place)| damage.apply(&text, place))
    })
}

/// One to three games of Portal Chess, orthodox chess or Chess960.
pub fn file() -> impl Strategy<Value = String> {
    let mut starts = [
        Position::start(HouseRules::default()),
        Position::orthodox_start(),
    ]
    .repeat(3);
    starts.extend(SET_UP.map(|fen| fen.parse::<Position>().unwrap()));
    damaged(prop::collection::vec(game(starts), 1..4).prop_map(|games| games.concat()))
}
