//! `-o custom-columns=NAME:.metadata.name,…`

use api::Value;
use shell::Io;

use super::format::read_template;
use super::{cell, go};
use crate::cli::Args;
use crate::error::{Result, fail};
use crate::jsonpath::{self, JsonPath};

#[derive(Clone)]
pub struct CustomColumns {
    headings: Vec<String>,
    /// kubectl finds a mistake in a path only after it has printed the headings.
    paths: Result<Vec<JsonPath>>,
}

impl CustomColumns {
    /// `None` if `-o` names another format.
    pub fn parse(args: &Args, io: &mut Io) -> Result<Option<Self>> {
        let output = args.text("output");
        match output.split_once('=').unwrap_or((output, args.text("template"))) {
            ("custom-columns" | "custom-columns-file", "") => {
                fail!("custom-columns format specified but no custom columns given")
            }
            ("custom-columns", list) => Self::from_list(list).map(Some),
            ("custom-columns-file", path) => Self::from_file(&read_template(path, "template", io)?).map(Some),
            _ => Ok(None),
        }
    }

    fn from_list(list: &str) -> Result<Self> {
        let (mut headings, mut paths) = (Vec::new(), Vec::new());
        for column in list.split(',') {
            let Some((heading, path)) = column.split_once(':') else {
                fail!("unexpected custom-columns spec: {column}, expected <header>:<json-path-expr>");
            };
            headings.push(heading);
            paths.push(path);
        }
        Self::new(&headings, &paths)
    }

    fn from_file(text: &str) -> Result<Self> {
        const EXPECTED: &str =
            "Expected format is one line of space separated headers, one line of space separated column specs.";
        let lines: Vec<Vec<_>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
        match &lines[..] {
            [] => fail!("invalid template, missing header line. {EXPECTED}"),
            [_] => fail!("invalid template, missing spec line. {EXPECTED}"),
            [headings, paths, ..] if headings.len() == paths.len() => Self::new(headings, paths),
            [headings, paths, ..] => {
                fail!("number of headers ({}) and field specifications ({}) don't match", headings.len(), paths.len())
            }
        }
    }

    fn new(headings: &[&str], paths: &[&str]) -> Result<Self> {
        let paths = paths.iter().map(|path| Ok(jsonpath::braced(path)?)).collect::<Result<Vec<_>>>()?;
        let paths = paths.iter().map(|path| Ok(JsonPath::parse(path)?)).collect();
        Ok(Self { headings: headings.iter().copied().map(String::from).collect(), paths })
    }

    pub fn heading(&self) -> String {
        self.headings.join("\t") + "\n"
    }

    pub fn row(&self, object: &Value) -> Result<String> {
        let mut cells = Vec::new();
        for path in self.paths.as_ref().map_err(Clone::clone)? {
            let found = path.find(object)?;
            cells.push(if found.is_empty() { cell::NONE.into() } else { cell::join(&found, ",", go::plain) });
        }
        Ok(cells.join("\t") + "\n")
    }
}
