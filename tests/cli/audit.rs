//! What `audit` says of moves that are legal, but may not be the ones that were meant.

use crate::run::{codes, feed};

/// The bishop does not stay on c4: it is sent to h5.
const SHORTHAND: &str = "1. O@c4 O@h5 2. e3 a6 3. Bc4 Nf6";

#[test]
fn an_audit_shows_the_warnings_and_claims_only_the_house_rules() {
    let out = feed(&["audit"], SHORTHAND).ok();
    let verdict = "-, game 1: legal under every reading that the house rules cover; 1 warning\n";
    assert!(out.starts_with(verdict), "{out}");
    assert!(out.contains("Bc4 is read as the passage Bc4>h5"), "{out}");
    assert_eq!(
        codes(&feed(&["audit", "--json"], SHORTHAND).json()[0]),
        ["shorthand"]
    );

    let strict = feed(&["audit", "--strict", "--quiet"], SHORTHAND);
    assert!(strict.status == 1 && strict.out.contains("warning[shorthand]"));
    let allowed = feed(&["audit", "--strict", "--allow", "shorthand"], SHORTHAND).ok();
    assert!(!allowed.contains("warning"), "{allowed}");
}

#[test]
fn the_warnings_come_with_an_error_and_under_the_reading_that_a_game_needs() {
    let audited = |game: &str| feed(&["audit", "--json"], game).json().remove(0);
    let illegal = audited(&format!("{SHORTHAND} 4. Bb3"));
    assert_eq!(codes(&illegal), ["unreachable", "shorthand"]);
    assert_eq!(
        codes(&audited("1. O@c4 O@h4 2. e3 a6 3. Bc4")),
        ["shorthand"]
    );
}

#[test]
fn a_file_of_many_errors_gets_advice_on_the_first() {
    let games = "[Event \"x\"]\n\n1. e4 e5 2. Nf4 *\n\n".repeat(20_000);
    let text = feed(&["audit", "--jobs", "2"], &games).out;
    assert_eq!(
        (
            text.matches("did you mean").count(),
            text.matches("error[unreachable]").count()
        ),
        (8, 20_000)
    );
    let reports = feed(&["audit", "--json", "--jobs", "2"], &games).json();
    let errors: Vec<_> = reports.iter().map(|it| &it["diagnostics"][0]).collect();
    let (first, later) = errors.split_at(32);
    assert!(first.iter().all(|error| error["suggestions"][0] == "Nf3"));
    assert_eq!(later.len(), 20_000 - 32);
    for error in later {
        assert_eq!(error["code"], "unreachable");
        assert_eq!(
            error["help"][0],
            "audit gives advice on the first 32 errors of a file, and validate on all"
        );
    }
}

#[test]
fn the_first_error_gets_advice_however_late_it_comes() {
    let games = "[Event \"x\"]\n\n1. e4 e5 *\n\n".repeat(20_000) + "1. e4 e5 2. Nf4 *";
    let reports = feed(&["audit", "--json", "--quiet", "--jobs", "2"], games).json();
    assert_eq!(reports[0]["diagnostics"][0]["suggestions"][0], "Nf3");
}
