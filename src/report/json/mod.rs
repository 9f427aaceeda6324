//! The one view of each thing as data. It is the thing's `Serialize`, so the command line, `query`,
//! JavaScript and any other program get the same. The schema and the TypeScript types
//! are derived from these types, and take their descriptions from the comments.

/// Gives a type its JSON: that of the view which `$view` makes of it.
macro_rules! serialize_as {
    ($type:ty, $json:ty, $view:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&$view(self), serializer)
            }
        }

        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn inline_schema() -> bool {
                true
            }

            fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                generator.subschema_for::<$json>()
            }
        }
    };
}

mod analysis;
mod diagnostic;
mod position;
mod record;
mod repair;
mod replay;
mod scene;

use std::borrow::Cow;
use std::convert::identity;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};

use super::terminal::{is_unprintable, may_have_unprintable};
use crate::board::{Piece, Square};
use crate::diagnostic::{Code, RuleId};
use crate::notation::ppgn::GameResult;
pub use analysis::AnalysisJson;
pub use position::{MoveJson, PositionJson};
pub use record::ReportJson;
pub use repair::RepairJson;
pub use replay::PlyJson;
pub(super) use replay::write_plies;

/// `value` on one line, with nothing in it that could act on a terminal or a CI log.
pub fn to_string(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("the keys of these values are strings");
    // `##[` is a command to a GitHub runner, even inside a JSON line.
    if !may_have_unprintable(&json) && !json.contains("##[") {
        return json;
    }
    let mut line = String::with_capacity(json.len());
    for c in json.chars() {
        match c {
            // These can only be white space in a raw value, and the others only stand in a string.
            '\t' | '\r' | '\n' => line.push(' '),
            _ if is_unprintable(c) || (c == '[' && line.ends_with("##")) => {
                line += &format!("\\u{:04x}", u32::from(c))
            }
            _ => line.push(c),
        }
    }
    line
}

/// Gives a type the JSON of a string, with this name and these constraints in the schema.
macro_rules! serialize_as_text {
    ($type:ty, $text:expr, $name:literal, $($constraint:tt)*) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&$text(*self))
            }
        }

        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                $name.into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": "string", $($constraint)* })
            }
        }
    };
}

serialize_as_text!(Square, identity, "square", "pattern": "^[a-h][1-8]$");
serialize_as_text!(Piece, Piece::letter, "piece", "pattern": "^[PNBRQKpnbrqk]$");
serialize_as_text!(RuleId, identity, "rule", "pattern": "^[RJ][0-9]+$");
serialize_as_text!(Code, identity, "code", "pattern": "^[a-z-]+$");
serialize_as_text!(GameResult, identity, "result", "enum": ["1-0", "0-1", "1/2-1/2", "*"]);

/// Pairs as an object, in their order.
struct Object<K, V>(Vec<(K, V)>);

impl<K: Serialize, V: Serialize> Serialize for Object<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}
