//! Input at and past the limits, and text that tries to be more than text.

use serde_json::json;

use crate::run::{BINARY, Ran, codes, command, feed, run, text};

const LIMIT: usize = 16 << 20;

/// Runs with the address space capped at 1 GB, where the system can do that.
fn capped(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    if cfg!(not(target_os = "linux")) {
        return feed(args, input);
    }
    Ran::of(
        command(
            "sh",
            &["-c", "ulimit -v 1000000; exec \"$@\"", "sh", BINARY],
        )
        .args(args),
        input,
    )
}

#[test]
#[ignore = "slow unless it is optimised"]
fn a_game_or_a_gap_past_the_limit_costs_only_itself() {
    for (start, filler, game) in [
        ("1. d4 {", "x", json!(2)),
        ("1. d4 ", "!", json!(2)),
        ("", " ", json!(null)),
        ("", "prose\n", json!(null)),
    ] {
        let input = format!(
            "1. e4 *\n\n{start}{}\n\n[Event \"x\"]\n1. e4 *",
            filler.repeat(LIMIT / filler.len() + 9)
        );
        let ran = capped(&["validate", "--json", "--jobs", "2"], input);
        let found = ran.json();
        assert_eq!(
            (
                ran.status,
                found.len(),
                &found[0]["valid"],
                &found[2]["valid"]
            ),
            (1, 3, &json!(true), &json!(true)),
            "{filler}"
        );
        assert_eq!(
            (&found[1]["game"], codes(&found[1])),
            (&game, vec!["limit"]),
            "{filler}"
        );
    }
}

#[test]
#[ignore = "slow unless it is optimised"]
fn a_game_past_the_limit_does_not_use_up_the_warning_of_a_guessed_encoding() {
    let long = format!("1. d4 {{{}", "x".repeat(2 * LIMIT));
    let rest = b"\xe9}\n\n[Event \"Caf\xe9\"]\n1. e4 *";
    let found = feed(&["validate", "--json"], [long.as_bytes(), rest].concat()).json();
    assert_eq!(codes(&found[1]), ["guessed-encoding"]);
}

#[test]
#[ignore = "slow unless it is optimised"]
fn the_densest_games_within_the_limit_fit_in_memory() {
    let game = |filler: &str| {
        format!(
            "[Event \"x\"]\n\nNf3 Nf6 Ng1 Ng8 {} *\n\n",
            filler.repeat((LIMIT - 99) / filler.len())
        )
    };
    let found = capped(
        &["validate", "--json", "--jobs", "64"],
        game("Nf3 Nf6 Ng1 Ng8 ") + &game("()") + &game("="),
    )
    .json();
    assert_eq!(
        found
            .iter()
            .map(|report| report["valid"] == true)
            .collect::<Vec<_>>(),
        [true; 3]
    );
}

#[test]
fn variations_nest_a_thousand_deep_and_no_deeper() {
    let nested = |depth: usize| {
        format!(
            "1. e4 {}{} e5 *",
            "(1. d4 ".repeat(depth),
            ")".repeat(depth)
        )
    };
    for view in [
        &["validate"][..],
        &["fmt"],
        &["replay", "-", "--format", "html"],
    ] {
        feed(view, nested(1000)).ok();
    }
    for input in [nested(1001), format!("1. e4 {}", "(".repeat(100_000))] {
        assert_eq!(
            codes(&feed(&["validate", "--json"], input).json()[0]),
            ["limit"]
        );
    }
}

#[test]
fn the_other_limits_are_errors_too() {
    let answers = capped(&["query"], format!("{}\n{{}}\n", " ".repeat(LIMIT + 1))).json();
    assert_eq!(
        (codes(&answers[0]), codes(&answers[1])),
        (vec!["limit"], vec![])
    );
    for ran in [
        capped(&["test", "-"], "#".repeat(LIMIT + 1)),
        run(&["perft", "13"]),
    ] {
        assert!(ran.status == 1 && (ran.out + &ran.err).contains("limit"));
    }
}

#[test]
#[cfg_attr(windows, ignore = "Windows allows no such file names")]
fn users_text_cannot_command_a_terminal_or_a_runner() {
    let (folder, evil) = (
        tempfile::tempdir().unwrap(),
        "\u{1b}[2J\u{9b}\u{202e}##[error]\n::error::x\r::add-mask::y",
    );
    let (path, fixture) = (
        folder.path().join(format!("{evil}.ppgn")),
        folder.path().join(format!("{evil}.toml")),
    );
    let flat = evil.replace(['\n', '\r'], "");
    std::fs::write(
        &path,
        format!("[White \"{flat}\"]\n1. e4 {{{evil}}} e5{flat} *\n[Variant \"{flat}\"]"),
    )
    .unwrap();
    std::fs::write(
        &fixture,
        format!("[[case]]\nname = {0}\nlegal = [{0}]", json!(evil)),
    )
    .unwrap();
    let (path, fixture, missing) = (text(&path), text(&fixture), format!("{evil}!"));
    for args in [
        &["validate", path, &missing][..],
        &["validate", path, "--json"],
        &["validate", path, "--format", "github"],
        &["replay", path],
        &["audit", path],
        &["analyze", "--level", "1", "--json", path],
        &["fmt", "--check", "--skip-invalid", path],
        &["test", fixture],
        &["test", fixture, "--format", "github"],
        &["explain", evil],
        &["show", "--fen", evil],
        &["show", "--rules", evil],
        &["validate", &format!("--{evil}")],
    ] {
        let ran = run(args);
        let all = ran.out + &ran.err;
        assert!(
            ran.status > 0
                && !all.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\r'])
                && !all.contains("##["),
            "{args:?}: {all}"
        );
        assert!(
            all.lines()
                .all(|line| !line.trim_start().starts_with("::")
                    || line.starts_with("::error file=")),
            "{args:?}: {all}"
        );
    }
}

#[test]
fn the_deepest_variations_are_replayed_as_json() {
    for (depth, status) in [(1000, 0), (1001, 1)] {
        let game = format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth));
        let ran = capped(
            &["replay", "--json", "--jobs", "2", "-"],
            game.clone() + " *\n" + &game,
        );
        assert_eq!(
            (ran.status, ran.out.matches(r#""san":"d4""#).count()),
            (status, 2000)
        );
        assert_eq!(ran.out.contains(r#""code":"limit""#), status == 1);
    }
}

#[test]
fn a_label_with_many_spaces_takes_no_quadratic_time() {
    let game = format!("White: A{}B\n\n1. e4 *", " ".repeat(1_000_000));
    feed(&["validate"], game).ok();
}

#[test]
#[ignore = "slow unless it is optimised"]
fn runs_of_comments_variations_or_tags_take_no_quadratic_time() {
    let many = |unit: &str| unit.repeat(300_000);
    for (game, status) in [
        (format!("1. e4 e5\n{}", many("; see Nf3\n")), 0),
        (format!("1. e4 {}*", many("(2. d4) ")), 0),
        (format!("1,e4,e5\n2,{}", many("? 1/2 ")), 1),
        (") 1,e4,e5\n".repeat(30_000), 1),
        (format!("1. e4 {}2,Nf3", many("\n---\nWord: x\n")), 1),
        (format!("[Result \"+/-\"] 1. e4 {}e5", many("+/- word ")), 1),
        (
            format!("{}\n1. e4\n{}", many("[A \"b\"]\n"), many("Zz9\n")),
            1,
        ),
    ] {
        assert_eq!(feed(&["validate"], game).status, status);
    }
}

#[test]
#[ignore = "slow unless it is optimised"]
fn a_run_of_decimals_takes_no_quadratic_time_to_repair() {
    let sheet = format!("1. e4 e5 2. Nf6 {}Nc6 3. Nxe5 *", "0.5 ".repeat(1_000_000));
    feed(&["repair"], sheet).ok();
}

#[test]
fn a_diff_cannot_command_a_terminal_or_a_runner() {
    let game = "1.e4\t{a\r\n\r\n::error::x\r\n\r\n##[error] \u{1b}[2J} *\r\n";
    let diff = feed(&["fmt", "--diff"], game).out;
    assert!(diff.contains("-1.e4\t{a\r\n"), "{diff}");
    assert!(!diff.contains('\u{1b}') && !diff.contains("##["), "{diff}");
    assert!(diff.lines().all(|it| !it.trim_start().starts_with("::")));
}
