use std::collections::{BTreeMap, BTreeSet};

use cozy_chess::util::display_uci_move;
use portalchess::{Game, Move, Position};
use proptest::prelude::*;

use crate::random::{house_rules, pieces, portal_fen, seeded};
use crate::second_generator::SecondPosition;

fn portal_position() -> impl Strategy<Value = Position> {
    let valid =
        |(fen, house): (String, String)| Position::from_fen(&fen, house.parse().unwrap()).ok();
    (portal_fen(), house_rules()).prop_filter_map("a valid position", valid)
}

fn orthodox_position() -> impl Strategy<Value = Position> {
    pieces().prop_filter_map("a valid position", |(fen, _)| fen.parse().ok())
}

fn position_for_cozy_chess() -> impl Strategy<Value = (Position, cozy_chess::Board)> {
    orthodox_position().prop_filter_map("one that cozy-chess takes", |position| {
        Some((position, position.to_string().parse().ok()?))
    })
}

pub fn any_position() -> impl Strategy<Value = Position> {
    prop_oneof![3 => portal_position(), 1 => orthodox_position()]
}

fn position_after_setup() -> impl Strategy<Value = Position> {
    any_position().prop_filter("both portals placed", |position| {
        !position.to_string().contains('?')
    })
}

fn read_back(position: &Position) -> Option<Position> {
    Position::from_fen(&position.to_string(), position.house_rules()).ok()
}

/// The moves without their entries: of two routes, the one by White's portal is written.
fn ends(position: &Position) -> BTreeSet<String> {
    let name = |mv: Move| {
        format!(
            "{:?} {:?} {} {:?}",
            mv.kind(),
            mv.from(),
            mv.to(),
            mv.promotion()
        )
    };
    position.legal_moves().into_iter().map(name).collect()
}

/// Each move in coordinates, and the FEN after it.
fn outcomes(position: &Position) -> BTreeMap<String, String> {
    position
        .legal_moves()
        .into_iter()
        .map(|mv| (mv.to_string(), position.play(mv).unwrap().to_string()))
        .collect()
}

/// Ranks 1 to 8 become 8 to 1.
fn mirrored_squares(text: &str) -> String {
    text.chars()
        .map(|c| {
            if c.is_ascii_digit() {
                char::from(b'1' + b'8' - c as u8)
            } else {
                c
            }
        })
        .collect()
}

fn mirrored(position: &Position) -> Position {
    let fen = position.to_string();
    let fields: Vec<_> = fen.split(' ').collect();
    let swap = |text: &str| {
        text.chars()
            .map(|c| {
                if c.is_uppercase() {
                    c.to_ascii_lowercase()
                } else {
                    c.to_ascii_uppercase()
                }
            })
            .collect::<String>()
    };
    let board = swap(&fields[0].split('/').rev().collect::<Vec<_>>().join("/"));
    let portals = fields
        .get(6)
        .map(|field| field.split(',').rev().collect::<Vec<_>>().join(","))
        .unwrap_or_default();
    let turn = if fields[1] == "w" { "b" } else { "w" };
    let fen = format!(
        "{board} {turn} {} {} {}",
        swap(fields[2]),
        mirrored_squares(fields[3]),
        mirrored_squares(&portals)
    );
    Position::from_fen(&fen, position.house_rules()).unwrap()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_generator_agrees_with_the_second_one(position in portal_position()) {
        let house = position.house_rules().to_string();
        let second = SecondPosition::new(&position.to_string(), &house);
        prop_assert_eq!(outcomes(&position), second.legal_moves(), "{} {}", position, house);
        prop_assert_eq!(position.is_check(), second.is_check());
        prop_assert_eq!(position.perft(1), second.legal_moves().len() as u64);
    }

    #[test]
    fn without_portals_it_agrees_with_cozy_chess((position, board) in position_for_cozy_chess()) {
        let mut theirs = BTreeSet::new();
        board.generate_moves(|moves| {
            theirs.extend(moves.into_iter().map(|mv| display_uci_move(&board, mv).to_string()));
            false
        });
        let ours: BTreeSet<_> = outcomes(&position).into_keys().collect();
        prop_assert_eq!(ours, theirs, "{}", position);
    }

    #[test]
    fn every_fen_and_move_reads_back_as_written(position in any_position()) {
        prop_assert_eq!(read_back(&position), Some(position));
        for mv in position.legal_moves() {
            let after = position.play(mv).unwrap();
            prop_assert_eq!(read_back(&after), Some(after));
            for spelling in [position.san(mv).unwrap(), mv.to_string()] {
                let mut game = Game::new(position);
                prop_assert_eq!(game.play(&spelling), Ok(mv), "{} in {}", spelling, position);
                prop_assert_eq!(game.position(), &after, "{} in {}", spelling, position);
            }
        }
    }

    #[test]
    fn no_two_legal_moves_are_spelled_alike(position in any_position()) {
        let moves = position.legal_moves();
        let algebraic: BTreeSet<_> = moves.iter().map(|&mv| position.san(mv)).collect();
        prop_assert_eq!(algebraic.len(), moves.len(), "{}", position);
        prop_assert_eq!(outcomes(&position).len(), moves.len(), "{}", position);
    }

    #[test]
    fn swapping_colours_mirrors_the_moves(position in position_after_setup()) {
        let mirror = ends(&mirrored(&position));
        let mirror: BTreeSet<_> = mirror.iter().map(|name| mirrored_squares(name)).collect();
        prop_assert_eq!(ends(&position), mirror, "{}", position);
    }
}

#[test]
fn a_move_of_another_position_is_not_played() {
    let start = Position::start(Default::default());
    let knight = Position::orthodox_start().parse_move("Nf3").unwrap();
    assert_eq!((start.play(knight), start.san(knight)), (None, None));
}

#[test]
fn a_position_may_have_more_than_256_moves() {
    let position: Position = "QQQQQQnk/Q4Qpp/Q5QQ/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1"
        .parse()
        .unwrap();
    assert!(position.legal_moves().len() > 256);
    assert_eq!(position.perft(1), position.legal_moves().len() as u64);
}
