//! `$((…))`: C's operators over 64-bit integers that wrap.

use crate::limits;
use crate::machine::Context;
use crate::syntax::name_length;
use crate::variables::Key;

/// Longest first, each with how tightly it binds.
const BINARY: [(&str, u8); 19] = [
    ("||", 1),
    ("&&", 2),
    ("==", 6),
    ("!=", 6),
    ("<=", 7),
    (">=", 7),
    ("<<", 8),
    (">>", 8),
    ("**", 11),
    ("|", 3),
    ("^", 4),
    ("&", 5),
    ("<", 7),
    (">", 7),
    ("+", 9),
    ("-", 9),
    ("*", 10),
    ("/", 10),
    ("%", 10),
];
const ASSIGNMENTS: [&str; 11] = ["<<=", ">>=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "="];
/// A variable's value is itself an expression, so a few of them can multiply the work without nesting deeply.
const EVALUATED_BYTES: usize = 1 << 20;

type Value = Result<i64, String>;

pub fn evaluate(cx: &mut Context, text: &str) -> Value {
    let text = text.trim_start();
    let mut evaluator = Evaluator { cx, text, rest: text, token: text, depth: 0, bytes: 0, skipping: false };
    let value = evaluator.whole();
    let bytes = evaluator.bytes;
    cx.charge(bytes);
    value
}

struct Evaluator<'a, 'b> {
    cx: &'a mut Context<'b>,
    text: &'a str,
    rest: &'a str,
    /// The text from the last token on, which errors quote.
    token: &'a str,
    depth: usize,
    bytes: usize,
    /// In the branch of `&&`, `||` or `?:` that is not taken, where nothing has an effect.
    skipping: bool,
}

impl<'a> Evaluator<'a, '_> {
    fn whole(&mut self) -> Value {
        self.bytes += self.text.len();
        if self.bytes > EVALUATED_BYTES {
            return Err(limits::too_large("the expression", EVALUATED_BYTES));
        }
        let value = if self.rest.is_empty() { 0 } else { self.list()? };
        self.token = self.rest.trim_start();
        match self.token.chars().next() {
            None => Ok(value),
            Some('.') => self.fail("syntax error: invalid arithmetic operator"),
            Some(_) => self.fail("syntax error in expression"),
        }
    }

    fn fail(&self, problem: &str) -> Value {
        let busybox = if problem == "division by 0" { "divide by zero" } else { "arithmetic syntax error" };
        let bash = format!("{}: {problem} (error token is \"{}\")", self.text, self.token);
        Err(self.cx.wording(bash, busybox.into()))
    }

    fn take(&mut self, length: usize) -> &'a str {
        self.token = self.rest;
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        taken
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.starts_with(token) && !self.take(token.len()).is_empty()
    }

    /// Every recursion passes through here. `skip` is true for a branch that is not taken.
    fn nested(&mut self, skip: bool, parse: &dyn Fn(&mut Self) -> Value) -> Value {
        if self.depth >= limits::NESTING {
            return Err(limits::too_deep());
        }
        let outer = (self.depth, self.skipping);
        (self.depth, self.skipping) = (self.depth + 1, self.skipping || skip);
        let value = parse(self);
        (self.depth, self.skipping) = outer;
        value
    }

    fn list(&mut self) -> Value {
        let mut value = self.choice()?;
        while self.eat(",") {
            value = self.choice()?;
        }
        Ok(value)
    }

    fn choice(&mut self) -> Value {
        let condition = self.binary(1)?;
        if !self.eat("?") {
            return Ok(condition);
        }
        let first = self.nested(condition == 0, &Self::list)?;
        if !self.eat(":") {
            return self.fail("`:' expected for conditional expression");
        }
        let second = self.nested(condition != 0, &Self::choice)?;
        Ok(if condition != 0 { first } else { second })
    }

    fn binary(&mut self, weakest: u8) -> Value {
        let mut left = self.unary()?;
        while let Some((operator, binding)) = BINARY.into_iter().find(|(operator, _)| self.rest.starts_with(operator))
            && binding >= weakest
        {
            self.take(operator.len());
            let decided = (operator == "&&" && left == 0) || (operator == "||" && left != 0);
            let right = self.nested(decided, &|this| this.binary(binding + u8::from(operator != "**")))?;
            left = self.apply(left, operator, right)?;
        }
        Ok(left)
    }

    fn apply(&self, a: i64, operator: &str, b: i64) -> Value {
        Ok(match operator {
            _ if self.skipping => 0,
            "/" | "%" if b == 0 => return self.fail("division by 0"),
            "**" if b < 0 => return self.fail("exponent less than 0"),
            "**" => a.wrapping_pow(b as u32),
            "+" => a.wrapping_add(b),
            "-" => a.wrapping_sub(b),
            "*" => a.wrapping_mul(b),
            "/" => a.wrapping_div(b),
            "%" => a.wrapping_rem(b),
            "<<" => a.wrapping_shl(b as u32),
            ">>" => a.wrapping_shr(b as u32),
            "&" => a & b,
            "|" => a | b,
            "^" => a ^ b,
            "&&" => (a != 0 && b != 0).into(),
            "||" => (a != 0 || b != 0).into(),
            _ => crate::condition::holds(operator, a.cmp(&b)).into(),
        })
    }

    fn unary(&mut self) -> Value {
        for (operator, change) in [("++", 1), ("--", -1)] {
            if self.rest.strip_prefix(operator).is_some_and(|after| name_length(after.trim_start()) > 0) {
                self.take(2);
                let (name, key) = self.place()?;
                let value = self.load(name, &key)?.wrapping_add(change);
                return self.store(name, key, value);
            }
        }
        match ["-", "+", "!", "~", "("].into_iter().find(|sign| self.eat(sign)) {
            Some("(") => self.bracketed(")"),
            Some(sign) => self.nested(false, &Self::unary).map(|value| match sign {
                "-" => value.wrapping_neg(),
                "!" => (value == 0).into(),
                "~" => !value,
                _ => value,
            }),
            None if name_length(self.rest) > 0 => self.variable(),
            None => self.number(),
        }
    }

    fn bracketed(&mut self, close: &str) -> Value {
        let value = self.nested(false, &Self::list)?;
        if self.eat(close) { Ok(value) } else { self.fail(&format!("missing `{close}'")) }
    }

    fn number(&mut self) -> Value {
        let length = self.rest.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'#').count();
        if length == 0 {
            self.token = if self.rest.is_empty() { self.token } else { self.rest };
            return self.fail("syntax error: operand expected");
        }
        let text = self.take(length);
        let (radix, digits) = match (text.split_once('#'), text.strip_prefix("0x").or(text.strip_prefix("0X"))) {
            (Some((base, digits)), _) => (base.parse().unwrap_or(2).clamp(2, 36), digits),
            (_, Some(digits)) => (16, digits),
            _ => (if text.starts_with('0') { 8 } else { 10 }, text),
        };
        let add = |sum: i64, c: char| Some(sum.wrapping_mul(radix.into()).wrapping_add(c.to_digit(radix)?.into()));
        digits.chars().try_fold(0, add).map_or_else(|| self.fail("value too great for base"), Ok)
    }

    fn place(&mut self) -> Result<(&'a str, Key), String> {
        let name = self.take(name_length(self.rest));
        if !self.eat("[") {
            return Ok((name, Key::Index(0)));
        }
        if self.cx.is_associative(name) {
            let key = self.take(self.rest.find(']').unwrap_or(self.rest.len()));
            self.eat("]");
            return Ok((name, Key::Name(key.into())));
        }
        let index = self.bracketed("]")?;
        Ok((name, self.cx.index_key(name, index)))
    }

    fn variable(&mut self) -> Value {
        let (name, key) = self.place()?;
        if !self.rest.starts_with("==")
            && let Some(operator) = ASSIGNMENTS.into_iter().find(|operator| self.eat(operator))
        {
            let mut value = self.nested(false, &Self::choice)?;
            if operator != "=" {
                let current = self.load(name, &key)?;
                value = self.apply(current, operator.trim_end_matches('='), value)?;
            }
            return self.store(name, key, value);
        }
        let value = self.load(name, &key)?;
        if let Some((_, change)) = [("++", 1), ("--", -1)].into_iter().find(|(operator, _)| self.eat(operator)) {
            self.store(name, key, value.wrapping_add(change))?;
        }
        Ok(value)
    }

    fn load(&mut self, name: &str, key: &Key) -> Value {
        let Some(value) = self.cx.element(name, key).filter(|_| !self.skipping) else { return Ok(0) };
        let (text, depth, bytes) = (value.trim_start(), self.depth, self.bytes);
        let mut inner = Evaluator { cx: self.cx, text, rest: text, token: text, depth, bytes, skipping: false };
        let value = inner.nested(false, &Evaluator::whole);
        self.bytes = inner.bytes;
        value
    }

    fn store(&mut self, name: &str, key: Key, value: i64) -> Value {
        if !self.skipping {
            self.cx.store(name, key, &value.to_string())?;
        }
        Ok(value)
    }
}
