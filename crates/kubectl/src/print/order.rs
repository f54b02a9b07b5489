//! `--sort-by`

use api::{Object, Order, Quantity, Text, Value};

use super::go;
use crate::error::Error;
use crate::jsonpath::{self, JsonPath};

#[derive(Debug, PartialEq)]
pub enum Unsorted {
    /// The path is wrong, or finds nothing.
    Path(String),
    /// What it finds has no order.
    Type(String),
}

impl From<Unsorted> for Error {
    fn from(unsorted: Unsorted) -> Self {
        match unsorted {
            Unsorted::Path(message) => Self::Client(message),
            Unsorted::Type(message) => Self::Verbatim(message),
        }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// Objects without the field come first, the last of them foremost.
    Absent(std::cmp::Reverse<usize>),
    Null,
    Amount(Quantity),
    Text(Text),
}

pub fn sort_by(objects: &mut Vec<Object>, path: &str) -> Result<(), Unsorted> {
    let path = jsonpath::braced(path).map_err(Unsorted::Path)?;
    let search = JsonPath::parse(&path).map_err(Unsorted::Path)?;
    let mut ranks = Vec::new();
    for (at, object) in objects.iter().enumerate() {
        let rank = match search.find(object).map_err(Unsorted::Path)?.first() {
            None => Rank::Absent(std::cmp::Reverse(at)),
            Some(Value::Null) => Rank::Null,
            Some(Value::Int(number)) => Rank::Amount(Quantity::from_whole(*number)),
            Some(Value::Str(text)) => Quantity::parse(text).map_or_else(|_| Rank::Text(text.clone()), Rank::Amount),
            Some(_) if objects.len() == 1 => Rank::Null,
            Some(other) => return Err(unsortable(&path, other)),
        };
        ranks.push((rank, at));
    }
    if !ranks.is_empty() && ranks.iter().all(|(rank, _)| matches!(rank, Rank::Absent(_))) {
        return Err(absent(&path));
    }
    ranks.order();
    *objects = ranks.iter().map(|(_, at)| objects[*at].clone()).collect();
    Ok(())
}

/// Given several tables, kubectl looks for the field in the tables themselves, and so fails.
pub fn refuse_to_sort_tables(path: &str) -> Error {
    jsonpath::braced(path).map_or_else(Error::Client, |path| absent(&path).into())
}

fn absent(path: &str) -> Unsorted {
    Unsorted::Path(format!("couldn't find any field with path {} in the list of objects", go::quote(path)))
}

fn unsortable(path: &str, value: &Value) -> Unsorted {
    Unsorted::Type(format!(
        "Field {path} in [][][]reflect.Value is an unsortable type: interface, err: unsortable type: {}",
        go::type_name(value)
    ))
}

#[cfg(test)]
mod tests {
    use api::{Kind, Object, value};

    fn sorted(fields: &[&str]) -> String {
        let mut objects = fields.iter().map(|field| Object::new(Kind::Pod, value!({"field": *field}))).collect();
        assert_eq!(super::sort_by(&mut objects, "field"), Ok(()));
        objects.iter().map(|object| object["field"].str()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn names_sort_by_their_bytes_and_quantities_by_size() {
        assert_eq!(sorted(&["web-10", "web-9", "db", "web"]), "db web web-10 web-9");
        assert_eq!(sorted(&["1Gi", "500Mi", "2"]), "2 500Mi 1Gi");
    }
}
