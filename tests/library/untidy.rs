//! The reader's laws, on games in combinations of untidy forms: it may refuse them, but what it calls
//! valid is what was played.

use portalchess::{Game, Position, Reader, Record};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use crate::random::seeded;
use crate::written::{Layout, layout};

/// What stands above the moves.
const HEADS: [&str; 9] = [
    "",
    "",
    "[Event \"Cup\"]\n\n",
    "[Event \"Cup\"]\n[Event \"Cup\"]\n[White \"Ada\"]\n",
    "[Board \"2\"]\n[Event \"Cup\"]\n\n",
    "Holiday games\n\n",
    "Białe: Ada\nCzarne: Bo\n\n",
    "Game 2: ",
    "The game went ",
];

/// `#` is the move's number.
const NUMBERS: [&str; 7] = ["#. ", "#. ", "#.", "# ", "#) ", "#.&nbsp;", ""];

/// What stands between two pairs of moves.
const JOINTS: [&str; 13] = [
    " ", " ", " ", "\n", "\n", "\n\n", "\r\n", ", ", "; ", ";\n", "\\n", "<br>", "\n> ",
];

/// What is done to one pair of moves, which `#` stands for.
const ACCIDENTS: [&str; 14] = [
    "#",
    "#",
    "#",
    "#",
    "# {a note}",
    "# ; a note\n",
    "**#**",
    "*#*",
    "\nPage 1/2\n#",
    "\n\nThen came #",
    "{good # {odd}",
    ";#\n",
    "\n---\n#",
    "\n- #",
];

const ENDINGS: [&str; 7] = [
    " *",
    " *",
    " 1/2-1/2",
    "\nResult: *",
    " and so on *",
    " draw agreed",
    "",
];

#[derive(Clone, Debug)]
enum Form {
    Running {
        number: &'static str,
        joint: &'static str,
        accident: (Index, &'static str),
    },
    Table(Layout),
}

#[derive(Clone, Debug)]
struct Sheet {
    /// Those that were played.
    moves: Vec<String>,
    /// The same, or with an illegal one among them.
    written: Vec<String>,
    head: &'static str,
    form: Form,
    ending: &'static str,
    is_quoted: bool,
    is_utf16: bool,
}

impl Sheet {
    fn bytes(&self) -> Vec<u8> {
        let mut ending = self.ending;
        let moves = match &self.form {
            Form::Table(layout) => format!("\n{}", layout.table(&self.written)),
            Form::Running {
                number,
                joint,
                accident,
            } => {
                let pairs = self.written.chunks(2).zip(1..);
                let pair = |(pair, at): (&[String], u32)| {
                    number.replace('#', &at.to_string()) + &pair.join(" ")
                };
                let mut pairs: Vec<_> = pairs.map(pair).collect();
                // A `;` before the first move makes a comment of the game on purpose.
                let first = usize::from(accident.1.starts_with(';'));
                let struck = accident.0.get_mut(&mut pairs[first..]);
                *struck = accident.1.replace('#', struck);
                pairs.join(joint)
            }
        };
        // With neither a result nor numbers, nothing tells two games from one.
        // Nor does anything if the numbers that would tell are in comments.
        if let Form::Running {
            number, accident, ..
        } = &self.form
            && (number.is_empty() || accident.1.contains("{good"))
        {
            ending = " *";
        }
        let mut text = format!("{}{moves}{ending}\n\n", self.head);
        if self.is_quoted {
            text = text
                .lines()
                .map(|line| format!("> {line}\n"))
                .collect::<String>()
                + "\n";
        }
        if self.is_utf16 {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else {
            text.into_bytes()
        }
    }
}

/// The moves of `choices`, and the same with the one at `plant` replaced by an illegal move.
fn moves(start: Position, choices: &[Index], plant: Option<Index>) -> (Vec<String>, Vec<String>) {
    let mut game = Game::new(start);
    for choice in choices {
        let legal = game.position().legal_moves();
        let goes_on = |mv: &_| {
            game.position()
                .play(*mv)
                .is_some_and(|after| !after.legal_moves().is_empty())
        };
        let legal: Vec<_> = legal.into_iter().filter(goes_on).collect();
        if legal.is_empty() {
            break;
        }
        game.play_move(*choice.get(&legal)).unwrap();
    }
    let played: Vec<_> = game.moves().collect();
    let moves: Vec<_> = played.iter().map(|played| played.san()).collect();
    let mut written = moves.clone();
    if let Some(ply) = plant.map(|plant| plant.index(moves.len())) {
        let is_illegal = |text: &&str| played[ply].before().parse_move(text).is_err();
        let illegal = ["Ka4", "Kh5", "Kd4"].into_iter().find(is_illegal);
        written[ply] = illegal.unwrap().into();
    }
    (moves, written)
}

fn sheet() -> impl Strategy<Value = Sheet> {
    let start = select(vec![Position::orthodox_start(), Game::default().start()]);
    let choices = prop::collection::vec(any::<[Index; 2]>(), 2..8);
    let plant = prop::option::weighted(0.3, any::<Index>());
    let running = (
        select(&NUMBERS),
        select(&JOINTS),
        any::<Index>(),
        select(&ACCIDENTS),
    );
    let form = prop_oneof![
        3 => running.prop_map(|(number, joint, at, accident)| Form::Running { number, joint, accident: (at, accident) }),
        1 => layout().prop_map(Form::Table),
    ];
    let seldom = || prop::bool::weighted(0.04);
    let frame = (select(&HEADS), form, select(&ENDINGS), seldom(), seldom());
    (start, choices, plant, frame).prop_map(|(start, choices, plant, frame)| {
        let (head, form, ending, is_quoted, is_utf16) = frame;
        let (moves, written) = moves(start, choices.as_flattened(), plant);
        Sheet {
            moves,
            written,
            head,
            form,
            ending,
            is_quoted,
            is_utf16,
        }
    })
}

#[test]
fn a_file_is_valid_only_if_its_games_are_read_as_they_were_played() {
    let cases = std::env::var("PROPTEST_CASES").map_or(4000, |more| more.parse().unwrap());
    let valid_files = std::cell::Cell::new(0);
    let files = prop::collection::vec(sheet(), 1..3);
    let checked = TestRunner::new(seeded(cases)).run(&files, |mut sheets| {
        if let [
            first,
            Sheet {
                form: Form::Running { number: "", .. },
                ..
            },
        ] = &mut sheets[..]
        {
            first.ending = " *";
        }
        let bytes: Vec<u8> = sheets.iter().flat_map(Sheet::bytes).collect();
        let records: Vec<_> = Reader::new(&bytes[..]).map(Result::unwrap).collect();
        if records.iter().all(Record::is_valid) {
            let text = String::from_utf8_lossy(&bytes);
            let moves = |record: &Record| {
                record
                    .game()
                    .unwrap()
                    .moves()
                    .map(|played| played.san())
                    .collect::<Vec<_>>()
            };
            // Tags that stand alone are a game without moves.
            let read: Vec<_> = records
                .iter()
                .map(moves)
                .filter(|moves| !moves.is_empty())
                .collect();
            prop_assert!(
                sheets.iter().all(|sheet| sheet.written == sheet.moves),
                "an illegal move passes in {text:?}"
            );
            prop_assert!(
                read.iter().eq(sheets.iter().map(|sheet| &sheet.moves)),
                "{text:?} is read as {read:?}"
            );
            valid_files.set(valid_files.get() + 1);
        }
        Ok(())
    });
    if let Err(proptest::test_runner::TestError::Fail(why, _)) = &checked {
        panic!("{why}");
    }
    // A reader that refused everything would keep the laws too.
    assert!(
        checked.is_ok() && valid_files.get() > cases / 8,
        "{valid_files:?}"
    );
}
