//! Go templates: fields, variables, pipelines, `if`, `with`, `range` and the common functions.

mod functions;
mod parse;

use std::ops::Range;

use api::Value;

use super::{check_length, go};
use crate::jsonpath::Missing;

/// Nested ranges multiply, so a short template could otherwise run for hours.
const MOST_STEPS: usize = 5_000_000;

#[derive(Clone, Debug)]
pub struct Template {
    source: String,
    nodes: Vec<Node>,
    missing: Missing,
}

#[derive(Clone, Debug)]
enum Node {
    Text(String),
    Action(Pipeline),
    Block { keyword: Keyword, pipeline: Pipeline, body: Vec<Node>, otherwise: Vec<Node> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Keyword {
    If,
    With,
    Range,
}

#[derive(Clone, Debug)]
struct Pipeline {
    variables: Vec<String>,
    /// `=` and not `:=`.
    reassigns: bool,
    commands: Vec<Command>,
}

#[derive(Clone, Debug)]
struct Command {
    /// Where it is in the source.
    span: Range<usize>,
    terms: Vec<Term>,
}

#[derive(Clone, Debug)]
struct Term {
    base: Base,
    fields: Vec<String>,
}

#[derive(Clone, Debug)]
enum Base {
    Dot,
    Literal(Value),
    Variable(String),
    Function(String),
    Group(Pipeline),
}

impl Template {
    pub fn parse(source: &str, missing: Missing) -> Result<Self, String> {
        Ok(Self { source: source.into(), nodes: parse::template(source)?, missing })
    }

    /// What was written before an error stays in `output`.
    pub fn render(&self, root: &Value, output: &mut String) -> Result<(), String> {
        Run { template: self, variables: vec![("$", root.clone())], output, steps: 0 }.nodes(&self.nodes, root)
    }
}

struct Run<'a> {
    template: &'a Template,
    variables: Vec<(&'a str, Value)>,
    output: &'a mut String,
    steps: usize,
}

impl<'a> Run<'a> {
    fn nodes(&mut self, nodes: &'a [Node], dot: &Value) -> Result<(), String> {
        self.steps += nodes.len() + 1;
        if self.steps > MOST_STEPS {
            return Err(format!("more than {MOST_STEPS} steps are not simulated"));
        }
        for node in nodes {
            check_length(self.output)?;
            match node {
                Node::Text(text) => self.output.push_str(text),
                Node::Action(pipeline) => match self.pipeline(pipeline, dot)? {
                    value if !pipeline.variables.is_empty() => self.bind(pipeline, Value::Null, value),
                    Value::Null => self.output.push_str("<no value>"),
                    value => self.output.push_str(&go::plain(&value)),
                },
                Node::Block { keyword, pipeline, body, otherwise } => {
                    let value = self.pipeline(pipeline, dot)?;
                    if value.is_zero() {
                        self.scoped(pipeline, (Value::Null, value), otherwise, dot)?;
                    } else if *keyword == Keyword::Range {
                        for (key, item) in
                            entries(&value).map_err(|error| self.failure(&pipeline.commands[0], &error))?
                        {
                            self.scoped(pipeline, (key, item.clone()), body, &item)?;
                        }
                    } else {
                        let dot = if *keyword == Keyword::With { &value } else { dot };
                        self.scoped(pipeline, (Value::Null, value.clone()), body, dot)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn scoped(
        &mut self,
        head: &'a Pipeline,
        entry: (Value, Value),
        body: &'a [Node],
        dot: &Value,
    ) -> Result<(), String> {
        let outer = self.variables.len();
        self.bind(head, entry.0, entry.1);
        self.nodes(body, dot)?;
        self.variables.truncate(outer);
        Ok(())
    }

    /// One variable takes the value; two take the key and the value.
    fn bind(&mut self, pipeline: &'a Pipeline, key: Value, value: Value) {
        for (name, value) in pipeline.variables.iter().rev().zip([value, key]) {
            match self.variables.iter_mut().rfind(|(known, _)| pipeline.reassigns && known == name) {
                Some(variable) => variable.1 = value,
                None => self.variables.push((name, value)),
            }
        }
    }

    fn pipeline(&self, pipeline: &Pipeline, dot: &Value) -> Result<Value, String> {
        let mut piped = None;
        for command in &pipeline.commands {
            piped = Some(match &command.terms[..] {
                [Term { base: Base::Function(name), .. }, arguments @ ..] => {
                    let arguments = arguments.iter().map(|term| self.term(term, command, dot)).chain(piped.map(Ok));
                    let result = functions::call(name, &arguments.collect::<Result<Vec<_>, _>>()?);
                    result.map_err(|error| self.failure(command, &format!("error calling {name}: {error}")))?
                }
                [term] if piped.is_none() => self.term(term, command, dot)?,
                _ => return Err(self.failure(command, "can't give argument to non-function")),
            });
        }
        Ok(piped.unwrap_or_default())
    }

    fn term(&self, term: &Term, command: &Command, dot: &Value) -> Result<Value, String> {
        let base = match &term.base {
            Base::Dot => dot.clone(),
            Base::Literal(value) => value.clone(),
            Base::Group(pipeline) => self.pipeline(pipeline, dot)?,
            Base::Function(name) => functions::call(name, &[]).map_err(|error| self.failure(command, &error))?,
            Base::Variable(name) => match self.variables.iter().rfind(|(known, _)| known == name) {
                Some((_, value)) => value.clone(),
                None => return Err(self.failure(command, &format!("undefined variable {}", go::quote(name)))),
            },
        };
        term.fields.iter().try_fold(base, |value, field| match value.get(field) {
            Some(found) => Ok(found.clone()),
            None if value.is_set() && !value.is_map() => {
                Err(self.failure(command, &format!("can't evaluate field {field} in type interface {{}}")))
            }
            None if self.template.missing == Missing::Nothing => Ok(Value::Null),
            None => Err(self.failure(command, &format!("map has no entry for key {}", go::quote(field)))),
        })
    }

    fn failure(&self, command: &Command, error: &str) -> String {
        let (before, text) =
            (&self.template.source[..command.span.start], self.template.source[command.span.clone()].trim_end());
        let (line, column) = (before.split('\n').count(), before.rsplit('\n').next().map_or(0, str::len));
        format!("template: output:{line}:{column}: executing \"output\" at <{text}>: {error}")
    }
}

fn entries(value: &Value) -> Result<Vec<(Value, Value)>, String> {
    match value {
        Value::List(items) => Ok(items.iter().enumerate().map(|(at, item)| (at.into(), item.clone())).collect()),
        Value::Map(entries) => Ok(entries.iter().map(|(key, item)| (key.into(), item.clone())).collect()),
        other => Err(format!("range can't iterate over {}", go::plain(other))),
    }
}

#[cfg(test)]
mod tests {
    use api::value;

    use super::{Missing, Template};

    fn run(source: &str) -> String {
        let object = value!({"data": {"a.b": "aGk=", "c": ""}, "items": [{"n": 1}, {"n": 2}, {"n": 3}]});
        let mut output = String::new();
        Template::parse(source, Missing::Nothing).and_then(|it| it.render(&object, &mut output)).err().unwrap_or(output)
    }

    #[test]
    fn blocks_repeat_and_choose() {
        assert_eq!(run("{{range .items}}{{if eq .n 1}}a{{else if gt .n 2}}c{{else}}b{{end}} {{- end}}"), "abc");
        assert_eq!(run(r#"{{range $k, $v := .data}}{{printf "%-4s%d\n" $k (len $v)}}{{end}}"#), "a.b 4\nc   0\n");
    }

    #[test]
    fn a_pipe_feeds_the_last_argument() {
        assert_eq!(run(r#"{{index .data "a.b" | base64decode}} {{(index .items 1).n}} {{.x.y}}"#), "hi 2 <no value>");
    }

    #[test]
    fn a_failure_names_its_command_and_where_that_is() {
        let place = r#"template: output:2:5: executing "output" at <index .items 9>"#;
        assert_eq!(run("é\nab{{ index .items 9 }}"), format!("{place}: error calling index: index out of range: 9"));
    }

    #[test]
    fn mistakes_are_named() {
        assert_eq!(run("{{range .items}}"), "template: output:1: unexpected EOF");
        assert_eq!(run("{{upper .a}}"), r#"template: output:1: function "upper" not defined"#);
        assert_eq!(run("{{define \"x\"}}"), r#"template: output:1: "define" is not simulated"#);
    }
}
