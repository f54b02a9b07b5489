//! Looking up what Kubernetes says of a type or a field, in the text that the `descriptions` crate holds.

use std::borrow::Cow;

use super::table::{Shape, Type};

const TYPE: char = '\u{1d}';
const FIELD: char = '\u{1e}';
const TEXT: char = '\u{1f}';

#[derive(Debug)]
pub struct Descriptions(Cow<'static, str>);

impl Descriptions {
    pub fn new(text: impl Into<Cow<'static, str>>) -> Self {
        Self(text.into())
    }

    /// A list or a map is described by what it holds.
    pub fn of_type(&self, of: Type) -> Option<&str> {
        match of.shape() {
            Shape::Map(held) => self.of_type(held),
            _ => self.find(of, of.id()),
        }
    }

    pub fn of_field(&self, owner: Type, name: &str) -> Option<&str> {
        self.find(owner, name)
    }

    fn find(&self, of: Type, name: &str) -> Option<&str> {
        let is_wanted = |block: &&str| block.strip_prefix(of.id()).is_some_and(|rest| rest.starts_with([FIELD, TEXT]));
        let block = self.0.split(TYPE).find(is_wanted)?;
        block.split(FIELD).find_map(|row| row.strip_prefix(name)?.strip_prefix(TEXT))
    }
}
