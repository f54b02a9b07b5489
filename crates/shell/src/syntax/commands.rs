//! Lists, pipelines and simple commands.

use std::rc::Rc;

use super::cursor::{Parse, Parser};
use super::words::Place;
use super::{Assigned, Assignment, Command, Connector, Kind, Node, Part, Redirect, Target, Word};
use super::{bare_text, name_length};

/// The keywords that end a list.
pub const CLOSERS: [&str; 10] = ["then", "elif", "else", "fi", "do", "done", "esac", "}", "]]", "in"];
/// The commands whose arguments are assignments, and so are not split.
const DECLARATIONS: [&str; 5] = ["export", "local", "declare", "typeset", "readonly"];

impl Parser<'_> {
    /// The commands up to the end of a line, or `None` at the end of the text.
    pub fn complete_command(&mut self) -> Parse<Option<Node>> {
        self.skip_newlines()?;
        let mut commands = Vec::new();
        while !self.eat_newline()? && self.peek().is_some() {
            let (command, separated) = self.list_item()?;
            commands.push(command);
            if !separated && !matches!(self.peek(), None | Some('\n')) {
                return Err(self.unexpected(""));
            }
        }
        Ok((!commands.is_empty()).then(|| self.sequence(commands)))
    }

    /// The commands up to a closing keyword or bracket. There may be none.
    pub fn list(&mut self) -> Parse<Node> {
        self.nested(|parser| {
            let mut commands = Vec::new();
            while !parser.at_end_of_list()? {
                let (command, separated) = parser.list_item()?;
                commands.push(command);
                if !separated && parser.peek() != Some('\n') {
                    break;
                }
            }
            Ok(parser.sequence(commands))
        })
    }

    /// A list of at least one command.
    pub fn body(&mut self, closer: &'static str) -> Parse<Node> {
        if self.at_end_of_list()? { Err(self.unexpected(closer)) } else { self.list() }
    }

    pub fn body_until(&mut self, closer: &'static str) -> Parse<Node> {
        let body = self.body(closer)?;
        self.expect(closer)?;
        Ok(body)
    }

    fn at_end_of_list(&mut self) -> Parse<bool> {
        self.skip_newlines()?;
        let closed = matches!(self.operator(), Some(")" | ";;" | ";&" | ";;&"));
        Ok(closed || self.peek().is_none() || CLOSERS.contains(&self.plain_word()))
    }

    pub fn sequence(&self, mut commands: Vec<Node>) -> Node {
        if commands.len() == 1 { commands.remove(0) } else { self.node(Kind::List(commands.into())) }
    }

    /// A command of a list, and whether `;` or `&` came after it.
    fn list_item(&mut self) -> Parse<(Node, bool)> {
        let start = self.script_position();
        let body = self.and_or()?;
        if self.operator() == Some("&") {
            let text = self.text_since(start).trim().into();
            self.advance(1);
            return Ok((self.node(Kind::Background { body, text }), true));
        }
        Ok((body, self.eat_operator(";")))
    }

    fn and_or(&mut self) -> Parse<Node> {
        let mut links = vec![(Connector::And, self.pipeline()?)];
        while let Some(operator @ ("&&" | "||")) = self.operator() {
            self.advance(2);
            self.skip_newlines()?;
            links.push((if operator == "&&" { Connector::And } else { Connector::Or }, self.pipeline()?));
        }
        Ok(self.chain(links))
    }

    pub fn chain(&self, mut links: Vec<(Connector, Node)>) -> Node {
        if links.len() == 1 { links.remove(0).1 } else { self.node(Kind::Chain(links.into())) }
    }

    fn pipeline(&mut self) -> Parse<Node> {
        for (keyword, kind) in [("!", Kind::Not as fn(Node) -> Kind), ("time", Kind::Timed)] {
            if self.eat_keyword(keyword) {
                let inner = self.nested(Self::pipeline)?;
                return Ok(self.node(kind(inner)));
            }
        }
        let mut stages = Vec::new();
        loop {
            let mut stage = self.command()?;
            let joined = self.eat_operator("|&");
            if joined {
                stage.redirects.push(Redirect::errors_to_output());
            }
            stages.push(Rc::new(stage));
            if !joined && !self.eat_operator("|") {
                return Ok(if stages.len() == 1 { stages.remove(0) } else { self.node(Kind::Pipeline(stages)) });
            }
            self.skip_newlines()?;
        }
    }

    fn command(&mut self) -> Parse<Command> {
        if !self.at_function_name() {
            self.expand_aliases()?;
        }
        if CLOSERS.contains(&self.plain_word()) {
            return Err(self.unexpected(""));
        }
        match self.compound_command()? {
            Some(command) => Ok(command),
            None => self.simple_command(),
        }
    }

    fn simple_command(&mut self) -> Parse<Command> {
        let line = self.line;
        let (mut assignments, mut words, mut redirects) = (Vec::new(), Vec::<Word>::new(), Vec::new());
        let mut arrays = Vec::new();
        loop {
            if self.redirect(&mut redirects)? {
                continue;
            }
            let declares = words.first().and_then(|word| bare_text(word)).is_some_and(|w| DECLARATIONS.contains(&w));
            if (words.is_empty() || declares)
                && let Some(assignment) = self.assignment()?
            {
                if declares {
                    words.push(declared(assignment, &mut arrays));
                } else {
                    assignments.push(assignment);
                    if self.assignment_ahead().is_none() {
                        self.expand_aliases()?;
                    }
                }
            } else if let Some(word) = self.optional_word()? {
                words.push(word);
            } else {
                break;
            }
        }
        if assignments.is_empty() && words.is_empty() && redirects.is_empty() {
            return Err(self.unexpected(""));
        }
        let command = Command { line, kind: Kind::Simple { assignments, words }, redirects };
        if arrays.is_empty() {
            return Ok(command);
        }
        let filling = self.node(Kind::Simple { assignments: arrays, words: Vec::new() });
        Ok(Command { line, kind: Kind::List([Rc::new(command), filling].into()), redirects: Vec::new() })
    }

    /// The length of the name, if the next word is an assignment.
    fn assignment_ahead(&mut self) -> Option<usize> {
        self.skip_blanks();
        let length = name_length(self.rest());
        let after = &self.rest()[length..];
        let after = if after.starts_with('[') { after_index(after)? } else { after };
        (length > 0 && (after.starts_with('=') || after.starts_with("+="))).then_some(length)
    }

    fn assignment(&mut self) -> Parse<Option<Assignment>> {
        let Some(length) = self.assignment_ahead() else { return Ok(None) };
        let name = self.take(length).into();
        let index = self.index()?;
        let target = Target { name, index, appends: self.eat_any(&["+=", "="]) == Some("+=") };
        let value = if self.eat("(") { self.array()? } else { Assigned::Scalar(self.parts(Place::WORD)?) };
        Ok(Some(Assignment { target, value }))
    }

    fn array(&mut self) -> Parse<Assigned> {
        let mut elements = Vec::new();
        loop {
            self.skip_newlines()?;
            if self.eat(")") {
                return Ok(Assigned::Array(elements));
            }
            if self.peek() == Some('[') && after_index(self.rest()).is_some_and(|after| after.starts_with('=')) {
                let key = self.index()?;
                self.eat("=");
                elements.push((key, self.parts(Place::WORD)?));
            } else {
                elements.push((None, self.word()?));
            }
        }
    }
}

/// What follows the `[…]` at the start of `text`. It looks only a short way, so that parsing stays linear.
fn after_index(text: &str) -> Option<&str> {
    let mut depth = 0;
    let end = text.bytes().take(256).take_while(|&byte| byte != b'\n').position(|byte| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        depth == 0
    })?;
    Some(&text[end + 1..])
}

/// The argument that `local` and its like see for an assignment. An array is named now and filled afterwards.
fn declared(assignment: Assignment, arrays: &mut Vec<Assignment>) -> Word {
    match assignment {
        Assignment { target: Target { name, index: None, appends }, value: Assigned::Scalar(value) } => {
            vec![Part::Quoted(format!("{name}{}=", if appends { "+" } else { "" })), Part::DoubleQuoted(value)]
        }
        array => {
            let name = array.target.name.to_string();
            arrays.push(array);
            vec![Part::Quoted(name)]
        }
    }
}
