//! `cd` and `pwd`.

use crate::command::{Outcome, SUCCESS};
use crate::flags::Flags;
use crate::machine::Context;

pub fn cd(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse_leading(arguments, "L P")?;
    let target = match flags.operands.as_slice() {
        [] => cx.variable("HOME").ok_or("HOME not set")?,
        [back] if back == "-" => cx.variable("OLDPWD").ok_or("OLDPWD not set")?,
        [target] => target.as_str().into(),
        _ => return Err("too many arguments".into()),
    };
    if let Err(error) = cx.list(&target) {
        let message = cx.wording(format!("{target}: {error}"), format!("can't cd to {target}: {error}"));
        return Err(crate::command::Failure::with_status(cx.wording(1, 2), message));
    }
    let cwd = cx.resolve(&target);
    let scope = &mut cx.task.scope;
    scope.variables.put("OLDPWD", &scope.cwd);
    scope.variables.put("PWD", &cwd);
    scope.cwd = cwd.into();
    if flags.operands == ["-"] { pwd(cx, &[]) } else { SUCCESS }
}

pub fn pwd(cx: &mut Context, arguments: &[String]) -> Outcome {
    Flags::parse(arguments, "L P")?;
    cx.out_line(&cx.task.scope.cwd.clone());
    SUCCESS
}
