//! `--sort-by`

use api::{Object, Quantity, Value};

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
    /// So that `web-9` comes before `web-10`.
    Natural(Vec<Piece>),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    Number { length: usize, digits: Vec<u8> },
    Byte(u8),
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
            Some(Value::Str(text)) => Quantity::parse(text).map_or_else(|_| natural(text), Rank::Amount),
            Some(_) if objects.len() == 1 => Rank::Null,
            Some(other) => return Err(unsortable(&path, other)),
        };
        ranks.push((rank, at));
    }
    if !ranks.is_empty() && ranks.iter().all(|(rank, _)| matches!(rank, Rank::Absent(_))) {
        let path = go::quote(&path);
        return Err(Unsorted::Path(format!("couldn't find any field with path {path} in the list of objects")));
    }
    ranks.sort_unstable();
    *objects = ranks.iter().map(|(_, at)| objects[*at].clone()).collect();
    Ok(())
}

fn unsortable(path: &str, value: &Value) -> Unsorted {
    Unsorted::Type(format!(
        "Field {path} in [][][]reflect.Value is an unsortable type: interface, err: unsortable type: {}",
        go::type_name(value)
    ))
}

fn natural(text: &str) -> Rank {
    let piece = |run: &[u8]| match run[0] {
        b'0'..=b'9' => {
            let digits: Vec<_> = run.iter().copied().skip_while(|digit| *digit == b'0').collect();
            Piece::Number { length: digits.len(), digits }
        }
        byte => Piece::Byte(byte),
    };
    Rank::Natural(text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(piece).collect())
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
    fn numbers_in_names_and_quantities_sort_by_size() {
        assert_eq!(sorted(&["web-10", "web-9", "db", "web"]), "db web web-9 web-10");
        assert_eq!(sorted(&["1Gi", "500Mi", "2"]), "2 500Mi 1Gi");
    }
}
