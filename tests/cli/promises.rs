//! What a release stored opens whole, and gives the JSON that it gave then.

use std::fs;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::data::{bundled, read};
use crate::run::{BINARY, Ran, command};

/// Wording and advice may get better, so only the type of these fields is promised.
const FOR_PEOPLE: [&str; 6] = [
    "message",
    "label",
    "help",
    "failures",
    "suggestions",
    "suspects",
];

#[derive(Deserialize)]
struct StoredRun {
    args: Vec<String>,
    stdin: String,
    status: i32,
    stdout: Value,
}

/// `new` without the fields that `old` lacks, and with `old`'s text for people.
fn as_known_to(old: &Value, new: &Value) -> Value {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            let known = old.iter().filter_map(|(key, old)| {
                let new = new.get(key)?;
                let has_same_type = std::mem::discriminant(old) == std::mem::discriminant(new);
                let value = match FOR_PEOPLE.contains(&key.as_str()) && has_same_type {
                    true => old.clone(),
                    false => as_known_to(old, new),
                };
                Some((key.clone(), value))
            });
            Value::Object(known.collect())
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            let pairs = old.iter().zip(new);
            pairs.map(|(old, new)| as_known_to(old, new)).collect()
        }
        _ => new.clone(),
    }
}

#[test]
fn stored_files_give_the_json_that_their_release_gave() {
    let releases = fs::read_dir(bundled("stored")).unwrap();
    let folders = releases.map(|entry| entry.unwrap().path());
    let mut runs = 0;
    for folder in folders.filter(|path| path.is_dir()) {
        for line in read(folder.join("runs.jsonl")).lines() {
            let stored: StoredRun = serde_json::from_str(line).unwrap();
            let mut command = command(BINARY, &[]);
            let ran = Ran::of(
                command.args(&stored.args).current_dir(&folder),
                stored.stdin,
            );
            assert_eq!(ran.status, stored.status, "{command:?}");
            let stdout = as_known_to(&stored.stdout, &ran.json().into());
            assert_eq!(stdout, stored.stdout, "{command:?}");
            runs += 1;
        }
    }
    assert!(runs >= 16);
}

#[test]
fn only_added_fields_and_new_wording_keep_the_promise() {
    let old = json!([{"ply": 1, "draw": null, "message": "no"}]);
    let keeps = |new| as_known_to(&old, &new) == old;
    assert!(keeps(
        json!([{"ply": 1, "draw": null, "message": "never", "nags": []}])
    ));
    assert!(!keeps(json!([{"ply": 2, "draw": null, "message": "no"}])));
    assert!(!keeps(json!([{"ply": 1, "message": "no"}])));
    assert!(!keeps(json!([{"ply": 1, "draw": null, "message": ["no"]}])));
    assert!(!keeps(json!([])));
}

/// Only a line of 80 columns is broken anew, as the changelog says.
#[test]
fn what_fmt_wrote_is_written_again_word_for_word() {
    for args in [
        &["formatted.ppgn"][..],
        &["generated.ppgn"],
        &["played.ppgn"],
        &["polish.ppgn", "--pieces", "pl"],
        &["figurines.ppgn", "--pieces", "figurine"],
        &["coordinates.ppgn", "--notation", "coordinate"],
    ] {
        let folder = bundled("stored/version-1");
        let stored = read(folder.join(args[0]));
        let mut fmt = command(BINARY, &["fmt", "--strict"]);
        let written = Ran::of(fmt.args(args).current_dir(folder), "").ok();
        if stored.lines().all(|line| line.chars().count() != 80) {
            assert_eq!(written.trim_end(), stored.trim_end());
        }
        assert!(
            written.split_whitespace().eq(stored.split_whitespace()),
            "{written}"
        );
    }
}
