//! Label selectors.

use std::fmt;

use crate::{Order, Text, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operator {
    Equals,
    NotEquals,
    In,
    NotIn,
    Exists,
    DoesNotExist,
    Gt,
    Lt,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Requirement {
    pub key: Text,
    pub operator: Operator,
    pub values: Vec<Text>,
}

impl Requirement {
    /// Reads one item of `matchExpressions`.
    pub fn from_expression(expression: &Value) -> Self {
        let operator = match expression["operator"].str() {
            "NotIn" => Operator::NotIn,
            "Exists" => Operator::Exists,
            "DoesNotExist" => Operator::DoesNotExist,
            "Gt" => Operator::Gt,
            "Lt" => Operator::Lt,
            _ => Operator::In,
        };
        let mut values: Vec<_> = expression["values"].items().iter().map(Value::text).collect();
        values.order();
        Self { key: expression["key"].text(), operator, values }
    }

    pub fn matches(&self, labels: &Value) -> bool {
        let label = labels[self.key.as_str()].as_str();
        let listed = || self.values.iter().any(|value| Some(value.as_str()) == label);
        let numbers = || Some((label?.parse::<i64>().ok()?, self.values.first()?.parse::<i64>().ok()?));
        match self.operator {
            Operator::Equals | Operator::In => listed(),
            Operator::NotEquals | Operator::NotIn => !listed(),
            Operator::Exists => label.is_some(),
            Operator::DoesNotExist => label.is_none(),
            Operator::Gt => numbers().is_some_and(|(label, bound)| label > bound),
            Operator::Lt => numbers().is_some_and(|(label, bound)| label < bound),
        }
    }
}

/// Requirements that must all hold. With none, it selects everything.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Selector {
    pub requirements: Vec<Requirement>,
}

impl Selector {
    /// Reads a plain map of labels, as a Service's selector is.
    pub fn from_labels(labels: &Value) -> Self {
        let requirement = |(key, value): &(Text, Value)| Requirement {
            key: key.clone(),
            operator: Operator::Equals,
            values: vec![value.text()],
        };
        Self { requirements: labels.entries().iter().map(requirement).collect() }
    }

    /// Reads `matchLabels` and `matchExpressions`. Where an absent selector selects nothing, the caller checks.
    pub fn from_label_selector(selector: &Value) -> Self {
        let Self { mut requirements } = Self::from_labels(&selector["matchLabels"]);
        requirements.extend(selector["matchExpressions"].items().iter().map(Requirement::from_expression));
        requirements.order_by(|a, b| a.key.cmp(&b.key));
        Self { requirements }
    }

    pub fn matches(&self, labels: &Value) -> bool {
        self.requirements.iter().all(|requirement| requirement.matches(labels))
    }

    /// Labels that everything selected must carry.
    pub fn required_labels(&self) -> impl Iterator<Item = (&Text, &Text)> {
        self.requirements.iter().filter_map(|requirement| match (requirement.operator, &requirement.values[..]) {
            (Operator::Equals | Operator::In, [value]) => Some((&requirement.key, value)),
            _ => None,
        })
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (key, values) = (&self.key, self.values.join(","));
        match self.operator {
            Operator::Equals => write!(f, "{key}={values}"),
            Operator::NotEquals => write!(f, "{key}!={values}"),
            Operator::In => write!(f, "{key} in ({values})"),
            Operator::NotIn => write!(f, "{key} notin ({values})"),
            Operator::Exists => write!(f, "{key}"),
            Operator::DoesNotExist => write!(f, "!{key}"),
            Operator::Gt => write!(f, "{key}>{values}"),
            Operator::Lt => write!(f, "{key}<{values}"),
        }
    }
}

/// `app=web,tier in (back,front)`
impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.requirements.iter().map(Requirement::to_string).collect::<Vec<_>>().join(","))
    }
}
