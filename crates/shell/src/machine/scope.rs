//! What a subshell inherits, and reading and setting variables in it.

use std::collections::BTreeMap;
use std::rc::Rc;

use rpds::RedBlackTreeMap;

use super::{Context, Pid};
use crate::syntax::{Aliases, Node};
use crate::variables::{Key, Variable, Variables};
use crate::{arithmetic, limits};

/// The options of `set` and `shopt`, with their letters.
pub const SETTINGS: [(&str, Option<char>); 9] = [
    ("allexport", Some('a')),
    ("braceexpand", Some('B')),
    ("errexit", Some('e')),
    ("errtrace", Some('E')),
    ("noglob", Some('f')),
    ("nounset", Some('u')),
    ("nullglob", None),
    ("pipefail", None),
    ("xtrace", Some('x')),
];

/// The name of a sourced file among the calls.
pub const SOURCED: &str = "source";

#[derive(Clone)]
pub struct Scope {
    pub variables: Variables,
    pub functions: RedBlackTreeMap<Rc<str>, Node>,
    pub aliases: Rc<Aliases>,
    /// `$0`
    pub name: Rc<str>,
    pub arguments: Rc<[String]>,
    pub cwd: Rc<str>,
    pub settings: Vec<&'static str>,
    /// `$$`
    pub shell_pid: Pid,
    /// `$!`
    pub last_job: Option<Pid>,
    /// `$PIPESTATUS`, which becomes a variable only when it is read.
    pub stage_statuses: Vec<i32>,
    /// When `$SECONDS` was 0. `None` until the first poll.
    pub started: Option<i64>,
    pub line: u32,
    /// Whether error messages give the line.
    pub numbered: bool,
    /// Whether a parent is testing this process's status.
    pub tested: bool,
    /// The functions and sourced files that are running, here or in a parent, the innermost last.
    pub calls: Vec<Rc<str>>,
    /// How many `$(…)` this is inside, which `set -x` shows.
    pub substitutions: usize,
}

impl Scope {
    /// The scope of a new shell, which inherits only its environment and its folder.
    pub fn new(name: &str, environment: &BTreeMap<String, String>, cwd: &str, pid: Pid, seed: u64) -> Self {
        let mut variables = Variables::from_environment(environment, seed);
        variables.put("IFS", " \t\n");
        Self {
            variables,
            functions: RedBlackTreeMap::new(),
            aliases: Rc::default(),
            name: name.into(),
            arguments: Rc::default(),
            cwd: cwd.into(),
            settings: Vec::new(),
            shell_pid: pid,
            last_job: None,
            stage_statuses: Vec::new(),
            started: None,
            line: 0,
            numbered: true,
            tested: false,
            calls: Vec::new(),
            substitutions: 0,
        }
    }

    /// `$FUNCNAME`, which is empty outside functions. Only a script that is read from a file has a `main`.
    pub fn function_names(&self) -> Vec<String> {
        if self.calls.iter().all(|name| &**name == SOURCED) {
            return Vec::new();
        }
        let main = (self.numbered && !matches!(&*self.name, "bash" | "sh")).then_some("main");
        self.calls.iter().rev().map(|name| &**name).chain(main).map(String::from).collect()
    }

    pub fn switch(&mut self, name: &'static str, on: bool) {
        self.settings.retain(|setting| *setting != name);
        self.settings.extend(on.then_some(name));
    }
}

impl Context<'_> {
    pub fn is_set(&self, setting: &str) -> bool {
        self.task.scope.settings.contains(&setting)
    }

    pub fn separators(&self) -> Rc<str> {
        self.task.scope.variables.scalar("IFS").unwrap_or_else(|| " \t\n".into())
    }

    /// A variable, or a special or positional parameter.
    pub fn variable(&mut self, name: &str) -> Option<Rc<str>> {
        let (now, scope) = (self.host.now(), &mut self.task.scope);
        let text = match name {
            "?" => self.task.status.to_string(),
            "#" => scope.arguments.len().to_string(),
            "$" => scope.shell_pid.to_string(),
            "!" => scope.last_job?.to_string(),
            "-" => SETTINGS.iter().filter(|(name, _)| scope.settings.contains(name)).filter_map(|s| s.1).collect(),
            "0" | "BASH_SOURCE" => return Some(scope.name.clone()),
            "RANDOM" => scope.variables.random.u16(..0x8000).to_string(),
            "SECONDS" => (now.saturating_sub(scope.started.unwrap_or(now)) / 1000).to_string(),
            "EPOCHSECONDS" => (now / 1000).to_string(),
            "LINENO" => scope.line.to_string(),
            _ => match name.parse::<usize>() {
                Ok(position) => scope.arguments.get(position.checked_sub(1)?)?.clone(),
                Err(_) => return scope.variables.scalar(name).or_else(|| self.identity_variable(name)),
            },
        };
        Some(text.into())
    }

    fn identity_variable(&self, name: &str) -> Option<Rc<str>> {
        let options = &self.system.options;
        match name {
            "HOSTNAME" => Some(options.hostname.as_str().into()),
            "UID" | "EUID" => Some(options.uid.to_string().into()),
            _ => None,
        }
    }

    pub fn element(&mut self, name: &str, key: &Key) -> Option<Rc<str>> {
        if *key == Key::Index(0) { self.variable(name) } else { self.task.scope.variables.get(name)?.get(key) }
    }

    fn has_attribute(&self, name: &str, attribute: fn(&Variable) -> bool) -> bool {
        self.task.scope.variables.get(name).is_some_and(attribute)
    }

    pub fn is_associative(&self, name: &str) -> bool {
        self.has_attribute(name, |variable| variable.associative)
    }

    /// The key that the text between an array's brackets stands for.
    pub fn key(&mut self, name: &str, index: &str) -> Result<Key, String> {
        if self.is_associative(name) {
            return Ok(Key::Name(index.into()));
        }
        arithmetic::evaluate(self, index).map(|index| self.index_key(name, index))
    }

    /// A negative index counts from the end.
    pub fn index_key(&self, name: &str, index: i64) -> Key {
        let end = self.task.scope.variables.get(name).map_or(0, Variable::next_index);
        Key::Index(if index < 0 { end.saturating_add(index) } else { index })
    }

    /// What `name+=value` assigns: a sum for an integer variable.
    pub fn appended(&mut self, name: &str, key: &Key, value: &str) -> String {
        let joint = if self.has_attribute(name, |variable| variable.integer) { "+" } else { "" };
        let joined = format!("{}{joint}{value}", self.element(name, key).unwrap_or_default());
        self.charge(joined.len());
        joined
    }

    pub fn assign(&mut self, name: &str, value: &str) -> Result<(), String> {
        self.assign_element(name, Key::Index(0), value)
    }

    pub fn assign_element(&mut self, name: &str, key: Key, value: &str) -> Result<(), String> {
        if self.has_attribute(name, |variable| variable.integer) {
            let number = arithmetic::evaluate(self, value)?;
            return self.store(name, key, &number.to_string());
        }
        self.store(name, key, value)
    }

    pub fn store(&mut self, name: &str, key: Key, value: &str) -> Result<(), String> {
        self.check_writable(name)?;
        if value.len() > limits::VALUE_BYTES {
            return Err(limits::too_large(name, limits::VALUE_BYTES));
        }
        let number = || value.parse::<u32>().unwrap_or(0);
        match name {
            "SECONDS" => self.task.scope.started = Some(self.host.now() - i64::from(number()) * 1000),
            "RANDOM" => self.task.scope.variables.random.seed(number().into()),
            _ => {}
        }
        let mut variable = self.task.scope.variables.get(name).cloned().unwrap_or_default();
        variable.insert(key, value);
        variable.exported |= self.is_set("allexport");
        self.store_variable(name, variable)
    }

    pub fn store_variable(&mut self, name: &str, variable: Variable) -> Result<(), String> {
        self.system.spent += 2;
        let variables = &mut self.task.scope.variables;
        let before = variables.replace(name, Some(variable));
        if variables.is_over_limit() {
            variables.replace(name, before);
            return Err(limits::too_large("the sum of the variables", limits::VARIABLE_BYTES));
        }
        Ok(())
    }

    pub fn check_writable(&self, name: &str) -> Result<(), String> {
        if self.has_attribute(name, |variable| variable.readonly) {
            return Err(format!("{name}: {}", self.wording("readonly variable", "is read only")));
        }
        Ok(())
    }
}
