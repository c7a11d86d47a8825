//! The library's errors, as the JSON that lib/native.js makes an `Error` of.

use mapkey::app::calls;
use wasm_bindgen::JsValue;

pub struct Thrown(calls::Error);

pub type Answer<T = String> = Result<T, Thrown>;

impl<E: Into<calls::Error>> From<E> for Thrown {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(error): Thrown) -> Self {
        json(&error).into()
    }
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
