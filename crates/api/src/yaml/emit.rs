//! YAML as `kubectl get -o yaml` prints it.

use std::fmt::Write;

use super::style::{Style, goes_before, is_printable};
use crate::{Text, Value, go};

/// A string is folded at its first space past this column.
const WIDTH: usize = 80;
/// A longer key is written after a `?`.
const LONGEST_KEY: usize = 128;

/// As `-o yaml` prints, with the last newline.
pub fn to_yaml(value: &Value) -> String {
    let mut emitter = Emitter::default();
    emitter.node(value, if is_block(value) { 0 } else { 2 });
    emitter.start_line(0);
    emitter.out
}

fn is_block(value: &Value) -> bool {
    !value.entries().is_empty() || !value.items().is_empty()
}

/// go-yaml's order has cycles (`a10`, `a1b`, `a2`), on which the standard sort may panic.
fn in_order(entries: &[(Text, Value)]) -> Vec<&(Text, Value)> {
    let mut sorted: Vec<&(Text, Value)> = Vec::with_capacity(entries.len());
    for entry in entries {
        let is_earlier = |other: &&(Text, Value)| goes_before(&other.0, &entry.0);
        let at = if sorted.last().is_none_or(is_earlier) { sorted.len() } else { sorted.partition_point(is_earlier) };
        sorted.insert(at, entry);
    }
    sorted
}

#[derive(Default)]
struct Emitter {
    out: String,
    column: usize,
}

impl Emitter {
    fn write(&mut self, text: &str) {
        self.out.push_str(text);
        self.column += text.chars().count();
    }

    fn break_line(&mut self) {
        self.out.push('\n');
        self.column = 0;
    }

    fn start_line(&mut self, indent: usize) {
        if self.column > 0 {
            self.break_line();
        }
        self.out.extend(std::iter::repeat_n(' ', indent));
        self.column = indent;
    }

    /// Writes from the current column. Further lines start at `indent`.
    fn node(&mut self, value: &Value, indent: usize) {
        match value {
            Value::Str(text) => self.string(text, indent, WIDTH),
            Value::Float(float) => self.write(&go::short_float(*float)),
            Value::List(items) if !items.is_empty() => {
                for (at, item) in items.iter().enumerate() {
                    if at > 0 {
                        self.start_line(indent);
                    }
                    self.write("- ");
                    self.node(item, indent + 2);
                }
            }
            Value::Map(entries) if !entries.is_empty() => {
                for (at, (key, field)) in in_order(entries).into_iter().enumerate() {
                    if at > 0 {
                        self.start_line(indent);
                    }
                    self.entry(key, field, indent);
                }
            }
            other => self.write(&other.to_string()),
        }
    }

    fn entry(&mut self, key: &str, field: &Value, indent: usize) {
        if key.len() > LONGEST_KEY || key.contains(['\n', '\r']) {
            self.write("? ");
            self.string(key, indent + 2, WIDTH);
            self.start_line(indent);
            self.write(": ");
            return self.node(field, indent + 2);
        }
        self.string(key, indent, usize::MAX);
        self.write(":");
        let inner = if field.is_list() { indent } else { indent + 2 };
        if is_block(field) {
            self.start_line(inner)
        } else {
            self.write(" ")
        }
        self.node(field, inner);
    }

    fn string(&mut self, text: &str, indent: usize, width: usize) {
        let style = Style::of(text);
        let (quote, inside) = match style {
            Style::Literal => return self.literal(text, indent),
            Style::Plain if !text.contains(' ') => return self.write(text),
            Style::Plain => ("", text.to_owned()),
            Style::SingleQuoted => ("'", text.replace('\'', "''")),
            Style::DoubleQuoted => ("\"", escape(text)),
        };
        self.write(quote);
        let mut words = inside.split(' ').peekable();
        let mut previous = words.next().unwrap_or_default();
        self.write(previous);
        while let Some(word) = words.next() {
            // An empty word lies between two spaces, or after the last one.
            let can_fold = !word.is_empty() || style == Style::DoubleQuoted && words.peek().is_some();
            if self.column > width && !previous.is_empty() && can_fold {
                self.start_line(indent);
                self.write(if word.is_empty() { "\\" } else { "" });
            } else {
                self.write(" ");
            }
            self.write(word);
            previous = word;
        }
        self.write(quote);
    }

    fn literal(&mut self, text: &str, indent: usize) {
        self.write(if text.starts_with([' ', '\n']) { "|2" } else { "|" });
        self.write(match text.strip_suffix('\n') {
            None => "-",
            Some(rest) if rest.is_empty() || rest.ends_with('\n') => "+",
            Some(_) => "",
        });
        self.break_line();
        for line in text.split_terminator('\n') {
            if !line.is_empty() {
                self.start_line(indent);
                self.write(line);
            }
            self.break_line();
        }
    }
}

fn escape(text: &str) -> String {
    const NAMED: &str = "\0\u{7}\u{8}\t\n\u{b}\u{c}\r\u{1b}\"\\\u{85}\u{2028}\u{2029}";
    const NAMES: &str = "0abtnvfre\"\\NLP";
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        _ = match (NAMED.chars().zip(NAMES.chars()).find(|(named, _)| *named == c), c as u32) {
            (Some((_, name)), _) => write!(escaped, "\\{name}"),
            _ if is_printable(c) => escaped.write_char(c),
            (_, code @ ..=0xff) => write!(escaped, "\\x{code:02X}"),
            (_, code @ ..=0xffff) => write!(escaped, "\\u{code:04X}"),
            (_, code) => write!(escaped, "\\U{code:08X}"),
        };
    }
    escaped
}
