//! Words: quotes, escapes and substitutions.

use std::rc::Rc;

use super::cursor::{METACHARACTERS, Parse, Parser};
use super::{Command, Kind, Mode, Node, Part, Problem, Redirect, Substitution, SyntaxError, Word};
use crate::escapes;

/// Where a run of parts stands, which decides what ends it and what quotes mean in it.
#[derive(Clone, Copy)]
pub struct Place {
    pub stops: &'static str,
    pub quoting: Quoting,
    /// Brackets between which the stops do not count.
    pub brackets: Option<(char, char)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Quoting {
    None,
    Double,
    Document,
}

impl Place {
    pub const WORD: Self = Self { stops: METACHARACTERS, quoting: Quoting::None, brackets: None };
    pub const DOCUMENT: Self = Self { stops: "", quoting: Quoting::Document, brackets: None };
    pub const REGEX: Self = Self { stops: " \t\n;&)", quoting: Quoting::None, brackets: Some(('(', ')')) };
    const DOUBLE: Self = Self { stops: "\"", quoting: Quoting::Double, brackets: None };
    const INDEX: Self = Self { stops: "]", quoting: Quoting::None, brackets: Some(('[', ']')) };
    const OLD_ARITHMETIC: Self = Self { quoting: Quoting::Double, ..Self::INDEX };

    pub fn arithmetic(stops: &'static str) -> Self {
        Self { stops, quoting: Quoting::Double, brackets: Some(('(', ')')) }
    }

    fn escapes(self, c: char) -> bool {
        match self.quoting {
            Quoting::None => true,
            Quoting::Double => "$`\\\"".contains(c) || self.stops.contains(c),
            Quoting::Document => "$`\\".contains(c),
        }
    }
}

impl Parser<'_> {
    pub fn optional_word(&mut self) -> Parse<Option<Word>> {
        if self.operator().is_some() || matches!(self.peek(), None | Some('\n')) {
            return Ok(None);
        }
        for (opening, kind) in [("<(", Substitution::ReadFrom), (">(", Substitution::WriteTo)] {
            if self.eat(opening) {
                return Ok(Some(vec![self.substitution(kind)?]));
            }
        }
        self.parts(Place::WORD).map(Some)
    }

    pub fn word(&mut self) -> Parse<Word> {
        self.optional_word()?.ok_or_else(|| self.unexpected(""))
    }

    /// The parts up to one of the place's stops, or to the end of the text.
    pub fn parts(&mut self, place: Place) -> Parse<Word> {
        let mut word = Word::new();
        if place.quoting == Quoting::None && self.at_tilde(place) {
            self.advance(1);
            word.push(Part::Tilde);
        }
        let mut depth = 0_usize;
        while let Some(c) = self.peek().filter(|&c| depth > 0 || !place.stops.contains(c)) {
            if self.eat_continuation() {
                continue;
            }
            self.advance(c.len_utf8());
            match place.brackets {
                Some((open, _)) if c == open => depth += 1,
                Some((_, close)) if c == close => depth = depth.saturating_sub(1),
                _ => {}
            }
            match (self.special_part(c, place)?, word.last_mut()) {
                (Some(part), _) => word.push(part),
                (None, Some(Part::Bare(text))) => text.push(c),
                (None, _) => word.push(Part::Bare(c.into())),
            }
        }
        Ok(word)
    }

    fn at_tilde(&self, place: Place) -> bool {
        let after = self.rest().strip_prefix('~');
        after.is_some_and(|after| after.starts_with(|c| c == '/' || place.stops.contains(c)))
    }

    /// The part that `c` starts, unless it stands for itself.
    fn special_part(&mut self, c: char, place: Place) -> Parse<Option<Part>> {
        Ok(match c {
            '\\' if self.peek().is_some_and(|next| place.escapes(next)) => {
                self.take_char().map(|next| Part::Quoted(next.into()))
            }
            '\'' if place.quoting == Quoting::None => {
                let length = self.rest().find('\'').ok_or_else(|| self.error(Problem::Unmatched('\'')))?;
                let text = self.take(length);
                self.advance(1);
                Some(Part::Quoted(text))
            }
            '"' if place.quoting != Quoting::Document => Some(Part::DoubleQuoted(self.enclosed(Place::DOUBLE, '"')?)),
            '`' => Some(self.backquoted()?),
            '$' => self.dollar(place)?,
            _ => None,
        })
    }

    /// The parts up to `close`, which is taken too.
    pub fn enclosed(&mut self, place: Place, close: char) -> Parse<Word> {
        let line = self.line;
        let word = self.nested(|parser| parser.parts(place))?;
        self.take_char().map(|_| word).ok_or(SyntaxError { line, problem: Problem::Unmatched(close) })
    }

    pub fn index(&mut self) -> Parse<Option<Word>> {
        if self.eat("[") { self.enclosed(Place::INDEX, ']').map(Some) } else { Ok(None) }
    }

    fn dollar(&mut self, place: Place) -> Parse<Option<Part>> {
        Ok(Some(if self.eat_arithmetic_opening() {
            Part::Arithmetic(self.arithmetic()?)
        } else if self.eat("[") {
            Part::Arithmetic(self.enclosed(Place::OLD_ARITHMETIC, ']')?)
        } else if self.eat("(") {
            self.substitution(Substitution::Output)?
        } else if self.eat("{") {
            self.braced_parameter(place)?
        } else if place.quoting == Quoting::None && self.eat("'") {
            Part::Quoted(escapes::expand_text(&self.escaped_text('\'', "'")?))
        } else if place.quoting == Quoting::None && self.eat("\"") {
            Part::DoubleQuoted(self.enclosed(Place::DOUBLE, '"')?)
        } else {
            return Ok(self.plain_parameter());
        }))
    }

    /// Takes `((` unless it opens two subshells, as in `((a; b) | c)`. The inner bracket's partner tells which.
    pub fn eat_arithmetic_opening(&mut self) -> bool {
        let Some(inside) = self.rest().strip_prefix("((") else { return false };
        let mut depth = 1;
        let partner = inside.bytes().take(1024).position(|byte| {
            depth += i32::from(byte == b'(') - i32::from(byte == b')');
            depth == 0
        });
        partner.is_none_or(|end| inside[end + 1..].starts_with(')')) && self.eat("((")
    }

    /// An expression and the `))` after it.
    pub fn arithmetic(&mut self) -> Parse<Word> {
        let word = self.enclosed(Place::arithmetic(")"), ')')?;
        if self.eat(")") { Ok(word) } else { Err(self.unexpected("))")) }
    }

    fn substitution(&mut self, kind: Substitution) -> Parse<Part> {
        let outer_documents = std::mem::take(&mut self.documents);
        let mut body = self.list()?;
        name_the_reader(&mut body);
        self.documents.splice(..0, outer_documents);
        if self.peek().is_none() {
            return Err(self.error(Problem::Unmatched(')')));
        }
        self.expect(")").map(|()| Part::Substitution(kind, body))
    }

    fn backquoted(&mut self) -> Parse<Part> {
        let line = self.line;
        let text = self.escaped_text('`', "`$\\")?;
        let mut inner = self.inner(&text, line);
        let body = inner.list()?;
        if inner.peek().is_some() {
            return Err(inner.unexpected(""));
        }
        Ok(Part::Substitution(Substitution::Output, body))
    }

    /// The text up to an unescaped `close`. A backslash is dropped before the characters in `unescaped`.
    fn escaped_text(&mut self, close: char, unescaped: &str) -> Parse<String> {
        let unmatched = self.error(Problem::Unmatched(close));
        let mut text = String::new();
        while let Some(c) = self.take_char() {
            match (c, if c == '\\' { self.take_char() } else { None }) {
                (_, Some(next)) if unescaped.contains(next) => text.push(next),
                (_, Some(next)) => text.extend([c, next]),
                _ if c == close => return Ok(text),
                _ => text.push(c),
            }
        }
        Err(unmatched)
    }
}

/// `$(<file)` is short for `$(cat <file)`.
fn name_the_reader(body: &mut Node) {
    if let Some(Command { kind: Kind::Simple { assignments, words }, redirects, .. }) = Rc::get_mut(body)
        && assignments.is_empty()
        && words.is_empty()
        && matches!(redirects[..], [Redirect { mode: Mode::Read, .. }])
    {
        words.push(vec![Part::Quoted("/bin/cat".into())]);
    }
}
