//! Whether a word is a move, and whether prose holds moves. `Word::of` judges each word. `has_move`
//! and `has_near_move` look for one in a text, and `line_with_moves` for enough to be part of a game.

use super::{lines, whole_move};
use crate::notation::atoms::{at_most, before, is_dash, is_digit, is_space};
use crate::notation::{Language, figurine_role, is_bare_capture, is_descriptive};
use crate::rules::Pattern;

/// No move has more bytes, so no more of a word is looked at.
const LONGEST_WORD: usize = 32;

/// How much a word is like a move in any piece language, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Word {
    Prose,
    /// It could be either: `de`, `Ne`, `U12`, digits or marks.
    Doubtful,
    /// A garbled move, or a valid one that could start a sentence: `Nf9`, `P-K4`, `BxN`, `portal e4`.
    NearMove,
    Move,
}

impl Word {
    /// Of the word that starts `text`. Only `language` tells `Ge`, which lacks a rank, from prose.
    pub fn of(text: &str, language: Language) -> Word {
        let word = first_word(text);
        match read_in_any_language(text) {
            Some((_, Pattern::Null)) => Word::Doubtful,
            Some(_) if is_bare_capture(text) => Word::Doubtful,
            Some((_, Pattern::Portal(_))) => Word::NearMove,
            Some((_, Pattern::Capture(capture))) if capture.square().is_none() => Word::NearMove,
            Some(_) => Word::Move,
            None if is_garbled(word) => Word::NearMove,
            None if is_prose(word, language) => Word::Prose,
            None => Word::Doubtful,
        }
    }
}

/// Whether the word that starts `text` is a move, or nearly one.
pub fn is_meant_as_move(text: &str) -> bool {
    Word::of(text, Language::English) >= Word::NearMove
}

/// Whether a sentence goes on in `rest`, which follows a move on its line: `e4 was expected`.
pub fn goes_on_as_sentence(rest: &str) -> bool {
    let next = rest.trim_start_matches([' ', ',', '.', '!', '?']);
    next.starts_with(char::is_lowercase) && Word::of(next, Language::English) == Word::Prose
}

/// The move that starts `text`, in the letters of the first language that has its first letter, and
/// what follows it.
pub fn read_in_any_language(text: &str) -> Option<(&str, Pattern)> {
    let letter = *text.as_bytes().first()?;
    let own = Language::all().find(|language| language.role(letter.to_ascii_uppercase()).is_some());
    let language = own.filter(|_| !(b'a'..=b'h').contains(&letter));
    let (rest, written) = whole_move(text, language.unwrap_or_default()).ok()?;
    Some((rest, written.pattern))
}

fn first_word(text: &str) -> &str {
    let head = at_most(text, LONGEST_WORD);
    let word = head.split(|c| is_space(c) || "(){}[];,".contains(c)).next();
    word.unwrap_or_default()
        .trim_end_matches(['.', '…', ':', '!', '?', '+', '#'])
}

/// A square that is off the board or in the wrong letters, or castling in them.
fn is_garbled(word: &str) -> bool {
    let Some((lead, after_digit)) = word.split_once(is_digit) else {
        let is_castling = word.chars().all(|c| is_dash(c) || "OoОо".contains(c));
        return (is_castling && word.starts_with(char::is_alphabetic) && word.contains(is_dash))
            || is_descriptive(word);
    };
    // `Nbxd` is the longest start of a move. `U12` and `B20` are names.
    let is_short = lead.chars().filter(|&c| c != 'x').count() <= 3;
    let has_one_digit = !after_digit.starts_with(is_digit);
    let has_square =
        lead.ends_with(char::is_lowercase) || (lead.ends_with(char::is_uppercase) && has_one_digit);
    (is_short && has_square && !has_letters_of_prose(word)) || is_descriptive(word)
}

fn is_prose(word: &str, language: Language) -> bool {
    if word.contains(is_digit) {
        return has_letters_of_prose(word);
    }
    let is_move_with_rank = |stem: &str| {
        stem.len() <= "Nbxd".len()
            && stem.ends_with(|c: char| matches!(c, 'a'..='h' | 'A'..='H'))
            && matches!(whole_move(&format!("{stem}1"), language), Ok(("", _)))
    };
    // `Rael` is `Rae1`. But `pat` and `res` are words, though `pa1` and `re1` are moves.
    let stem = at_most(word, word.len().saturating_sub(1));
    let names_piece = word.starts_with(|c: char| c.is_uppercase() && c != 'P');
    word.contains(|c: char| c.is_alphabetic() && !"Oo".contains(c))
        && !matches!(word.as_bytes(), [_, b'x', _])
        && !is_move_with_rank(word)
        && !((names_piece || word.contains('x')) && is_move_with_rank(stem))
}

/// Whether it has more small letters that no move has than two slips would explain.
fn has_letters_of_prose(word: &str) -> bool {
    let is_foreign = |c: &char| c.is_lowercase() && !"abcdefghx".contains(*c);
    word.chars().filter(is_foreign).count() > 2
}

/// Whether any word of `text` is a move.
pub fn has_move(text: &str) -> bool {
    may_be_move(text) && parts(text).any(WordPart::is_move)
}

/// Whether any word of `text` is meant as a move.
pub fn has_near_move(text: &str) -> bool {
    may_be_move(text) && parts(text).any(|part| !matches!(part, WordPart::Number | WordPart::Other))
}

/// A look at the bytes, which rules out most prose.
fn may_be_move(text: &str) -> bool {
    let is_telling = |pair: &[u8]| matches!(pair, [b'A'..=0xff, b'0'..=b'9'] | [b'A'..=b'h', b'x']);
    let is_castling =
        || text.starts_with(['O', 'o', 'О', '0']) || text.contains("O-O") || text.contains("0-0");
    text.as_bytes().windows(2).any(is_telling) || is_castling()
}

/// The line of `prose` at which it is seen to hold moves of a game: it has two in all, a move comes
/// right after another, or a line starts with a numbered one. Without a number, a square or a short
/// capture counts half.
pub fn line_with_moves(prose: &str) -> Option<&str> {
    let mut halves = 0;
    let mut last = WordPart::Other;
    let mut follows_move = false;
    lines(prose).find(|line| {
        parts(line).enumerate().any(|(index, part)| {
            let is_numbered = std::mem::replace(&mut last, part) == WordPart::Number;
            match part {
                WordPart::Number => return false,
                WordPart::Other => follows_move = false,
                _ if follows_move || (is_numbered && index == 1) => return true,
                WordPart::NearMove if !is_numbered => {}
                WordPart::HalfMove if !is_numbered => (halves, follows_move) = (halves + 1, true),
                _ => (halves, follows_move) = (halves + 2, true),
            }
            halves >= 4
        })
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum WordPart {
    Number,
    /// A move that prose may have for another reason: a square, or a short capture.
    HalfMove,
    Move,
    NearMove,
    Other,
}

impl WordPart {
    fn is_move(self) -> bool {
        matches!(self, WordPart::Move | WordPart::HalfMove)
    }
}

/// The words of `text`. Markup that is joined to a move, as in `1.&nbsp;d4`, is left out.
fn parts(text: &str) -> impl Iterator<Item = WordPart> {
    let is_in_move = |c: char| {
        c.is_alphanumeric() || is_dash(c) || "@>×".contains(c) || figurine_role(c).is_some()
    };
    text.split(is_space).flat_map(move |word| {
        let pieces = word.split(move |c| !is_in_move(c)).flat_map(parts_of_piece);
        let parts = pieces.flatten();
        let has_move = parts.clone().any(WordPart::is_move);
        parts.filter(move |&part| !has_move || part != WordPart::Other)
    })
}

/// The number that starts `piece`, and the word that follows it.
fn parts_of_piece(piece: &str) -> [Option<WordPart>; 2] {
    // Of a passage, and of HTML such as `td>e4`, the last square counts.
    let piece = piece.rsplit('>').next().unwrap_or_default();
    let word = match piece {
        "0-0" | "0-0-0" => piece,
        _ => piece.trim_start_matches(|c: char| c.is_ascii_digit() || is_dash(c)),
    };
    let digits = before(piece, word).trim_matches(is_dash);
    let part = match word.as_bytes() {
        [] => None,
        [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8'] => Some(WordPart::HalfMove),
        // These words spell pawn captures, but of no neighbouring file.
        b"exe" | b"axe" => Some(WordPart::Other),
        _ if !may_be_move(word) => Some(WordPart::Other),
        _ => Some(match Word::of(word, Language::English) {
            Word::Move => WordPart::Move,
            Word::NearMove if read_in_any_language(word).is_some() => WordPart::HalfMove,
            Word::NearMove => WordPart::NearMove,
            Word::Doubtful | Word::Prose => WordPart::Other,
        }),
    };
    let number = (1..=3).contains(&digits.len()).then_some(WordPart::Number);
    [number, part]
}
