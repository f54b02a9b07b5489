//! The parser's place in the text, and the tokens that it finds there.

use std::rc::Rc;

use super::redirects::PendingDocument;
use super::{Aliases, Command, Kind, Node, Problem, SyntaxError};
use crate::limits;

pub type Parse<T> = Result<T, SyntaxError>;

/// The characters that end an unquoted word.
pub const METACHARACTERS: &str = " \t\n;&|<>()";
/// Longest first.
const OPERATORS: [&str; 23] = [
    ";;&", "<<<", "<<-", "&>>", ";;", ";&", "&&", "||", "|&", "&>", "<<", ">>", "<&", ">&", ">|", "<>", ";", "&", "|",
    "<", ">", "(", ")",
];
/// Aliases that name one another several times over would otherwise multiply without bound.
const ALIAS_BYTES: usize = 1 << 20;

/// Text that is set aside while an alias's value is read.
struct Suspended {
    alias: String,
    text: Rc<str>,
    position: usize,
}

pub struct Parser<'a> {
    pub text: Rc<str>,
    pub position: usize,
    pub line: u32,
    pub documents: Vec<PendingDocument>,
    pub open_document: Option<(u32, String)>,
    pub ends_in_continuation: bool,
    aliases: &'a Aliases,
    alias_bytes: usize,
    suspended: Vec<Suspended>,
    depth: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: Rc<str>, position: usize, line: u32, aliases: &'a Aliases) -> Self {
        Self {
            text,
            position,
            line,
            documents: Vec::new(),
            open_document: None,
            ends_in_continuation: false,
            aliases,
            alias_bytes: 0,
            suspended: Vec::new(),
            depth: 0,
        }
    }

    /// A parser for text that was cut out of this one's: a here-document or the inside of backquotes.
    pub fn inner(&self, text: &str, line: u32) -> Self {
        Self { depth: self.depth + 1, ..Self::new(text.into(), 0, line, self.aliases) }
    }

    pub fn script_position(&self) -> usize {
        self.suspended.first().map_or(self.position, |outermost| outermost.position)
    }

    pub fn rest(&self) -> &str {
        &self.text[self.position..]
    }

    /// The text from an earlier position. Empty if an alias has come between.
    pub fn text_since(&self, start: usize) -> &str {
        self.text.get(start..self.position).unwrap_or_default()
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn take_char(&mut self) -> Option<char> {
        let c = self.peek()?;
        self.advance(c.len_utf8());
        Some(c)
    }

    pub fn advance(&mut self, bytes: usize) {
        if self.suspended.is_empty() {
            self.line += self.rest().bytes().take(bytes).filter(|&byte| byte == b'\n').count() as u32;
        }
        self.position += bytes;
    }

    pub fn take(&mut self, bytes: usize) -> String {
        let text = self.rest()[..bytes].to_owned();
        self.advance(bytes);
        text
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.rest().starts_with(text);
        if found {
            self.advance(text.len());
        }
        found
    }

    pub fn eat_any(&mut self, choices: &[&'static str]) -> Option<&'static str> {
        choices.iter().copied().find(|choice| self.eat(choice))
    }

    pub fn eat_continuation(&mut self) -> bool {
        let found = self.eat("\\\n");
        self.ends_in_continuation |= found && self.rest().is_empty();
        found
    }

    /// Skips blanks, continuations and a comment, but not the end of the line.
    pub fn skip_blanks(&mut self) {
        loop {
            match self.peek() {
                Some(' ' | '\t') => self.advance(1),
                Some('#') => self.advance(self.rest().find('\n').unwrap_or(self.rest().len())),
                Some(_) if self.eat_continuation() => {}
                Some(_) => return,
                None => match self.suspended.pop() {
                    Some(outer) => (self.text, self.position) = (outer.text, outer.position),
                    None => return,
                },
            }
        }
    }

    pub fn eat_newline(&mut self) -> Parse<bool> {
        self.skip_blanks();
        let found = self.eat("\n");
        if found {
            self.read_documents()?;
        }
        Ok(found)
    }

    pub fn skip_newlines(&mut self) -> Parse<()> {
        while self.eat_newline()? {}
        Ok(())
    }

    pub fn operator(&mut self) -> Option<&'static str> {
        self.skip_blanks();
        let rest = self.rest();
        if !rest.starts_with(|c| METACHARACTERS.contains(c)) || rest.starts_with("<(") || rest.starts_with(">(") {
            return None;
        }
        OPERATORS.into_iter().find(|operator| rest.starts_with(operator))
    }

    pub fn eat_operator(&mut self, operator: &str) -> bool {
        self.operator() == Some(operator) && self.eat(operator)
    }

    /// The text up to the next metacharacter, which is the whole of a keyword or of a plain name.
    pub fn plain_word(&mut self) -> &str {
        self.skip_blanks();
        self.rest().split(|c| METACHARACTERS.contains(c)).next().unwrap_or_default()
    }

    pub fn take_plain_word(&mut self) -> String {
        let length = self.plain_word().len();
        self.take(length)
    }

    pub fn eat_keyword(&mut self, keyword: &str) -> bool {
        self.plain_word() == keyword && self.eat(keyword)
    }

    /// Takes a keyword or an operator that must come next.
    pub fn expect(&mut self, token: &'static str) -> Parse<()> {
        if self.eat_keyword(token) || self.eat_operator(token) { Ok(()) } else { Err(self.unexpected(token)) }
    }

    pub fn expand_aliases(&mut self) -> Parse<()> {
        let aliases = self.aliases;
        while let Some((alias, value)) = aliases.get_key_value(self.plain_word()) {
            let names_a_function = self.text[self.position + alias.len()..].trim_start_matches(' ').starts_with("()");
            if names_a_function || self.suspended.iter().any(|outer| outer.alias == *alias) {
                break;
            }
            self.alias_bytes += value.len() + limits::NESTING;
            if self.alias_bytes > ALIAS_BYTES {
                return Err(self.error(Problem::Refused(limits::too_large("the expansion of an alias", ALIAS_BYTES))));
            }
            let text = std::mem::replace(&mut self.text, format!("{value} ").into());
            self.suspended.push(Suspended { alias: alias.clone(), text, position: self.position + alias.len() });
            self.position = 0;
        }
        Ok(())
    }

    /// Every recursion of the parser passes through here, which also bounds the depth of the tree.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parse<T>) -> Parse<T> {
        if self.depth >= limits::NESTING {
            return Err(self.error(Problem::Refused(limits::too_deep())));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    pub fn node(&self, kind: Kind) -> Node {
        Rc::new(Command { line: self.line, kind, redirects: Vec::new() })
    }

    pub fn error(&self, problem: Problem) -> SyntaxError {
        SyntaxError { line: self.line, problem }
    }

    pub fn unexpected(&mut self, expecting: &'static str) -> SyntaxError {
        let token = match (self.operator(), self.peek()) {
            (_, None) => return self.error(Problem::EndOfFile { expecting }),
            (_, Some('\n')) => "newline",
            (Some(operator), _) => operator,
            (None, _) => self.plain_word(),
        };
        let token = token.to_owned();
        let start = self.text[..self.position].rfind('\n').map_or(0, |end| end + 1);
        let source = self.text[start..].lines().next().unwrap_or_default().to_owned();
        self.error(Problem::Unexpected { token, source })
    }
}
