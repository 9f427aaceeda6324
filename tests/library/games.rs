//! Whole games through the public API: reading, changing and writing them.

use std::io::{self, Read};

use portalchess::{
    CastlingSide, Code, Color, EditError, Game, GameResult, Language, Line, Notation, Position,
    Query, ReadOptions, Reader, Record, Referee, Severity, Style,
};

use crate::data::{bundled, read};

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

fn movetext(game: &Game) -> String {
    let text = game.to_string();
    text.split_once("\n\n")
        .unwrap()
        .1
        .trim_end()
        .replace('\n', " ")
}

fn records(text: &str) -> Vec<Record> {
    Reader::new(text.as_bytes()).map(Result::unwrap).collect()
}

/// A line with all its notes, as the API gives them.
fn outline(line: Line<'_>) -> String {
    let mut words: Vec<_> = line.comments().map(|text| format!("{{{text}}}")).collect();
    for (played, notes) in line.moves() {
        words.push(played.san());
        words.extend(notes.nags().map(|nag| format!("${nag}")));
        words.extend(notes.comments().map(|text| format!("{{{text}}}")));
        words.extend(
            notes
                .variations()
                .map(|line| format!("({})", outline(line))),
        );
    }
    words.join(" ")
}

#[test]
fn a_game_has_its_tags_moves_and_notes() {
    let game = game(
        r#"[white "A \"B\""] {Start} e4! {x} ({y} $142 d4 -- (d5) c4) ((c4) f4) $14 e5 1-0 {z}"#,
    );
    assert_eq!(game.tags().collect::<Vec<_>>(), [("White", "A \"B\"")]);
    assert_eq!(
        outline(game.main_line()),
        "{Start} e4 $1 $14 {x} ({y} d4 $142 -- (d5) c4) (c4) (f4) e5"
    );
    assert!(game.closing_comments().eq(["z"]));
    assert_eq!(game.result(), GameResult::Win(Color::White));
    let moves: Vec<_> = game.moves().collect();
    assert_eq!(
        (moves[0].before(), moves[0].after()),
        (&game.start(), moves[1].before())
    );
    assert_eq!(moves[1].after(), game.position());
}

#[test]
fn the_reader_numbers_games_across_chunks_and_records_can_be_asked_in_any_order() {
    let records = records(&"[Event \"x\"]\n\n1. e4 e5 2. Ke3 *\n\n".repeat(20_000));
    assert!(
        records
            .iter()
            .map(Record::number)
            .eq((1..=20_000).map(Some))
    );
    for index in [19_999, 7, 3] {
        let error = &records[index].diagnostics()[0];
        assert_eq!(
            (error.location().line, error.location().column),
            (4 * index as u64 + 3, 13)
        );
        assert_eq!(
            (error.code(), error.severity(), error.ply()),
            (Code::Unreachable, Severity::Error, 2)
        );
        assert_eq!(
            error
                .rules()
                .map(|rule| rule.to_string())
                .collect::<Vec<_>>(),
            ["R1"]
        );
        assert_eq!(
            records[index].game().unwrap().plies(),
            records[index].plies()
        );
    }
}

#[test]
fn the_reader_gives_the_games_before_a_failure_and_then_the_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("broken"))
        }
    }
    let items: Vec<_> = Reader::new(b"1. e4 *\n\n1. d4 d".chain(Broken)).collect();
    assert!(matches!(&items[..], [Ok(first), Err(_)] if first.is_valid()));
}

#[test]
fn options_are_those_of_the_command_line() {
    let options = ReadOptions::default()
        .language(Language::Polish)
        .allow(Code::UnsupportedVariant);
    let options = options
        .encoding("windows-1250")
        .unwrap()
        .allow(Code::NullMove);
    let bytes = b"[Site \"\xa3\"] Sf3 -- e4 *\n\n[Event \"x\"] [Variant \"Atomic\"] *";
    let read: Vec<_> = Reader::with_options(&bytes[..], options)
        .map(Result::unwrap)
        .collect();
    assert_eq!((read[0].plies(), read[0].diagnostics()), (3, vec![]));
    assert_eq!(read[0].tags().next().unwrap().1, "Ł");
    assert!(read[1].is_skipped() && read[1].diagnostics().is_empty());
    assert_eq!(records("Dear diary")[0].number(), None);
}

#[test]
fn a_game_that_is_played_again_and_undone_goes_through_the_same_positions() {
    let games = records(&read(bundled("games/house-rules.ppgn")));
    assert_eq!(games.len(), 20);
    for original in games.iter().map(|record| record.game().unwrap()) {
        let mut copy = Game::new(original.start());
        for played in original.moves() {
            assert_eq!(copy.play_move(played.mv().unwrap()), Ok(played));
        }
        let polish = Style::default().language(Language::Polish);
        for style in [
            polish,
            polish.figurines(),
            polish.notation(Notation::Coordinate),
        ] {
            assert!(game(&copy.to_ppgn(style)).moves().eq(original.moves()));
        }
        assert!(std::iter::from_fn(|| copy.undo()).eq(original.moves().rev()));
        assert_eq!(*copy.position(), original.start());
    }
}

#[test]
fn a_move_of_another_position_is_legal_exactly_when_it_is_listed() {
    for record in records(&read(bundled("games/house-rules.ppgn"))) {
        let positions: Vec<_> = record
            .game()
            .unwrap()
            .moves()
            .map(|played| *played.after())
            .collect();
        for pair in positions.windows(3) {
            let listed = pair[2].legal_moves();
            for mv in pair.iter().flat_map(Position::legal_moves) {
                assert_eq!(
                    pair[2].is_legal(mv),
                    listed.contains(&mv),
                    "{mv} in {}",
                    pair[2]
                );
            }
        }
    }
    let mut game = game("e4 e5");
    let stale = game.moves().next().unwrap().mv().unwrap();
    assert_eq!(game.play_move(stale).unwrap_err().code(), Code::NoSuchPiece);
    assert_eq!(game.plies(), 2);
}

#[test]
fn notes_are_added_and_removed_anywhere() {
    let mut game = game("e4 {a} e5 Nf3 {b}");
    let mut variation = Game::new(*game.moves().nth(1).unwrap().before());
    variation.play("c5").unwrap();
    variation.add_comment(1, "Sicilian").unwrap();
    game.add_variation(2, &variation).unwrap();
    game.add_nag(2, 5).unwrap();
    game.add_comment(0, "first").unwrap();
    game.remove_notes(1).unwrap();
    assert_eq!(
        movetext(&game),
        "{first} 1. e4 e5 $5 (1... c5 {Sicilian}) 2. Nf3 {b} *"
    );
    let (_, notes) = game.main_line().moves().nth(1).unwrap();
    assert_eq!(
        movetext(&notes.variations().next().unwrap().to_game()),
        "1... c5 {Sicilian} *"
    );

    assert_eq!(
        game.add_variation(1, &variation),
        Err(EditError::WrongStart)
    );
    assert_eq!(game.add_nag(0, 1), Err(EditError::NoSuchMove(0)));
    assert_eq!(game.add_comment(4, "x"), Err(EditError::NoSuchMove(4)));
    let deep = self::game(&format!("e4 {}{}", "(d4 ".repeat(1000), ")".repeat(1000)));
    assert_eq!(game.add_variation(1, &deep), Err(EditError::TooDeep));
}

#[test]
fn whatever_text_is_put_into_a_game_is_read_back() {
    for start in [
        Position::orthodox_start(),
        Position::start(Default::default()),
    ] {
        let mut game = Game::new(start);
        game.set_tag("Annotator", "a \"] \\\nb").unwrap();
        game.add_comment(0, "} 1. e4 {\n\n[Event \"x\"]\n% 1-0")
            .unwrap();
        let again = self::game(&game.to_string());
        assert_eq!(
            (again.tag("annotator"), again.plies()),
            (Some("a \"] \\ b"), 0)
        );
        assert!(
            again
                .main_line()
                .comments()
                .eq(["} 1. e4 { [Event \"x\"] % 1-0"])
        );
        assert_eq!(game.set_tag("a b", ""), Err(EditError::BadTagName));
        assert_eq!(game.set_tag("fen", ""), Err(EditError::ReservedTag("FEN")));
    }
}

#[test]
fn the_result_and_the_tags_follow_the_moves() {
    let mut game = game("[Result \"1-0\"] [PlyCount \"3\"] [FinalFEN \"?\"] f3 e5 g4 1-0");
    game.play("Qh4").unwrap();
    game.set_result(GameResult::Draw);
    assert_eq!(
        (game.result(), game.tag("Result")),
        (GameResult::Win(Color::Black), Some("0-1"))
    );
    game.undo();
    assert_eq!(
        (game.tag("Result"), game.tag("PlyCount")),
        (Some("*"), Some("3"))
    );
    assert_eq!(
        game.tag("FinalFEN"),
        Some(game.position().to_string().as_str())
    );
    game.set_result(GameResult::Draw);
    assert_eq!(movetext(&game), "1. f3 e5 2. g4 1/2-1/2");
}

#[test]
fn a_text_must_be_exactly_one_valid_game() {
    for (text, code) in [
        ("", Code::NoGames),
        ("e4 * d4 *", Code::Syntax),
        ("e5", Code::Unreachable),
    ] {
        assert_eq!(text.parse::<Game>().unwrap_err().diagnostic().code(), code);
    }
}

#[test]
fn all_of_a_position_can_be_read() {
    let position: Position = "4k2r/8/8/3pP3/8/8/8/4K3 w k d6 0 2 a4,b5".parse().unwrap();
    let pieces: Vec<_> = position
        .pieces()
        .map(|(square, piece)| format!("{}{square}", piece.letter()))
        .collect();
    assert_eq!(pieces, ["Ke1", "pd5", "Pe5", "ke8", "rh8"]);
    assert_eq!(
        position.castling_rook(Color::Black, CastlingSide::King),
        "h8".parse().ok()
    );
    assert_eq!(
        position.castling_rook(Color::Black, CastlingSide::Queen),
        None
    );
    assert_eq!(position.en_passant(), "d6".parse().ok());
    assert!(position.has_active_portals() && position.checkers().next().is_none());
}

/// The game that two copies give together.
fn merged(copies: [String; 2]) -> Game {
    let [first, second] = copies.map(|text| Reader::new(text.as_bytes()).next().unwrap().unwrap());
    let repairer = portalchess::Repairer::merge(&first, &second).unwrap();
    repairer.solve().game().unwrap().clone()
}

#[test]
fn many_comments_around_a_copy_are_kept_once_and_take_no_quadratic_time() {
    let comments: String = (0..300_000).map(|n| format!("{{c{n:06}}} ")).collect();
    let game = merged(["{c000007}", &comments].map(|it| format!("1. e4 e5 2. Nf3 Nc6 * {it}")));
    assert_eq!(game.closing_comments().count(), 300_000);
}

#[test]
fn many_tags_of_a_copy_are_joined_and_take_no_quadratic_time() {
    let tags: String = (0..200_000).map(|n| format!("[T{n} \"b\"]\n")).collect();
    let game = merged(["[t7 \"a\"]\n", &tags].map(|it| format!("{it}\n1. e4 e5 2. Nf3 Nc6 *")));
    assert_eq!(game.tags().count(), 200_001);
    assert_eq!([game.tag("T7"), game.tag("T7_2")], [Some("a"), Some("b")]);
}

#[test]
fn the_referee_keeps_the_warnings() {
    let answer = Referee::default().answer(&Query::fen("4k3/8/8/8/8/8/4P3/4K3 w K").play(["e4+"]));
    let codes: Vec<_> = answer
        .diagnostics()
        .iter()
        .map(|found| found.code())
        .collect();
    assert_eq!(codes, [Code::FenRepaired, Code::CheckMark]);
    assert_eq!(
        (answer.game().unwrap().plies(), answer.moves().len()),
        (1, 5)
    );
}

#[test]
fn no_walk_over_the_deepest_variations_needs_a_large_stack() {
    let text = format!("1. e4 {}{}", "(1. d4 ".repeat(1000), ")".repeat(1000));
    let walk = move || {
        let mut game: Game = text.parse().unwrap();
        assert_eq!(game.to_string().matches('(').count(), 1000);
        let mut outer: Game = "1. c4".parse().unwrap();
        assert_eq!(outer.add_variation(1, &game), Err(EditError::TooDeep));
        game.undo();
        assert_eq!(game.to_string().matches("d4").count(), 1000);
        portalchess::write_replay_page(Reader::new(text.as_bytes()), std::io::sink()).unwrap();
    };
    let thread = std::thread::Builder::new()
        .stack_size(128 << 10)
        .spawn(walk);
    thread.unwrap().join().unwrap();
}
