//! Whole tables, against a separate program's counts and against the move generator.

use portalchess::tools::{ForcedMate, NoTablebase, Tablebase};
use portalchess::{Color, Position, Random, message};

use crate::random::{board_field, square_name};

/// Seeded positions in which `letter` is the one piece. Half have everything close together.
fn sample(letter: u8) -> impl Iterator<Item = Position> {
    let mut random = Random::new(u64::from(letter));
    (0..20_000).filter_map(move |_| {
        let (corner, span) = (random.below(64), [4, 8][random.below(2) as usize]);
        let [white_king, black_king, piece, white, black] =
            [(); 5].map(|()| (corner + 8 * random.below(span) + random.below(span)) as usize % 64);
        let mut board = [b'.'; 64];
        (board[white_king], board[black_king], board[piece]) = (b'K', b'k', letter);
        let turn = ["w", "b"][random.below(2) as usize];
        let [white, black] = [white, black].map(square_name);
        let fen = format!("{} {turn} - - 0 1 {white},{black}", board_field(&board));
        fen.parse().ok()
    })
}

/// `counts` are those of a separate program that uses no symmetry: the positions with the piece's
/// side to move, the won ones, and the longest mate.
fn check_table(letter: u8, counts: (u64, u64, usize)) -> Tablebase {
    let winner = [Color::Black, Color::White][usize::from(letter.is_ascii_uppercase())];
    let mut table = Tablebase::new(&sample(letter).next().unwrap(), winner).unwrap();
    while table.deepen() {}
    let won: u64 = table.wins().iter().sum();
    assert_eq!((won + table.others(), won, table.wins().len()), counts);

    let slow: u64 = table.wins().iter().skip(50).sum();
    let [positions, won, slow] = [counts.0, won, slow].map(|count| message!("cli-count", count));
    let study = include_str!("../../docs/study.md");
    let row = study
        .lines()
        .find(|row| row.contains(&format!("| {positions} | {won} |")));
    assert!(
        row.unwrap()
            .ends_with(&format!("| {} | {slow} |", counts.2))
    );

    for position in sample(letter).filter(|position| position.turn() == winner) {
        let after = position
            .legal_moves()
            .into_iter()
            .filter_map(|mv| position.play(mv));
        let quickest = after.filter_map(|after| table.mate_in(&after)).min();
        assert_eq!(
            table.mate_in(&position),
            quickest.map(|moves| moves + 1),
            "{position}"
        );
    }
    table
}

#[test]
#[ignore = "builds four tables; run it with --profile quick"]
fn the_tables_of_the_pieces_have_the_known_counts() {
    check_table(b'q', (581_748_264, 581_748_264, 19));
    check_table(b'B', (783_896_272, 47_168, 3));
    check_table(b'n', (835_990_012, 43_664, 5));
    let rook = check_table(b'R', (705_418_364, 705_311_512, 55));
    let mate_in = |fen: &str| rook.mate_in(&fen.parse().unwrap());
    assert_eq!(mate_in("8/8/8/8/8/8/2k5/1R5K w - - 0 1 b1,h1"), Some(55));
    assert_eq!(mate_in("8/8/8/8/8/8/2k5/Q6K w - - 0 1 e4,e5"), None);
}

#[test]
#[ignore = "takes a minute and 1.5 GB; run it with --profile quick"]
fn the_table_of_the_pawn_has_the_known_counts() {
    check_table(b'p', (776_488_034, 502_023_802, 56));
}

#[test]
fn a_position_with_no_table_says_why() {
    for (fen, house, why) in [
        (
            "7k/8/8/8/8/8/8/K7 w - - 0 1 e4,e5",
            "",
            NoTablebase::Material,
        ),
        (
            "7k/7p/8/8/8/8/8/KR6 w - - 0 1 e4,e5",
            "",
            NoTablebase::Material,
        ),
        ("7k/8/8/8/8/8/8/KR6 w - - 0 1", "", NoTablebase::Portals),
        (
            "7k/8/8/8/8/8/8/KR6 b - - 0 1 e4,?",
            "",
            NoTablebase::Portals,
        ),
        (
            "7k/8/8/8/8/8/8/KR6 w - - 0 1 e4,e5",
            "blocked=stop",
            NoTablebase::HouseRules,
        ),
        (
            "7k/8/8/8/8/8/8/R3K3 w Q - 0 1 e4,e5",
            "",
            NoTablebase::Castling,
        ),
    ] {
        let position = Position::from_fen(fen, house.parse().unwrap()).unwrap();
        assert_eq!(ForcedMate::find(&position, || ()).err(), Some(why), "{fen}");
    }
}
