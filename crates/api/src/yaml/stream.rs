//! A file as a series of documents. kubectl cuts it at each `---` before parsing, so the line numbers in its errors
//! count from the start of the document. A [`Position`] counts from the start of the file.

use std::borrow::Cow;

use super::compose::compose;
use super::place::{Place, locate};
use super::{Document, LoadError, MAX_BYTES, json};
use crate::{Cause, Position};

const START: Position = Position { line: 1, column: 1 };

/// The documents of a file, YAML or JSON, without the empty ones. An error, if there is one, comes last.
pub fn load(bytes: &[u8]) -> Vec<Result<Document, LoadError>> {
    let mut reader = Reader { documents: Vec::new(), alias_budget: MAX_BYTES };
    let outcome = check_size(bytes.len()).and_then(|()| reader.read(&to_text(bytes)));
    let documents = reader.documents.into_iter().filter(|document| document.value.is_set());
    documents.map(Ok).chain(outcome.err().map(Err)).collect()
}

/// One value of any type, such as a patch or a lab file. An error's message starts at `yaml: `.
pub fn parse(text: &str) -> Result<Document, LoadError> {
    check_size(text.len())?;
    let mut alias_budget = MAX_BYTES;
    compose(text, 1, &mut alias_budget)
}

fn check_size(bytes: usize) -> Result<(), LoadError> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let message = format!("the file is over the simulator's limit of {MAX_BYTES} bytes");
    Err(LoadError { message, position: START, cause: Cause::TooLarge { mebibytes: MAX_BYTES >> 20 } })
}

/// kubectl goes by the byte order mark, and takes a file without one as UTF-8.
fn to_text(bytes: &[u8]) -> Cow<'_, str> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&rest.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).into()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    }
}

struct Reader {
    documents: Vec<Document>,
    alias_budget: usize,
}

impl Reader {
    fn read(&mut self, text: &str) -> Result<(), LoadError> {
        if text.trim_start().starts_with('{') { self.read_json(text) } else { self.read_yaml(text, 1) }
    }

    /// What starts like JSON may be YAML after all, until two JSON values have been read.
    fn read_json(&mut self, text: &str) -> Result<(), LoadError> {
        let (mut rest, mut line) = (text, 1);
        while !rest.trim_ascii_start().is_empty() {
            let (value, length) = match json::first_value(rest) {
                Ok(found) => found,
                Err(error) => return self.read_after_json(rest, line, error.after(text.len() - rest.len()), text),
            };
            let (source, after) = rest.split_at(length);
            let as_yaml = compose(source, line, &mut self.alias_budget);
            let unplaced =
                Document { value: value.clone(), oddities: Vec::new(), root: Place::at(Position { line, ..START }) };
            self.documents.push(as_yaml.map_or(unplaced, |document| Document { value, ..document }));
            (rest, line) = (after, line + source.matches('\n').count());
        }
        Ok(())
    }

    fn read_after_json(&mut self, rest: &str, line: usize, error: json::Error, text: &str) -> Result<(), LoadError> {
        let count = self.documents.len();
        let position = locate(text, error.offset(), 1);
        let cause = super::diagnose::in_json(text, error.offset());
        if count > 1 {
            return Err(LoadError { message: error.to_string(), position, cause });
        }
        let (rest, line) = match rest.split_once('\n') {
            Some((blank, below)) if blank.trim().is_empty() => (below, line + 1),
            _ => (rest, line),
        };
        self.read_yaml(rest, line).map_err(|later| match self.documents.len() > count {
            true => later,
            false => LoadError { message: error.with_offset(), position, cause },
        })
    }

    fn read_yaml(&mut self, text: &str, mut first_line: usize) -> Result<(), LoadError> {
        let mut source = String::new();
        for (line, content) in (first_line..).zip(text.lines()) {
            let after_dashes = content.strip_prefix("---").map(str::trim);
            if let Some(extra) = after_dashes.filter(|extra| !extra.is_empty() && !extra.starts_with('#')) {
                let message = format!("invalid Yaml document separator: {extra}");
                return Err(LoadError { message, position: Position { line, ..START }, cause: Cause::Separator });
            }
            if after_dashes.is_some() && !source.is_empty() {
                self.read_document(&std::mem::take(&mut source), first_line)?;
                first_line = line + 1;
            } else {
                source.extend([content, "\n"]);
            }
        }
        self.read_document(&source, first_line)
    }

    fn read_document(&mut self, source: &str, first_line: usize) -> Result<(), LoadError> {
        let document = compose(source, first_line, &mut self.alias_budget).map_err(|error| LoadError {
            message: format!("error converting YAML to JSON: {}", error.message),
            ..error
        })?;
        self.documents.push(document);
        Ok(())
    }
}
