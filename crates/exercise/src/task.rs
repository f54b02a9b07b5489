//! An exercise set up for one seed: it hands out labs, and judges them.

use std::rc::Rc;

use api::SECOND;
use lab::Lab;

use crate::goal::{Judge, Sandbox, Watch};
use crate::script::{self, Script};
use crate::{Finding, Flaw, Problem, State, Submission, Variant, Verdict};

/// The seconds between looks at a lab that is left alone, ten minutes in all. Each look costs a judgement.
const PAUSES: [i64; 12] = [0, 2, 3, 5, 10, 10, 30, 30, 60, 90, 120, 240];

#[derive(Clone)]
pub struct Task {
    pub variant: Variant,
    pub(crate) fingerprint: String,
    start: Lab,
    /// Whether each goal is met before the reader does anything.
    given: Vec<bool>,
    answer_key: Vec<usize>,
}

impl Task {
    pub(crate) fn new(variant: Variant, fingerprint: String) -> Result<Self, Problem> {
        let lab = Lab::new(variant.scenario.clone(), variant.seed);
        let lab = lab.map_err(|stuck| Problem::at(variant.setup_line, Flaw::Setup { reason: stuck.to_string() }))?;
        let watched = variant.goals.iter().enumerate().filter(|(_, goal)| goal.can_break());
        let watch = Watch::new(watched, lab.start(), lab.start());
        let start = lab.refereed(Rc::new(watch), &variant.allow);

        let (world, sandbox) = (start.world(), Sandbox::new(start.world()));
        let answer_key = variant.questions.iter().map(|it| it.answer(world, &sandbox)).collect::<Result<_, _>>()?;
        let judge = Judge::new(&variant.goals, world);
        let given = judge.glance(world).goals.iter().map(Finding::is_met).collect();
        if judge.has_spent_its_allowance() {
            return Err(Problem::at(variant.goals[0].line, Flaw::CostlyGoals));
        }
        Ok(Self { variant, fingerprint, start, given, answer_key })
    }

    /// A lab at its start, under the exercise's referee and its limit on `sim`.
    pub fn lab(&self) -> Lab {
        self.start.clone()
    }

    /// The lab of a submission at its start, and the goal that replays it.
    pub fn resume(&self, submission: &Submission) -> (Lab, lab::Goal) {
        (self.lab().replaying(submission.inputs.clone()), lab::Goal::At(submission.at))
    }

    /// How the goals stand in a lab's present world. The lab must be one of this task's.
    pub fn judge(&self, lab: &Lab) -> Verdict {
        Judge::new(&self.variant.goals, lab.start()).verdict(lab.world(), self.variant.steady_for)
    }

    /// The right choice for each question.
    pub fn answer_key(&self) -> &[usize] {
        &self.answer_key
    }

    /// Whether each question is answered rightly.
    pub(crate) fn mark_answers(&self, answers: &[Option<usize>]) -> Vec<bool> {
        self.answer_key.iter().enumerate().map(|(at, right)| answers.get(at) == Some(&Some(*right))).collect()
    }

    /// From 0 to 1. A goal that was met at the start counts only once all the others are, so doing nothing scores 0.
    pub fn score(&self, verdict: &Verdict, answers: &[Option<usize>]) -> f64 {
        let goals = || verdict.goals.iter().zip(&self.given);
        let work_is_done = self.given.contains(&false) && goals().all(|(goal, given)| *given || goal.is_met());
        let counts = |given: bool| !given || work_is_done || verdict.is_solved();
        let met = goals().filter(|(goal, given)| goal.is_met() && counts(**given)).count();
        let right = self.mark_answers(answers).into_iter().filter(|is_right| *is_right).count();
        (met + right) as f64 / (self.given.len() + self.answer_key.len()) as f64
    }

    /// A lab in which the solution has been typed, at a moment when it is solved. Rewind it to watch.
    pub fn solve(&self) -> Result<Lab, Problem> {
        let solution = Script { text: self.variant.solution.clone(), line: self.variant.solution_line };
        let (lab, verdict) = self.attempt(&solution)?;
        match verdict.first_where(|state| state != State::Met) {
            Some((goal, finding)) => Err(Problem::at(solution.line, Flaw::Unsolved { goal, finding })),
            None => Ok(lab),
        }
    }

    /// Types a script, and waits until the exercise is solved or the time is up.
    pub(crate) fn attempt(&self, script: &Script) -> Result<(Lab, Verdict), Problem> {
        let (mut lab, mut verdict) = (self.lab(), Verdict::default());
        script.perform(&mut lab)?;
        for seconds in PAUSES {
            script::wait(&mut lab, seconds * SECOND).map_err(|flaw| Problem::at(script.line, flaw))?;
            verdict = self.judge(&lab);
            if verdict.is_solved() {
                break;
            }
        }
        Ok((lab, verdict))
    }
}
