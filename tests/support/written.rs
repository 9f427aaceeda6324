//! Games as people write them down: with short captures, home-made portal moves, or as a table.

use portalchess::{Game, HouseRules, Language, MoveKind, PlayedMove, Position, Role, Style};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// A legal game of up to 60 plies that captures whenever a choice says so.
pub fn game() -> impl Strategy<Value = Game> {
    let starts = vec![
        Position::start(HouseRules::default()),
        Position::orthodox_start(),
    ];
    let choices = prop::collection::vec(any::<(bool, Index)>(), 6..60);
    (select(starts), choices).prop_map(|(start, choices)| {
        let mut game = Game::new(start);
        for (wants_capture, choice) in choices {
            let mut moves = legal_moves(game.position());
            if wants_capture && moves.iter().any(|played| played.captures().count() > 0) {
                moves.retain(|played| played.captures().count() > 0);
            }
            if game.ending().is_none() {
                game.play_move(choice.get(&moves).mv().unwrap()).unwrap();
            }
        }
        game
    })
}

fn legal_moves(position: &Position) -> Vec<PlayedMove> {
    let moves = position.legal_moves().into_iter();
    moves.filter_map(|mv| position.played(mv)).collect()
}

/// The letters of the king, queen, rook, bishop, knight and pawn.
fn letter(role: Role, language: Language) -> String {
    let letters = match language {
        Language::Polish => "KHWGSP",
        Language::French => "RDTFCP",
        _ => "KQRBNP",
    };
    let order = [
        Role::King,
        Role::Queen,
        Role::Rook,
        Role::Bishop,
        Role::Knight,
        Role::Pawn,
    ];
    let at = order.iter().position(|&other| other == role).unwrap();
    letters[at..=at].into()
}

/// What a piece's move could be shortened to, without its promotion and its check mark.
fn short_captures(played: &PlayedMove, language: Language) -> Vec<String> {
    let mv = played.mv().unwrap();
    let piece = mv.from().and_then(|from| played.before().piece_at(from));
    let Some(piece) = piece.filter(|_| matches!(mv.kind(), MoveKind::Direct | MoveKind::Passage))
    else {
        return Vec::new();
    };
    let mover = letter(piece.role, language);
    let own_file = mv.from().unwrap().to_string()[..1].to_owned();
    let mut spellings = Vec::new();
    for (square, victim) in played.captures() {
        let is_en_passant = square != mv.to() && Some(square) != mv.entry();
        let square = if is_en_passant {
            mv.entry().unwrap_or(mv.to())
        } else {
            square
        };
        let file = &square.to_string()[..1];
        let victim = letter(victim.role, language);
        spellings.extend([
            format!("x{square}"),
            format!("{mover}x{victim}"),
            format!("{mover}x{victim}{square}"),
        ]);
        if piece.role == Role::Pawn {
            spellings.extend([
                format!("{own_file}{file}"),
                format!("{own_file}x{file}"),
                format!("{own_file}x{victim}"),
            ]);
        } else {
            spellings.extend([format!("{mover}x{file}"), format!("{mover}{square}x")]);
        }
    }
    spellings
}

/// Ways to write a move that mean no other, the usual one first.
pub fn spellings(played: &PlayedMove, language: Language) -> Vec<String> {
    let usual = played.spell(Style::default().language(language));
    let mv = played.mv().unwrap();
    let ending = &usual[usual.find(['=', '+', '#']).unwrap_or(usual.len())..];
    let mut spellings = vec![usual.clone()];
    match mv.kind() {
        MoveKind::Placement => {
            spellings.extend(["P@", "portal ", "Portal "].map(|word| usual.replace("O@", word)));
        }
        MoveKind::Step => spellings.push(usual.replacen('O', "portal ", 1)),
        MoveKind::Passage => {
            let (from, entry) = (mv.from().unwrap(), mv.entry().unwrap());
            spellings.push(format!("{from}-{entry}-{}{ending}", mv.to()));
        }
        _ => {
            let others = legal_moves(played.before()).into_iter();
            let others = others.filter(|other| {
                (other.mv().unwrap().from(), other.mv().unwrap().to()) != (mv.from(), mv.to())
            });
            let taken: Vec<_> = others
                .flat_map(|other| short_captures(&other, language))
                .collect();
            let own = short_captures(played, language).into_iter();
            spellings.extend(
                own.filter(|short| !taken.contains(short))
                    .map(|short| short + ending),
            );
        }
    }
    if usual.contains('>') {
        spellings.extend(["=>", "/", " => ", " / "].map(|sign| usual.replace('>', sign)));
    }
    spellings
}

/// How a table is laid out.
#[derive(Clone, Debug)]
pub struct Layout {
    pub mark: &'static str,
    pub quote: &'static str,
    pub dot: &'static str,
    pub has_header: bool,
    pub has_empty_rows: bool,
    pub blocks: usize,
    /// The printed rows past the end of the game.
    pub spare_rows: usize,
    pub line_end: &'static str,
}

pub fn layout() -> impl Strategy<Value = Layout> {
    let marks = select(vec![",", ";", "\t", "|", " | ", ", ", " ", "    "]);
    let parts = (
        marks,
        select(vec!["", "", "\""]),
        select(vec!["", "."]),
        any::<[bool; 2]>(),
        1..4usize,
        0..4usize,
        select(vec!["\n", "\r\n", "\r"]),
    );
    parts.prop_map(
        |(mark, quote, dot, [has_header, has_empty_rows], blocks, spare_rows, line_end)| Layout {
            mark,
            quote,
            dot,
            has_header,
            has_empty_rows,
            blocks,
            spare_rows,
            line_end,
        },
    )
}

impl Layout {
    pub fn row(&self, cells: &[String]) -> String {
        let quoted: Vec<_> = cells
            .iter()
            .map(|cell| format!("{0}{cell}{0}", self.quote))
            .collect();
        quoted.join(self.mark) + self.line_end
    }

    pub fn table(&self, moves: &[String]) -> String {
        let rows = (moves.len().div_ceil(2) + self.spare_rows)
            .div_ceil(self.blocks)
            .max(2);
        let mut text = String::new();
        if self.has_header {
            text += &self.row(
                &["No", "White", "Black"]
                    .repeat(self.blocks)
                    .into_iter()
                    .map(String::from)
                    .collect::<Vec<_>>(),
            );
        }
        for row in 0..rows {
            let mut cells = Vec::new();
            for pair in (0..self.blocks).map(|block| block * rows + row) {
                cells.push(format!("{}{}", pair + 1, self.dot));
                cells.extend(
                    [0, 1].map(|side| moves.get(2 * pair + side).cloned().unwrap_or_default()),
                );
            }
            text += &self.row(&cells);
            if self.has_empty_rows && row % 3 == 0 {
                text += &self.row(&vec![String::new(); cells.len()]);
            }
        }
        text
    }
}
