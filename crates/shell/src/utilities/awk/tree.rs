//! A parsed awk program.

use std::rc::Rc;

use regex_lite::Regex;

#[derive(Default)]
pub struct Program {
    pub begin: Vec<Statement>,
    pub rules: Vec<Rule>,
    pub end: Vec<Statement>,
}

pub struct Rule {
    pub from: Option<Expression>,
    /// The end of a range of lines.
    pub to: Option<Expression>,
    pub action: Statement,
}

pub enum Statement {
    Block(Vec<Statement>),
    Evaluate(Expression),
    Print(Vec<Expression>),
    Printf(Vec<Expression>),
    If(Expression, Box<Statement>, Option<Box<Statement>>),
    /// The condition, the step and the body.
    Loop(Option<Expression>, Option<Expression>, Box<Statement>),
    ForIn(String, String, Box<Statement>),
    /// A whole array, or one element.
    Delete(Place),
    Jump(Jump, Option<Expression>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Jump {
    Break,
    Continue,
    Next,
    Exit,
}

pub enum Expression {
    Number(f64),
    Text(Rc<str>),
    Regex(Regex),
    Place(Place),
    /// With the arithmetic operator of a form such as `+=`, or an empty one.
    Assign(Place, &'static str, Box<Expression>),
    /// `x++` or `x--`.
    Bump(Place, f64),
    Not(Box<Expression>),
    /// Concatenation has the empty operator.
    Binary(Box<Expression>, &'static str, Box<Expression>),
    Choice(Box<[Expression; 3]>),
    In(Box<Expression>, String),
    Call(&'static str, Vec<Expression>),
}

pub enum Place {
    Variable(String),
    Field(Box<Expression>),
    Element(String, Vec<Expression>),
}
