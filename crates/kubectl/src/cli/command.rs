//! One row of the table of commands.

use super::{Args, Flag, flags, help};
use crate::Context;
use crate::error::{Error, Result};
use crate::task::Outcome;

/// What a command's words are, for completion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operands {
    Other,
    /// `TYPE NAME…` or `TYPE/NAME…`
    Objects,
    Pod,
    Nodes,
    Contexts,
}

pub struct Command {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// One line. A command that has none is not simulated, and is left out of help and completion.
    pub about: &'static str,
    /// What follows the command's name.
    pub usage: &'static str,
    /// A line each, without `kubectl`.
    pub examples: &'static str,
    pub flags: &'static [&'static [Flag]],
    pub operands: Operands,
    pub subcommands: &'static [&'static Command],
    pub run: fn(&Args, &mut Context) -> Result<Outcome>,
}

impl Command {
    /// The base of every command. Left as it is, `run` suits one that only holds subcommands.
    pub const BLANK: Self = Self {
        name: "",
        aliases: &[],
        about: "",
        usage: "",
        examples: "",
        flags: &[],
        operands: Operands::Other,
        subcommands: &[],
        run: ask_for_subcommand,
    };

    /// A real command that is refused by name.
    pub const fn not_simulated(name: &'static str) -> Self {
        Self { name, ..Self::BLANK }
    }

    pub(super) fn is_simulated(&self) -> bool {
        !self.about.is_empty()
    }

    pub(super) fn subcommand(&self, word: &str) -> Option<&'static Command> {
        self.subcommands.iter().copied().find(|command| command.name == word || command.aliases.contains(&word))
    }

    pub(super) fn own_flags(&self) -> impl Iterator<Item = &'static Flag> + use<> {
        self.flags.iter().copied().flatten()
    }

    pub(super) fn all_flags(&self) -> impl Iterator<Item = &'static Flag> + use<> {
        self.own_flags().chain(flags::GLOBAL)
    }

    pub(super) fn long_flag(&self, name: &str) -> Option<&'static Flag> {
        self.all_flags().find(|flag| flag.name == name)
    }

    pub(super) fn short_flag(&self, letter: char) -> Option<&'static Flag> {
        self.all_flags().find(|flag| flag.letter == Some(letter))
    }
}

fn ask_for_subcommand(args: &Args, _: &mut Context) -> Result<Outcome> {
    Err(match args.words() {
        [] => Error::Verbatim(help(args)),
        words => args.usage_error(&format!("unknown command {:?}", words.join(" "))),
    })
}
