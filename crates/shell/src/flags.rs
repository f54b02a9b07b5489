//! The one parser of commands' options.

use std::str::FromStr;

use lexopt::Arg;

use crate::command::Failure;

/// A command's options and operands.
///
/// The options are described by a string such as `"n,lines= q,quiet"`: one word for each, holding its spellings, of
/// which the first is its key. A word ends in `=` if it takes a value, or in `?` if a value can be attached.
#[derive(Clone, Default)]
pub struct Flags {
    given: Vec<(&'static str, String)>,
    pub operands: Vec<String>,
}

impl Flags {
    /// Options may come after operands, as in the GNU utilities.
    pub fn parse(arguments: &[String], known: &'static str) -> Result<Self, Failure> {
        Self::parse_until(arguments, known, usize::MAX)
    }

    /// The options end at the first operand, which starts another command or is data.
    pub fn parse_leading(arguments: &[String], known: &'static str) -> Result<Self, Failure> {
        Self::parse_until(arguments, known, 1)
    }

    fn parse_until(arguments: &[String], known: &'static str, operands: usize) -> Result<Self, Failure> {
        let text = |value: std::ffi::OsString| value.to_string_lossy().into_owned();
        let mut parser = lexopt::Parser::from_args(arguments);
        parser.set_short_equals(false);
        let mut flags = Self::default();
        while flags.operands.len() < operands {
            let written = match parser.next().map_err(|error| Failure::usage(error.to_string()))? {
                None => return Ok(flags),
                Some(Arg::Short(letter)) => format!("-{letter}"),
                Some(Arg::Long(name)) => format!("--{name}"),
                Some(Arg::Value(value)) => {
                    flags.operands.push(text(value));
                    continue;
                }
            };
            let spellings = |option: &'static str| option.trim_end_matches(['=', '?']).split(',');
            let mut options = known.split_whitespace();
            let option = options.find(|option| spellings(option).any(|name| name == written.trim_start_matches('-')));
            let option = option.ok_or_else(|| Failure::not_simulated(&format!("option '{written}'")))?;
            let value = match option.chars().last() {
                Some('=') => Some(parser.value().map_err(|_| format!("option '{written}' requires an argument"))?),
                Some('?') => parser.optional_value(),
                _ => None,
            };
            flags.given.push((spellings(option).next().unwrap_or(option), value.map(text).unwrap_or_default()));
        }
        flags.operands.extend(parser.raw_args().into_iter().flatten().map(text));
        Ok(flags)
    }

    pub fn has(&self, key: &str) -> bool {
        self.value(key).is_some()
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.given.iter().rfind(|(given, _)| *given == key).map(|(_, value)| value.as_str())
    }

    pub fn values(&self, key: &str) -> Vec<&str> {
        self.given.iter().filter(|(given, _)| *given == key).map(|(_, value)| value.as_str()).collect()
    }

    pub fn number<T: FromStr>(&self, key: &str) -> Result<Option<T>, Failure> {
        self.value(key).map(|text| text.parse().map_err(|_| format!("invalid number: ‘{text}’").into())).transpose()
    }

    /// Takes the first operand, such as grep's pattern.
    pub fn shift(&mut self) -> Result<String, Failure> {
        self.require_operands()?;
        Ok(self.operands.remove(0))
    }

    pub fn require_operands(&self) -> Result<&[String], Failure> {
        if self.operands.is_empty() { Err("missing operand".into()) } else { Ok(&self.operands) }
    }
}

/// Rewrites the old spelling `head -5` as `head -n5`.
pub fn with_bare_count(arguments: &[String], option: &str) -> Vec<String> {
    let mut arguments = arguments.to_vec();
    if let Some(first) = arguments.first_mut()
        && let Some(count) = first.strip_prefix('-').filter(|count| count.parse::<u64>().is_ok())
    {
        *first = format!("{option}{count}");
    }
    arguments
}
