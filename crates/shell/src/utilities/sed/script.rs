//! sed's language.

use regex_lite::Regex;

use crate::pattern::{self, Syntax};
use crate::{escapes, limits};

pub enum Address {
    Line(u64),
    Last,
    Pattern(Regex),
    /// `first~step`
    Every(u64, u64),
    /// `,+count`
    Following(u64),
}

pub struct Instruction {
    pub from: Option<Address>,
    pub to: Option<Address>,
    pub negated: bool,
    pub action: Action,
}

pub enum Action {
    /// `{`, with the place of the first instruction after its `}`.
    Block(usize),
    Substitute(Substitution),
    /// `a`, `i` or `c`.
    Text(char, String),
    Transliterate(Vec<(char, char)>),
    /// One of `d n N p q Q = h H g G x`.
    Simple(char),
}

pub struct Substitution {
    pub regex: Regex,
    pub replacement: Vec<Piece>,
    /// Matches to leave alone, and then how many to replace.
    pub skip: usize,
    pub take: usize,
    pub prints: bool,
}

pub enum Piece {
    Text(char),
    Group(usize),
}

struct Parser<'a> {
    rest: &'a str,
    syntax: Syntax,
    /// What an empty pattern stands for.
    last_pattern: String,
}

/// An error comes with the number of characters that had been read.
pub fn parse(text: &str, syntax: Syntax) -> Result<Vec<Instruction>, (usize, String)> {
    let mut parser = Parser { rest: text, syntax, last_pattern: String::new() };
    parser.instructions().map_err(|message| (text.len() - parser.rest.len(), message))
}

impl Parser<'_> {
    fn next(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.rest = &self.rest[c.len_utf8()..];
        Some(c)
    }

    fn eat(&mut self, wanted: char) -> bool {
        self.rest.starts_with(wanted) && self.next().is_some()
    }

    fn skip(&mut self, characters: &str) {
        self.rest = self.rest.trim_start_matches(|c| characters.contains(c));
    }

    fn number(&mut self) -> Option<u64> {
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        digits.parse().ok()
    }

    fn instructions(&mut self) -> Result<Vec<Instruction>, String> {
        let (mut instructions, mut open) = (Vec::<Instruction>::new(), Vec::new());
        loop {
            self.skip(" \t\n;");
            if self.rest.is_empty() {
                return if open.is_empty() { Ok(instructions) } else { Err("unmatched `{'".into()) };
            } else if self.eat('#') {
                self.rest = self.rest.trim_start_matches(|c| c != '\n');
            } else if self.eat('}') {
                let start: usize = open.pop().ok_or("unexpected `}'")?;
                instructions[start].action = Action::Block(instructions.len());
            } else {
                let instruction = self.instruction()?;
                open.extend(matches!(instruction.action, Action::Block(_)).then_some(instructions.len()));
                instructions.push(instruction);
            }
            if instructions.len() > limits::NESTING * 16 {
                return Err("too many commands for the simulator".into());
            }
        }
    }

    fn instruction(&mut self) -> Result<Instruction, String> {
        let from = self.address()?;
        let to = if self.eat(',') { Some(self.address()?.ok_or("unexpected `,'")?) } else { None };
        self.skip(" \t");
        let negated = self.eat('!');
        self.skip(" \t");
        let action = match self.next().ok_or("missing command")? {
            '{' => return Ok(Instruction { from, to, negated, action: Action::Block(0) }),
            's' => Action::Substitute(self.substitution()?),
            'y' => {
                let [from, to] = self.two_parts('y')?.map(|part| escapes::expand_text(&part));
                Action::Transliterate(from.chars().zip(to.chars()).collect())
            }
            letter @ ('a' | 'i' | 'c') => Action::Text(letter, self.text()?),
            letter if "dnNpqQ=hHgGx".contains(letter) => Action::Simple(letter),
            letter if ":btTDPlrRwWzeF".contains(letter) => {
                return Err(format!("the command `{letter}' is not simulated"));
            }
            letter => return Err(format!("unknown command: `{letter}'")),
        };
        self.skip(" \t");
        if !self.rest.is_empty() && !self.rest.starts_with([';', '\n', '}', '#']) {
            self.next();
            let is_substitution = matches!(action, Action::Substitute(_));
            return Err(if is_substitution { "unknown option to `s'" } else { "extra characters after command" }.into());
        }
        Ok(Instruction { from, to, negated, action })
    }

    fn address(&mut self) -> Result<Option<Address>, String> {
        self.skip(" ");
        if let Some(line) = self.number() {
            return Ok(Some(if self.eat('~') {
                Address::Every(line, self.number().unwrap_or(0))
            } else {
                Address::Line(line)
            }));
        }
        Ok(if self.eat('$') {
            Some(Address::Last)
        } else if self.eat('+') {
            self.number().map(Address::Following)
        } else if self.rest.starts_with('/') || self.eat('\\') {
            let source =
                self.next().and_then(|delimiter| self.delimited(delimiter)).ok_or("unterminated address regex")?;
            let modes = if self.eat('I') { "(?i)" } else { "" };
            Some(Address::Pattern(self.regex(source, modes)?))
        } else {
            None
        })
    }

    fn regex(&mut self, source: String, modes: &str) -> Result<Regex, String> {
        if !source.is_empty() {
            self.last_pattern = source;
        }
        pattern::compile(&format!("{modes}{}", pattern::translate(&self.last_pattern, self.syntax)))
    }

    /// The text up to a delimiter. An escaped delimiter stands for itself.
    fn delimited(&mut self, delimiter: char) -> Option<String> {
        let mut text = String::new();
        loop {
            match self.next()? {
                c if c == delimiter => return Some(text),
                '\\' if self.eat(delimiter) => text.push(delimiter),
                '\\' => text.extend(['\\', self.next()?]),
                c => text.push(c),
            }
        }
    }

    fn two_parts(&mut self, letter: char) -> Result<[String; 2], String> {
        let mut parts = || {
            let delimiter = self.next()?;
            let mut first = self.delimited(delimiter)?;
            // In `s/[^/]*$//` the delimiter is inside brackets, and ends nothing.
            while letter == 's' && ends_inside_brackets(&first) {
                first = format!("{first}{delimiter}{}", self.delimited(delimiter)?);
            }
            Some([first, self.delimited(delimiter)?])
        };
        parts().ok_or_else(|| format!("unterminated `{letter}' command"))
    }

    fn substitution(&mut self) -> Result<Substitution, String> {
        let [source, replacement] = self.two_parts('s')?;
        let (mut skip, mut take, mut prints, mut modes) = (0, 1, false, "");
        loop {
            if let Some(number) = self.number() {
                skip = number.saturating_sub(1).min(u32::MAX.into()) as usize;
            } else if self.eat('g') {
                take = usize::MAX;
            } else if self.eat('p') {
                prints = true;
            } else if self.eat('i') || self.eat('I') {
                modes = "(?i)";
            } else {
                let regex = self.regex(source, modes)?;
                return Ok(Substitution {
                    replacement: pieces(&replacement, regex.captures_len())?,
                    regex,
                    skip,
                    take,
                    prints,
                });
            }
        }
    }

    /// The text of `a`, `i` or `c`: the rest of the line, or the next line after a backslash.
    fn text(&mut self) -> Result<String, String> {
        self.skip(" \t");
        if self.eat('\\') {
            self.eat('\n');
        }
        let mut text = String::new();
        while !self.rest.starts_with('\n')
            && let Some(c) = self.next()
        {
            text.extend(if c == '\\' { self.next().map(unescaped) } else { Some(c) });
        }
        if text.is_empty() { Err("expected \\ after `a', `c' or `i'".into()) } else { Ok(text + "\n") }
    }
}

fn ends_inside_brackets(source: &str) -> bool {
    let opening = source.rfind('[').filter(|&place| source.len() < 1024 && !source[..place].ends_with('\\'));
    opening.is_some_and(|place| !source[place..].contains(']'))
}

fn unescaped(c: char) -> char {
    match c {
        'n' => '\n',
        't' => '\t',
        'r' => '\r',
        other => other,
    }
}

fn pieces(replacement: &str, groups: usize) -> Result<Vec<Piece>, String> {
    let (mut rest, mut pieces) = (replacement.chars(), Vec::new());
    while let Some(c) = rest.next() {
        pieces.push(match (c, if c == '\\' { rest.next() } else { None }) {
            (_, Some(digit @ '0'..='9')) => match usize::from(digit as u8 - b'0') {
                group if group < groups => Piece::Group(group),
                _ => return Err(format!("invalid reference \\{digit} on `s' command's RHS")),
            },
            (_, Some(letter @ ('U' | 'L' | 'u' | 'l' | 'E'))) => return Err(format!("`\\{letter}' is not simulated")),
            (_, Some(escaped)) => Piece::Text(unescaped(escaped)),
            ('&', _) => Piece::Group(0),
            _ => Piece::Text(c),
        });
    }
    Ok(pieces)
}
