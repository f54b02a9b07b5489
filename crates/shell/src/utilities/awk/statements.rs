//! Parses awk's rules and statements.

use super::tree::{Expression, Jump, Place, Program, Rule, Statement};
use crate::limits;
use crate::syntax::name_length;

pub type Parse<T> = Result<T, String>;

const JUMPS: [(&str, Jump); 4] =
    [("break", Jump::Break), ("continue", Jump::Continue), ("next", Jump::Next), ("exit", Jump::Exit)];

pub struct Parser<'a> {
    pub rest: &'a str,
    pub depth: usize,
    /// Among the arguments of `print`, where `>` would be a redirection.
    pub printing: bool,
}

pub fn parse(text: &str) -> Parse<Program> {
    let mut parser = Parser { rest: text, depth: 0, printing: false };
    let mut program = Program::default();
    while !parser.skip(";\n").is_empty() {
        if parser.eat_word("BEGIN") {
            program.begin.push(parser.statement()?);
        } else if parser.eat_word("END") {
            program.end.push(parser.statement()?);
        } else {
            program.rules.push(parser.rule()?);
        }
    }
    Ok(program)
}

impl<'a> Parser<'a> {
    /// Skips blanks, comments and the given characters, and gives what is left.
    pub fn skip(&mut self, also: &str) -> &'a str {
        loop {
            self.rest = self.rest.trim_start_matches(|c| " \t\r".contains(c) || also.contains(c));
            match self.rest.strip_prefix("\\\n") {
                Some(rest) => self.rest = rest,
                None if self.rest.starts_with('#') => self.rest = self.rest.trim_start_matches(|c| c != '\n'),
                None => return self.rest,
            }
        }
    }

    pub fn eat(&mut self, token: &str) -> bool {
        self.skip("").strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    pub fn word(&mut self) -> &'a str {
        let rest = self.skip("");
        &rest[..name_length(rest)]
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        self.word() == word && self.eat(word)
    }

    pub fn name(&mut self) -> Parse<String> {
        let word = self.word();
        if !word.is_empty() && self.eat(word) { Ok(word.into()) } else { Err(self.unexpected()) }
    }

    pub fn expect(&mut self, token: &str) -> Parse<()> {
        if self.eat(token) { Ok(()) } else { Err(self.unexpected()) }
    }

    pub fn unexpected(&mut self) -> String {
        match (self.word(), self.rest.chars().next()) {
            (_, None | Some('\n')) => "syntax error at or near end of line".into(),
            ("", Some(c)) => format!("syntax error at or near {c}"),
            (word, _) => format!("syntax error at or near {word}"),
        }
    }

    /// Counts one more level of the tree, which evaluating it will recurse through.
    pub fn deepen(&mut self) -> Parse<()> {
        self.depth += 1;
        if self.depth > 2 * limits::NESTING { Err("nested too deeply for the simulator".into()) } else { Ok(()) }
    }

    fn rule(&mut self) -> Parse<Rule> {
        let from = self.optional_expression(&['{'])?;
        let to = if self.eat(",") { Some(self.expression()?) } else { None };
        let action =
            if self.skip("").starts_with('{') { self.statement()? } else { self.ended(Statement::Print(Vec::new()))? };
        Ok(Rule { from, to, action })
    }

    fn optional_expression(&mut self, absent_before: &[char]) -> Parse<Option<Expression>> {
        let rest = self.skip("");
        if rest.is_empty() || rest.starts_with(absent_before) { Ok(None) } else { self.expression().map(Some) }
    }

    fn statement(&mut self) -> Parse<Statement> {
        self.deepen()?;
        self.skip("\n");
        let statement = if self.eat("{") {
            let mut statements = Vec::new();
            while !self.skip(";\n").starts_with('}') {
                statements.push(self.statement()?);
            }
            self.eat("}");
            Statement::Block(statements)
        } else if self.eat_word("if") {
            self.branch()?
        } else if self.eat_word("while") {
            Statement::Loop(Some(self.condition()?), None, self.statement()?.into())
        } else if self.eat_word("for") {
            self.for_loop()?
        } else {
            let statement = self.simple_statement()?;
            self.ended(statement)?
        };
        self.depth -= 1;
        Ok(statement)
    }

    fn ended(&mut self, statement: Statement) -> Parse<Statement> {
        match self.skip("").chars().next() {
            None | Some(';' | '\n' | '}') => Ok(statement),
            Some('>' | '|') => Err("redirection is not simulated".into()),
            Some(_) => Err(self.unexpected()),
        }
    }

    fn condition(&mut self) -> Parse<Expression> {
        self.expect("(")?;
        let condition = self.expression()?;
        self.expect(")").map(|()| condition)
    }

    fn branch(&mut self) -> Parse<Statement> {
        let (condition, then) = (self.condition()?, self.statement()?);
        self.skip(";\n");
        let otherwise = if self.eat_word("else") { Some(self.statement()?.into()) } else { None };
        Ok(Statement::If(condition, then.into(), otherwise))
    }

    fn for_loop(&mut self) -> Parse<Statement> {
        self.expect("(")?;
        let start = match self.optional_expression(&[';'])? {
            Some(Expression::In(key, array)) if self.eat(")") => {
                let Expression::Place(Place::Variable(key)) = *key else { return Err(self.unexpected()) };
                return Ok(Statement::ForIn(key, array, self.statement()?.into()));
            }
            start => start.map(Statement::Evaluate),
        };
        self.expect(";")?;
        let condition = self.optional_expression(&[';'])?;
        self.expect(";")?;
        let step = self.optional_expression(&[')'])?;
        self.expect(")")?;
        let repeat = Statement::Loop(condition, step, self.statement()?.into());
        Ok(Statement::Block(start.into_iter().chain([repeat]).collect()))
    }

    fn simple_statement(&mut self) -> Parse<Statement> {
        if let Some((_, jump)) = JUMPS.into_iter().find(|(word, _)| self.eat_word(word)) {
            return Ok(Statement::Jump(jump, self.optional_expression(&[';', '\n', '}'])?));
        }
        Ok(if self.eat_word("print") {
            Statement::Print(self.print_arguments()?)
        } else if self.eat_word("printf") {
            Statement::Printf(self.print_arguments()?)
        } else if self.eat_word("delete") {
            Statement::Delete(self.place()?)
        } else if self.rest.starts_with(';') {
            Statement::Block(Vec::new())
        } else {
            Statement::Evaluate(self.expression()?)
        })
    }

    fn print_arguments(&mut self) -> Parse<Vec<Expression>> {
        let at_end = |parser: &mut Self| parser.skip("").starts_with([';', '\n', '}', '>', '|']);
        if at_end(self) {
            return Ok(Vec::new());
        }
        // A bracket may hold all the arguments, as in `print(a, b)`, or only start the first: `print (a) b`.
        let start = self.rest;
        if self.eat("(") {
            let arguments = self.list(")")?;
            if at_end(self) {
                return Ok(arguments);
            }
        }
        (self.rest, self.printing) = (start, true);
        let arguments = self.expressions();
        self.printing = false;
        arguments
    }
}
