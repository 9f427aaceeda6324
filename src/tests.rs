//! Properties that need to see inside: the fast paths against the slow ones, and the lexer against
//! any text.

#[path = "../tests/support/random.rs"]
mod random;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestCaseResult;
use random::{house_rules, pieces, portal_fen, seeded};

use crate::diagnostic::{Location, Locator, Span};
use crate::explain::Explainer;
use crate::notation::ppgn::{Format, Section, read_section, whole_move};
use crate::notation::{Language, is_space};
use crate::replay::{Settings, Track, replay, spelling_warnings};
use crate::rules::{Declined, Found};
use crate::{Code, Game, Position, ReadOptions, Square};

fn position() -> impl Strategy<Value = Position> {
    let fen = prop_oneof![4 => portal_fen(), 1 => pieces().prop_map(|(fen, _)| fen)];
    (fen, house_rules()).prop_filter_map("a valid position", |(fen, house)| {
        Position::from_fen(&fen, house.parse().unwrap()).ok()
    })
}

fn square() -> impl Strategy<Value = Square> {
    select(Square::all().collect::<Vec<_>>())
}

/// Legal moves in both notations and as shorthand, the same to other squares, and what is never
/// legal.
fn written_moves(position: &Position, square: Square) -> Vec<String> {
    let portals = position
        .portals()
        .active()
        .into_iter()
        .chain([square])
        .collect::<Vec<_>>();
    let mut texts: Vec<_> = ["O-O", "O-O-O", "e1g1", "e8c8", "--"]
        .map(String::from)
        .into();
    for lead in [
        "", "P", "N", "B", "R", "Q", "K", "O", "O@", "b", "bx", "cx", "ex", "Nx", "Rx", "Qa", "R1",
    ] {
        texts.extend(portals.iter().flat_map(|at| {
            [
                format!("{lead}{at}"),
                format!("{lead}{at}=N"),
                format!("{lead}{at}>{square}"),
            ]
        }));
        texts.extend(
            position
                .legal_moves()
                .iter()
                .step_by(7)
                .map(|mv| format!("{lead}{}", mv.to())),
        );
    }
    for mv in position.legal_moves() {
        let san = position.spell(mv);
        texts.extend([
            san.replace(&mv.to().to_string(), &square.to_string()),
            san.split(['>', '=']).next().unwrap().into(),
        ]);
        texts.extend([
            san.replace('x', ""),
            san.replacen('x', "", 1),
            san.replace('>', ">x"),
        ]);
        if let Some((letter, rest)) =
            san.split_at_checked(usize::from(san.starts_with(char::is_uppercase)))
        {
            let origin = mv.from.to_string();
            texts.extend(
                [&origin[..1], &origin[1..], &origin, "x"]
                    .map(|extra| format!("{letter}{extra}{rest}")),
            );
        }
        texts.extend([
            mv.to_string(),
            format!("{}{}", mv.from, mv.to),
            format!("{}{square}", mv.from),
            san,
        ]);
    }
    texts
}

const GAME: &str = "{above}\n[Event \"A \\\"game\\\"\"]\n[Variant \"Portal\"]\n\n1. O@h4! O@a5 2. h4 → a5 h5 (2... Oa4 $2 (h6 --) {why}) \
    3. Oh5>xa5 a4 ; note\n4. ♘h3 Nh6 5. f3 c5 6. c4 a6 7. b4 axb3 e.p. ½-½ {below}\n\nThanks\n\n\
    [Event \"B\"]\r\n[FEN \"4k3/P7/8/8/8/8/8/4K2R w K - 0 1\"]\r\n\r\n1. a8=Q+ Ke7 2. 0-0 *\r\n\r\n1. e4 e5 2) Nf3 1-0\n";

/// Games with a few stretches cut out, and awkward text put in.
fn damaged_games() -> impl Strategy<Value = String> {
    let awkward = [
        "",
        "{",
        "}",
        "(",
        ")",
        "[",
        "]",
        "\"",
        "\\",
        "\n",
        "\r",
        "\n\n[Event \"",
        "%",
        ";",
        "é",
        "\u{feff}",
        ">",
        " → ",
        "1-0",
        "9",
        "\0",
    ];
    prop::collection::vec((any::<Index>(), 0..6usize, select(awkward.to_vec())), 0..6).prop_map(
        |edits| {
            let mut chars: Vec<_> = GAME.repeat(2).chars().collect();
            for (place, length, text) in edits {
                let start = place.index(chars.len() - length);
                chars.splice(start..start + length, text.chars());
            }
            chars.into_iter().collect()
        },
    )
}

fn any_text() -> impl Strategy<Value = String> {
    let bytes = prop::collection::vec(any::<u8>(), 0..200);
    prop_oneof![
        3 => damaged_games(),
        1 => bytes.prop_map(|bytes| String::from_utf8_lossy(&bytes).into()),
        1 => "[a-h1-8NOQx@>=+#.,/ \n(){}\\[\\]\"$*½→…-]{0,60}",
    ]
}

fn check_three_paths(position: Position, square: Square) -> TestCaseResult {
    let legal = position.legal_moves();
    for text in written_moves(&position, square) {
        let Ok((_, written)) = whole_move(&text, Language::English) else {
            continue;
        };
        let found = position.find(&written.pattern);
        prop_assert_eq!(
            found.is_none(),
            position.refusal(&written.pattern).is_some(),
            "{} in {}",
            text,
            position
        );
        prop_assert!(
            found.is_none_or(|found| legal.contains(&position.canonical(found.mv))),
            "{} in {}",
            text,
            position
        );
        let mut after = position;
        match after.play_plain(&written.pattern) {
            Ok(mv) => {
                prop_assert_eq!(
                    Some((mv, after)),
                    found.map(|found| (found.mv, found.after)),
                    "{} in {}",
                    text,
                    position
                );
                let mut doubts = Vec::new();
                spelling_warnings(&position, &written, &Found { mv, after }, |remark| {
                    doubts.push(remark.code())
                });
                prop_assert!(
                    doubts.iter().all(|&code| code == Code::CheckMark),
                    "{:?} for {} in {}",
                    doubts,
                    text,
                    position
                );
            }
            Err(Declined::Unusual) => prop_assert_eq!(after, position),
            Err(Declined::Exposing) => {}
        }
    }
    Ok(())
}

fn check_suggestions(position: Position, square: Square) -> TestCaseResult {
    for text in written_moves(&position, square).iter().step_by(11) {
        let Err(error) = position.parse_move(text) else {
            continue;
        };
        prop_assert!(error.suggestions().len() <= 5);
        for suggestion in error.suggestions() {
            let reply = Game::new(position).enter(suggestion, ReadOptions::default());
            let is_exact = reply
                .diagnostics
                .iter()
                .all(|diagnostic| diagnostic.code == Code::AlreadyDrawn);
            prop_assert!(is_exact, "{} for {} in {}", suggestion, text, position);
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_reason_is_found_exactly_when_a_move_is_not_legal(
        position in position(),
        square in square(),
    ) {
        check_three_paths(position, square)?;
    }

    #[test]
    fn every_suggestion_is_legal(position in position(), square in square()) {
        check_suggestions(position, square)?;
    }
}

fn check_spans(text: String) -> TestCaseResult {
    let mut tokens = Vec::new();
    let mut end = 0;
    while let Section::Game(game) = read_section(&text, end, Language::English, &mut tokens) {
        prop_assert_eq!(game.span.start(), end);
        let mut spans: Vec<_> = game.tokens.iter().map(|token| token.span).collect();
        spans.sort_by_key(|span| (span.start(), span.end()));
        // A table also has marks between its cells, and numbers with no move beside them.
        let gaps = if game.format == Format::Running {
            ".…,"
        } else {
            ".…,;|\"-)0123456789"
        };
        for span in spans
            .into_iter()
            .chain([Span::new(game.span.end(), game.span.end())])
        {
            let gap = &text[end..span.start()];
            prop_assert!(
                gap.chars().all(|c| is_space(c) || gaps.contains(c)),
                "{gap:?} is skipped"
            );
            end = span.end();
        }
        let verdict = replay(&game, &Settings::default(), &mut Track::default(), |_| {});
        for diagnostic in Explainer::new(&game, Locator::new(Location::START), Default::default())
            .explain_each(verdict.findings.kept())
        {
            let line = text
                .replace("\r\n", "\n")
                .split(['\n', '\r'])
                .nth(diagnostic.location.line as usize - 1)
                .unwrap()
                .replace('\u{feff}', "");
            let from_column: String = line
                .chars()
                .skip(diagnostic.location.column as usize - 1)
                .collect();
            prop_assert!(
                from_column.starts_with(
                    diagnostic
                        .token
                        .replace('\u{feff}', "")
                        .trim_end_matches("...")
                ),
                "the place is wrong"
            );
        }
    }
    // Only a text with no game at all is left unread, and that is an error.
    let first = crate::Reader::new(text.as_bytes()).next().unwrap().unwrap();
    prop_assert!(
        end == text.len() || (end == 0 && !first.is_valid()),
        "read up to {}",
        end
    );
    Ok(())
}

fn check_errors(text: String, fen: String, place: Index) -> TestCaseResult {
    let start: String = text.chars().take(3).collect();
    for fen in [
        text.clone(),
        format!(
            "{}{start}{}",
            &fen[..place.index(fen.len())],
            &fen[place.index(fen.len()) + 1..]
        ),
    ] {
        let (position, diagnostics) = Game::from_fen(&fen, ReadOptions::default());
        prop_assert_eq!(
            position.is_none(),
            diagnostics
                .iter()
                .any(|diagnostic| diagnostic.code == Code::BadFen)
        );
    }
    let reply = Game::default().enter(&text, ReadOptions::default());
    prop_assert_eq!(
        reply.last.is_none(),
        reply.diagnostics.iter().any(|found| found.is_error())
    );
    let reply = Game::default().enter_all(&text, ReadOptions::default());
    prop_assert!(
        reply
            .diagnostics
            .iter()
            .all(|diagnostic| diagnostic.end_column >= diagnostic.location.column)
    );
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_read_whole_and_every_span_is_inside_it(text in any_text()) {
        check_spans(text)?;
    }

    #[test]
    fn any_text_is_a_fen_or_a_move_or_gets_an_error(
        text in any_text(),
        fen in portal_fen(),
        place in any::<Index>(),
    ) {
        check_errors(text, fen, place)?;
    }
}

mod chunks {
    use super::*;
    use crate::game::Records;
    use crate::input::Chunks;
    use crate::report::json::{ReportJson, to_string};

    /// How many chunks there are, and every report and diagnostic.
    fn reports(bytes: &[u8], block_bytes: usize) -> (usize, String) {
        let chunks = Chunks::new(bytes, None, Language::English);
        let mut out = String::new();
        let mut count = 0;
        for chunk in chunks.with_block_bytes(block_bytes).map(Result::unwrap) {
            for record in Records::new(chunk, ReadOptions::default(), 0) {
                let report = to_string(&ReportJson::new(&record));
                out += &format!("{report}\n{:?}\n", record.diagnostics());
            }
            count += 1;
        }
        (count, out)
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn no_chunk_size_changes_the_output(
            text in any_text(),
            stray in any::<(Index, u8)>(),
            block_bytes in 1..300usize,
        ) {
            let mut bytes = text.into_bytes();
            bytes.insert(stray.0.index(bytes.len() + 1), stray.1);
            let (_, cut) = reports(&bytes, block_bytes);
            let (_, whole) = reports(&bytes, 1 << 20);
            for (cut, whole) in cut.lines().zip(whole.lines()) {
                prop_assert_eq!(cut, whole);
            }
            prop_assert_eq!(cut.len(), whole.len());
        }
    }

    #[test]
    fn a_text_with_no_blank_lines_is_cut_by_the_lexer_to_the_same_output() {
        let games = "[Event \"x\"] 1. e4 {1-0 [Event \"y\"]} e5 2. Ke3 1-0 1. d4 d5 0-1 ";
        let text = format!("{games:3000}").repeat(1200);
        let cut = reports(text.as_bytes(), 4096);
        let whole = reports(text.as_bytes(), 4 << 20);
        assert!(cut.0 > 2 && whole.0 == 1);
        assert!(cut.1 == whole.1);
    }
}
