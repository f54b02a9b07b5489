//! From words to strings.
//!
//! An expansion cannot pause, but `$(…)` must wait for a command. So the expansion stops at the first substitution
//! whose result it has not been given; the machine undoes its changes to the variables, runs the substitution, and
//! expands the command again with one more result.

mod assignments;
mod braces;
mod fields;
mod glob;
mod parameters;

use std::rc::Rc;

pub use fields::{split_line, unescaped};

use crate::machine::Context;
use crate::syntax::{Node, Part, Substitution, bare_text};
use crate::{arithmetic, limits, pattern};

pub enum Stop {
    Substitute(Substitution, Node),
    /// bash gives up the command that it read last.
    Error(String),
    /// A script ends.
    Fatal(String),
}

impl From<String> for Stop {
    fn from(message: String) -> Self {
        Self::Error(message)
    }
}

pub type Expansion<T> = Result<T, Stop>;

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// Neither split nor globbed.
    Quoted,
    /// Written unquoted: globbed.
    Bare,
    /// The result of an unquoted expansion: split and globbed.
    Expanded,
    /// The gap between two elements of `"$@"`.
    Gap,
}

struct Piece {
    text: String,
    origin: Origin,
}

pub struct Expander<'a, 'b> {
    pub cx: &'a mut Context<'b>,
    substituted: std::slice::Iter<'a, Rc<str>>,
    bytes: usize,
    /// What `set -x` prints for the assignments.
    pub traces: Vec<String>,
}

impl<'a, 'b> Expander<'a, 'b> {
    pub fn new(cx: &'a mut Context<'b>, substituted: &'a [Rc<str>]) -> Self {
        Self { cx, substituted: substituted.iter(), bytes: 0, traces: Vec::new() }
    }

    /// Braces, expansions, splitting and globs.
    pub fn fields(&mut self, words: &[Vec<Part>]) -> Expansion<Vec<String>> {
        let mut fields = Vec::new();
        for word in words {
            self.add_fields(word, &mut fields)?;
        }
        Ok(fields)
    }

    pub fn add_fields(&mut self, word: &[Part], fields: &mut Vec<String>) -> Expansion<()> {
        if let Some(text) = bare_text(word).filter(|text| !text.contains('{') && !pattern::has_wildcard(text)) {
            fields.push(text.into());
            return Ok(());
        }
        let alternatives = if self.cx.is_set("braceexpand") { braces::expand(word)? } else { None };
        let Some(alternatives) = alternatives else {
            let pieces = self.pieces(word)?;
            return self.split(&pieces, fields);
        };
        for atoms in alternatives {
            let mut pieces = Vec::new();
            for atom in atoms {
                match atom {
                    braces::Atom::Text(text) => self.push(&mut pieces, &text, Origin::Bare)?,
                    braces::Atom::Part(part) => self.part(part, Origin::Bare, &mut pieces)?,
                }
            }
            self.split(&pieces, fields)?;
        }
        Ok(())
    }

    /// One string, without splitting or globs.
    pub fn string(&mut self, word: &[Part]) -> Expansion<String> {
        Ok(self.pieces(word)?.into_iter().map(|piece| piece.text).collect())
    }

    /// A glob or a regular expression in which the quoted parts stand for themselves.
    pub fn pattern(&mut self, word: &[Part]) -> Expansion<String> {
        let escaped =
            |piece: Piece| if piece.origin == Origin::Quoted { pattern::escape(&piece.text) } else { piece.text };
        self.cx.charge(limits::PATTERN_COST);
        Ok(self.pieces(word)?.into_iter().map(escaped).collect())
    }

    pub fn number(&mut self, word: &[Part]) -> Expansion<i64> {
        let text = self.string(word)?;
        Ok(arithmetic::evaluate(self.cx, &text)?)
    }

    fn pieces(&mut self, word: &[Part]) -> Expansion<Vec<Piece>> {
        let mut pieces = Vec::new();
        self.parts(word, Origin::Bare, &mut pieces)?;
        Ok(pieces)
    }

    /// `around` is the origin that bare text has in this place.
    fn parts(&mut self, word: &[Part], around: Origin, pieces: &mut Vec<Piece>) -> Expansion<()> {
        if word.is_empty() {
            self.push(pieces, "", around)?;
        }
        word.iter().try_for_each(|part| self.part(part, around, pieces))
    }

    fn part(&mut self, part: &Part, around: Origin, pieces: &mut Vec<Piece>) -> Expansion<()> {
        let result = if around == Origin::Quoted { Origin::Quoted } else { Origin::Expanded };
        match part {
            Part::Bare(text) => self.push(pieces, text, around),
            Part::Quoted(text) => self.push(pieces, text, Origin::Quoted),
            Part::DoubleQuoted(word) => self.parts(word, Origin::Quoted, pieces),
            Part::Tilde => {
                let home = self.cx.variable("HOME").unwrap_or_default();
                self.push(pieces, &home, Origin::Quoted)
            }
            Part::Parameter(parameter) => self.parameter(parameter, result, pieces),
            Part::Arithmetic(word) => {
                let value = self.number(word)?;
                self.push(pieces, &value.to_string(), result)
            }
            Part::Substitution(kind, body) => match self.substituted.next() {
                Some(text) => self.push(pieces, text, result),
                None => Err(Stop::Substitute(*kind, body.clone())),
            },
        }
    }

    fn push(&mut self, pieces: &mut Vec<Piece>, text: &str, origin: Origin) -> Expansion<()> {
        self.bytes += text.len() + 1;
        self.cx.charge(text.len() + limits::BYTES_PER_FUEL / 4);
        if self.bytes > limits::VALUE_BYTES {
            return Err(limits::too_large("the expansion", limits::VALUE_BYTES).into());
        }
        pieces.push(Piece { text: text.into(), origin });
        Ok(())
    }
}
