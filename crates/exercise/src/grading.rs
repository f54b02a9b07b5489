//! Grading a result by replaying it.

use api::{SECOND, messages};
use lab::Lab;

use crate::script::run_a_little;
use crate::{Exercise, Finding, Flaw, Problem, Submission, Task};

messages! {
    /// Something about a result that its instructor should know.
    pub enum Note in "exercise.note" {
        OtherEdition,
        OtherOutcome,
    }
}

/// One file's outcome. A file that cannot be graded has a row too.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub file: String,
    pub outcome: Result<Mark, Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub student: String,
    pub seed: u64,
    /// From 0 to 1.
    pub score: f64,
    /// Whether every goal is met and every answer right.
    pub solved: bool,
    pub goals: Vec<Finding>,
    /// Whether each is right.
    pub answers: Vec<bool>,
    pub hints: u32,
    pub saw_solution: bool,
    /// How long the run took, in simulated time.
    pub seconds: i64,
    pub notes: Vec<Note>,
}

/// A replay under way, which the page can spread over many frames.
pub struct Grading {
    file: String,
    replay: Result<Replay, Problem>,
}

struct Replay {
    task: Task,
    submission: Submission,
    lab: Lab,
    goal: lab::Goal,
}

impl Grading {
    pub fn new(exercise: &Exercise, file: &str, json: &[u8]) -> Self {
        Self { file: file.into(), replay: Replay::new(exercise, json) }
    }

    /// Goes on for as long as `may_go_on` allows. If this gives nothing, call it again.
    pub fn advance(&mut self, may_go_on: &mut dyn FnMut() -> bool) -> Option<Row> {
        let outcome = loop {
            let replay = match &mut self.replay {
                Ok(replay) => replay,
                Err(problem) => break Err(problem.clone()),
            };
            match run_a_little(&mut replay.lab, replay.goal) {
                Ok(true) => break Ok(replay.mark()),
                Ok(false) if may_go_on() => {}
                Ok(false) => return None,
                Err(flaw) => break Err(flaw.into()),
            }
        };
        Some(Row { file: self.file.clone(), outcome })
    }
}

/// [`Grading`], all the way.
pub fn grade(exercise: &Exercise, file: &str, json: &[u8]) -> Row {
    Grading::new(exercise, file, json).advance(&mut || true).expect("nothing holds it back")
}

impl Replay {
    fn new(exercise: &Exercise, json: &[u8]) -> Result<Self, Problem> {
        let submission = Submission::read(json)?;
        if submission.exercise != exercise.id() {
            return Err(Flaw::OtherExercise { found: submission.exercise, wanted: exercise.id().into() }.into());
        }
        if let Some(wanted) = exercise.fixed_seed().filter(|seed| *seed != submission.seed) {
            return Err(Flaw::OtherSeed { found: submission.seed.to_string(), wanted: wanted.to_string() }.into());
        }
        let task = exercise.task(submission.seed)?;
        let (lab, goal) = task.resume(&submission);
        Ok(Self { task, submission, lab, goal })
    }

    fn mark(&self) -> Mark {
        let Self { task, submission, lab, .. } = self;
        let (verdict, answers) = (task.judge(lab), task.mark_answers(&submission.answers));
        let notes = [
            (submission.fingerprint != task.fingerprint).then_some(Note::OtherEdition),
            (submission.digest != lab.world().digest()).then_some(Note::OtherOutcome),
        ];
        Mark {
            student: submission.student.clone(),
            seed: submission.seed,
            score: task.score(&verdict, &submission.answers),
            solved: verdict.is_solved() && !answers.contains(&false),
            goals: verdict.goals,
            answers,
            hints: submission.hints,
            saw_solution: submission.saw_solution,
            seconds: (lab.world().now() - lab.start().now()) / SECOND,
            notes: notes.into_iter().flatten().collect(),
        }
    }
}
