//! `exit`, `return`, `break`, `continue`, `eval`, `source` and `exec`.

use crate::command::{Failure, Outcome, SUCCESS, Step};
use crate::machine::{Context, Frame, Jump, Lookup, SOURCED};
use crate::syntax::{Mode, Script};
use crate::{FileError, filter};

/// The status that `exit` or `return` was given, or else `$?`.
fn status(cx: &mut Context, arguments: &[String]) -> i32 {
    let Some(text) = arguments.first() else { return cx.task.status };
    text.trim().parse::<i64>().map(|status| (status & 255) as i32).unwrap_or_else(|_| {
        cx.complain(&cx.wording(format!("{text}: numeric argument required"), format!("Illegal number: {text}")));
        2
    })
}

pub fn exit(cx: &mut Context, arguments: &[String]) -> Outcome {
    let status = status(cx, arguments);
    cx.exit(status);
    Ok(Step::Handed)
}

pub fn return_from_call(cx: &mut Context, arguments: &[String]) -> Outcome {
    let Some(place) = cx.call_place() else {
        // A subshell inside a function has none of its frames, and simply ends.
        if cx.is_busybox() || !cx.task.scope.calls.is_empty() {
            return exit(cx, arguments);
        }
        return Err(Failure::usage("can only `return' from a function or sourced script"));
    };
    cx.task.status = status(cx, arguments);
    cx.unwind(place + 1);
    Ok(Step::Handed)
}

pub fn break_loop(cx: &mut Context, arguments: &[String]) -> Outcome {
    jump(cx, Jump::Break, arguments)
}

pub fn continue_loop(cx: &mut Context, arguments: &[String]) -> Outcome {
    jump(cx, Jump::Continue, arguments)
}

fn jump(cx: &mut Context, jump: Jump, arguments: &[String]) -> Outcome {
    let text = arguments.first().map_or("1", String::as_str);
    let count = text.parse::<u32>().ok().filter(|&count| count > 0);
    if !cx.jump(jump, count.ok_or_else(|| format!("{text}: loop count out of range"))? as usize) && !cx.is_busybox() {
        cx.complain("only meaningful in a `for', `while', or `until' loop");
    }
    SUCCESS
}

pub fn eval(cx: &mut Context, arguments: &[String]) -> Outcome {
    let text = arguments.join(" ");
    if text.trim().is_empty() {
        return SUCCESS;
    }
    cx.push(Frame::Evaluate(Script::new(&text, cx.task.scope.line)));
    Ok(Step::Handed)
}

pub fn source(cx: &mut Context, arguments: &[String]) -> Outcome {
    let (name, rest) = arguments.split_first().ok_or_else(|| Failure::usage("filename argument required"))?;
    match cx.open(name, Mode::Read) {
        Ok(_) => {}
        Err(FileError::NotFound) if cx.is_busybox() => return Err(Failure::usage(format!("{name}: not found"))),
        Err(error) => {
            cx.report(&format!("{name}: {error}"));
            return Ok(Step::Done(1));
        }
    }
    let given = (!rest.is_empty()).then(|| rest.into());
    filter::gather(&arguments[..1], move |cx, texts| {
        cx.task.status = 0;
        cx.call(SOURCED.into(), Frame::Evaluate(Script::new(&texts.concat(), 1)), Option::clone(&given));
        Ok(Step::Handed)
    })
}

pub fn exec(cx: &mut Context, arguments: &[String]) -> Outcome {
    if let Some(option) = arguments.first().filter(|word| word.starts_with('-')) {
        return Err(Failure::not_simulated(&format!("option '{option}'")));
    }
    // A prompt keeps the frames that undo redirections, since it is still there afterwards.
    if !cx.is_prompt() {
        cx.task.stack.clear();
        cx.task.traps.clear();
        cx.system.pipes.touch();
    }
    cx.push(Frame::Launch(arguments.into(), Lookup::By("exec")));
    Ok(Step::Handed)
}
