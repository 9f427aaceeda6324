//! The Fluent files of `locales`, against each other and against the code that uses them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use portalchess::{Color, Locale, Message, Piece, Role, Value};
use regex_lite::Regex;

/// The source of each message, by its ID.
type Catalogue = BTreeMap<String, String>;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_in(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn catalogue(locale: Locale) -> Catalogue {
    let mut messages = Catalogue::new();
    for path in files_in(&root().join("locales").join(locale.to_string())) {
        let text = fs::read_to_string(&path).unwrap();
        let parsed = parser::parse_runtime(text.as_str());
        let prefix = format!("{}-", path.file_stem().unwrap().display());
        for entry in parsed
            .unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"))
            .body
        {
            let Entry::Message(message) = &entry else {
                continue;
            };
            let id = message.id.name.to_owned();
            assert!(id.starts_with(&prefix), "{id} is in {path:?}");
            let source = serializer::serialize(&Resource { body: vec![entry] });
            assert_eq!(messages.insert(id, source), None, "{path:?} has it twice");
        }
    }
    messages
}

/// The first group of each match.
fn found(pattern: &str, text: &str) -> BTreeSet<String> {
    let regex = Regex::new(pattern).unwrap();
    regex
        .captures_iter(text)
        .map(|it| it[1].to_owned())
        .collect()
}

fn values_of(source: &str) -> BTreeSet<String> {
    found(r"[{(] ?\$(\w+)", source)
}

fn code_in(folders: &[&str]) -> String {
    let files = folders
        .iter()
        .flat_map(|folder| files_in(&root().join(folder)));
    files
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

#[test]
fn every_language_has_the_same_messages_with_the_same_values() {
    let english = catalogue(Locale::ENGLISH);
    assert!(Locale::all().count() > 1);
    let mut faults = Vec::new();
    for locale in Locale::all() {
        let own = catalogue(locale);
        let ids: BTreeSet<_> = english.keys().chain(own.keys()).collect();
        for id in ids {
            // Each language gives its words the forms that it needs.
            let attributes = |source: &String| found(r"(?m)^ +\.([\w-]+) =", source);
            let parts = |source: &String| {
                (
                    values_of(source),
                    (!id.starts_with("word-")).then(|| attributes(source)),
                )
            };
            let [wanted, given] = [&english, &own].map(|it| it.get(id).map(parts));
            if wanted != given {
                faults.push(format!(
                    "{id} has {wanted:?} in English, and {given:?} in {locale}"
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_message_asks_only_for_forms_that_its_language_has() {
    for locale in Locale::all() {
        let text: String = catalogue(locale).into_values().collect();
        let asked = found(r#"FORM\(\$\w+, "(\w+)"\)"#, &text);
        let known = found(r"(?m)^ +\.(\w+) =", &text);
        assert!(asked.is_subset(&known), "{locale}: {:?}", &asked - &known);
    }
}

#[test]
fn every_message_is_used() {
    let english = catalogue(Locale::ENGLISH);
    let code = code_in(&["src", "web/app", "web/shared", "web/replay", "web/tools"]);
    let mut named = found(r#"["`{]([a-z][\w-]*)["`}]"#, &code);
    named.extend(found(
        r"\{ ([a-z][\w-]*)[ .]",
        &english.values().cloned().collect::<String>(),
    ));
    let starts = found(r#"["`]([a-z][\w-]*-)\$?\{"#, &code);
    let fixtures = files_in(&root().join("fixtures")).into_iter();
    let fixtures: String = fixtures
        .filter_map(|it| fs::read_to_string(it).ok())
        .collect();
    let gaps = Regex::new("[^a-z0-9]+").unwrap();
    let cases = found(r#"(?m)^name = "(.*)""#, &fixtures).into_iter();
    named.extend(
        cases.map(|name| format!("example-{}", gaps.replace_all(&name.to_lowercase(), "-"))),
    );

    let is_used = |id: &String| {
        // The scripts put the name of their file before an ID.
        let short = id.strip_prefix("app-").or(id.strip_prefix("page-"));
        let is_built = |name: &str| {
            let fits = |start: &String| {
                name.starts_with(start) && !["app-", "page-", "example-"].contains(&start.as_str())
            };
            starts.iter().any(fits)
        };
        [Some(id.as_str()), short]
            .into_iter()
            .flatten()
            .any(|name| named.contains(name) || is_built(name))
    };
    let unused: Vec<_> = english.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn every_id_in_the_code_has_a_message() {
    let english = catalogue(Locale::ENGLISH);
    let code = code_in(&["src"]);
    let mut ids = found(r#"\b(?:message|say)!\(\s*"([\w-]+)""#, &code);
    ids.extend(found(
        r#""((?:advice|board|cli|error|fault|refusal)-[\w-]*\w)""#,
        &code,
    ));
    assert!(ids.len() > 200);
    ids.retain(|id| !english.contains_key(id));
    assert!(ids.is_empty(), "{ids:#?}");
}

/// What a value of this name may be. All others stand for themselves.
fn samples(name: &'static str, source: &str) -> Vec<Value> {
    let colors = [Color::White, Color::Black];
    let roles = [
        Role::Pawn,
        Role::Knight,
        Role::Bishop,
        Role::Rook,
        Role::Queen,
        Role::King,
    ];
    let pieces = colors
        .iter()
        .flat_map(|&color| roles.map(|role| Piece { color, role }.into()));
    let asks = |form: &str| source.contains(&format!("FORM(${name}, \"{form}"));
    let selector = format!("${name} ->");
    let variants = source
        .split(&selector)
        .nth(1)
        .and_then(|rest| rest.split("\n    }").next());
    let variants = found(r"(?m)^ +\*?\[([\w-]+)\]", variants.unwrap_or_default());
    match name {
        "color" | "winner" | "loser" => colors.map(Value::from).into(),
        "other" if !source.contains("$role") => {
            [Color::Black, Color::White].map(Value::from).into()
        }
        "role" | "choice" | "named" | "what" | "other" => roles.map(Value::from).into(),
        "piece" | "blocker" | "victim" | "second" | "mover" => pieces.collect(),
        "side" => ["kingside", "queenside"]
            .map(|it| Value::Word(it.into()))
            .into(),
        "letters" => vec![portalchess::Language::German.into()],
        _ if variants.contains("one") || source.contains(&format!("NUMBER(${name})")) => {
            [1u64, 2, 5, 22, 1012].map(Value::from).into()
        }
        _ if !variants.is_empty() => variants.into_iter().map(Value::from).collect(),
        _ if asks("") => colors.map(Value::from).into(),
        _ => vec![format!("<{name}>").into()],
    }
}

/// `cargo test --test library in_words -- --nocapture` prints them, for a translator to read.
#[test]
fn every_message_comes_out_in_words_with_each_piece_and_colour() {
    for locale in Locale::all() {
        let messages = catalogue(locale);
        // A message takes the values of those that it quotes.
        let with_quoted = |source: &String| {
            let quoted = found(r"\{ ([a-z][\w-]*)[ .]", source).into_iter();
            quoted.fold(source.clone(), |all, id| all + &messages[&id])
        };
        for (id, source) in messages
            .iter()
            .filter(|(id, _)| locale.has(&Message::new(id.to_string())))
        {
            let source = with_quoted(source);
            let names = values_of(&source).into_iter().map(|name| &*name.leak());
            let values: Vec<_> = names.map(|name| (name, samples(name, &source))).collect();
            let mut lines = BTreeSet::new();
            for round in 0..values.iter().map(|(_, all)| all.len()).max().unwrap_or(1) {
                let add = |message: Message, &(name, ref all): &(&'static str, Vec<Value>)| {
                    message.with(name, all[round % all.len()].clone())
                };
                lines.insert(locale.say(&values.iter().fold(Message::new(id.clone()), add)));
            }
            for line in lines {
                assert!(
                    !line.is_empty() && !line.contains("FORM(") && !line.contains("{$"),
                    "{id}: {line}"
                );
                println!("{locale} {id}: {line}");
            }
        }
    }
}
