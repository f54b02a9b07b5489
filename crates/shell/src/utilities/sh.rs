//! `sh` and `bash`: a new shell, for a command, a file or standard input.

use crate::builtins::apply_settings;
use crate::command::{Failure, Outcome};
use crate::filter;
use crate::machine::{Context, Frame, Scope};
use crate::syntax::{Mode, Script};

pub fn sh(cx: &mut Context, arguments: &[String]) -> Outcome {
    let outer = &cx.task.scope;
    let mut scope =
        Scope::new(cx.command_name(), &outer.variables.environment(), &outer.cwd, 0, cx.system.random.u64(..));
    scope.switch("braceexpand", !cx.is_busybox() || cx.command_name() == "bash");
    let mut letters = String::new();
    let operands = match apply_settings(&mut scope, arguments, "cils", &mut letters)? {
        [dashes, rest @ ..] if dashes == "--" || dashes == "-" => rest,
        operands => operands,
    };
    match operands {
        [text, rest @ ..] if letters.contains('c') => {
            scope.name = rest.first().map_or(scope.name, |name| name.as_str().into());
            scope.arguments = rest.get(1..).unwrap_or_default().into();
            scope.numbered = !cx.is_busybox();
            start(cx, &scope, text)
        }
        [] if letters.contains('c') => Err(Failure::usage("-c: option requires an argument")),
        [name, rest @ ..] if !letters.contains('s') => {
            cx.open(name, Mode::Read).map_err(|error| {
                let message = cx.wording(format!("{name}: {error}"), format!("can't open '{name}': {error}"));
                Failure::with_status(cx.wording(127, 2), message)
            })?;
            (scope.name, scope.arguments) = (name.as_str().into(), rest.into());
            filter::gather(&operands[..1], move |cx, texts| start(cx, &scope, &texts.concat()))
        }
        rest => {
            scope.arguments = rest.into();
            filter::gather(&[], move |cx, texts| start(cx, &scope, &texts.concat()))
        }
    }
}

fn start(cx: &mut Context, scope: &Scope, text: &str) -> Outcome {
    let started = Some(cx.host.now());
    cx.hand_over(Frame::Input(Script::new(text, 1)), &|task| {
        task.scope = Scope { shell_pid: task.pid, started, ..scope.clone() };
        task.status = 0;
        task.children.clear();
    })
}
