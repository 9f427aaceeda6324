//! `docs/schema.json` is derived from the types that the commands print.

use std::{env, fs};

use portalchess::json::{PlyJson, PositionJson, RepairJson, ReportJson};
use portalchess::{AnswerJson, Diagram, PlayedMove};
use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use serde_json::json;

use super::{analyze, explain, replay, solve};
use crate::cli::console::Refusal;
use crate::cli::views::{audit::AuditJson, fixtures::CaseJson, numbered::Numbered};

#[test]
fn the_published_schema_is_that_of_the_types() {
    let mut types = SchemaSettings::draft2020_12()
        .for_serialize()
        .into_generator();
    let replay = [
        types.subschema_for::<PlyJson>(),
        types.subschema_for::<replay::ErrorsJson>(),
    ];
    let commands = [
        ("show", types.subschema_for::<PositionJson>()),
        ("moves", types.subschema_for::<Vec<PlayedMove>>()),
        ("explain", types.subschema_for::<explain::ExplanationJson>()),
        ("validate", types.subschema_for::<Numbered<ReportJson>>()),
        ("replay", schemars::json_schema!({ "anyOf": replay })),
        ("repair", types.subschema_for::<Numbered<RepairJson>>()),
        (
            "analyze",
            types.subschema_for::<Numbered<analyze::AnalyzedJson>>(),
        ),
        ("test", types.subschema_for::<CaseJson>()),
        ("audit", types.subschema_for::<Numbered<AuditJson>>()),
        ("solve", types.subschema_for::<solve::Solution>()),
        ("query", types.subschema_for::<AnswerJson>()),
        ("refusal", types.subschema_for::<Refusal>()),
    ];
    types.subschema_for::<Diagram>();
    let lines = commands
        .iter()
        .map(|(name, _)| json!({ "$ref": format!("#/$defs/{name}") }));
    let lines: Vec<_> = lines.collect();
    let mut definitions = types.take_definitions(true);
    definitions.extend(commands.map(|(name, schema)| (name.into(), schema.into())));
    let mut schema = schemars::json_schema!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "One line of portalchess output",
        "description": "Later releases may add fields, except to the two objects that only carry diagnostics.",
        "anyOf": lines,
        "$defs": definitions,
    });
    // Formats such as `uint64` are Rust's, and a strict checker refuses them.
    RecursiveTransform(|part: &mut Schema| _ = part.remove("format")).transform(&mut schema);

    let derived = serde_json::to_string_pretty(&schema).unwrap() + "\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/schema.json");
    if env::var_os("WRITE_SCHEMA").is_some() {
        fs::write(path, &derived).unwrap();
    }
    let published = fs::read_to_string(path).unwrap();
    assert!(
        published.lines().eq(derived.lines()),
        "run the tests with WRITE_SCHEMA=1"
    );
}
