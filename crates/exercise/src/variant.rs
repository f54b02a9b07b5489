//! An exercise as one seed makes it.

use lab::{Scenario, View};

use crate::format::{Field, Read, read_scenario, read_view};
use crate::script::Script;
use crate::{Flaw, Goal, Localised, Question};

const USUALLY_STEADY_FOR: i64 = 30;

#[derive(Clone)]
pub struct Variant {
    pub id: String,
    pub seed: u64,
    pub title: Localised,
    pub brief: Localised,
    pub scenario: Scenario,
    pub view: View,
    /// The `sim` commands that the reader may use, each by its first words.
    pub(crate) allow: Vec<String>,
    pub goals: Vec<Goal>,
    /// In seconds.
    pub(crate) steady_for: i64,
    pub questions: Vec<Question>,
    pub hints: Vec<Localised>,
    /// Empty where there are only questions.
    pub solution: String,
    pub explanation: Option<Localised>,
    pub(crate) wrong: Vec<WrongAttempt>,
    pub(crate) setup_line: usize,
    pub(crate) solution_line: usize,
}

#[derive(Clone)]
pub(crate) struct WrongAttempt {
    pub script: Script,
    /// A goal that it must leave unmet, counted from 1.
    pub misses: Option<usize>,
}

impl Variant {
    pub(crate) fn read(root: &Field, seed: u64) -> Read<Self> {
        let (goals, questions) = (root.list("goals", Goal::read)?, root.list("questions", Question::read)?);
        if goals.is_empty() && questions.is_empty() {
            return Err(root.problem(Flaw::NothingToDo));
        }
        Ok(Self {
            id: read_id(&root.required("id")?)?,
            seed,
            title: Localised::read(&root.required("title")?)?,
            brief: root.optional("brief", Localised::read)?.unwrap_or_default(),
            scenario: read_scenario(root)?,
            view: read_view(&root.child("view"))?,
            allow: root.list("allow", read_sim_command)?,
            steady_for: root.optional("steadyFor", Field::seconds)?.unwrap_or(USUALLY_STEADY_FOR),
            hints: root.list("hints", Localised::read)?,
            solution: if goals.is_empty() { String::new() } else { root.required("solution")?.text()? },
            explanation: root.optional("explanation", Localised::read)?,
            wrong: root.list("wrong", |attempt| read_wrong_attempt(attempt, goals.len()))?,
            setup_line: root.child("setup").line(),
            solution_line: root.child("solution").line(),
            goals,
            questions,
        })
    }

    /// Everything that a reader may be shown in words.
    pub fn texts(&self) -> impl Iterator<Item = &Localised> {
        let own = [&self.title, &self.brief].into_iter().chain(&self.hints).chain(&self.explanation);
        own.chain(self.goals.iter().map(|goal| &goal.title)).chain(self.questions.iter().flat_map(Question::texts))
    }
}

fn read_id(field: &Field) -> Read<String> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    let id = Some(field.text()?).filter(|id| (1..=63).contains(&id.len()) && id.chars().all(is_plain));
    id.ok_or_else(|| field.problem(Flaw::WantsId))
}

fn read_sim_command(field: &Field) -> Read<String> {
    let command = Some(field.text()?).filter(|command| command.split_whitespace().next() == Some("sim"));
    command.ok_or_else(|| field.problem(Flaw::WantsSim))
}

fn read_wrong_attempt(attempt: &Field, goals: usize) -> Read<WrongAttempt> {
    attempt.allow_only("why run misses")?;
    attempt.optional("why", Localised::read)?;
    let misses = attempt.optional("misses", |goal| goal.number(1..=goals as i64))?;
    Ok(WrongAttempt { script: Script::read(&attempt.required("run")?)?, misses: misses.map(|goal| goal as usize) })
}
