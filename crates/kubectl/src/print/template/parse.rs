//! From a Go template's text to its tree.

use api::Value;

use super::{Base, Command, Keyword, Node, Pipeline, Term, functions, go};

const DEEPEST: usize = 64;
const NOT_SIMULATED: [&str; 10] =
    ["block", "break", "call", "continue", "define", "html", "js", "slice", "template", "urlquery"];

pub fn template(source: &str) -> Result<Vec<Node>, String> {
    let mut parser = Parser { source, rest: source, depth: 0 };
    let parsed = parser.nodes().and_then(|(nodes, closer)| match closer {
        Closer::Eof => Ok(nodes),
        Closer::Else => Err("unexpected {{else}}".into()),
        Closer::End => Err("unexpected {{end}}".into()),
    });
    parsed.map_err(|error| format!("template: output:{}: {error}", parser.read().split('\n').count()))
}

enum Closer {
    Eof,
    Else,
    End,
}

struct Parser<'a> {
    source: &'a str,
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn nodes(&mut self) -> Result<(Vec<Node>, Closer), String> {
        let mut nodes = Vec::new();
        loop {
            let Some((text, action)) = self.rest.split_once("{{") else {
                nodes.push(Node::Text(std::mem::take(&mut self.rest).into()));
                return Ok((nodes, Closer::Eof));
            };
            let trimming = action.strip_prefix('-').filter(|rest| rest.starts_with(char::is_whitespace));
            nodes.push(Node::Text(if trimming.is_some() { text.trim_end() } else { text }.into()));
            self.rest = trimming.unwrap_or(action);
            if self.skip("/*") {
                self.rest = self.rest.split_once("*/").ok_or("unclosed comment")?.1;
                self.close()?;
            } else if self.skip_word("end") {
                return self.close().map(|()| (nodes, Closer::End));
            } else if self.skip_word("else") {
                return Ok((nodes, Closer::Else));
            } else if let Some(keyword) = self.keyword() {
                nodes.push(self.block(keyword)?);
            } else {
                nodes.push(Node::Action(self.pipeline()?));
                self.close()?;
            }
        }
    }

    fn keyword(&mut self) -> Option<Keyword> {
        let keywords = [("if", Keyword::If), ("with", Keyword::With), ("range", Keyword::Range)];
        keywords.into_iter().find_map(|(word, keyword)| self.skip_word(word).then_some(keyword))
    }

    fn block(&mut self, keyword: Keyword) -> Result<Node, String> {
        self.deepen()?;
        let pipeline = self.pipeline()?;
        self.close()?;
        let (body, closer) = self.nodes()?;
        let (otherwise, closer) = match closer {
            Closer::Else => match self.keyword() {
                Some(keyword) => (vec![self.block(keyword)?], Closer::End),
                None => self.close().and_then(|()| self.nodes())?,
            },
            other => (Vec::new(), other),
        };
        self.depth -= 1;
        match closer {
            Closer::End => Ok(Node::Block { keyword, pipeline, body, otherwise }),
            Closer::Else => Err("expected end; found {{else}}".into()),
            Closer::Eof => Err("unexpected EOF".into()),
        }
    }

    fn pipeline(&mut self) -> Result<Pipeline, String> {
        let (start, mut variables) = (self.rest, Vec::new());
        while self.skip("$") {
            variables.push(format!("${}", self.word()));
            self.skip(",");
        }
        let reassigns = self.skip("=");
        if !reassigns && !self.skip(":=") {
            (self.rest, variables) = (start, Vec::new());
        }
        let mut commands = vec![self.command()?];
        while self.skip("|") {
            commands.push(self.command()?);
        }
        Ok(Pipeline { variables, reassigns, commands })
    }

    fn command(&mut self) -> Result<Command, String> {
        self.rest = self.rest.trim_start();
        let (start, mut terms) = (self.read().len(), Vec::new());
        while !["}}", "-}}", "|", ")"].iter().any(|end| self.rest.starts_with(end)) {
            terms.push(self.term()?);
            self.rest = self.rest.trim_start();
        }
        if terms.is_empty() {
            return Err("missing value for command".into());
        }
        Ok(Command { span: start..self.read().len(), terms })
    }

    fn term(&mut self) -> Result<Term, String> {
        let base = match self.rest.chars().next().ok_or("unclosed action")? {
            '.' => Base::Dot,
            '$' if self.skip("$") => Base::Variable(format!("${}", self.word())),
            '(' if self.skip("(") => self.group()?,
            quote @ ('"' | '`') => Base::Literal(self.string(quote)?),
            first if first == '-' || first.is_alphanumeric() => self.name_or_number()?,
            other => return Err(format!("bad character {}", go::code_point(other))),
        };
        let mut fields = Vec::new();
        while let Some(rest) = self.rest.strip_prefix('.') {
            self.rest = rest;
            fields.extend(Some(self.word()).filter(|field| !field.is_empty()).map(String::from));
        }
        match self.rest.chars().next().filter(|next| !next.is_whitespace() && !"|)}".contains(*next)) {
            Some(other) => Err(format!("bad character {}", go::code_point(other))),
            None => Ok(Term { base, fields }),
        }
    }

    fn group(&mut self) -> Result<Base, String> {
        self.deepen()?;
        let pipeline = self.pipeline()?;
        self.depth -= 1;
        if self.skip(")") { Ok(Base::Group(pipeline)) } else { Err("unclosed left paren".into()) }
    }

    fn string(&mut self, quote: char) -> Result<Value, String> {
        let mut is_escaped = false;
        let length = self.rest[1..].find(|c| {
            let ends = !is_escaped && c == quote;
            is_escaped = !is_escaped && c == '\\' && quote == '"';
            ends
        });
        let inside = &self.rest[1..=length.ok_or("unterminated quoted string")?];
        self.rest = &self.rest[inside.len() + 2..];
        Ok(if quote == '`' { inside.into() } else { go::unescape(inside, quote).ok_or("invalid syntax")?.into() })
    }

    fn name_or_number(&mut self) -> Result<Base, String> {
        let sign = if self.skip("-") { -1 } else { 1 };
        match self.word() {
            word @ ("true" | "false") => Ok(Base::Literal((word == "true").into())),
            name if functions::NAMES.contains(&name) => Ok(Base::Function(name.into())),
            name if NOT_SIMULATED.contains(&name) => Err(format!("{} is not simulated", go::quote(name))),
            word => match word.parse::<i64>() {
                Ok(_) if self.rest.starts_with('.') => Err("a fraction is not simulated".into()),
                Ok(number) => Ok(Base::Literal((sign * number).into())),
                Err(_) => Err(format!("function {} not defined", go::quote(word))),
            },
        }
    }

    fn close(&mut self) -> Result<(), String> {
        if self.skip("-}}") {
            self.rest = self.rest.trim_start();
        } else if !self.skip("}}") {
            return Err("unclosed action".into());
        }
        Ok(())
    }

    fn deepen(&mut self) -> Result<(), String> {
        self.depth += 1;
        if self.depth > DEEPEST { Err(format!("nesting deeper than {DEEPEST} is not simulated")) } else { Ok(()) }
    }

    fn read(&self) -> &'a str {
        &self.source[..self.source.len() - self.rest.len()]
    }

    fn word(&mut self) -> &'a str {
        let length = self.rest.find(|c: char| c != '_' && !c.is_alphanumeric()).unwrap_or(self.rest.len());
        let word;
        (word, self.rest) = self.rest.split_at(length);
        word
    }

    fn skip(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn skip_word(&mut self, wanted: &str) -> bool {
        let start = self.rest;
        self.rest = start.trim_start();
        let found = self.word() == wanted;
        if !found {
            self.rest = start;
        }
        found
    }
}
