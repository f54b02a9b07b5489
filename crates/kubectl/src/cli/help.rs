//! `--help`, written out from the table of commands.

use super::flag::{Shape, Support};
use super::parse::find_command;
use super::{Args, Flag, flags};
use crate::Context;
use crate::error::{Result, fail};
use crate::task::Outcome;
use api::Order;

pub fn help(args: &Args) -> String {
    let (command, path) = (args.command, &args.path);
    let subcommands = command.subcommands.iter().filter(|inner| inner.is_simulated());
    let refused = command.subcommands.iter().filter(|inner| !inner.is_simulated()).map(|inner| inner.name.to_owned());
    let refused_flags = command.own_flags().filter(|flag| flag.support == Support::Refused);
    let refused: Vec<_> = refused.chain(refused_flags.map(|flag| format!("--{}", flag.name))).collect();
    let usage = if command.usage.is_empty() && !command.subcommands.is_empty() { "COMMAND" } else { command.usage };
    let sections = [
        ("Usage", vec![format!("{path} {usage}").trim_end().to_owned()]),
        ("Aliases", command.aliases.iter().map(|alias| (*alias).to_owned()).collect()),
        ("Examples", command.examples.lines().map(|example| format!("kubectl {}", example.trim())).collect()),
        ("Commands", columns(subcommands.map(|inner| (inner.name.to_owned(), inner.about.to_owned())).collect())),
        ("Options", options(command.own_flags())),
        ("Not simulated", refused.chunks(8).map(|names| names.join(" ")).collect()),
    ];
    let mut text = format!("{}.\n", command.about);
    for (title, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
        text += &format!("\n{title}:\n  {}\n", lines.join("\n  "));
    }
    text + "\n\"kubectl options\" lists the flags that every command takes.\n"
}

/// `kubectl help [COMMAND]`
pub fn show_topic(args: &Args, context: &mut Context) -> Result<Outcome> {
    let (topic, rest) = find_command(args.words());
    if !rest.is_empty() || !topic.command.is_simulated() {
        fail!("there is no help on {:?}", args.words().join(" "));
    }
    context.io.out(&help(&topic));
    Ok(Outcome::Done)
}

/// `kubectl options`
pub fn show_global_flags(_: &Args, context: &mut Context) -> Result<Outcome> {
    context.say(&format!("Every command takes these flags:\n  {}", options(flags::GLOBAL.iter()).join("\n  ")));
    Ok(Outcome::Done)
}

fn options(flags: impl Iterator<Item = &'static Flag>) -> Vec<String> {
    let mut flags: Vec<_> = flags.filter(|flag| flag.support == Support::Simulated).collect();
    flags.order_by_key(|flag| flag.name);
    columns(flags.into_iter().map(option).collect())
}

fn option(flag: &Flag) -> (String, String) {
    let indent = if flag.letter.is_some() { "" } else { "    " };
    let value = match flag.shape {
        Shape::Switch => "",
        Shape::Number => "=N",
        Shape::Duration => "=TIME",
        Shape::Text | Shape::Optional(_) => "=TEXT",
    };
    let mut help = flag.help.to_owned();
    if !flag.choices.is_empty() {
        help += &format!(" ({})", flag.choices.join(", "));
    }
    if !flag.default.is_empty() {
        help += &format!(" [default: {}]", flag.default);
    }
    (format!("{indent}{}{value}", flag.spellings()), help)
}

fn columns(rows: Vec<(String, String)>) -> Vec<String> {
    let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or_default();
    rows.iter().map(|(name, about)| format!("{name:width$}  {about}")).collect()
}
