//! Trying an exercise before students do.

use crate::script::Script;
use crate::variant::WrongAttempt;
use crate::{Exercise, Flaw, Problem, State, Task};

const SEEDS: u64 = 5;

/// Wrong attempts are many and run their full time, so they are tried on fewer seeds.
const SEEDS_FOR_WRONG_ATTEMPTS: u64 = 2;

impl Exercise {
    /// Every problem on the first seed that has any.
    pub fn check(&self) -> Vec<Problem> {
        let seeds = self.fixed_seed().map_or(0..SEEDS, |_| 0..1);
        seeds.map(|seed| self.check_seed(seed)).find(|problems| !problems.is_empty()).unwrap_or_default()
    }

    fn check_seed(&self, seed: u64) -> Vec<Problem> {
        let problems = match self.task(seed) {
            Err(problem) => vec![problem],
            Ok(task) if task.variant.goals.is_empty() => Vec::new(),
            Ok(task) => {
                let wrong = task.variant.wrong.iter().filter(|_| seed < SEEDS_FOR_WRONG_ATTEMPTS);
                let outcomes = [task.check_start(), task.solve().map(drop)].into_iter();
                outcomes.chain(wrong.map(|attempt| task.check_wrong(attempt))).filter_map(Result::err).collect()
            }
        };
        let seed = Some(seed).filter(|seed| *seed > 0);
        problems.into_iter().map(|problem| Problem { seed, ..problem }).collect()
    }
}

impl Task {
    fn check_start(&self) -> Result<(), Problem> {
        let goals = &self.variant.goals;
        if let Some((goal, finding)) = self.judge(&self.lab()).first_where(|state| state == State::Broken) {
            return Err(Problem::at(goals[goal - 1].line, Flaw::BrokenAtStart { goal, finding }));
        }
        let (_, verdict) = self.attempt(&Script { text: String::new(), line: goals[0].line })?;
        if verdict.is_solved() { Err(Problem::at(goals[0].line, Flaw::SolvesItself)) } else { Ok(()) }
    }

    fn check_wrong(&self, WrongAttempt { script, misses }: &WrongAttempt) -> Result<(), Problem> {
        let (_, verdict) = self.attempt(script)?;
        match *misses {
            _ if verdict.is_solved() => Err(Problem::at(script.line, Flaw::WrongPasses)),
            Some(goal) if verdict.goals[goal - 1].is_met() => Err(Problem::at(script.line, Flaw::WrongMeets { goal })),
            _ => Ok(()),
        }
    }
}
