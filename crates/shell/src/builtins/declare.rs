//! `export`, `local`, `declare`, `readonly`, `unset` and `let`.

use std::rc::Rc;

use crate::arithmetic;
use crate::command::{self, Failure, Outcome, SUCCESS, Step};
use crate::flags::Flags;
use crate::machine::{Context, Frame};
use crate::syntax::{is_name, split_element};
use crate::variables::{Key, Variable};

pub fn declare(cx: &mut Context, arguments: &[String]) -> Outcome {
    let command = cx.command_name();
    let flags = Flags::parse_leading(arguments, if command == "export" { "n p" } else { "a A g i p r x" })?;
    if command == "local" && cx.task.scope.calls.is_empty() {
        return Err("can only be used in a function".into());
    }
    if flags.operands.is_empty() || flags.has("p") {
        return list(cx, &flags.operands);
    }
    command::each(cx, &flags.operands, &|cx, operand| declare_one(cx, &flags, operand))
}

fn declare_one(cx: &mut Context, flags: &Flags, operand: &str) -> Result<(), String> {
    let command = cx.command_name();
    let (target, value) = operand.split_once('=').map_or((operand, None), |(name, value)| (name, Some(value)));
    let name = target.strip_suffix('+').unwrap_or(target);
    if !is_name(name) {
        return Err(cx.wording(format!("`{operand}': not a valid identifier"), format!("{name}: bad variable name")));
    }
    if !matches!(command, "export" | "readonly") && !flags.has("g") {
        make_local(cx, name)?;
    }
    cx.task.scope.variables.edit(name, &mut |variable| {
        variable.exported = (variable.exported || command == "export" || flags.has("x")) && !flags.has("n");
        variable.integer |= flags.has("i");
        variable.associative |= flags.has("A");
    });
    if let Some(value) = value {
        let value = if name == target { value.into() } else { cx.appended(name, &Key::Index(0), value) };
        cx.assign(name, &value)?;
    }
    let mut variable = cx.task.scope.variables.get(name).cloned().unwrap_or_default();
    variable.readonly |= command == "readonly" || flags.has("r");
    cx.store_variable(name, variable)
}

/// Hides a variable until the function that is running returns. Outside a function it does nothing.
fn make_local(cx: &mut Context, name: &str) -> Result<(), String> {
    let Some(place) = cx.call_place() else { return Ok(()) };
    cx.check_writable(name)?;
    let variables = &mut cx.task.scope.variables;
    if let Frame::Call(call) = &mut cx.task.stack[place]
        && call.hidden.iter().all(|(hidden, _)| **hidden != *name)
    {
        let outer = variables.replace(name, None);
        if outer.as_ref().is_some_and(|outer| outer.exported) {
            variables.export(name);
        }
        call.bytes += outer.as_ref().map_or(0, Variable::bytes);
        call.hidden.push((name.into(), outer));
    }
    Ok(())
}

fn list(cx: &mut Context, names: &[String]) -> Outcome {
    let command = cx.command_name();
    let variables = cx.task.scope.variables.clone();
    for (name, variable) in variables.iter() {
        let shown = match command {
            "export" => variable.exported,
            "readonly" => variable.readonly,
            _ => names.is_empty() || names.iter().any(|wanted| **wanted == **name),
        };
        if shown {
            cx.out_line(&declaration(name, variable));
        }
    }
    command::each(cx, names, &|_, name| variables.get(name).map(drop).ok_or_else(|| format!("{name}: not found")))
}

fn declaration(name: &str, variable: &Variable) -> String {
    let quoted = |value: &Rc<str>| {
        let escaped =
            ["\\", "\"", "$", "`"].iter().fold(value.to_string(), |text, c| text.replace(c, &format!("\\{c}")));
        format!("\"{escaped}\"")
    };
    let indexed = !variable.associative && variable.next_index() > 1;
    let attributes = [
        ('a', indexed),
        ('A', variable.associative),
        ('i', variable.integer),
        ('r', variable.readonly),
        ('x', variable.exported),
    ];
    let letters: String = attributes.into_iter().filter(|(_, held)| *held).map(|(letter, _)| letter).collect();
    let value = if indexed || variable.associative {
        let elements: Vec<String> =
            variable.elements().map(|(key, value)| format!("[{key}]={}", quoted(value))).collect();
        format!("=({})", elements.join(" "))
    } else {
        variable.scalar().map(|value| format!("={}", quoted(&value))).unwrap_or_default()
    };
    format!("declare -{letters:-<1} {name}{value}")
}

pub fn unset(cx: &mut Context, arguments: &[String]) -> Outcome {
    let flags = Flags::parse_leading(arguments, "f v")?;
    command::each(cx, &flags.operands, &|cx, name| {
        if let Some((name, index)) = split_element(name) {
            return unset_element(cx, name, index);
        }
        if flags.has("f") || (!flags.has("v") && cx.task.scope.variables.get(name).is_none()) {
            cx.task.scope.functions.remove_mut(name);
            return Ok(());
        }
        cx.check_writable(name).map_err(|_| format!("{name}: cannot unset: readonly variable"))?;
        cx.task.scope.variables.replace(name, None);
        Ok(())
    })
}

fn unset_element(cx: &mut Context, name: &str, index: &str) -> Result<(), String> {
    cx.check_writable(name)?;
    let key = cx.key(name, index)?;
    cx.task.scope.variables.edit(name, &mut |array| array.remove(&key));
    Ok(())
}

pub fn let_arithmetic(cx: &mut Context, arguments: &[String]) -> Outcome {
    let mut last = Err(Failure::new("expression expected"));
    for expression in arguments {
        last = if arithmetic::evaluate(cx, expression)? == 0 { Ok(Step::Done(1)) } else { SUCCESS };
    }
    last
}
