//! libyaml's events and errors, as go-yaml gives them. go-yaml is a port of an older libyaml, so the two agree on
//! nearly everything, down to the wording and the line of an error. This file makes up the rest.

use std::io::Cursor;
use std::rc::Rc;

use libyaml_safer::{Encoding, ErrorKind, Event, EventData, MappingStyle, Mark, Parser, ScalarStyle, SequenceStyle};

use super::place::locate;
use super::{LoadError, diagnose};
use crate::{Cause, Position};

// Stand-ins for characters that libyaml must not see, from the code points that Unicode sets aside for such use.
/// A `:` before a bracket, which libyaml would refuse.
const HIDDEN_COLON: char = '\u{fdd0}';
/// A `!` before a comma, on which libyaml-safer would panic.
const HIDDEN_BANG: char = '\u{fdd1}';
/// The backslash of `\'`, an escape that only go-yaml has.
const HIDDEN_BACKSLASH: char = '\u{fdd2}';

pub struct Events {
    parser: Parser<Cursor<Rc<[u8]>>>,
    text: Rc<str>,
    first_line: usize,
    /// The bracket that would close each open collection, if it is written with brackets.
    closers: Vec<Option<char>>,
}

impl Events {
    pub fn new(text: &str, first_line: usize) -> Result<Self, LoadError> {
        if let Some(offset) = text.find(is_forbidden) {
            let message = "yaml: control characters are not allowed".to_owned();
            return Err(LoadError {
                message,
                position: locate(text, offset, first_line),
                cause: Cause::ControlCharacter,
            });
        }
        let text: Rc<str> = disguise(text.trim_start_matches('\u{feff}')).into();
        let mut parser = Parser::new();
        parser.set_encoding(Encoding::Utf8);
        parser.set_input(Cursor::new(text.clone().into()));
        Ok(Self { parser, text, first_line, closers: Vec::new() })
    }

    pub fn position(&self, mark: Mark) -> Position {
        Position { line: self.first_line + mark.line as usize, column: mark.column as usize + 1 }
    }

    pub fn in_brackets(&self) -> bool {
        self.closers.last().is_some_and(Option::is_some)
    }

    pub fn next(&mut self) -> Result<Event, LoadError> {
        let mut event = self.parser.parse().map_err(|error| {
            let mark = error.problem_mark().unwrap_or_default();
            self.error(error.kind(), error.problem(), mark, error.context_mark().unwrap_or(mark))
        })?;
        match &mut event.data {
            EventData::SequenceStart { style, .. } => self.closers.push((*style == SequenceStyle::Flow).then_some(']')),
            EventData::MappingStart { style, .. } => self.closers.push((*style == MappingStyle::Flow).then_some('}')),
            EventData::SequenceEnd | EventData::MappingEnd => drop(self.closers.pop()),
            EventData::Scalar { value, style, .. } => {
                self.check_scalar(*style, event.start_mark, event.end_mark)?;
                if !value.is_ascii() {
                    value.retain(|c| c != HIDDEN_BACKSLASH || *style != ScalarStyle::DoubleQuoted);
                    *value = reveal(value);
                }
            }
            _ => {}
        }
        Ok(event)
    }

    /// go-yaml has no escape `\/`, and ends a plain scalar in brackets at a `?`.
    fn check_scalar(&self, style: ScalarStyle, start: Mark, end: Mark) -> Result<(), LoadError> {
        let source = self.text.get(start.index as usize..end.index as usize).unwrap_or_default();
        match (style, self.closers.last()) {
            (ScalarStyle::DoubleQuoted, _) if source.contains("\\/") && source.replace("\\\\", "").contains("\\/") => {
                Err(self.error(ErrorKind::Scanner, "found unknown escape character", start, start))
            }
            (ScalarStyle::Plain, Some(Some(closer))) if source.contains('?') => {
                let error =
                    self.error(ErrorKind::Parser, &format!("did not find expected ',' or '{closer}'"), start, start);
                Err(LoadError { cause: Cause::SpecialCharacter { character: "?".into() }, ..error })
            }
            _ => Ok(()),
        }
    }

    /// go-yaml counts lines from 1 in the scanner's errors and from 0 in the parser's, and never names the first.
    fn error(&self, kind: ErrorKind, problem: &str, mark: Mark, context: Mark) -> LoadError {
        let message = match mark.line {
            0 => format!("yaml: {problem}"),
            line => format!("yaml: line {}: {problem}", line + u64::from(kind == ErrorKind::Scanner)),
        };
        let (position, cause) = diagnose::in_yaml(&reveal(&self.text), problem, mark, context);
        LoadError { message, position: Position { line: position.line + self.first_line - 1, ..position }, cause }
    }
}

fn is_forbidden(c: char) -> bool {
    c.is_control() && !matches!(c, '\t' | '\n' | '\r' | '\u{85}')
        || matches!(c, HIDDEN_COLON..=HIDDEN_BACKSLASH | '\u{fffe}' | '\u{ffff}')
}

fn disguise(text: &str) -> String {
    let mut disguised = String::with_capacity(text.len() + 1);
    for word in text.split_inclusive([' ', '\n']) {
        let last_comma = word.rfind(',').unwrap_or(0);
        disguised.extend(word.char_indices().map(|(at, c)| match c {
            '\\' if word[at + 1..].starts_with('\'') && !is_escaped(&word[..at]) => HIDDEN_BACKSLASH,
            '!' if at < last_comma => HIDDEN_BANG,
            ':' if at > 0
                && !word[..at].ends_with(['"', '\''])
                && word[at + 1..].starts_with([',', '?', '[', ']', '{', '}']) =>
            {
                HIDDEN_COLON
            }
            c => c,
        }));
    }
    // libyaml-safer panics on some texts that end in the middle of a line.
    if !disguised.is_empty() && !disguised.ends_with('\n') {
        disguised.push('\n');
    }
    disguised
}

fn is_escaped(before: &str) -> bool {
    before.bytes().rev().take_while(|byte| *byte == b'\\').count() % 2 == 1
}

fn reveal(text: &str) -> String {
    text.replace(HIDDEN_COLON, ":").replace(HIDDEN_BANG, "!").replace(HIDDEN_BACKSLASH, "\\")
}
