//! Parsed commands. They never change, so frames and checkpoints share them.

use std::cell::OnceCell;
use std::rc::Rc;

pub type Node = Rc<Command>;

pub struct Command {
    pub line: u32,
    pub kind: Kind,
    pub redirects: Vec<Redirect>,
}

pub enum Kind {
    Simple {
        assignments: Vec<Assignment>,
        words: Vec<Word>,
    },
    /// Commands in turn. An empty list succeeds.
    List(Rc<[Node]>),
    /// `a && b || c`. The first link's connector is not looked at.
    Chain(Rc<[(Connector, Node)]>),
    Pipeline(Vec<Node>),
    Not(Node),
    Timed(Node),
    Background {
        body: Node,
        text: Rc<str>,
    },
    Subshell(Node),
    /// Conditions with their bodies. `else` has an empty list as its condition.
    If(Rc<[(Node, Node)]>),
    /// `until` negates its condition, and a C-style `for` has a step.
    While {
        condition: Node,
        body: Node,
        step: Option<Node>,
    },
    For {
        name: Rc<str>,
        words: Vec<Word>,
        body: Node,
    },
    Case {
        subject: Word,
        arms: Vec<Arm>,
    },
    Function {
        name: Rc<str>,
        body: Node,
    },
    Arithmetic(Word),
    /// `[[ … ]]`: chains and negations of tests, which count as one command for `set -e`.
    Conditional(Node),
    UnaryTest(String, Word),
    BinaryTest(Word, String, Word),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Connector {
    And,
    Or,
}

pub struct Arm {
    pub patterns: Vec<Word>,
    pub body: Node,
    /// `;;`, `;&` or `;;&`.
    pub ending: &'static str,
}

pub struct Assignment {
    pub target: Target,
    pub value: Assigned,
}

/// The left of `name[index]+=value`.
pub struct Target {
    pub name: Rc<str>,
    pub index: Option<Word>,
    pub appends: bool,
}

pub enum Assigned {
    Scalar(Word),
    /// Elements, each with its `[key]=` if it has one.
    Array(Vec<(Option<Word>, Word)>),
}

pub struct Redirect {
    pub descriptor: u8,
    pub mode: Mode,
    /// A here-document is filled in once the parser reaches the end of its command's line.
    pub target: Rc<OnceCell<Word>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Read,
    Write,
    Append,
    Duplicate,
    Document,
}

pub type Word = Vec<Part>;

pub enum Part {
    /// Unquoted text, in which braces and glob characters count.
    Bare(String),
    Quoted(String),
    DoubleQuoted(Word),
    Tilde,
    Parameter(Box<Parameter>),
    Arithmetic(Word),
    Substitution(Substitution, Node),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Substitution {
    /// `$(…)`
    Output,
    /// `<(…)`
    ReadFrom,
    /// `>(…)`
    WriteTo,
}

pub struct Parameter {
    /// `#` for a length, `!` for keys or indirection.
    pub prefix: Option<char>,
    pub name: String,
    pub index: Option<Word>,
    pub operation: Operation,
}

pub enum Operation {
    None,
    /// `-`, `=`, `?` or `+`, with or without a colon before it.
    Default(&'static str, Word),
    /// `#`, `##`, `%` or `%%`.
    Trim(&'static str, Word),
    /// `/`, `//`, `/#` or `/%`.
    Replace(&'static str, Word, Word),
    Slice(Word, Option<Word>),
    /// `^`, `^^`, `,` or `,,`.
    Case(&'static str),
    /// The text of something that is no expansion. It is an error only if it is reached.
    Bad(String),
}

impl Redirect {
    pub fn new(descriptor: u8, mode: Mode, target: Word) -> Self {
        Self { descriptor, mode, target: Rc::new(target.into()) }
    }

    /// `2>&1`
    pub fn errors_to_output() -> Self {
        Self::new(2, Mode::Duplicate, vec![Part::Quoted("1".into())])
    }
}

/// The text of a word that has no quotes or expansions.
pub fn bare_text(word: &[Part]) -> Option<&str> {
    if let [Part::Bare(text)] = word { Some(text) } else { None }
}
