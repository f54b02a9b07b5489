//! What an exercise asks of the cluster, and judging whether it is so.

mod expectation;
mod finding;
mod judge;
mod objects;
mod sandbox;
mod watch;

use api::{Key, Kind, Text};
use kubectl::jsonpath::JsonPath;

use crate::format::{Field, Read};
use crate::{Flaw, Localised};
use expectation::Expectation;
use objects::Objects;

#[cfg(test)]
pub(crate) use finding::{Expected, Seen};
pub use finding::{Finding, State, Verdict};
pub(crate) use judge::Judge;
pub(crate) use sandbox::Sandbox;
pub(crate) use watch::Watch;

const MEASURES: [&str; 4] = ["get", "count", "run", "failedRequests"];
const FIELDS: &str = "title when trial get count run failedRequests namespace selector only where jsonpath context \
                      equals notEquals atLeast atMost contains lacks matches unchanged";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    End,
    Throughout,
}

#[derive(Clone)]
pub struct Goal {
    pub title: Localised,
    pub when: When,
    /// A script that runs first, on a copy.
    trial: Option<String>,
    measure: Measure,
    /// Where there is none, the one that the set-up left current.
    namespace: Option<Text>,
    expectations: Vec<Expectation>,
    pub(crate) line: usize,
}

#[derive(Clone)]
enum Measure {
    Field(Objects, JsonPath),
    Count(Objects),
    Output(String, Context),
    FailedRequests(Text),
}

/// Whose settings of kubectl a script runs with.
#[derive(Clone, Copy)]
enum Context {
    Setup,
    Reader,
}

impl Goal {
    pub(crate) fn read(field: &Field) -> Read<Self> {
        field.allow_only(FIELDS)?;
        let when = field.optional("when", |it| it.one_of(&[("end", When::End), ("throughout", When::Throughout)]))?;
        let goal = Self {
            title: Localised::read(&field.required("title")?)?,
            when: when.unwrap_or(When::End),
            trial: field.optional("trial", Field::text)?,
            measure: Measure::read(field)?,
            namespace: field.optional("namespace", Field::text)?.map(Into::into),
            expectations: Expectation::read_all(field)?,
            line: field.line(),
        };
        if field.has("run") && goal.when == When::Throughout {
            return Err(field.child("when").problem(Flaw::RunThroughout));
        }
        if goal.expectations.is_empty() && ["count", "jsonpath", "failedRequests"].iter().any(|it| field.has(it)) {
            return Err(field.problem(Flaw::WantsExpectation));
        }
        Ok(goal)
    }

    /// Whether missing it once is missing it for good.
    pub(crate) fn can_break(&self) -> bool {
        self.when == When::Throughout && self.trial.is_none()
    }

    fn namespace<'a>(&'a self, start: &'a lab::World) -> &'a str {
        self.namespace.as_deref().unwrap_or(start.config().namespace())
    }

    fn service(&self, name: &str, start: &lab::World) -> Key {
        Key::new(Kind::Service, self.namespace(start), name)
    }
}

impl Measure {
    fn read(goal: &Field) -> Read<Self> {
        let given: Vec<_> = MEASURES.into_iter().filter(|measure| goal.has(measure)).collect();
        let [name] = given[..] else { return Err(goal.problem(Flaw::OneMeasure { measures: MEASURES.into() })) };
        let field = goal.child(name);
        match name {
            "get" => {
                goal.forbid("context", name)?;
                let path =
                    if goal.has("jsonpath") { goal.child("jsonpath") } else { goal.holding(".metadata.name".into()) };
                Ok(Self::Field(Objects::read(&field, goal)?, objects::read_path(&path, &path.text()?)?))
            }
            "count" => {
                goal.forbid("jsonpath context", name)?;
                Objects::read(&field, goal).map(Self::Count)
            }
            "run" => {
                goal.forbid("namespace selector only where jsonpath", name)?;
                let contexts = [("setup", Context::Setup), ("reader", Context::Reader)];
                let context = goal.optional("context", |context| context.one_of(&contexts))?;
                Ok(Self::Output(field.text()?, context.unwrap_or(Context::Setup)))
            }
            _ => {
                goal.forbid("selector only where jsonpath context unchanged", name)?;
                Ok(Self::FailedRequests(field.text()?.rsplit('/').next().unwrap_or_default().into()))
            }
        }
    }
}
