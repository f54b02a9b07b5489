//! What Tab offers.

use api::{Kind, Order};
use cluster::Cluster;

use super::flag::Support;
use super::parse::{find_command, read_flags};
use super::{Args, Flag, Operands};
use crate::Config;
use crate::target::kind_named;

/// The sorted candidates for the last of `words`, which is empty after a space. `words[0]` is the program's name.
/// A file's name is left to the caller: there are no candidates after `-f`.
pub fn complete(words: &[String], cluster: &Cluster, config: &Config) -> Vec<String> {
    let [_, before @ .., partial] = words else { return Vec::new() };
    let (mut args, rest) = find_command(before);
    let unfinished = read_flags(&mut args, &rest).is_err();
    let live = Live { args: &args, cluster, config };
    let mut candidates = if unfinished {
        rest.last().and_then(|word| live.flag(word)).map(|flag| live.values(flag)).unwrap_or_default()
    } else if args.dashes_at.is_some() {
        Vec::new()
    } else if let Some((name, flag)) = partial.split_once('=').and_then(|(name, _)| Some((name, live.flag(name)?))) {
        prefixed(&format!("{name}="), live.values(flag))
    } else if partial.starts_with('-') {
        let offered = args.command.all_flags().filter(|flag| flag.support == Support::Simulated);
        offered.map(|flag| format!("--{}", flag.name)).collect()
    } else {
        live.operands(partial)
    };
    candidates.retain(|candidate| candidate.starts_with(partial.as_str()) && !args.words.contains(candidate));
    candidates.order();
    candidates.dedup();
    candidates
}

struct Live<'a> {
    args: &'a Args,
    cluster: &'a Cluster,
    config: &'a Config,
}

impl Live<'_> {
    fn flag(&self, word: &str) -> Option<&'static Flag> {
        match word.strip_prefix("--") {
            Some(name) => self.args.command.long_flag(name),
            None => self.args.command.short_flag(word.strip_prefix('-')?.chars().last()?),
        }
    }

    fn values(&self, flag: &Flag) -> Vec<String> {
        match flag.name {
            "namespace" => self.names(Kind::Namespace),
            "context" => self.contexts(),
            _ => flag.choices.iter().map(|choice| (*choice).to_owned()).collect(),
        }
    }

    fn operands(&self, partial: &str) -> Vec<String> {
        let command = self.args.command;
        let names_of = |word: &str| kind_named(word).map(|kind| self.names(kind)).unwrap_or_default();
        match (command.operands, self.args.words.first(), partial.split_once('/')) {
            (Operands::Objects | Operands::Pod, _, Some((word, _))) => prefixed(&format!("{word}/"), names_of(word)),
            (Operands::Objects, Some(word), _) => names_of(word),
            (Operands::Objects, None, _) => Kind::ALL.iter().map(|it| it.plural().into()).collect(),
            (Operands::Pod, None, _) => self.names(Kind::Pod),
            (Operands::Nodes, ..) => self.names(Kind::Node),
            (Operands::Contexts, ..) => self.contexts(),
            (_, None, _) => {
                command.subcommands.iter().filter(|it| it.is_simulated()).map(|it| it.name.into()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn names(&self, kind: Kind) -> Vec<String> {
        self.cluster.store().list(kind, self.args.namespace(self.config)).map(|it| it.name().to_string()).collect()
    }

    fn contexts(&self) -> Vec<String> {
        self.config.contexts.keys().cloned().collect()
    }
}

fn prefixed(prefix: &str, words: Vec<String>) -> Vec<String> {
    words.iter().map(|word| format!("{prefix}{word}")).collect()
}
