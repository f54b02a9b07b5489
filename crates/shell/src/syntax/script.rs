//! Script text, and how far it has been read.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Node;
use super::cursor::Parser;

pub type Aliases = BTreeMap<String, String>;

#[derive(Clone)]
pub struct Script {
    text: Rc<str>,
    position: usize,
    line: u32,
}

pub struct SyntaxError {
    pub line: u32,
    pub problem: Problem,
}

pub enum Problem {
    /// A token that cannot stand here, and the line of text that it is in.
    Unexpected {
        token: String,
        source: String,
    },
    EndOfFile {
        expecting: &'static str,
    },
    Unmatched(char),
    /// Past a limit, or not simulated.
    Refused(String),
}

pub struct Parsed {
    pub command: Node,
    /// The line and delimiter of a here-document that the end of the text cut short.
    pub open_document: Option<(u32, String)>,
}

impl Script {
    pub fn new(text: &str, line: u32) -> Self {
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if !text.ends_with('\n') {
            text.push('\n');
        }
        Self { text: text.into(), position: 0, line }
    }

    pub fn line(&self) -> u32 {
        self.line
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn bytes_left(&self) -> usize {
        self.text.len() - self.position
    }

    /// Parses up to the end of the next line that completes a command.
    pub fn next_command(&mut self, aliases: &Aliases) -> Result<Option<Parsed>, SyntaxError> {
        let mut parser = Parser::new(self.text.clone(), self.position, self.line, aliases);
        let command = parser.complete_command()?;
        (self.position, self.line) = (parser.script_position(), parser.line);
        Ok(command.map(|command| Parsed { command, open_document: parser.open_document }))
    }

    /// False if more text could complete it. Text with an error is complete: running it reports the error.
    pub fn is_complete(&self) -> bool {
        let aliases = Aliases::new();
        let mut parser = Parser::new(self.text.clone(), self.position, self.line, &aliases);
        loop {
            match parser.complete_command() {
                Ok(Some(_)) => {}
                Ok(None) => return parser.open_document.is_none() && !parser.ends_in_continuation,
                Err(error) => return matches!(error.problem, Problem::Unexpected { .. } | Problem::Refused(_)),
            }
        }
    }
}
