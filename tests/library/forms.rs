//! Games in every form that people write are read back as they were played, and lose nothing.

use portalchess::{Game, Language, PlayedMove, ReadOptions, Reader, Record, Style};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::random::seeded;
use crate::written::{game, layout, spellings};

fn only_record(text: &str, language: Language) -> Record {
    let options = ReadOptions::default().language(language);
    let mut records: Vec<_> = Reader::with_options(text.as_bytes(), options).collect();
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0).unwrap()
}

fn assert_is_read_as(text: &str, language: Language, game: &Game) -> Record {
    let record = only_record(text, language);
    let codes: Vec<_> = record
        .diagnostics()
        .iter()
        .map(ToString::to_string)
        .collect();
    assert!(codes.is_empty(), "{text}\n{codes:?}");
    assert!(record.game().unwrap().moves().eq(game.moves()), "{text}");
    record
}

fn written(game: &Game, language: Language, choices: &[Index]) -> Vec<String> {
    let spell =
        |(played, choice): (PlayedMove, &Index)| choice.get(&spellings(&played, language)).clone();
    game.moves()
        .zip(choices.iter().cycle())
        .map(spell)
        .collect()
}

fn numbered(moves: &[String]) -> String {
    let pairs = moves.chunks(2).zip(1..);
    pairs
        .map(|(pair, number)| format!("{number}. {} ", pair.join(" ")))
        .collect()
}

fn language() -> impl Strategy<Value = Language> {
    select(vec![Language::English, Language::Polish, Language::French])
}

/// What people write beside a move. None of it is a move, a number of one, or a mark.
const ASIDES: [&str; 9] = [
    "(12)", "(5 min)", "(1:32)", "93", "96 977", "{a1 b2}", "(999.)", "(7')", "1234",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn short_captures_and_portal_moves_are_read_back(
        game in game(), language in language(), choices in any::<[Index; 7]>(),
    ) {
        let moves = written(&game, language, &choices);
        assert_is_read_as(&numbered(&moves), language, &game);
        let mut typed = Game::new(game.start());
        for text in &moves {
            let warnings = typed.play_with(text, ReadOptions::default().language(language));
            prop_assert_eq!(warnings, Ok(Vec::new()), "{}", text);
        }
        prop_assert!(typed.moves().eq(game.moves()));
    }

    #[test]
    fn tables_are_read_back(
        game in game(), language in language(), choices in any::<[Index; 7]>(), layout in layout(),
    ) {
        let table = layout.table(&written(&game, language, &choices));
        let text = layout.row(&["White: Kowalski".into()]) + &table;
        let record = assert_is_read_as(&text, language, &game);
        prop_assert!(record.tags().eq([("White", "Kowalski".into())]), "{}", text);
        prop_assert_eq!(Reader::with_options(table.repeat(2).as_bytes(), ReadOptions::default().language(language)).count(), 2, "{}", table);
    }

    #[test]
    fn formatting_deletes_no_letter_or_digit_beside_the_moves(
        game in game(),
        asides in prop::collection::vec((any::<Index>(), select(&ASIDES[..])), 1..5),
        layout in prop::option::of(layout()),
    ) {
        let mut moves: Vec<_> = game.moves().map(|played| played.san()).collect();
        for (place, aside) in &asides {
            *place.get_mut(&mut moves) += &format!(" {aside}");
        }
        let text = match &layout {
            Some(layout) => layout.row(&["Board: 77".into()]) + &layout.table(&moves),
            None => format!("[Board \"77\"]\n{}", numbered(&moves)),
        };
        let records = Reader::new(text.as_bytes()).map(Result::unwrap);
        let formatted: Option<String> = records.map(|record| record.format(Style::default())).collect();
        prop_assume!(formatted.is_some());
        let formatted = formatted.unwrap();
        let plain = game.moves().map(|played| played.san()).collect::<String>();
        let beside = asides.iter().map(|(_, aside)| *aside).collect::<String>() + "Board77";
        let kept: String = formatted.split(['{', '}', '"']).skip(1).step_by(2).collect::<String>() + "Board";
        for c in beside.chars().filter(|c| c.is_alphanumeric()) {
            prop_assert!(kept.matches(c).count() >= beside.matches(c).count(), "{c} of {text}\n{formatted}");
        }
        let read = only_record(&formatted, Language::English).game().unwrap();
        prop_assert_eq!(read.moves().map(|played| played.san()).collect::<String>(), plain);
    }
}
