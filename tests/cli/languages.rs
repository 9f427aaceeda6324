//! The language of messages.

use std::collections::BTreeSet;
use std::fs;

use portalchess::{Code, Language, RuleId, Switch};

use serde_json::json;
use walkdir::WalkDir;

use crate::data::bundled;
use crate::docs::blocks;
use crate::run::{BINARY, Ran, command, feed, query, root, text};

const ILLEGAL: &str = "1. e4 e5 2. Nf4 *\n";
const SHEET: &str = "1. e4 e5 2. ??? Nc6 3. d3 Nf6 Nf6 4. Bf2 *\n";

/// Runs a command line with only these variables of the locale, as in `LANG=pl LANGUAGE=en`.
fn under(variables: &str, line: &str, input: &str) -> Ran {
    let mut command = command(BINARY, &line.split(' ').collect::<Vec<_>>());
    for name in ["LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"] {
        command.env_remove(name);
    }
    command.envs(variables.split(' ').filter_map(|it| it.split_once('=')));
    Ran::of(&mut command, input)
}

fn polish(line: &str, input: &str) -> Ran {
    under("LANG=pl_PL.UTF-8", line, input)
}

#[test]
fn the_locale_is_followed_unless_a_language_is_named() {
    for (variables, line, heading) in [
        ("LANG=pl_PL.UTF-8", "validate", "błąd"),
        ("LANG=en_GB LC_MESSAGES=pl_PL", "validate", "błąd"),
        ("LANG=pl_PL LC_ALL=", "validate", "błąd"),
        ("LANG=en_GB LANGUAGE=xx:pl:en", "validate", "błąd"),
        ("LANG=pl_PL LANGUAGE=en:pl", "validate", "error"),
        ("LANG=pl_PL LC_ALL=xx_XX", "validate", "error"),
        ("LC_MESSAGES=pl_PL LC_ALL=POSIX", "validate", "error"),
        ("LANG=C.UTF-8 LANGUAGE=pl", "validate", "error"),
        ("LANG=pl_PL", "validate --lang en", "error"),
        ("LC_ALL=C", "--lang pl validate", "błąd"),
    ] {
        let out = under(variables, line, ILLEGAL).out;
        let is_headed = out.starts_with(&format!("{heading}[unreachable]: "));
        assert!(is_headed, "{variables} {line}: {out}");
    }
    let unknown = polish("validate --lang xx", ILLEGAL);
    assert!(unknown.status == 2 && unknown.err.contains("en and pl"));
}

#[test]
fn what_programs_read_takes_a_language_only_from_the_flag() {
    let case = "[[case]]\nname = 'a'\nlegal = ['e4']\n";
    for (line, input) in [
        ("validate --json", ILLEGAL),
        ("validate --format json", ILLEGAL),
        ("validate --format short", ILLEGAL),
        ("validate --format github", ILLEGAL),
        ("replay --json", "1. e4 *"),
        ("audit --json", ILLEGAL),
        ("repair --json", SHEET),
        ("moves --json", ""),
        ("explain O@e4 --json", ""),
        ("show --json --after e4", ""),
        ("test - --json", case),
        ("test - --format short", case),
        ("test - --format github", case),
        ("query", "{}"),
    ] {
        let english = under("LC_ALL=C", line, input);
        assert_eq!(polish(line, input), english, "{line}");
        let asked = under("LC_ALL=C", &format!("{line} --lang pl"), input);
        assert_ne!(asked.out, english.out, "{line}");
    }
    assert_eq!(
        polish("validate --format short --lang pl", ILLEGAL).out,
        "-:1:13: error[unreachable]: skoczek z g1 nie może pójść na f4\n"
    );
}

#[test]
fn games_are_written_alike_in_every_language() {
    for (line, input) in [
        ("repair", SHEET),
        ("fmt", "1. e4 e5 2. Nf3"),
        ("generate --games 1 --seed 1 --level 1 --plies 4", ""),
    ] {
        let written = polish(&format!("{line} --lang pl"), input).ok();
        assert_eq!(written, under("LC_ALL=C", line, input).ok(), "{line}");
    }
}

#[test]
fn a_query_names_its_own_language() {
    let answers = query(&[
        json!({"lang": "pl", "game": "1. e4 e5", "play": ["Nf4"]}),
        json!({"lang": "pl", "game": "1. f3 e5 2. g4 Qh4#", "result": "1-0"}),
        json!({"lang": "pl", "level": 9}),
        json!({"lang": "xx"}),
        json!({"game": "1. e4 e5", "play": ["Nf4"]}),
    ])
    .json();
    let messages = answers.iter().map(|it| &it["diagnostics"][0]["message"]);
    assert_eq!(
        messages.collect::<Vec<_>>(),
        [
            "skoczek z g1 nie może pójść na f4",
            "wynik musi być 0-1: partia zakończyła się matem",
            "level: poziom to liczba całkowita od 1 (najsłabszy) do 5",
            "lang: the languages are en and pl",
            "the knight on g1 cannot reach f4",
        ]
    );
    let answer = &query(&[json!({"lang": "pl", "level": 1, "svg": true})]).json()[0];
    for prose in [
        &answer["moves"][0]["words"],
        &answer["best"]["words"],
        &answer["svg"],
    ] {
        assert!(prose.as_str().unwrap().contains("Białe "), "{prose}");
    }
}

#[test]
fn moves_in_a_message_are_in_the_letters_of_their_game() {
    let game = "[Pieces \"pl\"]\n\n1. e4 e5 2. Sf3 *\n";
    for line in ["show -", "replay -", "explain Sc6 --file -"] {
        let out = under("LC_ALL=C", line, game).ok();
        assert!(
            out.contains("last move: 2. Sf3") || out.contains("last move: 2... Sc6"),
            "{out}"
        );
        let out = polish(&format!("{line} --pieces en"), game).ok();
        assert!(
            out.contains("ruch: 2. Nf3") || out.contains("ruch: 2... Nc6"),
            "{out}"
        );
    }
    let repaired = polish("repair", &game.replace("Sf3", "Sf6 Sc6 3. Gb5 a6 4. Sxe5"));
    assert!(repaired.err.contains("Sf6 odczytano jako 2. Sf3") && repaired.out.contains("2. Nf3"));
}

#[test]
fn polish_counts_take_their_forms() {
    for (games, summary) in [
        (1, "1 partia: 1 prawidłowa; rozegrano 1 półruch\n"),
        (2, "2 partie: 2 prawidłowe; rozegrano 2 półruchy\n"),
        (5, "5 partii: 5 prawidłowych; rozegrano 5 półruchów\n"),
        (12, "12 partii: 12 prawidłowych; rozegrano 12 półruchów\n"),
        (22, "22 partie: 22 prawidłowe; rozegrano 22 półruchy\n"),
    ] {
        assert_eq!(
            polish("validate", &"1. e4 *\n\n".repeat(games)).ok(),
            summary
        );
    }
}

#[test]
fn a_game_is_played_in_polish() {
    let typed = "pomoc\ncofnij\nO@c4\nruchy O\nO@h5\nundo\nO@h5\nSg3\nruchy g1\nremis\ne3\nCofnij\n\
        podpowiedz\nszachownica\npoddaj\nkoniec\ncofnij\n";
    let out = polish("play --input-pieces pl --level 1", typed).ok();
    let is_board = |line: &&str| {
        line.starts_with(|c: char| c.is_ascii_digit()) && line.contains("   ")
            || line.starts_with("   a")
    };
    let said: Vec<_> = out
        .lines()
        .filter(|line| !line.is_empty() && !is_board(line))
        .collect();
    insta::assert_snapshot!(said.join("\n"));
}

#[test]
fn a_sheet_is_repaired_in_polish() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("zapis.pgn"), SHEET).unwrap();
    let mut repair = command(BINARY, &["repair", "--ask", "--lang", "pl", "zapis.pgn"]);
    let ran = Ran::of(repair.current_dir(&folder), "co?\nQa8\ndalej\nkoniec\n");
    insta::assert_snapshot!(ran.err + &ran.out);
}

/// The words in narrow letters, but for those that were `given` and the names that no language changes.
fn english_in(said: &str, given: &str) -> BTreeSet<String> {
    let [said, given] = [said, given].map(str::to_lowercase);
    let mut names = BTreeSet::from_iter(given.split(|c: char| !c.is_ascii_alphabetic()));
    names.extend(Code::ALL.iter().map(|code| code.name()));
    names.extend(Language::all().map(|letters| -> &str { letters.code() }));
    for switch in Switch::ALL {
        names.insert(switch.name());
        names.extend(switch.values());
    }
    // A flag, a FEN, a code in brackets and the `{written` of a game each stay one token, which is no word.
    let tokens = said.split(|c: char| !c.is_ascii_alphanumeric() && !"-/[{".contains(c));
    let is_word = |token: &&str| {
        let is_letters = |part: &str| part.len() > 1 && part.chars().all(char::is_alphabetic);
        token.split('-').all(is_letters) && token.contains(['a', 'e', 'i', 'o', 'u', 'y'])
    };
    let is_name = |word: &str| names.contains(word) || word.split('-').all(|it| names.contains(it));
    let words = tokens.filter(is_word).filter(|word| !is_name(word));
    words.map(String::from).collect()
}

/// What a command says in English when it is run in the made-up language.
fn english_of(args: &[&str], input: &str, given: &str) -> Option<String> {
    let ran = feed(&[args, &["--lang", "qps"]].concat(), input);
    assert!(ran.status <= 2 && !ran.err.contains("Usage"), "{}", ran.err);
    let prints_games = ["fmt", "repair", "generate", "analyze"].contains(&args[0]);
    let said = if prints_games {
        ran.err
    } else {
        ran.out + &ran.err
    };
    let english = english_in(&said, &format!("{} {input} {given}", args[1..].join(" ")));
    (!english.is_empty()).then(|| format!("{args:?}: {english:?}"))
}

#[test]
fn no_english_is_said_of_any_game() {
    let folders = [root().join("fixtures/games"), bundled("forms")];
    let files = folders
        .iter()
        .flat_map(WalkDir::new)
        .map(|it| it.unwrap().into_path());
    let games: Vec<_> = files.filter(|path| text(path).ends_with("pgn")).collect();
    assert!(games.len() > 100);
    let mut faults = Vec::new();
    for path in &games {
        let given = String::from_utf8_lossy(&fs::read(path).unwrap()).replace('\0', "");
        for name in ["validate", "replay", "show", "audit", "fmt", "repair"] {
            faults.extend(english_of(&[name, text(path)], "", &given));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs a Unix shell")]
fn no_english_is_left_in_any_diagnostic() {
    let examples = blocks(&root().join("docs/diagnostics.md"), "console").concat();
    let lines: Vec<_> = examples
        .lines()
        .filter_map(|line| line.strip_prefix("$ "))
        .collect();
    assert!(lines.len() >= Code::ALL.len());
    let mut english = BTreeSet::new();
    for line in lines {
        let script = format!("portalchess() {{ \"$0\" --lang qps \"$@\"; }}; {line}");
        let ran = Ran::of(&mut command("bash", &["-c", &script, BINARY]), "");
        english.extend(english_in(&(ran.out + &ran.err), line));
    }
    assert!(english.is_empty(), "{english:?}");
}

#[test]
fn no_english_is_left_in_any_command() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("1.pgn");
    fs::write(&sheet, SHEET).unwrap();
    let cases = "[[case]]\nname = '1'\nrules = ['R0']\nlegal = ['e4']\nillegal = ['O@e4', '?']\n\
        repetitions = 2\nperft = [1]\nfrom.z9 = []\nmoves = ['e4']\n\
        [[case]]\nname = '2'\npending = '1'\nplay = ['e5']\ndiagnostics = []\n\
        [[case]]\nname = '3'\nillegal = 1\n[[case]]\nname = '4'\nplay = ['O@e4', 'O@a5', 'e4']\n";
    let mut faults = Vec::new();
    let typed =
        "?\nundo\nhint\nmoves z9\nmoves e2\ne4\nO@e4\nboard\nundo\nO@e4\ndraw\ne3\nundo\nresign\n";
    for (line, input) in [
        ("validate - - --input-pieces de", "[Pieces \"pl\"] 1. Sf3"),
        ("validate nowhere.pgn src 8/8/8/8/8/8/8/8", ""),
        ("validate --fen 8/8", ""),
        ("validate", &"1. Nxf3 *\n\n".repeat(10)),
        ("audit", &ILLEGAL.repeat(10)),
        ("fmt --skip-invalid", ILLEGAL),
        ("analyze --level 1", "1. f3 e5 2. g4 Qh4#\n\n1. e4 *"),
        ("solve", ""),
        ("solve --mate 1", ""),
        ("solve --mate 1 --fen 7k/8/6K1/8/8/8/8/R7", ""),
        ("fmt --write -", ""),
        ("fmt --game 1 1 2", ""),
        ("fmt --game 2", ILLEGAL),
        ("moves --board", ""),
        ("moves --board --from a1", ""),
        ("moves --board --json", ""),
        ("show 1 2", ""),
        ("show --ply 1", ""),
        ("show - --move 9", "1. e4"),
        ("show - --move 9", "[Result \"*\"] *"),
        ("explain O@e5", ""),
        ("explain O@a5 --after O@e4", ""),
        ("explain e4 --after O@e4 --after O@a5", ""),
        ("generate --games 1 --seed 1 --after Ke2", ""),
        ("man --dir Cargo.toml", ""),
        ("test -", cases),
        ("test -", "x = 1"),
        ("test -", ""),
        ("test fixtures/setup.toml --filter 0000", ""),
        ("test fixtures/setup.toml", ""),
        ("play -", ""),
        ("play src", ""),
        ("play SHEET", ""),
        (
            "play SHEET.ppgn --computer black --level 1 --input-pieces pl",
            typed,
        ),
        ("repair", &SHEET.repeat(2)),
        ("repair --ask SHEET", "x\nQa8\nskip\n\n"),
        ("repair --ask -", ""),
        ("repair --write SHEET", ""),
        ("repair --merge SHEET", ""),
        ("repair --merge SHEET SHEET", ""),
        ("repair --merge SHEET -", "1. h4 h5 2. a4 a5 3. Rh3 Rh6"),
        ("repair --played 1.h4", &SHEET.repeat(2)),
        ("rules", ""),
        ("rules blocked", ""),
        ("rules castling", ""),
        ("rules unicorn", ""),
    ] {
        let args = line
            .split(' ')
            .map(|arg| arg.replace("SHEET", text(&sheet)));
        let args: Vec<_> = args.collect();
        let args: Vec<_> = args.iter().map(String::as_str).collect();
        faults.extend(english_of(&args, input, ""));
    }
    for rule in RuleId::all() {
        faults.extend(english_of(&["rules", &rule.to_string()], "", ""));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
