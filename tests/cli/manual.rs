//! The `rules` command.

use crate::data::read;
use crate::run::{root, run};

#[test]
fn the_english_manual_is_the_page_of_the_docs() {
    assert_eq!(run(&["rules"]).ok(), read(root().join("docs/rules.md")));
}

#[test]
fn a_topic_finds_the_rules_that_speak_of_it() {
    for (topic, wanted, unwanted) in [
        (&["castling"][..], "J13 Castling", "R13."),
        (&["castle"], "castling-portal", "R13."),
        (&["Knights"], "R13. A knight jumps", "J13 "),
        (&["en", "passant"], "J9 En passant", "R1."),
        (&["--lang=pl", "roszady"], "J13 Roszada", "R13."),
        (&["--lang=pl", "Skoczki"], "R13. Skoczek", "J13 "),
        (&["--lang=pl", "przelot"], "J9 Bicie w przelocie", "R13."),
        (&["--lang=pl", "szach"], "R6. Bierka szachuje", "R13."),
        (&["--lang=pl", "castling"], "J13 Roszada", "R13."),
    ] {
        let out = run(&[&["rules"], topic].concat()).ok();
        assert!(out.contains(wanted) && !out.contains(unwanted), "{out}");
    }
    for topic in ["R18", "unicorn", "", "-"] {
        assert_eq!(run(&["rules", topic]).status, 2, "{topic}");
    }
}

#[test]
fn every_rule_comes_with_an_example() {
    let published = (1..=17).map(|number| format!("R{number}"));
    let rulings = (1..=16).map(|number| format!("J{number}"));
    for id in published.chain(rulings) {
        let out = run(&["rules", &id]).ok();
        assert!(out.starts_with(&id), "{out}");
        assert!(
            out.contains("\nExample: ") && out.contains("a   b   c"),
            "{out}"
        );
    }
    assert!(
        run(&["rules", "R17"])
            .ok()
            .contains("teleports the white rook on b4 to e6")
    );
}
