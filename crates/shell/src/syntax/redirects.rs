//! Redirections and here-documents.

use std::cell::OnceCell;
use std::rc::Rc;

use super::cursor::{Parse, Parser};
use super::words::Place;
use super::{Mode, Part, Problem, Redirect, Word};

/// A here-document whose text starts on the next line.
pub struct PendingDocument {
    delimiter: String,
    quoted: bool,
    strips_tabs: bool,
    line: u32,
    body: Rc<OnceCell<Word>>,
}

impl Parser<'_> {
    /// Adds the redirection that comes next, if one does.
    pub fn redirect(&mut self, redirects: &mut Vec<Redirect>) -> Parse<bool> {
        let number = self.descriptor_number()?;
        let Some(operator) = self.operator().filter(|operator| operator.contains(['<', '>'])) else {
            return Ok(false);
        };
        self.advance(operator.len());
        let descriptor = number.unwrap_or(u8::from(!operator.starts_with('<')));
        let mode = match operator {
            "<<" | "<<-" => {
                redirects.push(Redirect { descriptor, mode: Mode::Document, target: self.document(operator)? });
                return Ok(true);
            }
            "<>" => return Err(self.error(Problem::Refused("`<>' is not simulated".into()))),
            "<<<" => Mode::Document,
            "<" => Mode::Read,
            "<&" | ">&" => Mode::Duplicate,
            ">>" | "&>>" => Mode::Append,
            _ => Mode::Write,
        };
        let mut target = self.word()?;
        if mode == Mode::Document {
            target.push(Part::Quoted("\n".into()));
        }
        redirects.push(Redirect::new(descriptor, mode, target));
        if operator.starts_with('&') {
            redirects.push(Redirect::errors_to_output());
        }
        Ok(true)
    }

    fn descriptor_number(&mut self) -> Parse<Option<u8>> {
        self.skip_blanks();
        let digits = self.rest().bytes().take_while(u8::is_ascii_digit).count();
        let after = &self.rest().as_bytes()[digits..];
        if digits == 0 || !matches!(after, [b'<' | b'>', next, ..] if *next != b'(') {
            return Ok(None);
        }
        let number = self.take(digits);
        number.parse().map(Some).map_err(|_| self.error(Problem::Refused(format!("{number}: Bad file descriptor"))))
    }

    fn document(&mut self, operator: &str) -> Parse<Rc<OnceCell<Word>>> {
        self.skip_blanks();
        let start = self.position;
        self.word()?;
        let written = self.text_since(start).trim_end_matches("\\\n");
        let delimiter = written.replace(['\'', '"', '\\'], "");
        let quoted = delimiter != written;
        let body = Rc::new(OnceCell::new());
        let strips_tabs = operator == "<<-";
        self.documents.push(PendingDocument { delimiter, quoted, strips_tabs, line: self.line, body: body.clone() });
        Ok(body)
    }

    pub fn read_documents(&mut self) -> Parse<()> {
        for document in std::mem::take(&mut self.documents) {
            let line = self.line;
            let text = self.document_text(&document);
            let word = if document.quoted {
                vec![Part::Quoted(text)]
            } else {
                self.inner(&text, line).parts(Place::DOCUMENT)?
            };
            document.body.get_or_init(|| word);
        }
        Ok(())
    }

    fn document_text(&mut self, document: &PendingDocument) -> String {
        let mut text = String::new();
        while let Some(length) = self.rest().split_inclusive('\n').next().map(str::len) {
            let line = self.take(length);
            let line = if document.strips_tabs { line.trim_start_matches('\t') } else { &line };
            if line.trim_end_matches('\n') == document.delimiter {
                return text;
            }
            text.push_str(line);
        }
        self.open_document = Some((document.line, document.delimiter.clone()));
        text
    }
}
