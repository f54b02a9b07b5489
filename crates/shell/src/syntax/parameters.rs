//! `$name` and `${…}`.

use super::cursor::{Parse, Parser};
use super::words::{Place, Quoting};
use super::{Operation, Parameter, Part, Problem, Word, name_length};

const SPECIAL: &str = "@*#?$!-";

impl Parameter {
    pub fn named(name: String) -> Part {
        Part::Parameter(Box::new(Self { prefix: None, name, index: None, operation: Operation::None }))
    }
}

impl Parser<'_> {
    pub fn plain_parameter(&mut self) -> Option<Part> {
        let single = self.peek().is_some_and(|c| c.is_ascii_digit() || SPECIAL.contains(c));
        let length = if single { 1 } else { name_length(self.rest()) };
        (length > 0).then(|| Parameter::named(self.take(length)))
    }

    /// What follows `${`.
    pub fn braced_parameter(&mut self, place: Place) -> Parse<Part> {
        let start = self.position;
        let prefixed = matches!(self.rest().as_bytes(), [b'#' | b'!', next, ..] if !b"}:".contains(next));
        let prefix = if prefixed { self.take_char() } else { None };
        let name = self.parameter_name();
        let index = self.index()?;
        let mut operation = self.operation(place)?;
        if self.peek().is_none() {
            return Err(self.error(Problem::Unmatched('}')));
        }
        if name.is_empty() || !self.eat("}") {
            self.enclosed(operand("}", Quoting::None), '}')?;
            operation = Operation::Bad(format!("${{{}", self.text_since(start)));
        }
        Ok(Part::Parameter(Box::new(Parameter { prefix, name, index, operation })))
    }

    fn parameter_name(&mut self) -> String {
        let length = match self.peek() {
            Some(c) if SPECIAL.contains(c) => 1,
            Some('0'..='9') => self.rest().bytes().take_while(u8::is_ascii_digit).count(),
            _ => name_length(self.rest()),
        };
        self.take(length)
    }

    fn operation(&mut self, place: Place) -> Parse<Operation> {
        Ok(if let Some(sign) = self.eat_any(&[":-", ":=", ":?", ":+", "-", "=", "?", "+"]) {
            let quoting = if place.quoting == Quoting::None { Quoting::None } else { Quoting::Double };
            Operation::Default(sign, self.operand("}", quoting)?)
        } else if let Some(sign) = self.eat_any(&["##", "#", "%%", "%"]) {
            Operation::Trim(sign, self.operand("}", Quoting::None)?)
        } else if let Some(sign) = self.eat_any(&["//", "/#", "/%", "/"]) {
            let pattern = self.operand("/}", Quoting::None)?;
            self.eat("/");
            Operation::Replace(sign, pattern, self.operand("}", Quoting::None)?)
        } else if self.eat(":") {
            let offset = self.operand(":}", Quoting::Double)?;
            Operation::Slice(offset, if self.eat(":") { Some(self.operand("}", Quoting::Double)?) } else { None })
        } else {
            self.eat_any(&["^^", "^", ",,", ","]).map_or(Operation::None, Operation::Case)
        })
    }

    fn operand(&mut self, stops: &'static str, quoting: Quoting) -> Parse<Word> {
        self.nested(|parser| parser.parts(operand(stops, quoting)))
    }
}

fn operand(stops: &'static str, quoting: Quoting) -> Place {
    Place { stops, quoting, brackets: None }
}
