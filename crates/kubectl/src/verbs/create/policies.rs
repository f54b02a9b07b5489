//! `kubectl create quota` and `poddisruptionbudget`

use api::{Kind, Operator, Selector, Value, value};

use super::{CREATION, generate_object};
use crate::Context;
use crate::cli::{Args, Command, Flag, flags};
use crate::error::{Result, fail};
use crate::verbs::generate;

pub const QUOTA: Command = Command {
    name: "quota",
    aliases: &["resourcequota"],
    about: "Create a ResourceQuota",
    usage: "NAME --hard=LIST",
    examples: "create quota small --hard=pods=4,requests.cpu=1",
    flags: &[
        flags::OUTPUT,
        CREATION,
        &[Flag::text("hard", "The limits, such as pods=4"), Flag::text("scopes", "Count only Pods of these scopes")],
    ],
    run: |args, context| generate_object(Kind::ResourceQuota, quota, args, context),
    ..Command::BLANK
};

pub const BUDGET: Command = Command {
    name: "poddisruptionbudget",
    aliases: &["pdb"],
    about: "Create a PodDisruptionBudget",
    usage: "NAME --selector=SELECTOR (--min-available=N | --max-unavailable=N)",
    examples: "create pdb web --selector=app=web --min-available=2",
    flags: &[
        flags::OUTPUT,
        CREATION,
        &[
            Flag::text("selector", "The Pods that it protects"),
            Flag::text("min-available", "How many must stay, as a count or a percentage"),
            Flag::text("max-unavailable", "How many may be away, as a count or a percentage"),
        ],
    ],
    run: |args, context| generate_object(Kind::PodDisruptionBudget, budget, args, context),
    ..Command::BLANK
};

fn quota(quota: &mut Value, args: &Args, _: &mut Context) -> Result<()> {
    quota["spec"].set("hard", args.get("hard").map(generate::quantities).transpose()?);
    quota["spec"].set_nonzero("scopes", args.list("scopes").into_iter().map(Value::from).collect::<Value>());
    Ok(())
}

fn budget(budget: &mut Value, args: &Args, _: &mut Context) -> Result<()> {
    let Some(selector) = args.get("selector") else { fail!("a selector must be specified") };
    let (flag, field, amount) = match (args.get("min-available"), args.get("max-unavailable")) {
        (Some(amount), None) => ("min-available", "minAvailable", amount),
        (None, Some(amount)) => ("max-unavailable", "maxUnavailable", amount),
        (None, None) => fail!("one of min-available or max-unavailable must be specified"),
        _ => fail!("min-available and max-unavailable cannot be both specified"),
    };
    if amount.strip_suffix('%').unwrap_or(amount).parse::<u32>().is_err() {
        fail!("invalid format specified for {flag}");
    }
    budget["spec"] = value!({field: generate::number_or_name(amount), "selector": label_selector(selector)?});
    Ok(())
}

fn label_selector(text: &str) -> Result<Value> {
    let parsed = Selector::parse(text).map_err(|why| format!("couldn't parse the selector string {text:?}: {why}"))?;
    let mut selector = Value::map();
    for requirement in parsed.requirements {
        let values: Value = requirement.values.iter().map(Value::from).collect();
        let symbol = match requirement.operator {
            Operator::Equals => {
                selector["matchLabels"].set(&requirement.key, &values[0]);
                continue;
            }
            Operator::NotEquals => "!=",
            Operator::Gt => "gt",
            Operator::Lt => "lt",
            operator => {
                let values = Some(values).filter(|values| !values.is_zero());
                let expression =
                    value!({"key": requirement.key, "operator": format!("{operator:?}"), "values": values});
                selector["matchExpressions"].push(expression);
                continue;
            }
        };
        fail!("{symbol:?} is not a valid label selector operator");
    }
    Ok(selector)
}
