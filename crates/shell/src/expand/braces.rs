//! `{a,b}` and `{1..5}`.

use std::rc::Rc;

use crate::limits;
use crate::syntax::Part;

/// Atoms that the expansion of one word may copy.
const WORK: usize = 1_000_000;

/// Bare text, cut so that each brace and comma stands alone, or a part that braces cannot see into.
#[derive(Clone)]
pub enum Atom<'a> {
    Text(Rc<str>),
    Part(&'a Part),
}

impl Atom<'_> {
    fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }
}

/// The words that a word stands for, or `None` if it has no braces.
pub fn expand(word: &[Part]) -> Result<Option<Vec<Vec<Atom<'_>>>>, String> {
    if !word.iter().any(|part| matches!(part, Part::Bare(text) if text.contains('{'))) {
        return Ok(None);
    }
    let (mut pending, mut finished, mut work) = (vec![atoms(word)], Vec::new(), 0);
    while let Some(atoms) = pending.pop() {
        let Some(marks) = first_group(&atoms) else {
            finished.push(atoms);
            continue;
        };
        let (before, after) = (&atoms[..marks[0]], &atoms[marks[marks.len() - 1] + 1..]);
        let members: Vec<Vec<Atom>> = match Sequence::parse(atoms[marks[0] + 1].text()).filter(|_| marks.len() == 2) {
            Some(sequence) => sequence.items()?.into_iter().map(|item| vec![Atom::Text(item.into())]).collect(),
            None => marks.windows(2).map(|pair| atoms[pair[0] + 1..pair[1]].to_vec()).collect(),
        };
        for member in members.iter().rev() {
            work += 1 + before.len() + member.len() + after.len();
            if work > WORK {
                return Err(limits::too_many_words());
            }
            pending.push([before, member, after].concat());
        }
    }
    Ok(Some(finished))
}

fn atoms(word: &[Part]) -> Vec<Atom<'_>> {
    let mut atoms = Vec::new();
    for part in word {
        let Part::Bare(text) = part else {
            atoms.push(Atom::Part(part));
            continue;
        };
        for run in text.split_inclusive(['{', ',', '}']) {
            let (plain, mark) = run.split_at(run.trim_end_matches(['{', ',', '}']).len());
            atoms.extend([plain, mark].into_iter().filter(|text| !text.is_empty()).map(|text| Atom::Text(text.into())));
        }
    }
    atoms
}

/// The places of the opening brace, the commas and the closing brace of the leftmost group.
fn first_group(atoms: &[Atom]) -> Option<Vec<usize>> {
    let mut open: Vec<Vec<usize>> = Vec::new();
    let mut first: Option<Vec<usize>> = None;
    for (place, atom) in atoms.iter().enumerate() {
        match (atom.text(), open.last_mut()) {
            ("{", _) => open.push(vec![place]),
            (",", Some(marks)) => marks.push(place),
            ("}", Some(marks)) => {
                let is_sequence = place == marks[0] + 2 && Sequence::parse(atoms[place - 1].text()).is_some();
                let expands = marks.len() > 1 || is_sequence;
                marks.push(place);
                let closed = open.pop();
                if expands && (first.is_none() || closed < first) {
                    first = closed;
                }
            }
            _ => {}
        }
    }
    first
}

struct Sequence {
    from: i64,
    to: i64,
    step: u64,
    /// The width to pad numbers to, or `None` for letters.
    width: Option<usize>,
}

impl Sequence {
    fn parse(text: &str) -> Option<Self> {
        let (from, rest) = text.split_once("..").filter(|_| text.len() < 64)?;
        let (to, step) = rest.split_once("..").unwrap_or((rest, "1"));
        let step = step.parse::<i64>().ok()?.unsigned_abs().max(1);
        if let ([a], [b]) = (from.as_bytes(), to.as_bytes())
            && a.is_ascii_alphabetic()
            && b.is_ascii_alphabetic()
        {
            return Some(Self { from: (*a).into(), to: (*b).into(), step, width: None });
        }
        let padded = [from, to].iter().any(|end| end.len() > 1 && end.starts_with('0'));
        let width = if padded { from.len().max(to.len()) } else { 0 };
        Some(Self { from: from.parse().ok()?, to: to.parse().ok()?, step, width: Some(width) })
    }

    fn items(&self) -> Result<Vec<String>, String> {
        let last = self.from.abs_diff(self.to) / self.step;
        if last >= limits::WORDS as u64 {
            return Err(limits::too_many_words());
        }
        let walk = if self.from <= self.to { i64::wrapping_add_unsigned } else { i64::wrapping_sub_unsigned };
        let show = |value: i64| match self.width {
            Some(width) => format!("{value:0width$}"),
            None => char::from(value as u8).into(),
        };
        Ok((0..=last).map(|count| show(walk(self.from, count * self.step))).collect())
    }
}
