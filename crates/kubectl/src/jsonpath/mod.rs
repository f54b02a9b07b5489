//! kubectl's dialect of JSONPath: text with `{actions}` in it, and `{range}` … `{end}` to repeat a part.

mod parse;
mod select;
#[cfg(test)]
mod tests;

use api::{Value, yaml};

use crate::print::{check_length, go};
use select::Search;

/// What a field that no object has gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Nothing,
    Error,
}

#[derive(Clone, Debug)]
pub struct JsonPath {
    actions: Vec<Path>,
    missing: Missing,
}

/// Each step turns the values found so far into the next ones.
type Path = Vec<Step>;

#[derive(Clone, Debug, PartialEq)]
enum Step {
    Literal(Value),
    /// `range`, `end`, or a mistake.
    Word(String),
    Field(String),
    Wildcard,
    Descendants,
    Index(i64),
    Slice {
        start: Option<i64>,
        end: Option<i64>,
        stride: Option<i64>,
    },
    Union(Vec<Path>),
    Having(Path),
    Filter {
        left: Path,
        operator: String,
        right: Path,
    },
}

impl JsonPath {
    /// Reads a template such as `{.items[*].metadata.name}`. Errors are kubectl's, without their context.
    pub fn parse(template: &str) -> Result<Self, String> {
        Ok(Self { actions: parse::template(template)?, missing: Missing::Nothing })
    }

    /// Reads one path, whose braces and first dot may be left out: `metadata.name`.
    pub fn parse_relaxed(path: &str) -> Result<Self, String> {
        Self::parse(&braced(path)?)
    }

    pub fn on_missing(self, missing: Missing) -> Self {
        Self { missing, ..self }
    }

    /// Every value that the template finds, in order.
    pub fn find(&self, root: &Value) -> Result<Vec<Value>, String> {
        Ok(self.find_groups(root)?.concat())
    }

    /// The values that each action finds, a group for each time that it runs.
    pub fn find_groups(&self, root: &Value) -> Result<Vec<Vec<Value>>, String> {
        Search::new(self.missing).run(&self.actions, root)
    }

    /// The text that `-o jsonpath` prints.
    pub fn render(&self, root: &Value) -> Result<String, String> {
        let word = |value: &Value| match value {
            Value::Null | Value::List(_) | Value::Map(_) => yaml::to_json(value),
            scalar => go::plain(scalar),
        };
        let mut text = String::new();
        for group in self.find_groups(root)? {
            for (at, value) in group.iter().enumerate() {
                text.extend([if at > 0 { " " } else { "" }, &word(value)]);
                check_length(&text)?;
            }
        }
        Ok(text)
    }
}

/// `{.metadata.name}`, from any of its relaxed forms.
pub(crate) fn braced(path: &str) -> Result<String, String> {
    let bare = path.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(path);
    if path.is_empty() {
        Ok(String::new())
    } else if bare.is_empty() || bare.contains(['{', '}']) {
        Err("unexpected path string, expected a 'name1.name2' or '.name1.name2' or '{name1.name2}' or '{.name1.name2}'"
            .into())
    } else {
        Ok(format!("{{.{}}}", bare.strip_prefix('.').filter(|rest| !rest.is_empty()).unwrap_or(bare)))
    }
}
