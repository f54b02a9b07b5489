//! `grep`.

use std::collections::VecDeque;

use regex_lite::Regex;

use super::listing;
use crate::command::{Failure, Outcome, Step};
use crate::filter::{self, Fed, Filter, Flow};
use crate::flags::{self, Flags};
use crate::machine::Context;
use crate::pattern::{self, Syntax};

const OPTIONS: &str = "E,extended-regexp F,fixed-strings G,basic-regexp P,perl-regexp e,regexp= f,file= i,ignore-case \
    v,invert-match w,word-regexp x,line-regexp c,count l,files-with-matches L,files-without-match m,max-count= \
    o,only-matching q,quiet,silent s,no-messages n,line-number H,with-filename h,no-filename r,R,recursive include= \
    A,after-context= B,before-context= C,context= a,text line-buffered color,colour?";

#[derive(Clone)]
struct Grep {
    regex: Regex,
    flags: Flags,
    most: u64,
    before: usize,
    after: u16,
    names_files: bool,
    matched: bool,
    has_printed: bool,
    file: File,
}

/// How far it is through one input.
#[derive(Clone, Default)]
struct File {
    name: String,
    line: u64,
    matches: u64,
    /// The lines just before this one that have not been printed.
    recent: VecDeque<String>,
    after_left: u16,
    last_printed: Option<u64>,
}

pub fn grep(cx: &mut Context, arguments: &[String]) -> Outcome {
    let mut flags = Flags::parse(&flags::with_bare_count(arguments, "-C"), OPTIONS)?;
    let regex = regex(cx, &mut flags).map_err(|failure| Failure::usage(failure.message))?;
    let mut names = flags.operands.clone();
    let mut names_files = names.len() > 1;
    if flags.has("r") {
        names_files |= names.first().is_none_or(|name| cx.is_directory(name));
        names = files_under(cx, &flags);
        if names.is_empty() {
            return Ok(Step::Done(1));
        }
    }
    let around = flags.number::<u16>("C")?.unwrap_or(0);
    let grep = Grep {
        regex,
        most: flags.number("m")?.unwrap_or(u64::MAX),
        before: flags.number("B")?.unwrap_or(around).into(),
        after: flags.number("A")?.unwrap_or(around),
        names_files: flags.has("H") || (names_files && !flags.has("h")),
        flags,
        matched: false,
        has_printed: false,
        file: File::default(),
    };
    filter::run(grep, &names)
}

fn files_under(cx: &mut Context, flags: &Flags) -> Vec<String> {
    let roots = if flags.operands.is_empty() { &[String::new()][..] } else { &flags.operands };
    let names: Vec<String> = roots.iter().flat_map(|root| listing::walk(cx, root, usize::MAX)).collect();
    let globs = flags.values("include");
    let included =
        |name| globs.is_empty() || globs.iter().any(|glob| pattern::glob_matches(glob, crate::path::name(name)));
    names.iter().filter(|name| !name.is_empty() && !cx.is_directory(name) && included(name)).cloned().collect()
}

fn regex(cx: &mut Context, flags: &mut Flags) -> Result<Regex, Failure> {
    let mut patterns: Vec<String> = flags.values("e").into_iter().map(String::from).collect();
    for name in flags.values("f") {
        let contents = cx.read_file(name).map_err(|error| format!("{name}: {error}"))?;
        patterns.extend(filter::lines(&String::from_utf8_lossy(&contents)).map(String::from));
    }
    if !flags.has("e") && !flags.has("f") {
        patterns.push(flags.shift().map_err(|_| "usage: grep [OPTION]... PATTERNS [FILE]...")?);
    }
    let syntax = match cx.command_name() {
        name if name == "fgrep" || flags.has("F") => Syntax::Fixed,
        name if name == "egrep" || flags.has("E") => Syntax::Extended,
        _ if flags.has("P") => Syntax::Perl,
        _ => Syntax::Basic,
    };
    let choices: Vec<String> =
        patterns.iter().flat_map(|text| text.split('\n')).map(|text| pattern::translate(text, syntax)).collect();
    let choices = if choices.is_empty() { r"\b\B".into() } else { choices.join("|") };
    let (start, end) = match (flags.has("x"), flags.has("w")) {
        (true, _) => ("^", "$"),
        (_, true) => (r"\b{start-half}", r"\b{end-half}"),
        _ => ("", ""),
    };
    Ok(pattern::compile(&format!("{start}(?{}:{choices}){end}", if flags.has("i") { "i" } else { "" }))?)
}

impl Grep {
    fn print(&mut self, cx: &mut Context, number: u64, mark: char, text: &str) {
        let has_context = ["A", "B", "C"].into_iter().any(|key| self.flags.has(key));
        if has_context && self.has_printed && self.file.last_printed.is_none_or(|last| last + 1 < number) {
            cx.out_line("--");
        }
        (self.has_printed, self.file.last_printed) = (true, Some(number));
        let number = if self.flags.has("n") { format!("{number}{mark}") } else { String::new() };
        cx.out_line(&format!("{}{number}{text}", self.prefix(mark)));
    }

    fn prefix(&self, mark: char) -> String {
        if self.names_files { format!("{}{mark}", self.file.name) } else { String::new() }
    }

    fn print_match(&mut self, cx: &mut Context, text: &str) {
        let line = self.file.line;
        if self.flags.has("o") {
            let found: Vec<&str> = self.regex.find_iter(text).map(|found| found.as_str()).collect();
            return found
                .into_iter()
                .filter(|found| !found.is_empty())
                .for_each(|found| self.print(cx, line, ':', found));
        }
        while let Some(earlier) = self.file.recent.pop_front() {
            self.print(cx, line - 1 - self.file.recent.len() as u64, '-', &earlier);
        }
        self.print(cx, line, ':', text);
        self.file.after_left = self.after;
    }
}

impl Filter for Grep {
    fn bytes(&self) -> usize {
        self.file.recent.iter().map(String::len).sum()
    }

    fn complains(&self) -> bool {
        !self.flags.has("s")
    }

    fn is_satisfied(&self) -> bool {
        self.matched && self.flags.has("q")
    }

    fn open(&mut self, _: &mut Context, name: &str) -> Fed {
        self.file = File { name: if name == "-" { "(standard input)" } else { name }.into(), ..File::default() };
        Ok(Flow::More)
    }

    fn feed(&mut self, cx: &mut Context, line: &[u8]) -> Fed {
        let text = filter::text_of(line);
        cx.charge(2 * line.len());
        self.file.line += 1;
        if self.file.matches < self.most && self.regex.is_match(&text) != self.flags.has("v") {
            (self.matched, self.file.matches) = (true, self.file.matches + 1);
            match ["q", "l", "L", "c"].into_iter().find(|key| self.flags.has(key)) {
                Some("q") => return Ok(Flow::Stop),
                Some("l" | "L") => return Ok(Flow::NextInput),
                Some(_) => {}
                None => self.print_match(cx, &text),
            }
        } else if self.file.after_left > 0 {
            self.file.after_left -= 1;
            self.print(cx, self.file.line, '-', &text);
        } else if self.before > 0 {
            if self.file.recent.len() == self.before {
                self.file.recent.pop_front();
            }
            self.file.recent.push_back(text.into());
        }
        Ok(if self.file.matches >= self.most && self.file.after_left == 0 { Flow::NextInput } else { Flow::More })
    }

    fn close(&mut self, cx: &mut Context, _: &str) -> Fed {
        if self.flags.has("q") {
            return Ok(Flow::More);
        }
        if self.flags.has(if self.file.matches > 0 { "l" } else { "L" }) {
            cx.out_line(&self.file.name);
        } else if self.flags.has("c") {
            cx.out_line(&format!("{}{}", self.prefix(':'), self.file.matches));
        }
        Ok(Flow::More)
    }

    fn finish(&mut self, _: &mut Context) -> Outcome {
        Ok(Step::succeeded(self.matched))
    }
}
