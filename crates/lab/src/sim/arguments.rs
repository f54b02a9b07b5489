//! The words and flags of a `sim` command.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use api::{Key, Kind};
use lexopt::{Arg, Parser, ValueExt};

const FLAGS: [&str; 9] = ["container", "cpu", "memory", "namespace", "path", "pods", "port", "rate", "zone"];

pub(super) struct Arguments {
    /// None at all asks for help.
    pub words: Vec<String>,
    flags: BTreeMap<String, String>,
}

impl Arguments {
    pub fn parse(argv: &[String], namespace: &str) -> Result<Self, lexopt::Error> {
        let (mut parser, mut words) = (Parser::from_iter(argv), Vec::new());
        let mut flags = BTreeMap::from([("namespace".to_owned(), namespace.to_owned())]);
        while let Some(argument) = parser.next()? {
            let flag = match argument {
                Arg::Short('h') | Arg::Long("help") => return Ok(Self { words: Vec::new(), flags }),
                Arg::Value(word) => {
                    words.push(word.string()?);
                    continue;
                }
                Arg::Short('n') => "namespace".to_owned(),
                Arg::Short('c') => "container".to_owned(),
                Arg::Long(name) if FLAGS.contains(&name) => name.to_owned(),
                other => return Err(other.unexpected()),
            };
            flags.insert(flag, parser.value()?.string()?);
        }
        Ok(Self { words, flags })
    }

    pub fn flag(&self, name: &str) -> Option<&str> {
        self.flags.get(name).map(String::as_str)
    }

    pub fn number(&self, name: &str, range: RangeInclusive<i64>) -> Result<Option<i64>, String> {
        let refusal = || format!("--{name} takes a whole number from {} to {}", range.start(), range.end());
        self.flag(name).map(|text| text.parse().ok().filter(|it| range.contains(it)).ok_or_else(refusal)).transpose()
    }

    /// `web`, or `svc/web` as kubectl would take it.
    pub fn key(&self, kind: Kind, word: &str) -> Key {
        Key::new(kind, self.flag("namespace").unwrap_or_default(), word.split_once('/').map_or(word, |(_, name)| name))
    }
}
