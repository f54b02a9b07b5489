//! The inside of `[[ … ]]`.

use super::cursor::{Parse, Parser};
use super::words::Place;
use super::{Connector, Kind, Node};
use crate::condition;

impl Parser<'_> {
    pub fn conditional(&mut self) -> Parse<Kind> {
        let tests = self.tests(Connector::Or)?;
        self.expect("]]")?;
        Ok(Kind::Conditional(tests))
    }

    /// Tests joined by one connector. Unlike between commands, `&&` binds more tightly than `||`.
    fn tests(&mut self, connector: Connector) -> Parse<Node> {
        let operator = if connector == Connector::Or { "||" } else { "&&" };
        let mut links = Vec::new();
        while links.is_empty() || self.eat_operator(operator) {
            let operand = if connector == Connector::Or { self.tests(Connector::And) } else { self.nested(Self::test) };
            links.push((connector, operand?));
            self.skip_newlines()?;
        }
        Ok(self.chain(links))
    }

    fn test(&mut self) -> Parse<Node> {
        self.skip_newlines()?;
        if self.eat_keyword("!") {
            let inner = self.nested(Self::test)?;
            return Ok(self.node(Kind::Not(inner)));
        }
        if self.eat_operator("(") {
            let inner = self.tests(Connector::Or)?;
            return self.expect(")").map(|()| inner);
        }
        let kind = if condition::is_unary(self.plain_word()) {
            Kind::UnaryTest(self.take_plain_word(), self.word()?)
        } else {
            self.comparison()?
        };
        Ok(self.node(kind))
    }

    fn comparison(&mut self) -> Parse<Kind> {
        let left = self.word()?;
        let operator = match self.operator() {
            Some("<" | ">") => self.take(1),
            _ if self.plain_word() == "=~" || condition::is_binary(self.plain_word()) => self.take_plain_word(),
            _ => return Ok(Kind::UnaryTest("-n".into(), left)),
        };
        self.skip_blanks();
        let right = if operator == "=~" { self.parts(Place::REGEX)? } else { self.word()? };
        Ok(Kind::BinaryTest(left, operator, right))
    }
}
