//! Parses awk's expressions.

use super::functions::FUNCTIONS;
use super::statements::{Parse, Parser};
use super::tree::{Expression, Place};
use crate::pattern::{self, Syntax};
use crate::{escapes, format};

/// Longest first, each with how tightly it binds.
const BINARY: [(&str, u8); 16] = [
    ("||", 1),
    ("&&", 2),
    ("!~", 4),
    ("~", 4),
    ("==", 5),
    ("!=", 5),
    ("<=", 5),
    (">=", 5),
    ("<", 5),
    (">", 5),
    ("+", 7),
    ("-", 7),
    ("*", 8),
    ("/", 8),
    ("%", 8),
    ("^", 10),
];
const MEMBERSHIP: u8 = 3;
const CONCATENATION: u8 = 6;
const SIGN: u8 = 9;
const ASSIGNMENTS: [&str; 7] = ["+=", "-=", "*=", "/=", "%=", "^=", "="];
const KEYWORDS: [&str; 9] = ["in", "if", "else", "for", "while", "print", "printf", "BEGIN", "END"];
const NOT_SIMULATED: [&str; 5] = ["function", "getline", "do", "nextfile", "ENVIRON"];

impl Parser<'_> {
    pub fn expression(&mut self) -> Parse<Expression> {
        self.deepen()?;
        let mut expression = self.binary(1)?;
        if self.eat("?") {
            let first = self.expression()?;
            self.expect(":")?;
            expression = Expression::Choice([expression, first, self.expression()?].into());
        }
        self.depth -= 1;
        Ok(expression)
    }

    pub fn expressions(&mut self) -> Parse<Vec<Expression>> {
        let mut expressions = Vec::new();
        while expressions.is_empty() || self.eat(",") {
            self.skip("\n");
            expressions.push(self.expression()?);
        }
        Ok(expressions)
    }

    /// Expressions up to a closing bracket.
    pub fn list(&mut self, close: &str) -> Parse<Vec<Expression>> {
        let printing = std::mem::take(&mut self.printing);
        let expressions = if self.skip("").starts_with(close) { Vec::new() } else { self.expressions()? };
        self.printing = printing;
        self.expect(close).map(|()| expressions)
    }

    fn operator(&mut self) -> Option<(&'static str, u8)> {
        let word = self.word();
        let starts_operand = self.rest.starts_with(|c: char| c.is_ascii_alphanumeric() || "_$\"(.".contains(c));
        match BINARY.into_iter().find(|(operator, _)| self.rest.starts_with(operator)) {
            Some((">", _)) if self.printing => None,
            None if word == "in" => Some(("in", MEMBERSHIP)),
            None if starts_operand && !KEYWORDS.contains(&word) => Some(("", CONCATENATION)),
            found => found,
        }
    }

    fn binary(&mut self, weakest: u8) -> Parse<Expression> {
        let depth = self.depth;
        self.deepen()?;
        let mut left = self.unary()?;
        while let Some((operator, binding)) = self.operator().filter(|(_, binding)| *binding >= weakest) {
            self.deepen()?;
            self.eat(operator);
            self.skip("\n");
            left = match operator {
                "in" => Expression::In(left.into(), self.name()?),
                _ => {
                    Expression::Binary(left.into(), operator, self.binary(binding + u8::from(operator != "^"))?.into())
                }
            };
        }
        self.depth = depth;
        Ok(left)
    }

    fn unary(&mut self) -> Parse<Expression> {
        match ["++", "--", "-", "+", "!"].into_iter().find(|sign| self.eat(sign)) {
            Some(twice @ ("++" | "--")) => {
                Ok(Expression::Assign(self.place()?, &twice[1..], Expression::Number(1.0).into()))
            }
            Some("!") => Ok(Expression::Not(self.binary(SIGN)?.into())),
            Some(sign) => Ok(Expression::Binary(Expression::Number(0.0).into(), sign, self.binary(SIGN)?.into())),
            None => match self.primary()? {
                Expression::Place(place) => self.after_place(place),
                other => Ok(other),
            },
        }
    }

    fn after_place(&mut self, place: Place) -> Parse<Expression> {
        if let Some((_, change)) = [("++", 1.0), ("--", -1.0)].into_iter().find(|(operator, _)| self.eat(operator)) {
            return Ok(Expression::Bump(place, change));
        }
        match ASSIGNMENTS.into_iter().find(|operator| !self.rest.starts_with("==") && self.eat(operator)) {
            Some(operator) => Ok(Expression::Assign(place, operator.trim_end_matches('='), self.expression()?.into())),
            None => Ok(Expression::Place(place)),
        }
    }

    fn primary(&mut self) -> Parse<Expression> {
        let word = self.word();
        if let Some((name, least)) = FUNCTIONS.into_iter().find(|(name, _)| *name == word) {
            self.eat(name);
            let arguments = if self.eat("(") { self.list(")")? } else { Vec::new() };
            return if arguments.len() < least {
                Err(format!("not enough arguments in call to {name}"))
            } else {
                Ok(Expression::Call(name, arguments))
            };
        }
        if self.eat("(") {
            let mut inner = self.list(")")?;
            inner.pop().filter(|_| inner.is_empty()).ok_or_else(|| self.unexpected())
        } else if self.eat("\"") {
            Ok(Expression::Text(escapes::expand_text(&self.delimited('"')?).into()))
        } else if self.eat("/") {
            pattern::regex(&self.delimited('/')?, Syntax::Extended).map(Expression::Regex)
        } else if self.rest.trim_start_matches('.').starts_with(|c: char| c.is_ascii_digit())
            && !self.rest.starts_with("..")
        {
            let (number, rest) = format::leading_number(self.rest);
            self.rest = rest;
            Ok(Expression::Number(number))
        } else {
            self.place().map(Expression::Place)
        }
    }

    pub fn place(&mut self) -> Parse<Place> {
        if self.eat("$") {
            self.deepen()?;
            let number = self.primary()?;
            self.depth -= 1;
            return Ok(Place::Field(number.into()));
        }
        if KEYWORDS.contains(&self.word()) {
            return Err(self.unexpected());
        }
        let name = self.name()?;
        if NOT_SIMULATED.contains(&name.as_str()) || self.rest.starts_with('(') {
            return Err(format!("{name} is not simulated"));
        }
        Ok(if self.eat("[") { Place::Element(name, self.list("]")?) } else { Place::Variable(name) })
    }

    /// The text up to an unescaped `close`, with its other escapes left in.
    fn delimited(&mut self, close: char) -> Parse<String> {
        let mut escaped = false;
        let end = self.rest.find(|c| {
            let was_escaped = std::mem::take(&mut escaped);
            escaped = c == '\\' && !was_escaped;
            c == close && !was_escaped
        });
        let (text, rest) = self.rest.split_at(end.ok_or_else(|| format!("missing {close}"))?);
        self.rest = &rest[1..];
        Ok(text.into())
    }
}
