//! Values in and out of JavaScript. Whatever a caller passes ends in a value or a clear error.

use js_sys::{Array, Float64Array, JsString, Object, Reflect, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::check_range;
use crate::limits::check_dense;
use crate::{Error, Limit, Result};

/// An error is thrown as an `Error` that also has the code and the values.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        Object::assign(&thrown, to_js(&error).unchecked_ref());
        thrown.into()
    }
}

pub fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    value
        .serialize(&Serializer::json_compatible())
        .expect("our own types have a form in JavaScript")
}

/// A result, under its TypeScript type.
pub fn out<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

/// A list of results, under their TypeScript type.
pub fn out_all<T: Tsify + Serialize>(values: &[T]) -> Vec<Ts<T>> {
    values.iter().map(out).collect()
}

/// An argument that has no defaults.
pub fn read<T: Tsify + DeserializeOwned>(name: &str, value: Ts<T>) -> Result<T> {
    parse(name, value.into())
}

pub fn parse<T: DeserializeOwned>(name: &str, value: JsValue) -> Result<T> {
    let reason = |error: serde_wasm_bindgen::Error| {
        error.to_string().trim_start_matches("Error: ").to_owned()
    };
    serde_wasm_bindgen::from_value(value).map_err(|error| Error::invalid(name, reason(error)))
}

/// The options that the caller gave, over the defaults of their type.
pub fn options<T>(given: Option<Ts<T>>) -> Result<T>
where
    T: Tsify + Serialize + DeserializeOwned + Default,
{
    options_over(T::default(), &given.map_or(JsValue::UNDEFINED, Into::into))
}

/// The options that the caller gave, over `defaults`. An error names the option at fault.
pub fn options_over<T: Serialize + DeserializeOwned>(defaults: T, given: &JsValue) -> Result<T> {
    if given.is_null_or_undefined() {
        return Ok(defaults);
    }
    if !given.is_object() || given.is_array() {
        return Err(Error::invalid("options", "expected an object"));
    }
    let defaults: Object = to_js(&defaults).unchecked_into();
    let mut changes = Vec::new();
    for entry in Object::entries(given.unchecked_ref::<Object>()) {
        let entry: Array = entry.unchecked_into();
        let (name, value) = (entry.get(0), entry.get(1));
        if !Object::has_own(&defaults, &name) {
            let known = Object::keys(&defaults).iter().filter_map(|key| key.as_string()).collect();
            return Err(Error::UnknownOption {
                option: name.as_string().unwrap_or_default(),
                known,
            });
        }
        if !value.is_undefined() {
            changes.push((name, plain_rows(value)));
        }
    }

    let with = |changes: &[(JsValue, JsValue)]| {
        let merged = Object::assign(&Object::new(), &defaults);
        for (name, value) in changes {
            Reflect::set(&merged, name, value).expect("a plain object takes any property");
        }
        let name = changes.first().and_then(|(name, _)| name.as_string()).unwrap_or_default();
        parse::<T>(&name, merged.into())
    };
    // serde does not say which option it choked on, so on failure each is tried alone.
    with(&changes)
        .map_err(|error| changes.chunks(1).find_map(|one| with(one).err()).unwrap_or(error))
}

/// Lets rows that came from `Matrix.row` stand wherever arrays of numbers can.
fn plain_rows(value: JsValue) -> JsValue {
    match value.dyn_ref::<Array>() {
        Some(rows) if rows.iter().any(|row| row.is_instance_of::<Float64Array>()) => rows
            .iter()
            .map(|row| if row.is_object() { Array::from(&row).into() } else { row })
            .collect::<Array>()
            .into(),
        _ => value,
    }
}

pub fn string(name: &str, value: &JsValue) -> Result<String> {
    value.as_string().ok_or_else(|| Error::invalid(name, "expected a string"))
}

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

/// A call to the browser's encoder costs as much as encoding a string of about this length. So
/// shorter strings are joined to those after them, up to `MOST_JOINED` at a time.
const LONG_STRING: usize = 200;
const MOST_JOINED: usize = 256;

pub fn strings(name: &str, value: &JsValue) -> Result<Vec<String>> {
    let array = array(name, value, "expected an array of strings")?;
    let count = array.length() as usize;
    Limit::Documents.check(count)?;
    let (encoder, mut buffer, mut bytes) = (TextEncoder::new(), Vec::new(), 0);
    let (mut texts, mut waiting) = (Vec::with_capacity(count), Vec::new());
    for (index, item) in array.iter().enumerate() {
        let wrong = |_| Error::invalid(name, format!("item {index} is not a string"));
        let text: JsString = item.dyn_into().map_err(wrong)?;
        let length = text.length() as usize;
        if length < LONG_STRING && waiting.len() < MOST_JOINED && index + 1 < count {
            waiting.push(length);
            continue;
        }
        let units = waiting.iter().sum::<usize>() + length;
        Limit::CorpusBytes.check(bytes + units)?;
        let joined = match waiting.is_empty() {
            true => text,
            // Without a space between them, two halves of a surrogate pair would make one character.
            false => array.slice(texts.len() as u32, index as u32 + 1).join(" "),
        };
        // One UTF-16 unit takes at most three bytes.
        buffer.resize(buffer.len().max(3 * units + MOST_JOINED), 0);
        let written = encoder.encode_into(&joined, &mut buffer).written();
        bytes += written - waiting.len();
        let joined =
            simdutf8::basic::from_utf8(&buffer[..written]).expect("the encoder writes UTF-8");
        cut_apart(joined, waiting.drain(..), &mut texts);
    }
    Ok(texts)
}

/// Adds the parts of `joined` to `texts`. `lengths` has the UTF-16 units of all but the last.
fn cut_apart(joined: &str, lengths: impl Iterator<Item = usize>, texts: &mut Vec<String>) {
    let mut rest = joined.chars();
    for length in lengths {
        let (from, mut units) = (rest.as_str(), 0);
        while units < length {
            units += rest.next().expect("the lengths add up").len_utf16();
        }
        texts.push(from[..from.len() - rest.as_str().len()].to_owned());
        rest.next();
    }
    texts.push(rest.as_str().to_owned());
}

pub fn bytes(name: &str, value: &JsValue) -> Result<Vec<u8>> {
    if !value.is_instance_of::<Uint8Array>() && !value.is_instance_of::<js_sys::ArrayBuffer>() {
        return Err(Error::invalid(name, "expected a Uint8Array or an ArrayBuffer"));
    }
    let view = value.dyn_ref::<Uint8Array>().cloned().unwrap_or_else(|| Uint8Array::new(value));
    Limit::CorpusBytes.check(view.length() as usize)?;
    Ok(view.to_vec())
}

/// Rows of numbers, each an array or a typed array.
pub fn rows(name: &str, value: &JsValue) -> Result<Vec<Vec<f64>>> {
    let rows = array(name, value, "expected a Matrix or an array of rows of numbers")?;
    let read = |(index, row): (usize, JsValue)| {
        let wrong = || Error::invalid(name, format!("row {index} is not an array of numbers"));
        if !row.is_array() && !js_sys::ArrayBuffer::is_view(&row) {
            return Err(wrong());
        }
        let row: Array = row.unchecked_into();
        check_dense(rows.length() as usize, row.length() as usize)?;
        row.iter().map(|cell| cell.as_f64().ok_or_else(wrong)).collect()
    };
    rows.iter().enumerate().map(read).collect()
}

/// Labels that are numbers or strings, numbered from 0 in the order in which they first occur.
pub fn labels(name: &str, value: &JsValue) -> Result<Vec<usize>> {
    let wrong = || Error::invalid(name, "expected an array of numbers or of strings");
    if !value.is_array() && !js_sys::ArrayBuffer::is_view(value) {
        return Err(wrong());
    }
    let labels: &Array = value.unchecked_ref();
    Limit::Documents.check(labels.length() as usize)?;
    let key = |label: JsValue| match label.as_f64() {
        Some(number) if number.is_finite() => Ok((Some((number + 0.0).to_bits()), String::new())),
        _ => Ok((None, label.as_string().ok_or_else(wrong)?)),
    };
    Ok(crate::corpus::numbered(labels.iter().map(key).collect::<Result<Vec<_>>>()?).0)
}

/// A whole number below `count`.
pub fn index(name: &str, value: &JsValue, count: usize) -> Result<usize> {
    let whole = value.as_f64().filter(|number| number.fract() == 0.0 && *number >= 0.0);
    let index = whole.filter(|_| count > 0).map_or(usize::MAX, |number| number as usize);
    check_range(name, index, 0, count.saturating_sub(1)).map(|()| index)
}

fn array<'a>(name: &str, value: &'a JsValue, expected: &str) -> Result<&'a Array> {
    value.dyn_ref().ok_or_else(|| Error::invalid(name, expected))
}
