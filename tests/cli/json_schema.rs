//! The part of JSON Schema that `docs/schema.json` uses. Any other keyword is a failure.
//!
//! The schemas let later releases add fields. Here a field that they do not list is an error.

use regex_lite::Regex;
use serde_json::{Value, json};

pub struct Schema(pub Value);

impl Schema {
    /// Checks `value` against the entry of `$defs` that has this name.
    pub fn check(&self, name: &str, value: &Value) -> Result<(), String> {
        self.fits(&self.0["$defs"][name], value)
    }

    fn fits(&self, schema: &Value, value: &Value) -> Result<(), String> {
        let mut keywords = schema.as_object().expect("a schema is an object").iter();
        keywords.try_for_each(|(keyword, rule)| self.obeys(keyword, rule, value))
    }

    fn obeys(&self, keyword: &str, rule: &Value, value: &Value) -> Result<(), String> {
        let choices = || {
            rule.as_array()
                .map_or(std::slice::from_ref(rule), Vec::as_slice)
                .iter()
        };
        let mut fields = value.as_object().into_iter().flatten();
        let mut items = value.as_array().into_iter().flatten();
        let holds = match keyword {
            "$ref" => return self.check(&rule.as_str().unwrap()["#/$defs/".len()..], value),
            "items" => return items.try_for_each(|item| self.fits(rule, item)),
            "additionalProperties" => {
                return fields.try_for_each(|(_, field)| self.fits(rule, field));
            }
            "propertyNames" => {
                return fields.try_for_each(|(name, _)| self.fits(rule, &json!(name)));
            }
            "properties" => {
                return fields.try_for_each(|(name, field)| {
                    self.fits(
                        rule.get(name).ok_or(format!("{name} is not listed"))?,
                        field,
                    )
                });
            }
            "anyOf" => choices().any(|choice| self.fits(choice, value).is_ok()),
            "enum" => choices().any(|choice| choice == value),
            "type" => choices().any(|choice| choice == type_of(value)),
            "required" => {
                !value.is_object()
                    || choices().all(|name| value.get(name.as_str().unwrap()).is_some())
            }
            "maxItems" => items.count() as u64 <= rule.as_u64().unwrap(),
            "minimum" => !value.is_number() || value.as_f64() >= rule.as_f64(),
            "pattern" => value
                .as_str()
                .is_none_or(|text| Regex::new(rule.as_str().unwrap()).unwrap().is_match(text)),
            "description" => true,
            _ => panic!("the keyword {keyword} is not checked"),
        };
        holds
            .then_some(())
            .ok_or_else(|| format!("{value} breaks {keyword}: {rule}"))
    }
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

#[test]
fn each_keyword_can_refuse_a_value() {
    for (rule, right, wrong) in [
        (json!({"type": ["integer", "null"]}), json!(1), json!("1")),
        (
            json!({"anyOf": [{"enum": [1]}, {"enum": [2]}]}),
            json!(2),
            json!(3),
        ),
        (json!({"items": {"minimum": 1}}), json!([1]), json!([1, 0])),
        (json!({"maxItems": 1}), json!([1]), json!([1, 2])),
        (json!({"required": ["a"]}), json!({"a": 1}), json!({"b": 1})),
        (
            json!({"properties": {"a": {}}}),
            json!({"a": 1}),
            json!({"b": 1}),
        ),
        (
            json!({"propertyNames": {"pattern": "^a$"}}),
            json!({"a": 1}),
            json!({"b": 1}),
        ),
        (
            json!({"additionalProperties": {"enum": [1]}}),
            json!({"a": 1}),
            json!({"a": 2}),
        ),
    ] {
        let schema = Schema(json!({"$defs": {"rule": rule, "link": {"$ref": "#/$defs/rule"}}}));
        assert_eq!(schema.check("link", &right), Ok(()));
        assert!(schema.check("link", &wrong).is_err(), "{rule}");
    }
}
