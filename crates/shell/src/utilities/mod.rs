//! The commands that would be programs of their own on a real system.

mod awk;
mod base64;
mod cat;
mod columns;
mod count;
mod date;
mod diff;
mod ends;
mod environment;
mod expr;
mod generate;
mod grep;
mod listing;
mod manage;
mod sed;
mod sh;
mod sort;
mod timing;
mod translate;
mod xargs;

pub use timing::deadline;

use crate::builtins;
use crate::command::Main;

pub const ALL: &[(&str, Main)] = &[
    ("ash", sh::sh),
    ("awk", awk::awk),
    ("base64", base64::base64),
    ("basename", listing::basename),
    ("bash", sh::sh),
    ("cat", cat::cat),
    ("chmod", manage::chmod),
    ("clear", environment::clear),
    ("column", columns::column),
    ("cp", manage::cp),
    ("cut", columns::cut),
    ("date", date::date),
    ("diff", diff::diff),
    ("dirname", listing::dirname),
    ("egrep", grep::grep),
    ("env", environment::env),
    ("envsubst", environment::envsubst),
    ("expr", expr::expr),
    ("fgrep", grep::grep),
    ("find", listing::find),
    ("grep", grep::grep),
    ("head", ends::head),
    ("hostname", environment::hostname),
    ("id", environment::id),
    ("less", cat::cat),
    ("ls", listing::ls),
    ("mkdir", manage::mkdir),
    ("mktemp", manage::mktemp),
    ("more", cat::cat),
    ("mv", manage::mv),
    ("nohup", environment::nohup),
    ("paste", columns::paste),
    ("printenv", environment::printenv),
    ("rev", translate::rev),
    ("rm", manage::rm),
    ("rmdir", manage::rmdir),
    ("sed", sed::sed),
    ("seq", generate::seq),
    ("sh", sh::sh),
    ("shuf", sort::shuf),
    ("sleep", timing::sleep),
    ("sort", sort::sort),
    ("tac", sort::tac),
    ("tail", ends::tail),
    ("tee", cat::tee),
    ("timeout", timing::timeout),
    ("touch", manage::touch),
    ("tr", translate::tr),
    ("uname", environment::uname),
    ("uniq", count::uniq),
    ("watch", timing::watch),
    ("wc", count::wc),
    ("which", builtins::which),
    ("whoami", environment::whoami),
    ("xargs", xargs::xargs),
    ("yes", generate::yes),
];
