//! The rule fixtures, and the command that runs them.

use serde_json::{Value, json};

use crate::data::{larger, read};
use crate::run::{feed, root, run, text};

#[test]
fn the_fixtures_pass_and_cite_every_rule() {
    let out = run(&["test", "--strict", "fixtures"]).ok();
    assert!(out.contains(" 0 failed\nrules covered: all 33 "), "{out}");
}

#[test]
#[ignore = "needs the larger data"]
fn the_cases_pass_in_full() {
    assert!(
        run(&["test", text(&larger("cases"))])
            .ok()
            .contains("98 cases: 98 passed")
    );
}

#[test]
fn every_key_can_fail() {
    for (keys, failure) in [
        ("", "checks nothing"),
        ("legal = []", "checks nothing"),
        ("play = ['O@e4']", "checks nothing"),
        ("game = '1. e4'", "checks nothing"),
        ("check = 'no'", "expected a boolean"),
        ("chek = true", "unknown field"),
        ("rules = ['J17']\ncheck = false", "not a rule"),
        ("house = 'blocked=maybe'\ncheck = false", "house:"),
        ("fen = '8/8'\ncheck = false", "fen: bad-fen"),
        ("play = ['e4']", "play: e4: placement-required"),
        ("position = '7k/8/8/8/8/8/8/7K w'", "position: expected"),
        ("check = true", "check: expected true"),
        ("status = 'playing'", "found setup"),
        ("status = 'over'", "is none of"),
        ("repetitions = 2", "found 1"),
        ("draw = 'fifty-moves'", "found none"),
        ("legal = ['O@e5']", "O@e5 is refused"),
        ("illegal = ['O@e4']", "O@e4 is legal"),
        (
            "play = ['O@e4', 'O@a5']\nillegal = ['e4']",
            "e4 is legal; it is read as e4>a5",
        ),
        ("illegal = ['Zz9']", "not a move"),
        (
            "illegal = { e4 = 'unreachable' }",
            "but gets placement-required",
        ),
        ("illegal = { e4 = 'nonsense' }", "not a diagnostic code"),
        ("from = { e2 = ['e4'] }", "missing"),
        ("moves = []", "extra"),
        ("perft = [8, 65]", "depth 2"),
        ("perft = [1,1,1,1,1,1,1,1,1,1,1,1,1]", "limit"),
        ("game = '1. Ke2'", "own-piece"),
        ("game = '1. Nxf3'\ndiagnostics = []", "found [capture-mark]"),
        ("game = '1. e4'\nplay = ['e5']", "in place of"),
    ] {
        let ran = feed(
            &["test", "--json", "-"],
            format!("[[case]]\nname = 'x'\n{keys}"),
        );
        assert!(
            ran.status == 1 && ran.json()[0]["failures"].to_string().contains(failure),
            "{keys}: {}",
            ran.out
        );
    }
    assert_eq!(feed(&["test", "-"], "# no case").status, 1);
}

#[test]
fn a_mistake_in_one_case_costs_no_other() {
    let file = "[[case]]\nname = 'a'\nchek = false\n[[case]]\ncheck = false\n[[case]]\nname = 'c'\ncheck = false";
    let ran = feed(&["test", "--json", "-"], file);
    let outline: Value = ran
        .json()
        .iter()
        .map(|case| json!([case["line"], case["name"], case["passed"]]))
        .collect();
    assert_eq!(
        (ran.status, outline),
        (
            1,
            json!([[3, "a", false], [4, null, false], [6, "c", true]])
        )
    );
    for file in [
        "[[cases]]\nname = 'a'",
        "case = 1",
        "case = [1]",
        "[[case]\n",
    ] {
        assert_eq!(
            feed(&["test", "--json", "-"], file).json()[0]["passed"],
            false,
            "{file}"
        );
    }
}

#[test]
fn a_filter_matches_names_and_whole_rule_ids() {
    let kept = |filter| run(&["test", "fixtures", "--json", "--filter", filter]).json();
    assert!(
        kept("J1")
            .iter()
            .all(|case| case["rules"].as_array().unwrap().contains(&"J1".into()))
            && !kept("J1").is_empty()
    );
    assert_eq!(kept("lone bishop").len(), 1);
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let clean = read(root().join("fixtures/passages.toml"));
    let windows = format!("\u{feff}{}\u{1a}", clean.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16] {
        assert_eq!(
            feed(&["test", "--json", "-"], bytes).ok(),
            feed(&["test", "--json", "-"], &clean).ok()
        );
    }
}

const ROOK: &str = "[[case]]\nname = 'x'\nfen = '7k/8/8/8/R7/8/8/7K w - - 0 1 c4,e6'\n";

#[test]
fn a_move_that_is_not_written_as_what_it_does_gets_a_warning() {
    let case = format!("{ROOK}legal = ['Rc4', 'Rxc4>xe6#', 'Rc4>f6']");
    let warnings = [
        "legal: shorthand (Rc4 is read as the passage Rc4>e6)",
        "legal: capture-mark (Rxc4>xe6# is marked as a capture, but captures nothing; \
         it is read as Rc4>e6)",
        "legal: check-mark (Rxc4>xe6# gives no check; it is read as Rc4>e6)",
    ];
    let test = |flags: &[&str]| feed(&[&["test", "-"], flags].concat(), &case);

    let result = test(&["--json"]).json().remove(0);
    assert_eq!(result["passed"], true);
    assert_eq!(result["warnings"], json!(warnings));
    let text = test(&[]).ok();
    assert!(text.contains("1 passed, 0 failed; 3 warnings"), "{text}");
    let github = test(&["--format", "github"]).ok();
    assert!(github.starts_with("::warning file=-,line=1,"), "{github}");
    for warning in warnings {
        assert!(text.contains(warning) && github.contains(warning));
    }

    let strict = test(&["--json", "--strict"]);
    assert_eq!(strict.status, 1);
    assert_eq!(strict.json()[0]["passed"], false);
    assert_eq!(strict.json()[0]["failures"], json!(warnings));
    test(&["--strict", "--allow", "shorthand,capture-mark,check-mark"]).ok();
}

#[test]
fn play_and_game_warn_too_unless_the_case_expects_it() {
    let game = "[[case]]\nname = 'x'\ngame = '1. O@e4 O@a5 2. e4 *'\n";
    for (case, key) in [
        (format!("{ROOK}play = ['Rc4']\n"), "play"),
        (game.into(), "game"),
    ] {
        let warned = feed(&["test", "-"], format!("{case}check = false")).ok();
        assert!(warned.contains(&format!("- {key}: shorthand")), "{warned}");
        let expecting = format!("{case}diagnostics = ['shorthand']");
        feed(&["test", "--strict", "-"], expecting).ok();
    }
}

#[test]
fn a_case_starts_only_at_a_header_of_its_own() {
    let file = "# [[case]]\n[[case]]\nname = \"\"\"\n[[case]]\"\"\"\n[case.from]\nO = [\n'O@a4']\n\
                \t[[ \"case\" ]] # two\nname = 'b'\ncheck = false";
    let results = feed(&["test", "--json", "-"], file).json();
    let outline: Vec<_> = results
        .iter()
        .map(|case| json!([case["line"], case["name"]]))
        .collect();
    assert_eq!(outline, [json!([2, "[[case]]"]), json!([8, "b"])]);
}

#[cfg(target_os = "linux")]
mod in_one_gigabyte {
    use crate::run::{BINARY, Ran, command};

    /// Runs a file of `size` bytes that is filled with `filler`.
    fn test(start: &str, filler: &str, end: &str, size: usize) -> Ran {
        let file = format!("{start}{}{end}", filler.repeat(size / filler.len()));
        let capped = ["-c", "ulimit -v 1048576; exec \"$0\" test -", BINARY];
        Ran::of(&mut command("sh", &capped), file)
    }

    #[test]
    fn the_largest_file_fits_whatever_it_holds() {
        for filler in ["1,", "{a=1},", "[1],", "[", "{a=", "{a.b.c.d=1},"] {
            let ran = test("[[case]]\nname='x'\nplay=[", filler, "]", 1_048_000);
            assert!(ran.status == 1 && !ran.out.contains("MiB"), "{filler}");
        }
    }

    #[test]
    fn a_larger_file_is_past_the_limit() {
        let ran = test("", "[[case]]\nname='x'\ncheck=false\n", "", 1_049_000);
        assert!(ran.status == 1 && ran.out.contains("1 MiB at most; split it"));
    }

    #[test]
    fn a_case_is_not_checked_for_ever() {
        let ran = test("[[case]]\nname='x'\nlegal=[", "'e9',", "]", 100_000);
        assert!(ran.out.contains("limit: ") && ran.out.lines().count() < 1100);
    }

    #[test]
    fn the_largest_file_of_small_cases_passes() {
        let out = test("", "[[case]]\nname='x'\ncheck=false\n", "", 1_020_000).ok();
        assert!(out.starts_with("34,000 cases: 34000 passed"), "{out}");
    }
}
