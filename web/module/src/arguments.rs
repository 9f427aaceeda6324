//! What a script passes in. Each argument arrives as a `JsValue`, since the generated glue would
//! take a number for a string, and damage the module's memory.

use js_sys::{RangeError, TypeError};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

/// An exception.
pub struct Thrown(JsValue);

impl Thrown {
    pub fn error(message: &str) -> Thrown {
        Thrown(JsError::new(message).into())
    }

    pub fn type_error(message: &str) -> Thrown {
        Thrown(TypeError::new(message).into())
    }
}

impl<E: std::error::Error> From<E> for Thrown {
    fn from(error: E) -> Thrown {
        Thrown::error(&error.to_string())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> JsValue {
        thrown.0
    }
}

pub fn string(value: &JsValue, name: &str) -> Result<String, Thrown> {
    value
        .as_string()
        .ok_or_else(|| Thrown::type_error(&format!("{name} must be a string")))
}

/// A whole number from 0.
pub fn count(value: &JsValue, name: &str) -> Result<usize, Thrown> {
    let why = format!("{name} must be a whole number from 0");
    match value.as_f64() {
        Some(number) if number >= 0.0 && number.fract() == 0.0 => Ok(number as usize),
        Some(_) => Err(Thrown(RangeError::new(&why).into())),
        None => Err(Thrown::type_error(&why)),
    }
}

/// An object or an array that may be left out.
pub fn optional<T: DeserializeOwned + Default>(value: &JsValue, name: &str) -> Result<T, Thrown> {
    if value.is_null_or_undefined() {
        return Ok(T::default());
    }
    if !value.is_object() {
        return Err(Thrown::type_error(&format!("{name} must be an object")));
    }
    serde_wasm_bindgen::from_value(value.clone()).map_err(|error| {
        let why = error.to_string();
        Thrown::type_error(&format!("{name}: {}", why.trim_start_matches("Error: ")))
    })
}
