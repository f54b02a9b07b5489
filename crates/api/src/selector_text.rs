//! The grammar of `kubectl get -l`: `app=web,tier in (front,back),!canary`.

use crate::{Operator, Order, Requirement, Selector, Text, Value, syntax};

const SYMBOLS: [&str; 9] = ["!=", "==", "=", "!", "(", ")", ",", ">", "<"];

impl Selector {
    /// The error is Kubernetes' message.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut tokens = Tokens(text);
        let mut requirements = Vec::new();
        while !tokens.peek().is_empty() {
            if !starts_requirement(tokens.peek()) {
                return Err(expected(tokens.peek(), "!, identifier, or 'end of string'"));
            }
            requirements.push(tokens.requirement().map_err(|why| format!("unable to parse requirement: {why}"))?);
            match tokens.take() {
                "," if !starts_requirement(tokens.peek()) => {
                    return Err(expected(tokens.peek(), "identifier after ','"));
                }
                "," | "" => {}
                other => return Err(expected(other, "',' or 'end of string'")),
            }
        }
        requirements.order_by(|a, b| a.key.cmp(&b.key));
        Ok(Self { requirements })
    }
}

fn is_identifier(token: &str) -> bool {
    !token.is_empty() && !SYMBOLS.contains(&token)
}

fn starts_requirement(token: &str) -> bool {
    token == "!" || is_identifier(token)
}

fn expected(found: &str, wanted: &str) -> String {
    format!("found '{found}', expected: {wanted}")
}

/// What is left to read. The token at its end is `""`.
struct Tokens<'a>(&'a str);

impl<'a> Tokens<'a> {
    fn peek(&self) -> &'a str {
        Self(self.0).take()
    }

    fn take(&mut self) -> &'a str {
        let text = self.0.trim_ascii_start();
        let word = || text.find(|c: char| c.is_ascii_whitespace() || "!=(),><".contains(c)).unwrap_or(text.len());
        let length = SYMBOLS.iter().find(|symbol| text.starts_with(**symbol)).map_or_else(word, |symbol| symbol.len());
        let (token, rest) = text.split_at(length);
        self.0 = rest;
        token
    }

    fn at_boundary(&self) -> bool {
        matches!(self.peek(), "" | ",")
    }

    fn requirement(&mut self) -> Result<Requirement, String> {
        let (operator, key) = match self.take() {
            "!" => (Operator::DoesNotExist, self.take()),
            key => (Operator::Exists, key),
        };
        if !is_identifier(key) {
            return Err(expected(key, "identifier"));
        }
        if let Some(fault) = fault("<nil>", key, syntax::qualified_name(key)) {
            return Err(fault);
        }
        let (operator, values) = match operator == Operator::DoesNotExist || self.at_boundary() {
            true => (operator, Vec::new()),
            false => self.comparison()?,
        };
        checked(Requirement { key: key.into(), operator, values })
    }

    fn comparison(&mut self) -> Result<(Operator, Vec<Text>), String> {
        let operator = match self.take() {
            "in" => return Ok((Operator::In, self.set()?)),
            "notin" => return Ok((Operator::NotIn, self.set()?)),
            "=" | "==" => Operator::Equals,
            "!=" => Operator::NotEquals,
            ">" => Operator::Gt,
            "<" => Operator::Lt,
            other => return Err(expected(other, "in, notin, =, ==, !=, gt, lt")),
        };
        match self.peek() {
            _ if self.at_boundary() => Ok((operator, vec![Text::default()])),
            value if is_identifier(value) => Ok((operator, vec![self.take().into()])),
            other => Err(expected(other, "identifier")),
        }
    }

    /// `(a,b)`. A value that is left out, as in `(a,)`, is the empty one.
    fn set(&mut self) -> Result<Vec<Text>, String> {
        match self.take() {
            "(" => {}
            other => return Err(format!("found '{other}' expected: '('")),
        }
        let mut values = Vec::new();
        loop {
            let value = if is_identifier(self.peek()) { self.take() } else { "" };
            values.push(Text::from(value));
            match self.take() {
                "," => {}
                ")" => break,
                other if !value.is_empty() => return Err(expected(other, "',' or ')'")),
                other if values.len() == 1 => return Err(expected(other, "',', ')' or identifier")),
                other => return Err(expected(other, "',', or identifier")),
            }
        }
        values.order();
        values.dedup();
        Ok(values)
    }
}

fn fault(path: &str, text: &str, complaints: Vec<String>) -> Option<String> {
    (!complaints.is_empty()).then(|| format!("{path}: Invalid value: {}: {}", Value::from(text), complaints.join("; ")))
}

fn checked(requirement: Requirement) -> Result<Requirement, String> {
    let mut faults = Vec::new();
    for (at, value) in requirement.values.iter().enumerate() {
        if matches!(requirement.operator, Operator::Gt | Operator::Lt) && value.parse::<i64>().is_err() {
            let complaint = "for 'Gt', 'Lt' operators, the value must be an integer";
            faults.extend(fault(&format!("values[{at}]"), value, vec![complaint.into()]));
        }
        faults.extend(fault(&format!("values[{at}][{}]", requirement.key), value, syntax::label_value(value)));
    }
    match &faults[..] {
        [] => Ok(requirement),
        [only] => Err(only.clone()),
        several => Err(format!("[{}]", several.join(", "))),
    }
}

#[cfg(test)]
mod tests {
    use crate::Selector;

    fn read(text: &str) -> String {
        Selector::parse(text).map_or_else(|why| why, |selector| selector.to_string())
    }

    #[test]
    fn requirements_come_back_sorted_by_key() {
        assert_eq!(read("tier in ( b, a ),app==web, !canary,n>2,x!=,in"), "app=web,!canary,in,n>2,tier in (a,b),x!=");
        assert_eq!(read(" "), "");
    }

    #[test]
    fn a_mistake_names_the_token() {
        assert_eq!(read("app=web,"), "found '', expected: identifier after ','");
        assert_eq!(read("app=web tier=x"), "found 'tier', expected: ',' or 'end of string'");
        assert_eq!(read("app in web"), "unable to parse requirement: found 'web' expected: '('");
    }
}
