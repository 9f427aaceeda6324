//! Real output against the JSON Schemas in the docs.

use serde_json::json;

use crate::data::read;
use crate::json_schema::Schema;
use crate::run::{Ran, feed, root, run};

pub fn check(name: &str, ran: Ran) {
    let schema = Schema(serde_json::from_str(&read(root().join("docs/schema.json"))).unwrap());
    assert!(!ran.json().is_empty(), "{name} printed nothing");
    assert!(
        schema.check(name, &json!({})).is_err(),
        "{name} asks for nothing"
    );
    for value in ran.json() {
        schema
            .check(name, &value)
            .unwrap_or_else(|error| panic!("{name}: {error} in {value}"));
    }
}

#[test]
fn real_output_fits_the_schemas() {
    let crowded = "r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6 0 1 b6,a8";
    check(
        "validate",
        run(&["validate", "--json", "tests/data/forms", "fixtures/games"]),
    );
    check(
        "audit",
        run(&[
            "audit",
            "--json",
            "tests/data/forms/empty.ppgn",
            "fixtures/games",
        ]),
    );
    check("test", run(&["test", "--json", "fixtures", "Cargo.toml"]));
    check(
        "solve",
        run(&[
            "solve",
            "--json",
            "--mate",
            "1",
            "--after",
            "O@c4 O@h5 e3 a6",
        ]),
    );
    check(
        "query",
        feed(&["query"], "{\"id\": 1}\nnonsense\n{\"play\": [\"e4\"]}\n"),
    );
    check(
        "repair",
        feed(
            &["repair", "--json"],
            "1. e4 e5 2. Nf6 Nc6 3. -- a6 a6 *\n\n1. a1 b2 *\n",
        ),
    );
    check("refusal", run(&["moves", "--json", "--fen", "8/8"]));
    for file in [
        "fixtures/games/holiday.ppgn",
        "fixtures/games/orthodox.pgn",
        "fixtures/games/illegal/unreachable.ppgn",
    ] {
        check("replay", run(&["replay", "--json", file]));
    }
    for position in [["--fen", crowded], ["--after", "O@e4"]] {
        check("moves", run(&["moves", "--json", position[0], position[1]]));
        check("show", run(&["show", "--json", position[0], position[1]]));
        check(
            "explain",
            run(&["explain", "O-O", "--json", position[0], position[1]]),
        );
    }
}
