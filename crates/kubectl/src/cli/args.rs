//! A parsed command line.

use super::flag::{Support, parse_bool, parse_number};
use super::{Command, Flag, parse_duration};
use crate::Config;
use crate::error::Error;

/// A flag that the command does not have reads as absent, so shared code can ask for any.
#[derive(Clone)]
pub struct Args {
    pub(super) command: &'static Command,
    pub(super) path: String,
    pub(super) words: Vec<String>,
    pub(super) dashes_at: Option<usize>,
    pub(super) given: Vec<(&'static Flag, String)>,
}

impl Args {
    pub fn command(&self) -> &'static Command {
        self.command
    }

    /// `kubectl rollout status`
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Everything that is neither the command nor a flag, including what follows `--`.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// The words before `--`, and those after it.
    pub fn split_at_dashes(&self) -> (&[String], &[String]) {
        self.words.split_at(self.dashes_at.unwrap_or(self.words.len()))
    }

    /// Every value of a repeated flag.
    pub fn all<'a>(&'a self, name: &str) -> Vec<&'a str> {
        self.given.iter().filter(|(flag, _)| flag.name == name).map(|(_, value)| value.as_str()).collect()
    }

    /// Every value of a repeated flag, split at commas.
    pub fn list(&self, name: &str) -> Vec<&str> {
        self.all(name).into_iter().filter(|value| !value.is_empty()).flat_map(|value| value.split(',')).collect()
    }

    /// Whether the flag is on the command line.
    pub fn has(&self, name: &str) -> bool {
        !self.all(name).is_empty()
    }

    /// The flag's last value, or its default.
    pub fn text(&self, name: &str) -> &str {
        self.all(name).pop().or_else(|| Some(self.command.long_flag(name)?.default)).unwrap_or_default()
    }

    /// [`Args::text`], unless that is empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        Some(self.text(name)).filter(|text| !text.is_empty())
    }

    pub fn is_on(&self, name: &str) -> bool {
        parse_bool(self.text(name)).unwrap_or_default()
    }

    /// `None` if the flag is absent and has no default.
    pub fn number(&self, name: &str) -> Option<i64> {
        parse_number(self.text(name)).ok()
    }

    /// In milliseconds, or 0.
    pub fn duration(&self, name: &str) -> i64 {
        parse_duration(self.text(name)).unwrap_or_default()
    }

    pub fn namespace<'a>(&'a self, config: &'a Config) -> &'a str {
        self.get("namespace").unwrap_or_else(|| config.namespace_of(self.get("context").unwrap_or(&config.current)))
    }

    /// An error that ends by pointing at the command's help.
    pub fn usage_error(&self, message: &str) -> Error {
        Error::Client(format!("{message}\nSee '{} -h' for help and examples", self.path))
    }

    pub fn require(&self, flags: &[&str]) -> Result<(), Error> {
        let missing: Vec<_> = flags.iter().filter(|flag| !self.has(flag)).map(|flag| format!("{flag:?}")).collect();
        if missing.is_empty() { Ok(()) } else { Err(format!("required flag(s) {} not set", missing.join(", ")).into()) }
    }

    /// As if the flag had not been given.
    pub fn without(&self, name: &str) -> Self {
        let mut args = self.clone();
        args.given.retain(|(flag, _)| flag.name != name);
        args
    }

    pub fn expect_one_way_of_selecting(&self) -> Result<(), Error> {
        match ["selector", "field-selector"].into_iter().find(|flag| self.has(flag) && self.is_on("all")) {
            Some(flag) => Err(format!("cannot set --all and --{flag} at the same time").into()),
            None => Ok(()),
        }
    }

    pub fn expect_no_words(&self) -> Result<(), Error> {
        match self.words() {
            [] => Ok(()),
            words => Err(self.usage_error(&format!("Unexpected args: [{}]", words.join(" ")))),
        }
    }

    /// The command as `--record` writes it: the words, and then each flag in its long form.
    pub fn recorded(&self) -> String {
        let flags = self.given.iter().map(|(flag, value)| format!(" --{}={value}", flag.name));
        let words = self.words.iter().map(|word| format!(" {word}"));
        [self.path.clone()].into_iter().chain(words).chain(flags).collect()
    }

    pub(crate) fn reads_stdin(&self) -> bool {
        self.is_on("stdin")
            || self.list("filename").contains(&"-")
            || self.given.iter().any(|(_, value)| value.ends_with("/dev/stdin"))
    }

    pub(crate) fn deprecations(&self) -> impl Iterator<Item = String> {
        self.given.iter().filter_map(|(flag, _)| match flag.support {
            Support::Deprecated(notice) => Some(format!("Flag --{} has been deprecated, {notice}", flag.name)),
            _ => None,
        })
    }
}
