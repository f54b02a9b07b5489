//! The commands that are part of the shell, because they change it or because scripts run them so often.

mod control;
mod declare;
mod directories;
mod jobs;
mod names;
mod print;
mod read;
mod settings;
mod test;

pub use names::which;
pub use settings::apply_settings;

use crate::command::{Main, SUCCESS, Step};

pub const ALL: &[(&str, Main)] = &[
    (".", control::source),
    (":", |_, _| SUCCESS),
    ("[", test::bracket),
    ("alias", names::alias),
    ("break", control::break_loop),
    ("cd", directories::cd),
    ("command", names::command),
    ("continue", control::continue_loop),
    ("declare", declare::declare),
    ("echo", print::echo),
    ("eval", control::eval),
    ("exec", control::exec),
    ("exit", control::exit),
    ("export", declare::declare),
    ("false", |_, _| Ok(Step::Done(1))),
    ("getopts", settings::getopts),
    ("jobs", jobs::jobs),
    ("kill", jobs::kill),
    ("let", declare::let_arithmetic),
    ("local", declare::declare),
    ("mapfile", read::mapfile),
    ("printf", print::printf),
    ("pwd", directories::pwd),
    ("read", read::read),
    ("readarray", read::mapfile),
    ("readonly", declare::declare),
    ("return", control::return_from_call),
    ("set", settings::set),
    ("shift", settings::shift),
    ("shopt", settings::shopt),
    ("source", control::source),
    ("test", test::test),
    ("trap", jobs::trap),
    ("true", |_, _| SUCCESS),
    ("type", names::describe),
    ("typeset", declare::declare),
    ("unalias", names::unalias),
    ("unset", declare::unset),
    ("wait", jobs::wait),
];

/// bash has these, so "command not found" would mislead.
pub const NOT_SIMULATED: &[&str] = &[
    "bg", "bind", "builtin", "compgen", "complete", "dirs", "disown", "fg", "hash", "history", "popd", "pushd",
    "ulimit", "umask",
];
