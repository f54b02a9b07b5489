//! `sed`.

mod script;

use std::rc::Rc;

use script::{Action, Address, Instruction, Piece, Substitution};

use crate::command::{Failure, Outcome, SUCCESS};
use crate::filter::{self, Fed, Filter, Flow};
use crate::flags::Flags;
use crate::limits;
use crate::machine::Context;
use crate::pattern::Syntax;

#[derive(Clone, Default)]
struct Sed {
    instructions: Rc<[Instruction]>,
    quiet: bool,
    /// With `-i`, the suffix of the backup.
    in_place: Option<String>,
    /// A script that uses `$` keeps one line back, to know which is the last.
    looks_ahead: bool,
    held_line: Option<Vec<u8>>,
    line: u64,
    is_last: bool,
    /// For each instruction, the line at which its range opened, while it is open.
    ranges: Vec<Option<u64>>,
    space: String,
    hold: String,
    /// Whether the current line came with a newline.
    terminated: bool,
    /// Where `n` or `N` left off, to go on once the next line has come.
    resume: Option<(usize, char)>,
    appended: String,
    output: String,
    has_quit: bool,
}

pub fn sed(_: &mut Context, arguments: &[String]) -> Outcome {
    let mut flags =
        Flags::parse(arguments, "n,quiet,silent e,expression= E,r,regexp-extended i,in-place? u,unbuffered")?;
    let text = if flags.has("e") { flags.values("e").join("\n") } else { flags.shift()? };
    let syntax = if flags.has("E") { Syntax::Extended } else { Syntax::Basic };
    let instructions = script::parse(&text, syntax)
        .map_err(|(place, message)| format!("-e expression #1, char {place}: {message}"))?;
    if flags.has("i") && flags.operands.is_empty() {
        return Err("no input files".into());
    }
    let names_last = |instruction: &Instruction| {
        matches!((&instruction.from, &instruction.to), (Some(Address::Last), _) | (_, Some(Address::Last)))
    };
    let mut sed = Sed {
        looks_ahead: instructions.iter().any(names_last),
        instructions: instructions.into(),
        quiet: flags.has("n"),
        in_place: flags.value("i").map(String::from),
        ..Sed::default()
    };
    sed.rewind();
    filter::run(sed, &flags.operands)
}

impl Sed {
    fn rewind(&mut self) {
        let opens_at_zero = |instruction: &Instruction| matches!(instruction.from, Some(Address::Line(0))).then_some(0);
        (self.line, self.is_last, self.ranges) = (0, false, self.instructions.iter().map(opens_at_zero).collect());
    }

    fn matches(&self, address: &Address, opened: u64) -> bool {
        match *address {
            Address::Line(line) => self.line == line,
            Address::Last => self.is_last,
            Address::Pattern(ref regex) => regex.is_match(&self.space),
            Address::Every(first, step) => self.line.checked_sub(first).is_some_and(|past| past.is_multiple_of(step)),
            Address::Following(count) => self.line - opened >= count,
        }
    }

    fn selects(&mut self, place: usize, instruction: &Instruction) -> bool {
        let Some(from) = &instruction.from else { return true };
        let Some(to) = &instruction.to else { return self.matches(from, 0) };
        let Some(opened) = self.ranges[place].or_else(|| self.matches(from, 0).then_some(self.line)) else {
            return false;
        };
        let ends = match to {
            Address::Line(last) => self.line >= *last,
            Address::Pattern(_) if opened == self.line => false,
            _ => self.matches(to, opened),
        };
        self.ranges[place] = (!ends).then_some(opened);
        true
    }

    fn print_space(&mut self) {
        self.output.extend([&self.space, "\n"]);
    }

    fn end_cycle(&mut self) {
        if !self.quiet {
            self.print_space();
        }
        self.end_silently();
    }

    fn end_silently(&mut self) {
        if !self.terminated && self.appended.is_empty() && self.output.ends_with(&format!("{}\n", self.space)) {
            self.output.pop();
        }
        self.output.push_str(&std::mem::take(&mut self.appended));
    }

    fn take_line(&mut self, line: &[u8]) -> Result<(), String> {
        let (start, letter) = self.resume.take().unwrap_or((0, 'n'));
        let text = filter::text_of(line);
        self.space = if letter == 'N' { format!("{}\n{text}", self.space) } else { text.into() };
        (self.line, self.terminated) = (self.line + 1, line.ends_with(b"\n"));
        self.execute(start)
    }

    fn execute(&mut self, mut place: usize) -> Result<(), String> {
        let instructions = self.instructions.clone();
        while let Some(instruction) = instructions.get(place) {
            let selected = self.selects(place, instruction) != instruction.negated;
            place += 1;
            match &instruction.action {
                Action::Block(end) if !selected => place = *end,
                action if selected && !self.act(action, place) => return Ok(()),
                _ => {}
            }
            if self.space.len() + self.hold.len() > limits::VALUE_BYTES || self.output.len() > limits::INPUT_BYTES {
                return Err(limits::too_large("a line", limits::VALUE_BYTES));
            }
        }
        self.end_cycle();
        Ok(())
    }

    /// False if the cycle ends or pauses here. `next` is the place of the following instruction.
    fn act(&mut self, action: &Action, next: usize) -> bool {
        match *action {
            Action::Substitute(ref substitution) => self.substitute(substitution),
            Action::Transliterate(ref pairs) => {
                self.space = self
                    .space
                    .chars()
                    .map(|c| pairs.iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1))
                    .collect();
            }
            Action::Text('a', ref text) => self.appended.push_str(text),
            // `c` prints its text once, at the end of its range.
            Action::Text(letter, ref text) if letter == 'i' || self.ranges[next - 1].is_none() => {
                self.output.push_str(text)
            }
            Action::Simple('p') => self.print_space(),
            Action::Simple('=') => self.output.push_str(&format!("{}\n", self.line)),
            Action::Simple('h') => self.hold.clone_from(&self.space),
            Action::Simple('g') => self.space.clone_from(&self.hold),
            Action::Simple('H') => self.hold.extend(["\n", &self.space]),
            Action::Simple('G') => self.space.extend(["\n", &self.hold]),
            Action::Simple('x') => std::mem::swap(&mut self.space, &mut self.hold),
            _ => {}
        }
        let (Action::Simple(letter @ ('d' | 'q' | 'Q' | 'n' | 'N')) | Action::Text(letter @ 'c', _)) = *action else {
            return true;
        };
        self.has_quit = matches!(letter, 'q' | 'Q');
        self.resume = matches!(letter, 'n' | 'N').then_some((next, letter));
        match letter {
            'q' | 'n' => self.end_cycle(),
            'N' => {}
            _ => self.output.push_str(&std::mem::take(&mut self.appended)),
        }
        false
    }

    fn substitute(&mut self, substitution: &Substitution) {
        let (mut result, mut copied) = (String::new(), None);
        for groups in substitution.regex.captures_iter(&self.space).skip(substitution.skip).take(substitution.take) {
            let Some(whole) = groups.get(0).filter(|_| result.len() <= limits::VALUE_BYTES) else { break };
            result.push_str(&self.space[copied.replace(whole.end()).unwrap_or(0)..whole.start()]);
            for piece in &substitution.replacement {
                match *piece {
                    _ if result.len() > limits::VALUE_BYTES => break,
                    Piece::Text(c) => result.push(c),
                    Piece::Group(number) => result.push_str(groups.get(number).map_or("", |group| group.as_str())),
                }
            }
        }
        let Some(copied) = copied else { return };
        self.space = result + &self.space[copied..];
        if substitution.prints {
            self.print_space();
        }
    }

    fn end_input(&mut self) -> Result<(), String> {
        self.is_last = true;
        if let Some(line) = self.held_line.take().filter(|_| !self.has_quit) {
            self.take_line(&line)?;
        }
        if let Some((_, 'N')) = self.resume.take() {
            self.end_cycle();
        }
        Ok(())
    }
}

impl Filter for Sed {
    fn bytes(&self) -> usize {
        let texts = self.space.len() + self.hold.len() + self.appended.len() + self.output.len();
        texts + self.held_line.as_ref().map_or(0, Vec::len)
    }

    fn streams(&self) -> bool {
        self.in_place.is_none()
    }

    fn feed(&mut self, cx: &mut Context, line: &[u8]) -> Fed {
        cx.charge(2 * line.len() * self.instructions.len().min(16));
        if let Some(line) = if self.looks_ahead { self.held_line.replace(line.into()) } else { Some(line.into()) } {
            self.take_line(&line)?;
        }
        if self.in_place.is_none() {
            cx.out(std::mem::take(&mut self.output));
        }
        Ok(if self.has_quit { Flow::Stop } else { Flow::More })
    }

    fn close(&mut self, cx: &mut Context, name: &str) -> Fed {
        let Some(suffix) = self.in_place.clone() else { return Ok(Flow::More) };
        self.end_input()?;
        let edited = std::mem::take(&mut self.output);
        let backup = cx.read_file(name).and_then(|original| cx.write_file(&format!("{name}{suffix}"), &original));
        let written = backup.and_then(|()| cx.write_file(name, edited.as_bytes()));
        written.map_err(|error| Failure::with_status(4, format!("couldn't edit {name}: {error}")))?;
        self.rewind();
        Ok(Flow::More)
    }

    fn finish(&mut self, cx: &mut Context) -> Outcome {
        self.end_input()?;
        cx.out(&self.output);
        SUCCESS
    }
}
