//! Expands a command's words. Only variables change here, so it can be undone and tried again.

use super::Frame;
use crate::expand::{Expander, Expansion, Stop};
use crate::syntax::{Arm, Assignment, Command, Kind, Mode, Redirect, Word};
use crate::variables::Hidden;
use crate::{condition, limits, pattern};

pub struct Plan {
    /// A target is `None` if its word did not expand to exactly one field.
    pub redirects: Vec<(u8, Mode, Option<String>)>,
    pub action: Action,
}

pub enum Action {
    Launch(Vec<String>, Vec<Hidden>),
    /// There were only assignments and redirections.
    Nothing,
    Finish(i32),
    Push(Frame),
    /// The command has no words of its own.
    Structure,
}

impl Expander<'_, '_> {
    pub fn plan(&mut self, command: &Command) -> Expansion<Plan> {
        let redirects = command.redirects.iter().map(|redirect| self.redirect(redirect)).collect::<Expansion<_>>()?;
        let action = match &command.kind {
            Kind::Simple { assignments, words } => self.simple(assignments, words)?,
            Kind::For { name, words, body } => match self.fields(words)? {
                values if values.is_empty() => Action::Finish(0),
                values => Action::Push(Frame::For {
                    name: name.clone(),
                    bytes: limits::weight(&values),
                    values: values.into(),
                    next: 0,
                    body: body.clone(),
                }),
            },
            Kind::Case { subject, arms } => Action::Push(self.case(subject, arms)?),
            Kind::Arithmetic(word) => match self.number(word) {
                Err(Stop::Error(message)) => {
                    self.cx.report(&format!("((: {message}"));
                    Action::Finish(1)
                }
                value => Action::Finish((value? == 0).into()),
            },
            Kind::UnaryTest(operator, word) => {
                let operand = self.string(word)?;
                Action::Finish((!condition::unary(self.cx, operator, &operand)).into())
            }
            Kind::BinaryTest(left, operator, right) => Action::Finish((!self.compare(left, operator, right)?).into()),
            _ => Action::Structure,
        };
        Ok(Plan { redirects, action })
    }

    fn redirect(&mut self, redirect: &Redirect) -> Expansion<(u8, Mode, Option<String>)> {
        let word = redirect.target.get().map_or(&[][..], Vec::as_slice);
        let mut fields = Vec::new();
        match redirect.mode {
            Mode::Document => fields.push(self.string(word)?),
            _ => self.add_fields(word, &mut fields)?,
        }
        Ok((redirect.descriptor, redirect.mode, fields.pop().filter(|_| fields.is_empty())))
    }

    fn simple(&mut self, assignments: &[Assignment], words: &[Word]) -> Expansion<Action> {
        let argv = self.fields(words)?;
        let mut hidden = Vec::new();
        for assignment in assignments {
            let name = &assignment.target.name;
            if !argv.is_empty() {
                hidden.push((name.clone(), self.cx.task.scope.variables.get(name).cloned()));
                self.cx.task.scope.variables.export(name);
            }
            self.assign(assignment)?;
        }
        Ok(if argv.is_empty() { Action::Nothing } else { Action::Launch(argv, hidden) })
    }

    fn case(&mut self, subject: &Word, arms: &[Arm]) -> Expansion<Frame> {
        let subject = self.string(subject)?;
        let mut bodies = Vec::new();
        let mut falling = false;
        for arm in arms {
            let mut chosen = falling;
            for word in &arm.patterns {
                chosen = chosen || pattern::glob_matches(&self.pattern(word)?, &subject);
            }
            if chosen {
                bodies.push(arm.body.clone());
                if arm.ending == ";;" {
                    break;
                }
            }
            falling = chosen && arm.ending == ";&";
        }
        Ok(Frame::List(bodies.into(), 0))
    }

    fn compare(&mut self, left: &Word, operator: &str, right: &Word) -> Expansion<bool> {
        if condition::is_numeric(operator) {
            return Ok(condition::holds(operator, self.number(left)?.cmp(&self.number(right)?)));
        }
        let left = self.string(left)?;
        Ok(match operator {
            "<" | ">" => condition::holds(operator, left.cmp(&self.string(right)?)),
            "=~" => {
                let regex = pattern::regex(&self.pattern(right)?, pattern::Syntax::Extended)?;
                let captures = regex.captures(&left);
                let groups = captures.iter().flat_map(|captures| captures.iter());
                let groups: Vec<String> = groups.map(|group| group.map_or("", |found| found.as_str()).into()).collect();
                self.cx.task.scope.variables.put_array("BASH_REMATCH", &groups);
                captures.is_some()
            }
            _ => pattern::glob_matches(&self.pattern(right)?, &left) != (operator == "!="),
        })
    }
}
