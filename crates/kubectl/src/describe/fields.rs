//! A kind that kubectl has no describer for: every field, with its name turned into words.

use api::{Object, Value};

use super::Sheet;
use crate::print::go;

pub fn all(sheet: &mut Sheet, object: &Object) {
    sheet.marks(object.metadata());
    let mut rest = object.to_value();
    for shown in ["annotations", "labels", "name", "namespace"] {
        rest["metadata"].remove(shown);
    }
    fields(sheet, 0, &rest);
}

fn fields(sheet: &mut Sheet, level: usize, map: &Value) {
    for (name, value) in map.entries() {
        if !value.is_map() && !value.is_list() {
            sheet.text(level, &label(name), &go::plain(value));
            continue;
        }
        sheet.heading(level, &label(name));
        fields(sheet, level + 1, value);
        for item in value.items() {
            match item {
                Value::Map(_) => fields(sheet, level + 1, item),
                _ => sheet.line(level + 1, &go::plain(item)),
            }
        }
    }
}

/// `apiVersion` is `API Version`. A name with anything but letters and hyphens stays as it is.
fn label(name: &str) -> String {
    if !name.chars().all(|c| c.is_ascii_alphabetic() || c == '-') {
        return name.into();
    }
    let is_one_word =
        |a: &u8, b: &u8| (*a == b'-') == (*b == b'-') && !(a.is_ascii_lowercase() && b.is_ascii_uppercase());
    let word = |letters: &[u8]| {
        let word = String::from_utf8_lossy(letters);
        let capitals = if matches!(&*word.to_ascii_lowercase(), "api" | "url" | "uid") { word.len() } else { 1 };
        word[..capitals].to_ascii_uppercase() + &word[capitals..]
    };
    name.as_bytes().chunk_by(is_one_word).map(word).collect::<Vec<_>>().join(" ")
}
