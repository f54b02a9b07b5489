//! `$name` and the operations of `${…}`.

use std::rc::Rc;

use super::{Expander, Expansion, Origin, Piece, Stop};
use crate::syntax::{Operation, Parameter, Part, bare_text};
use crate::{limits, pattern};

/// What a parameter holds: no value if it is unset.
struct Values {
    items: Vec<Rc<str>>,
    /// `@` or `*` for a list.
    all: Option<char>,
}

impl Values {
    fn one(value: Option<Rc<str>>) -> Self {
        Self { items: value.into_iter().collect(), all: None }
    }

    fn map(&mut self, change: &dyn Fn(&str) -> String) {
        self.items.iter_mut().for_each(|item| *item = change(item).into());
    }
}

impl Expander<'_, '_> {
    pub(super) fn parameter(&mut self, parameter: &Parameter, origin: Origin, out: &mut Vec<Piece>) -> Expansion<()> {
        let name = &parameter.name;
        let mut values = self.values(parameter)?;
        match &parameter.operation {
            Operation::Bad(text) => return Err(format!("{text}: bad substitution").into()),
            Operation::Default(sign, word) => {
                let empty = values.items.iter().all(|item| item.is_empty());
                let missing = values.items.is_empty() || (sign.starts_with(':') && empty);
                match (sign.trim_start_matches(':'), missing) {
                    ("-", true) | ("+", false) => return self.parts(word, origin, out),
                    ("=", true) => {
                        let value = self.string(word)?;
                        self.cx.assign(name, &value)?;
                        values = Values::one(Some(value.into()));
                    }
                    ("?", true) => return Err(self.required(name, sign, word)?),
                    _ => {}
                }
            }
            _ if values.items.is_empty() && values.all.is_none() && self.cx.is_set("nounset") => {
                let sigil = self.cx.wording(if crate::syntax::is_name(name) { "" } else { "$" }, "");
                let problem = self.cx.wording("unbound variable", "parameter not set");
                return Err(Stop::Fatal(format!("{sigil}{name}: {problem}")));
            }
            Operation::None => {}
            Operation::Trim(sign, word) => self.trim(&mut values, sign, word)?,
            Operation::Replace(sign, from, to) => self.replace(&mut values, sign, from, to)?,
            Operation::Slice(offset, length) => {
                if matches!(name.as_str(), "@" | "*") {
                    values.items.insert(0, self.cx.task.scope.name.clone());
                }
                self.slice(&mut values, offset, length.as_deref())?;
            }
            Operation::Case(sign) => values.map(&|text| change_case(text, sign)),
        }
        if parameter.prefix == Some('#') {
            let characters = || values.items.first().map_or(0, |item| item.chars().count());
            let length = if values.all.is_some() { values.items.len() } else { characters() };
            values = Values::one(Some(length.to_string().into()));
        }
        self.push_values(&values, origin, out)
    }

    fn required(&mut self, name: &str, sign: &str, word: &[Part]) -> Expansion<Stop> {
        let message = match self.string(word)? {
            given if !given.is_empty() => given,
            _ if sign == "?" => "parameter not set".into(),
            _ => self.cx.wording("parameter null or not set", "parameter not set or null").into(),
        };
        Ok(Stop::Fatal(format!("{name}: {message}")))
    }

    fn values(&mut self, parameter: &Parameter) -> Expansion<Values> {
        let name = parameter.name.as_str();
        let scope = &mut self.cx.task.scope;
        if name == "PIPESTATUS" {
            scope.variables.put_array(name, &scope.stage_statuses.iter().map(i32::to_string).collect::<Vec<_>>());
        } else if name == "FUNCNAME" {
            scope.variables.put_array(name, &scope.function_names());
        }
        let indirect = parameter.prefix == Some('!');
        let values = match &parameter.index {
            Some(index) if let Some(all @ ("@" | "*")) = bare_text(index) => {
                let elements = self.cx.task.scope.variables.get(name).into_iter().flat_map(|array| array.elements());
                let items = elements.map(|(key, value)| if indirect { key.to_string().into() } else { value.clone() });
                Values { items: items.collect(), all: all.chars().next() }
            }
            Some(index) => {
                let key = self.key(name, index)?;
                Values::one(self.cx.element(name, &key))
            }
            None if matches!(name, "@" | "*") => {
                let items = self.cx.task.scope.arguments.iter().map(|argument| argument.as_str().into());
                Values { items: items.collect(), all: name.chars().next() }
            }
            None if indirect => Values::one(self.cx.variable(name).and_then(|named| self.cx.variable(&named))),
            None => Values::one(self.cx.variable(name)),
        };
        self.cx.charge(values.items.iter().map(|item| item.len() + 1).sum());
        Ok(values)
    }

    fn push_values(&mut self, values: &Values, origin: Origin, out: &mut Vec<Piece>) -> Expansion<()> {
        let joined = values.all == Some('*') && origin == Origin::Quoted;
        if values.items.is_empty() && (joined || values.all.is_none()) {
            return self.push(out, "", origin);
        }
        for (place, item) in values.items.iter().enumerate() {
            if place > 0 && joined {
                let separator: String = self.cx.separators().chars().take(1).collect();
                self.push(out, &separator, origin)?;
            } else if place > 0 {
                self.push(out, " ", Origin::Gap)?;
            }
            self.push(out, item, origin)?;
        }
        Ok(())
    }

    fn trim(&mut self, values: &mut Values, sign: &str, word: &[Part]) -> Expansion<()> {
        let glob = self.pattern(word)?;
        let (longest, shortest) = (pattern::translate_glob(&glob, ".*"), pattern::translate_glob(&glob, ".*?"));
        let kept = pattern::compile(&match sign {
            "#" => format!("^{shortest}(.*)"),
            "##" => format!("^{longest}(.*)"),
            "%" => format!("^(.*){longest}$"),
            _ => format!("^(.*?){longest}$"),
        })?;
        values.map(&|text| kept.captures(text).map_or(text.into(), |groups| groups[1].into()));
        Ok(())
    }

    fn replace(&mut self, values: &mut Values, sign: &str, from: &[Part], to: &[Part]) -> Expansion<()> {
        let source = pattern::translate_glob(&self.pattern(from)?, ".*");
        let replacement = self.string(to)?;
        let regex = pattern::compile(&match sign {
            "/#" => format!("^{source}"),
            "/%" => format!("{source}$"),
            _ if source.is_empty() => return Ok(()),
            _ => source,
        })?;
        let most = if sign == "//" { usize::MAX } else { 1 };
        let matches: usize = values.items.iter().map(|item| regex.find_iter(item).take(most).count()).sum();
        if matches.saturating_mul(replacement.len()) > limits::VALUE_BYTES {
            return Err(limits::too_large("the expansion", limits::VALUE_BYTES).into());
        }
        values.map(&|text| regex.replacen(text, most, regex_lite::NoExpand(&replacement)).into());
        Ok(())
    }

    fn slice(&mut self, values: &mut Values, offset: &[Part], length: Option<&[Part]>) -> Expansion<()> {
        let offset = self.number(offset)?;
        let length = length.map(|length| self.number(length)).transpose()?;
        if values.all.is_some() {
            let (skip, take) = window(values.items.len(), offset, length);
            values.items = values.items.drain(..).skip(skip).take(take).collect();
            return Ok(());
        }
        values.map(&|text| {
            let (skip, take) = window(text.chars().count(), offset, length);
            text.chars().skip(skip).take(take).collect()
        });
        Ok(())
    }
}

/// How many items to skip and to take. Negative numbers count from the end.
fn window(size: usize, offset: i64, length: Option<i64>) -> (usize, usize) {
    let size = size as i64;
    let start = if offset < 0 { size + offset } else { offset };
    if !(0..=size).contains(&start) {
        return (0, 0);
    }
    let length = length.map_or(size, |length| if length < 0 { size - start + length } else { length });
    (start as usize, length.clamp(0, size) as usize)
}

fn change_case(text: &str, sign: &str) -> String {
    let first = text.chars().next().map_or(0, char::len_utf8);
    let (changed, kept) = text.split_at(if sign.len() == 1 { first } else { text.len() });
    (if sign.starts_with('^') { changed.to_ascii_uppercase() } else { changed.to_ascii_lowercase() }) + kept
}
