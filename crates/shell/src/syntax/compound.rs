//! Groups, branches, loops and function definitions.

use std::rc::Rc;

use super::cursor::{Parse, Parser};
use super::words::Place;
use super::{Arm, Command, Kind, Node, Parameter, Part, Problem, bare_text, is_name};

pub const OPENERS: [&str; 10] = ["{", "if", "while", "until", "for", "case", "[[", "function", "select", "coproc"];

impl Parser<'_> {
    pub fn compound_command(&mut self) -> Parse<Option<Command>> {
        self.skip_blanks();
        let line = self.line;
        let word = self.plain_word();
        let opener = OPENERS.into_iter().find(|opener| *opener == word);
        self.advance(opener.map_or(0, str::len));
        let kind = match opener {
            Some("{") => Kind::List([self.body_until("}")?].into()),
            Some("if") => self.branches()?,
            Some(keyword @ ("while" | "until")) => {
                let test = self.body("do")?;
                let condition = if keyword == "until" { self.node(Kind::Not(test)) } else { test };
                Kind::While { condition, body: self.loop_body()?, step: None }
            }
            Some("for") => self.for_loop()?,
            Some("case") => self.case()?,
            Some("[[") => self.conditional()?,
            Some("function") => self.function()?,
            Some(other) => return Err(self.error(Problem::Refused(format!("`{other}' is not simulated")))),
            None if self.eat_arithmetic_opening() => Kind::Arithmetic(self.arithmetic()?),
            None if self.eat_operator("(") => Kind::Subshell(self.body_until(")")?),
            None if self.at_function_name() => self.function()?,
            None => return Ok(None),
        };
        let mut redirects = Vec::new();
        while self.redirect(&mut redirects)? {}
        Ok(Some(Command { line, kind, redirects }))
    }

    pub fn at_function_name(&mut self) -> bool {
        let name = self.plain_word();
        let length = if name.contains(['=', '$', '"', '\'', '\\', '`']) { 0 } else { name.len() };
        length > 0 && self.rest()[length..].trim_start_matches([' ', '\t']).starts_with('(')
    }

    fn function(&mut self) -> Parse<Kind> {
        let name = self.take_plain_word().into();
        if self.eat_operator("(") {
            self.expect(")")?;
        }
        self.skip_newlines()?;
        match self.nested(Self::compound_command)? {
            Some(body) => Ok(Kind::Function { name, body: Rc::new(body) }),
            None => Err(self.unexpected("")),
        }
    }

    fn branches(&mut self) -> Parse<Kind> {
        let mut arms = Vec::new();
        while arms.is_empty() || self.eat_keyword("elif") {
            arms.push((self.body_until("then")?, self.body("fi")?));
        }
        if self.eat_keyword("else") {
            arms.push((self.sequence(Vec::new()), self.body("fi")?));
        }
        self.expect("fi")?;
        Ok(Kind::If(arms.into()))
    }

    fn loop_body(&mut self) -> Parse<Node> {
        self.eat_operator(";");
        self.skip_newlines()?;
        if self.eat_keyword("{") {
            return self.body_until("}");
        }
        self.expect("do")?;
        self.body_until("done")
    }

    fn for_loop(&mut self) -> Parse<Kind> {
        self.skip_blanks();
        if self.eat("((") {
            return self.counting_loop();
        }
        if !is_name(self.plain_word()) {
            return Err(self.unexpected(""));
        }
        let name = self.take_plain_word().into();
        self.skip_newlines()?;
        let mut words = Vec::new();
        if self.eat_keyword("in") {
            while let Some(word) = self.optional_word()? {
                words.push(word);
            }
        } else {
            words.push(vec![Part::DoubleQuoted(vec![Parameter::named("@".into())])]);
        }
        Ok(Kind::For { name, words, body: self.loop_body()? })
    }

    fn counting_loop(&mut self) -> Parse<Kind> {
        let start = self.enclosed(Place::arithmetic(";"), ';')?;
        let test = self.enclosed(Place::arithmetic(";"), ';')?;
        let step = self.arithmetic()?;
        let endless = test.is_empty() || bare_text(&test).is_some_and(|text| text.trim().is_empty());
        let condition = if endless { self.sequence(Vec::new()) } else { self.node(Kind::Arithmetic(test)) };
        // Negated, so that a value of 0 is no failure for `set -e`.
        let [start, step] = [start, step].map(|word| self.node(Kind::Not(self.node(Kind::Arithmetic(word)))));
        let body = self.loop_body()?;
        Ok(Kind::List([start, self.node(Kind::While { condition, body, step: Some(step) })].into()))
    }

    fn case(&mut self) -> Parse<Kind> {
        let subject = self.word()?;
        self.skip_newlines()?;
        self.expect("in")?;
        self.skip_newlines()?;
        let mut arms = Vec::new();
        while !self.eat_keyword("esac") {
            self.eat_operator("(");
            let mut patterns = vec![self.word()?];
            while self.eat_operator("|") {
                patterns.push(self.word()?);
            }
            self.expect(")")?;
            let body = self.list()?;
            let ending = self.eat_any(&[";;&", ";;", ";&"]);
            if ending.is_none() && self.plain_word() != "esac" {
                return Err(self.unexpected(";;"));
            }
            arms.push(Arm { patterns, body, ending: ending.unwrap_or(";;") });
            self.skip_newlines()?;
        }
        Ok(Kind::Case { subject, arms })
    }
}
