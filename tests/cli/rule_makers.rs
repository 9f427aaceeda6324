//! Cases under every reading, pending cases, and findings that an editor can jump to.

use serde_json::{Value, json};

use crate::run::feed;

/// The rook may slide over its blocked portal, unless `blocked=stop`.
const BLOCKED: &str = "[[case]]\nname = 'n'\nfen = '7k/8/4P3/8/R7/8/8/7K w - - 0 1 c4,e6'\n";

fn case(keys: &str) -> (i32, Value) {
    let ran = feed(&["test", "--json", "-"], format!("{BLOCKED}{keys}"));
    (ran.status, ran.json().remove(0))
}

#[test]
fn every_reading_names_the_one_switch_that_breaks_a_case() {
    assert_eq!(case("legal = ['Rb4']\nevery_reading = true").0, 0);
    assert_eq!(case("legal = ['Rd4']").0, 0);
    let (status, result) = case("legal = ['Rd4']\nevery_reading = true");
    let failures = result["failures"].as_array().unwrap();
    assert_eq!((status, failures.len()), (1, 1));
    assert!(
        failures[0]
            .as_str()
            .unwrap()
            .starts_with("under blocked=stop: legal: Rd4 is refused")
    );
}

#[test]
fn every_reading_leaves_the_placement_and_the_named_switches_alone() {
    for keys in [
        "house = 'blocked=pass'\nlegal = ['Rd4']",
        "house = 'blocked=stop'\nillegal = ['Rd4']",
    ] {
        assert_eq!(
            case(&format!("every_reading = true\n{keys}")).0,
            0,
            "{keys}"
        );
    }
    let placed =
        "[[case]]\nname = 'n'\nevery_reading = true\nplay = ['O@e4', 'O@a5']\ncheck = false";
    feed(&["test", "-"], placed).ok();
    let tagged = "[[case]]\nname = 'n'\nevery_reading = true\ndiagnostics = []\ngame = '[Rules \"blocked=stop\"] 1. O@e4'";
    assert!(feed(&["test", "-"], tagged).out.contains("Rules tag"));
}

#[test]
fn a_pending_case_is_counted_apart_until_it_passes() {
    for keys in [
        "illegal = ['Rd4']",
        "house = 'knights=teleport'\ncheck = false",
    ] {
        let (status, result) = case(&format!("pending = 'why'\n{keys}"));
        assert_eq!(
            (status, &result["status"], &result["pending"]),
            (0, &json!("pending"), &json!("why"))
        );
    }
    let out = feed(
        &["test", "-"],
        format!("{BLOCKED}pending = 'why'\ncheck = true"),
    )
    .ok();
    assert!(
        out.contains("1 case: 0 passed, 0 failed, 1 pending"),
        "{out}"
    );
    // It passes, it checks nothing, or it cites no rule that there is.
    for keys in ["legal = ['Rd4']", "", "rules = ['J99']\ncheck = true"] {
        let (status, result) = case(&format!("pending = 'why'\n{keys}"));
        assert_eq!((status, &result["status"]), (1, &json!("failed")), "{keys}");
    }
}

#[test]
fn the_short_format_has_one_line_for_each_finding_and_nothing_else() {
    let ran = feed(
        &["validate", "--format", "short"],
        "1. e4+ e5 2. Ke3 *\n\n".repeat(40),
    );
    let lines: Vec<_> = ran.out.lines().collect();
    assert_eq!((ran.status, lines.len()), (1, 80));
    assert!(lines[0].starts_with("-:1:4: warning[check-mark]: "));
    assert!(lines[79].starts_with("-:79:14: error[unreachable]: "));
    assert!(ran.err.contains("40 invalid"));

    let ran = feed(
        &["test", "--format", "short", "-"],
        format!("\n{BLOCKED}check = true"),
    );
    assert_eq!(
        ran.out,
        "-:2:1: error[fixture]: n: check: expected true, found false\n"
    );
}
