//! Runs awk's statements. They cannot pause, so the work for one line of input is limited instead.

use std::rc::Rc;

use super::functions;
use super::memory::{self, Memory, Slot};
use super::tree::{Expression, Jump, Place, Statement};
use super::value::Value;
use crate::{condition, limits};

pub type Evaluated = Result<Value, String>;
/// The jump that is under way, if any.
pub type Executed = Result<Option<Jump>, String>;

#[derive(Clone, Default)]
pub struct Awk {
    pub memory: Memory,
    pub output: String,
    pub steps: usize,
    pub status: i32,
}

impl Awk {
    pub fn spend(&mut self, steps: usize) -> Result<(), String> {
        self.steps += steps;
        if self.steps > limits::AWK_STEPS {
            return Err(format!("more steps for one line than the simulator's limit of {}", limits::AWK_STEPS));
        }
        Ok(())
    }

    pub fn block(&mut self, statements: &[Statement]) -> Executed {
        statements.iter().find_map(|statement| self.execute(statement).transpose()).transpose()
    }

    pub fn execute(&mut self, statement: &Statement) -> Executed {
        self.spend(1)?;
        match statement {
            Statement::Block(statements) => return self.block(statements),
            Statement::Evaluate(expression) => drop(self.evaluate(expression)?),
            Statement::Print(arguments) => {
                let line = if arguments.is_empty() {
                    self.memory.get(&Slot::Field(0)).text()
                } else {
                    self.joined(arguments, "OFS")?
                };
                self.print(&line)?;
                self.print(&self.memory.variable("ORS").text())?;
            }
            Statement::Printf(arguments) => {
                let text = functions::apply("sprintf", &self.values(arguments)?)?.text();
                self.print(&text)?;
            }
            Statement::If(condition, then, otherwise) => {
                let chosen = if self.holds(condition)? { Some(then) } else { otherwise.as_ref() };
                return chosen.map_or(Ok(None), |chosen| self.execute(chosen));
            }
            Statement::Loop(condition, step, body) => {
                let mut due = None;
                return self.repeat(body, &mut |awk| {
                    std::mem::replace(&mut due, step.as_ref()).map(|step| awk.evaluate(step)).transpose()?;
                    condition.as_ref().map_or(Ok(true), |condition| awk.holds(condition))
                });
            }
            Statement::ForIn(name, array, body) => {
                let mut keys = self.memory.keys(array).unwrap_or_default().into_iter();
                self.spend(keys.len() / 8)?;
                return self.repeat(body, &mut |awk| {
                    Ok(keys.next().map(|key| awk.memory.set_variable(name, Value::Input(key))).transpose()?.is_some())
                });
            }
            Statement::Delete(place) => match self.slot(place)? {
                Slot::Element(array, key) => self.memory.remove(&array, &key),
                Slot::Variable(array) => self.memory.clear(&array),
                Slot::Field(_) => return Err("a field cannot be deleted".into()),
            },
            Statement::Jump(jump, status) => {
                if let Some(status) = status {
                    self.status = self.evaluate(status)?.number() as i32 & 255;
                }
                return Ok(Some(*jump));
            }
        }
        Ok(None)
    }

    /// Runs a loop's body for as long as `advance` says.
    fn repeat(&mut self, body: &Statement, advance: &mut dyn FnMut(&mut Self) -> Result<bool, String>) -> Executed {
        while advance(self)? {
            match self.execute(body)? {
                None | Some(Jump::Continue) => {}
                Some(Jump::Break) => break,
                leaving => return Ok(leaving),
            }
        }
        Ok(None)
    }

    fn print(&mut self, text: &str) -> Result<(), String> {
        self.output.push_str(text);
        self.spend(text.len() / limits::BYTES_PER_FUEL)
    }

    pub fn values(&mut self, expressions: &[Expression]) -> Result<Vec<Value>, String> {
        expressions.iter().map(|expression| self.evaluate(expression)).collect()
    }

    /// The expressions' texts, with the value of the variable `joint` between them.
    fn joined(&mut self, expressions: &[Expression], joint: &str) -> Result<Rc<str>, String> {
        let texts: Vec<Rc<str>> = self.values(expressions)?.iter().map(Value::text).collect();
        memory::join(&texts, &self.memory.variable(joint).text())
    }

    pub fn holds(&mut self, expression: &Expression) -> Result<bool, String> {
        Ok(self.evaluate(expression)?.is_true())
    }

    pub fn slot(&mut self, place: &Place) -> Result<Slot, String> {
        Ok(match place {
            Place::Variable(name) => Slot::Variable(name.clone()),
            Place::Element(array, keys) => Slot::Element(array.clone(), self.joined(keys, "SUBSEP")?),
            Place::Field(number) => match self.evaluate(number)?.number() {
                number if number < 0.0 => return Err(format!("negative field index ${}", number as i64)),
                number => Slot::Field(number as usize),
            },
        })
    }

    pub fn evaluate(&mut self, expression: &Expression) -> Evaluated {
        let value = match expression {
            Expression::Number(number) => Value::Number(*number),
            Expression::Text(text) => Value::Text(text.clone()),
            Expression::Regex(regex) => regex.is_match(&self.memory.get(&Slot::Field(0)).text()).into(),
            Expression::Place(place) => self.slot(place).and_then(|slot| self.memory.mention(&slot))?,
            Expression::Assign(place, operator, value) => self.assign(place, operator, value)?,
            Expression::Bump(place, change) => {
                let slot = self.slot(place)?;
                let before = self.memory.get(&slot).number();
                self.store(&slot, Value::Number(before + change))?;
                Value::Number(before)
            }
            Expression::Not(inner) => (!self.holds(inner)?).into(),
            Expression::Binary(left, operator, right) => self.binary(left, operator, right)?,
            Expression::Choice(parts) => {
                self.holds(&parts[0]).and_then(|holds| self.evaluate(&parts[if holds { 1 } else { 2 }]))?
            }
            Expression::In(key, array) => {
                self.evaluate(key).map(|key| self.memory.element(array, &key.text()).is_some())?.into()
            }
            Expression::Call(name, arguments) => self.call(name, arguments)?,
        };
        let bytes = if let Value::Text(text) | Value::Input(text) = &value { text.len() } else { 0 };
        self.spend(1 + bytes / 256).map(|()| value)
    }

    fn assign(&mut self, place: &Place, operator: &str, value: &Expression) -> Evaluated {
        let (value, slot) = (self.evaluate(value)?, self.slot(place)?);
        let value = if operator.is_empty() { value } else { operate(&self.memory.get(&slot), operator, &value)? };
        self.store(&slot, value.clone()).map(|()| value)
    }

    fn store(&mut self, slot: &Slot, value: Value) -> Result<(), String> {
        self.memory.set(slot, value)?;
        let rebuilds_record = matches!(slot, Slot::Field(_)) || matches!(slot, Slot::Variable(name) if name == "NF");
        self.spend(if rebuilds_record { self.memory.get(&Slot::Field(0)).text().len() / 16 } else { 0 })
    }

    fn binary(&mut self, left: &Expression, operator: &str, right: &Expression) -> Evaluated {
        let left = self.evaluate(left)?;
        Ok(match operator {
            "&&" => (left.is_true() && self.holds(right)?).into(),
            "||" => (left.is_true() || self.holds(right)?).into(),
            "~" | "!~" => (self.regex(right)?.is_match(&left.text()) == (operator == "~")).into(),
            _ => operate(&left, operator, &self.evaluate(right)?)?,
        })
    }
}

fn operate(left: &Value, operator: &str, right: &Value) -> Evaluated {
    let (a, b) = (left.number(), right.number());
    Ok(Value::Number(match operator {
        "" => return memory::join(&[left.text(), right.text()], "").map(Value::Text),
        "/" | "%" if b == 0.0 => return Err("division by zero".into()),
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "/" => a / b,
        "%" => a % b,
        // By multiplication alone, since `powf` differs in its last bits from one platform to the next.
        "^" if b.fract() == 0.0 && b.abs() <= 1024.0 => {
            let power: f64 = std::iter::repeat_n(a, b.abs() as usize).product();
            if b < 0.0 { 1.0 / power } else { power }
        }
        "^" => return Err("a power that is not a whole number up to 1024 is not simulated".into()),
        _ => return Ok(condition::holds(operator, left.compare(right)).into()),
    }))
}
